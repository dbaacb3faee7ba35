#include "cli/jobs.h"

// One "key: value" for each fact.
static void write_plain(json_t *facts, const char *separator, Buffer *out) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(facts, key, value) {
        buffer_printf(out, "%s%s: ", out->length > 0 ? separator : "", key);
        if (json_is_string(value)) {
            buffer_add(out, str(json_string_value(value)));
        } else {
            write_json(json_incref(value), out);
        }
    }
    json_decref(facts);
}

static bool answer(const Request *request, const Document *document, Buffer *out, Report *report) {
    const Rules *rules = document->rules;
    if (!rules->read_cell) {
        return FAIL(report, STATUS_BAD_USAGE, "a %s has no cells; choose a board, as in -p trigon",
                    rules->name);
    }
    if (!request->file && document->moves.length == 0) {
        return FAIL(report, STATUS_BAD_USAGE, "name a cell, as in `cubehex cell 2:17`");
    }
    int32_t cell = 0;
    if (!rules->read_cell(&document->options, buffer_str(&document->moves), &cell, report)) {
        return false;
    }
    json_t *facts = json_object();
    rules->describe_cell(&document->options, cell, facts);
    if (request->as_json) {
        write_json(facts, out);
    } else {
        write_plain(facts, request->by_lines ? "; " : "\n", out);
    }
    return true;
}

static Status run(const Request *request) {
    return jobs_run(request, answer);
}

const Verb CELL_VERB = {
    .id = VERB_CELL,
    .name = "cell",
    .arguments = "CELL",
    .summary = "describe a board cell",
    .examples = "  cubehex cell -p trigon 2:17               by area and id\n"
                "  cubehex cell -p trigon --json r10         by Pentobi's name\n"
                "  cubehex cell -p trigon --tiers 64 6:4096\n",
    .run = run,
};
