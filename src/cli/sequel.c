#include "cli/sequel.h"

#include <inttypes.h>

#include "play/timeline.h"

void sequel_notice_dropped_moves(const Document *document, Report *report) {
    Timeline timeline = {0};
    if (document->cursor != ALL_MOVES && timeline_load(&timeline, document, NULL) &&
        timeline.plays.count > document->cursor) {
        report_notice(report,
                      "the game was saved at move %" PRIu64
                      " of %zu, so play went on from there, and "
                      "the later moves are not in the new file; --at %zu goes on from the end",
                      document->cursor, timeline.plays.count, timeline.plays.count);
    }
    timeline_free(&timeline);
}

static bool read_moves(const Document *document, const State *state, Str text, Moves *moves,
                       Report *report) {
    Plays plays = {0};
    const bool is_read =
        document->rules->read(state, (Script){text, &document->options, ALL_MOVES}, &plays, report);
    for (size_t i = 0; is_read && i < plays.count; i++) {
        ARRAY_PUSH(moves, plays.items[i].move);
    }
    ARRAY_FREE(&plays);
    if (!is_read) {
        report_within(report, "--then");
    }
    return is_read;
}

bool sequel_add(const Request *request, Document *document, Report *report) {
    if (request->sequel.moves.length == 0) {
        return true;
    }
    const Sequel *sequel = &request->sequel;
    const uint64_t limit = sequel->has_at ? sequel->at : document->cursor;
    const size_t notice_count = report->notice_count;
    State *state = document_state(document, limit, report);
    report->notice_count = notice_count; // the text is read again, and gives them then
    Moves moves = {0};
    const bool is_read =
        state && read_moves(document, state, buffer_str(&sequel->moves), &moves, report);
    if (is_read && moves.count > 0) {
        if (request->output && !sequel->has_at) {
            sequel_notice_dropped_moves(document, report);
        }
        document_add_moves(document, limit, state, &moves);
    } else {
        document->cursor = limit;
    }
    ARRAY_FREE(&moves);
    free(state);
    return is_read;
}
