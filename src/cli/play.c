#include <inttypes.h>

#include "cli/jobs.h"
#include "play/computer.h"
#include "play/files.h"
#include "play/timeline.h"

// The first move may have to cut the text or end a comment, and the others simply follow it.
static void add_move(Document *game, uint64_t limit, const State *state, Move move, Buffer *moves) {
    const bool is_first = moves->length == 0;
    const size_t start = moves->length;
    buffer_add(moves, str(is_first ? "" : " "));
    game->rules->write_move(state, move, moves);
    if (is_first) {
        Buffer joined = {0};
        game->rules->join(document_script(game, limit), state, move, &joined);
        buffer_take(&game->moves, &joined);
    } else {
        buffer_add(&game->moves, str_from(buffer_str(moves), start));
    }
}

static void notice_dropped_moves(const Document *document, uint64_t cursor, Report *report) {
    Timeline timeline = {0};
    if (timeline_load(&timeline, document, NULL) && timeline.plays.count > cursor) {
        report_notice(report,
                      "the game was saved at move %" PRIu64
                      " of %zu, so play went on from there, and "
                      "the later moves are not in the new file; --at %zu goes on from the end",
                      cursor, timeline.plays.count, timeline.plays.count);
    }
    timeline_free(&timeline);
}

static bool answer(const Request *request, const Document *document, Buffer *out, Report *report) {
    // A saved game of chance goes on as it would have, had it not been put away.
    const uint64_t seed = request->has_seed ? request->options.seed : document->options.seed;
    const Computer computer = {(int)request->level, request->seconds, seed, NULL};
    const uint64_t limit = request_limit(request, document);
    State *state = document_state(document, limit, report);
    Document game = {0};
    document_copy(&game, document);
    game.cursor = ALL_MOVES;
    size_t count = 0;
    for (Move move; state && count < MIN(request->count, MAX_EXPANDED_MOVES) &&
                    computer_choose(computer, game.rules, state, &move, count == 0 ? report : NULL);
         count++) {
        add_move(&game, limit, state, move, out);
        game.rules->apply(state, move);
    }
    const bool is_played =
        count > 0 && (!request->output || document_save(&game, request->output, report));
    if (is_played && request->output && limit != ALL_MOVES && !request->has_at) {
        notice_dropped_moves(document, limit, report);
    }
    if (is_played && request->as_json) {
        json_t *facts = facts_of_moves(buffer_str(out), count);
        standing_describe(game.rules->standing(state), facts);
        buffer_resize(out, 0);
        write_json(facts, out);
    }
    document_free(&game);
    free(state);
    return is_played;
}

static Status run(const Request *request) {
    return jobs_run(request, answer);
}

const Verb PLAY_VERB = {
    .id = VERB_PLAY,
    .name = "play",
    .arguments = "[MOVES]",
    .summary = "let the computer move on a board",
    .examples = "  cubehex play -p checkers 4-17                     its answer\n"
                "  cubehex play -f game.blksgf --time 1 -o game.blksgf\n"
                "  cubehex play -p trigon --turns all --level 2 --seed 7 -o game.cubehex\n",
    .run = run,
};
