#include <inttypes.h>

#include "cli/jobs.h"

static uint64_t count_sequences(const Rules *rules, const State *state, uint64_t depth) {
    if (depth == 0) {
        return 1;
    }
    Moves moves = {0};
    rules->legal(state, &moves);
    uint64_t count = depth == 1 ? moves.count : 0;
    State *next = depth == 1 ? NULL : state_clone(state);
    for (size_t i = 0; next && i < moves.count; i++) {
        state_copy(next, state);
        rules->apply(next, moves.items[i]);
        count += count_sequences(rules, next, depth - 1);
    }
    free(next);
    ARRAY_FREE(&moves);
    return count;
}

static void write_moves(const Request *request, const Rules *rules, const State *state,
                        Buffer *out) {
    Moves moves = {0};
    rules->legal(state, &moves);
    json_t *list = json_array();
    for (size_t i = 0; i < moves.count; i++) {
        buffer_add(out, str(i == 0 ? "" : request->by_lines ? " " : "\n"));
        const size_t start = out->length;
        rules->write_move(state, moves.items[i], out);
        json_array_append_new(list, json_string(out->data + start));
    }
    if (request->as_json) {
        buffer_resize(out, 0);
        write_json(json_pack("{sI sO}", "count", (json_int_t)moves.count, "moves", list), out);
    }
    json_decref(list);
    ARRAY_FREE(&moves);
}

static bool answer(const Request *request, const Document *document, Buffer *out, Report *report) {
    const Rules *rules = document->rules;
    if (!rules->legal) {
        return FAIL(report, STATUS_BAD_USAGE,
                    "any move is legal on a %s; choose a board, as in -p checkers", rules->name);
    }
    State *state = document_state(document, request_limit(request, document), report);
    if (!state) {
        return false;
    }
    if (request->counts) {
        const uint64_t count = count_sequences(rules, state, request->depth);
        buffer_printf(out, request->as_json ? "{\"count\": %" PRIu64 "}" : "%" PRIu64, count);
    } else {
        write_moves(request, rules, state, out);
    }
    free(state);
    return true;
}

static Status run(const Request *request) {
    return jobs_run(request, answer);
}

const Verb LEGAL_VERB = {
    .id = VERB_LEGAL,
    .name = "legal",
    .arguments = "[MOVES]",
    .summary = "list a board's legal moves",
    .examples = "  cubehex legal -p checkers 4-17\n"
                "  cubehex legal -p trigon --count                     2478\n"
                "  cubehex legal -p checkers --count --depth 4         sequences of four moves\n"
                "  cubehex legal -f game.blksgf --at 20\n",
    .run = run,
};
