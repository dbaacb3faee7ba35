// Reads text as it is pasted: a position, a whole game, or moves that may be a reconstruction. A
// solve of a 2x2 or a 3x3 is then reviewed. The first byte of an input chooses the puzzle.
#include "fuzz/fuzz.h"
#include "game/files.h"
#include "game/reconstruction.h"
#include "game/timeline.h"
#include "puzzles/cube/rules/rules.h"
#include "puzzles/cube/solver/review/review.h"

static const char *const NAMES[] = {"3x3", "2x2", "4x4", "pyraminx", "skewb", "megaminx", "fto"};

static void check_review(Timeline *timeline) {
    Report report = {0};
    Review *review = allocate(1, sizeof *review);
    const ReviewedSolve solve = {(const Cube *)timeline_state(timeline, 0), &timeline->moves,
                                 buffer_str(&timeline->document.moves)};
    if (accepted(review_find(solve, REVIEW_DETECT, review, &report), &report)) {
        insist(review->turns <= timeline->moves.count, "a solve has no more turns than moves");
    }
    free(review);
}

static void check_playing(const Document *document) {
    Report report = {0};
    Timeline timeline = {0};
    if (accepted(timeline_load(&timeline, document, &report), &report) &&
        document->rules == &CUBE_RULES) {
        check_review(&timeline);
    }
    timeline_free(&timeline);
}

static void check_scramble_guess(Document *document) {
    if (reconstruction_take_scramble(document, GUESS_POSSIBLE, &(Report){0})) {
        insist(document->setup.length > 0 && timeline_can_load(document, NULL),
               "a scramble is taken only from a text that can then be played");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    Options options = {0};
    const Rules *rules =
        rules_find(&PUZZLES, str(NAMES[data[0] % COUNT_OF(NAMES)]), &options, NULL);
    insist(options_resolve(rules, &options, NULL), "the puzzle exists");
    Document document = document_create(rules, &options);
    Buffer pasted = decoded(data + 1, size - 1);
    const Str text = buffer_str(&pasted);
    Report report = {0};
    if (rules->is_position(text, &document.options)) {
        buffer_set(&document.position, text);
        check_playing(&document);
    } else if (accepted(document_read_text(&PUZZLES, &document, text, &report), &report)) {
        if (!text_is_whole_game(&PUZZLES, text)) {
            check_scramble_guess(&document);
        }
        check_playing(&document);
    }
    document_free(&document);
    buffer_free(&pasted);
    return 0;
}
