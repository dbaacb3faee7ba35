#include "cli/jobs.h"
#include "cube/notation/expand.h"
#include "cube/notation/parser.h"
#include "cube/notation/printer.h"
#include "cube/notation/rewrite.h"

static bool write_rewritten(Script script, Rewrites rewrites, PrintStyle style, Buffer *out,
                            Report *report) {
    Alg alg;
    if (!alg_parse(script.text, script.options, &alg, report)) {
        return false;
    }
    alg_truncate(&alg, script.limit);
    if (rewrites.invert) {
        alg_invert(&alg);
    }
    if (rewrites.mirror) {
        alg_mirror(&alg, rewrites.mirror_axis);
    }
    const bool is_rewritten = rewrites.simplify ? alg_simplify(&alg, report)
                                                : !rewrites.expand || alg_flatten(&alg, report);
    if (is_rewritten) {
        alg_write(&alg, style, out);
    }
    alg_free(&alg);
    return is_rewritten;
}

static bool write_link(Script script, const Document *document, Rewrites rewrites, Buffer *out,
                       Report *report) {
    Link link = {.size = document->options.size, .is_case = document->is_case};
    buffer_add(&link.stage, buffer_str(&document->staging.mask));
    const Script setup = {buffer_str(&document->setup), script.options, ALL_MOVES};
    const Rewrites for_setup = {.mirror = rewrites.mirror, .mirror_axis = rewrites.mirror_axis};
    bool is_written = write_rewritten(setup, for_setup, PRINT_LINE_COMMENTS, &link.setup, report);
    if (!is_written) {
        report_within(report, "the setup");
    }
    is_written =
        is_written && write_rewritten(script, rewrites, PRINT_LINE_COMMENTS, &link.moves, report);
    if (is_written) {
        link_write(&link, rewrites.site, out);
    }
    link_free(&link);
    return is_written;
}

static bool answer(const Request *request, const Document *document, Buffer *out, Report *report) {
    if (!document->rules->takes[OPTION_SIZE]) {
        return FAIL(report, STATUS_BAD_USAGE, "alg rewrites cube moves, and the puzzle is %s",
                    document->rules->name);
    }
    const Rewrites rewrites = request->rewrites;
    const Script script = document_script(document, request->has_at ? request->at : ALL_MOVES);
    if (!rewrites.as_link && document->setup.length > 0) {
        report_notice_at(report, script.text, (Span){0},
                         "the setup is not part of the moves, so only --url prints it");
    }
    const PrintStyle style =
        request->by_lines && !request->as_json ? PRINT_ONE_LINE : PRINT_AS_WRITTEN;
    if (!(rewrites.as_link ? write_link(script, document, rewrites, out, report)
                           : write_rewritten(script, rewrites, style, out, report))) {
        return false;
    }
    if (request->as_json) {
        json_t *facts = json_object();
        facts_set_text(facts, rewrites.as_link ? "url" : "moves", buffer_str(out));
        buffer_resize(out, 0);
        write_json(facts, out);
    }
    return true;
}

static Status run(const Request *request) {
    return jobs_run(request, answer);
}

const Verb ALG_VERB = {
    .id = VERB_ALG,
    .name = "alg",
    .arguments = "[MOVES]",
    .summary = "rewrite cube moves in standard notation",
    .examples = "  cubehex alg \"RUR,U,\"                       R U R' U'\n"
                "  cubehex alg --expand \"[F: [R, U]]\"         F R U R' U' F'\n"
                "  cubehex alg --invert --mirror M \"R U2\"     U2 L\n"
                "  cubehex alg --simplify \"R L R' F F F\"      L F'\n"
                "  cubehex alg --url twizzle \"R U R' U'\"\n",
    .run = run,
};
