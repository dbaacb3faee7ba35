#include "cli/jobs.h"
#include "export/pictures.h"

enum { USUAL_SIDE = 512 };

static bool render(const Request *request, Document *document, Report *report) {
    const bool plays_to_the_end = export_is_animated(request->output) && !request->has_at;
    Export export = {
        .path = request->output,
        .width = request->width ? request->width : USUAL_SIDE,
        .height = request->height ? request->height : USUAL_SIDE,
        .background = request->background,
        .pace = pace_filled(request->pace, USUAL_PACE),
        .limit = plays_to_the_end ? ALL_MOVES : request_limit(request, document),
        .fraction = request->at_fraction,
    };
    if (!staging_settle(&request->look, document, &export.view, report)) {
        return false;
    }
    // A transparent picture most often ends up on a white page.
    export.view.is_light =
        export.background.alpha == 0 || color_lightness(export.background) > 0.5F;
    return frame_read_mark(document, buffer_str(&request->mark), &export.overlay.marked, report) &&
           export_document(&export, document, report);
}

static Status run(const Request *request) {
    Report report = {0};
    Document document = {0};
    if (!request->output) {
        report_error(&report, STATUS_BAD_USAGE, "render needs a file to write, as in -o cube.png");
    } else if (jobs_load(request, &document, &report)) {
        render(request, &document, &report);
    }
    document_free(&document);
    return print_report(&report);
}

const Verb RENDER_VERB = {
    .id = VERB_RENDER,
    .name = "render",
    .arguments = "[MOVES]",
    .summary = "write a picture or numbered frames; needs no display",
    .examples = "  cubehex render \"R U R' U'\" -o cube.png\n"
                "  cubehex render R --at 0.5 --size 1024 -o turning.png\n"
                "  cubehex render \"R U2\" -o f%03d.png        the start, then one picture a step\n"
                "  cubehex render --case \"R U R' U R U2 R'\" --view plan --mask oll --top yellow "
                "-o sune.png\n"
                "  cubehex render -p trigon --view plan --mark 2:17 -o board.png\n",
    .run = run,
};
