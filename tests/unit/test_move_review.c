// Hints and reviews on the three boards.
#include "game/review/value_text.h"
#include "puzzles/list.h"
#include "puzzles/trigon/rules/position.h"
#include "support/planted_game.h"
#include "support/test.h"

static const Computer QUICK = {.level = LOWEST_LEVEL};

typedef struct Board {
    const Rules *rules;
    State *start;
} Board;

// `settings` is such as "checkers players=4 partners=true".
static Board board_of(const char *settings, uint64_t seed) {
    Str rest = str(settings);
    Options options = {.seed = seed};
    const Rules *rules = rules_find(&PUZZLES, str_cut(&rest, " "), &options, NULL);
    while (rest.length > 0) {
        Str value = str_cut(&rest, " ");
        const Str name = str_cut(&value, "=");
        assert_true(rules_set_option(rules, name, value, &options, NULL));
    }
    assert_true(options_resolve(rules, &options, NULL));
    return (Board){rules, rules->start(&options, str(""), NULL)};
}

static Moves game_of(Board board, int level, size_t length) {
    return planted_game(board.rules, board.start, (Computer){.level = level}, length, SIZE_MAX);
}

static void play_first(Board board, const Moves *moves, size_t count) {
    for (size_t i = 0; i < count; i++) {
        board.rules->apply(board.start, moves->items[i]);
    }
}

static size_t legal_count(const Rules *rules, const State *state, Move wanted) {
    Moves legal = {0};
    rules->board->legal(state, &legal);
    size_t matches = 0;
    for (size_t i = 0; i < legal.count; i++) {
        matches += move_equal(legal.items[i], wanted);
    }
    const size_t count = legal.count;
    ARRAY_FREE(&legal);
    assert_int_equal(matches, 1);
    return count;
}

static void check_move(Board board, const ReviewedMove *move) {
    const ValueScale scale = value_scale_of(board.rules, board.start);
    const size_t count = legal_count(board.rules, board.start, move->best.move);
    assert_int_equal(move->kind, count == 1 ? REVIEWED_FORCED : REVIEWED_CHOICE);
    assert_int_equal(move->side, board.rules->board->standing(board.start).to_move);
    assert_int_equal(move->player, (move->side - 1) % scale.player_count + 1);
    assert_in_range(move->loss, 0, INT32_MAX);
    assert_true(move->loss == move->best.value - move->played.value);
    assert_int_equal(move->loss == 0, move_equal(move->best.move, move->played.move));
    assert_int_equal(move->severity != SEVERITY_NONE,
                     move->loss >= scale.least_losses[SEVERITY_INACCURACY]);
    for (int player = 0; player < scale.player_count; player++) {
        assert_in_range(move->heights[player], 0, FULL_HEIGHT);
    }
}

static void check_hint(Board board, Computer computer) {
    BestMoves best;
    assert_true(best_moves_find(computer, board.rules, board.start, HINT_MOVES, &best, NULL));
    assert_in_range(best.count, 1, HINT_MOVES);
    for (size_t i = 0; i < best.count; i++) {
        const size_t count = legal_count(board.rules, board.start, best.items[i].move);
        // A merge with the centre of Hex 2048 is legal in both orders, and rated once.
        assert_true(best.count == HINT_MOVES || 2 * best.count >= count);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_true(best.items[earlier].value >= best.items[i].value);
            assert_false(move_equal(best.items[earlier].move, best.items[i].move));
        }
    }
}

static void every_kind_of_game_is_reviewed_to_its_end(void **state) {
    (void)state;
    static const char *const GAMES[] = {"trigon players=2",
                                        "trigon players=3",
                                        "checkers players=1",
                                        "checkers",
                                        "checkers players=3 places=true",
                                        "checkers players=4 partners=true",
                                        "hex2048 rings=2",
                                        "hex2048 mode=slide rings=1"};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        const Board board = board_of(GAMES[i], i);
        Moves moves = game_of(board, 2, 1000);
        ReviewedMoves reviewed = review_moves(board.rules, board.start, moves, QUICK);
        assert_int_equal(reviewed.count, moves.count);
        for (size_t index = 0; index < moves.count; index++) {
            assert_int_equal(reviewed.items[index].index, index);
            check_move(board, &reviewed.items[index]);
            if (index % 16 == 0 || index + 1 == moves.count) {
                check_hint(board, QUICK);
            }
            board.rules->apply(board.start, moves.items[index]);
        }
        assert_false(best_moves_find(QUICK, board.rules, board.start, 1, &(BestMoves){0}, NULL));
        ARRAY_FREE(&reviewed);
        ARRAY_FREE(&moves);
        free(board.start);
    }
}

// In this game of Trigon, level 5 rates the single triangle 14 points below the best move.
static void a_planted_move_loses_most(void **state) {
    (void)state;
    static const struct {
        const char *settings;
        int level; // that plays
        size_t planted;
    } GAMES[] = {{"checkers jumps=short", 4, 12}, {"hex2048", 4, 200}, {"trigon players=2", 4, 20}};
    enum { AROUND = 3 };
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        const Board board = board_of(GAMES[i].settings, 0);
        const size_t first = GAMES[i].planted - AROUND;
        Moves moves =
            planted_game(board.rules, board.start, (Computer){.level = GAMES[i].level, .seed = 1},
                         GAMES[i].planted + AROUND, GAMES[i].planted);
        play_first(board, &moves, first);
        ReviewedMoves reviewed = review_moves(board.rules, board.start,
                                              (Moves){moves.items + first, moves.count - first, 0},
                                              (Computer){.level = DEFAULT_LEVEL});
        assert_true(is_largest_loss(&reviewed, AROUND));
        assert_int_not_equal(reviewed.items[AROUND].severity, SEVERITY_NONE);
        ARRAY_FREE(&reviewed);
        ARRAY_FREE(&moves);
        free(board.start);
    }
}

static void a_review_gives_the_same_answer_from_any_start(void **state) {
    (void)state;
    static const char *const GAMES[] = {"trigon", "checkers", "hex2048 mode=slide"};
    enum { LENGTH = 7, SKIPPED = 5 };
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        const Board board = board_of(GAMES[i], 1);
        Moves moves = game_of(board, LOWEST_LEVEL, LENGTH);
        ReviewedMoves whole = review_moves(board.rules, board.start, moves, QUICK);
        play_first(board, &moves, SKIPPED);
        ReviewedMoves rest = review_moves(
            board.rules, board.start, (Moves){moves.items + SKIPPED, LENGTH - SKIPPED, 0}, QUICK);
        for (size_t index = 0; index < LENGTH - SKIPPED; index++) {
            const ReviewedMove *wanted = &whole.items[SKIPPED + index];
            assert_memory_equal(&rest.items[index].best, &wanted->best, sizeof wanted->best);
            assert_memory_equal(rest.items[index].heights, wanted->heights, sizeof wanted->heights);
        }
        ARRAY_FREE(&rest);
        ARRAY_FREE(&whole);
        ARRAY_FREE(&moves);
        free(board.start);
    }
}

static void the_last_move_of_trigon_has_the_final_margin(void **state) {
    (void)state;
    const Board board = board_of("trigon players=2", 0);
    Moves moves = game_of(board, 2, 1000);
    play_first(board, &moves, moves.count - 1);
    const Moves last = {moves.items + moves.count - 1, 1, 0};
    ReviewedMoves reviewed = review_moves(board.rules, board.start, last, QUICK);
    play_first(board, &last, 1);
    const ReviewedMove *move = reviewed.items;
    const Trigon *end = (const Trigon *)board.start;
    const int margin =
        trigon_player_score(end, move->player) - trigon_player_score(end, 3 - move->player);
    assert_true(move->played.value == TENTHS * margin);
    assert_int_equal(move->heights[move->player - 1] > FULL_HEIGHT / 2, margin > 0);
    ARRAY_FREE(&reviewed);
    ARRAY_FREE(&moves);
    free(board.start);
}

static void partners_stand_alike(void **state) {
    (void)state;
    const Board board = board_of("checkers players=4 partners=true", 0);
    Moves moves = planted_game(board.rules, board.start, (Computer){.level = 3}, 9, 8);
    ReviewedMoves reviewed = review_moves(board.rules, board.start, moves, QUICK);
    const int *heights = reviewed.items[8].heights;
    assert_int_equal(heights[0], heights[2]);
    assert_int_equal(heights[1], heights[3]);
    assert_true(heights[0] < reviewed.items[7].heights[0]);
    ARRAY_FREE(&reviewed);
    ARRAY_FREE(&moves);
    free(board.start);
}

static bool stop_at_once(void *context, const State *state, const ReviewedMove *move) {
    keep_reviewed(context, state, move);
    return false;
}

static void a_review_stops_when_it_is_asked_to(void **state) {
    (void)state;
    static const char *const GAMES[] = {"trigon", "checkers", "checkers players=1", "hex2048"};
    const Progress cancelled = {.is_cancelled = true};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        const Board board = board_of(GAMES[i], 0);
        Moves moves = game_of(board, LOWEST_LEVEL, 4);
        const ReviewLine line = {board.rules, board.start, moves.items, moves.count};
        ReviewedMoves reviewed = {0};
        assert_true(review_line((Computer){HIGHEST_LEVEL, .progress = &cancelled}, line,
                                keep_reviewed, &reviewed, NULL));
        assert_int_equal(reviewed.count, 0);
        assert_true(review_line(QUICK, line, stop_at_once, &reviewed, NULL));
        assert_int_equal(reviewed.count, 1);
        check_hint(board, (Computer){.seconds = 1e-9}); // even with no time, there are values
        ARRAY_FREE(&reviewed);
        ARRAY_FREE(&moves);
        free(board.start);
    }
}

static void values_are_put_in_words(void **state) {
    (void)state;
    static const struct {
        ValueKind kind;
        int32_t value;
        const char *text;
    } CASES[] = {{VALUE_LEAD, 35, "+3.5: 3.5 moves ahead"},
                 {VALUE_LEAD, -4, "-0.4: 0.4 moves behind"},
                 {VALUE_LEAD, 0, "0.0: level"},
                 {VALUE_AMOUNT, 70, "7.0: 7.0 moves left"},
                 {VALUE_AMOUNT, -12, "-1.2: 1.2 moves short"},
                 {VALUE_TO_GO, -210, "21.0: 21.0 moves to go"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const ValueScale scale = {.kind = CASES[i].kind, .unit = "moves"};
        Buffer text = {0};
        value_write_number(scale, CASES[i].value, &text);
        buffer_add(&text, str(": "));
        value_write(scale, CASES[i].value, &text);
        assert_string_equal(text.data, CASES[i].text);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_game_is_reviewed_to_its_end),
        cmocka_unit_test(a_planted_move_loses_most),
        cmocka_unit_test(a_review_gives_the_same_answer_from_any_start),
        cmocka_unit_test(the_last_move_of_trigon_has_the_final_margin),
        cmocka_unit_test(partners_stand_alike),
        cmocka_unit_test(a_review_stops_when_it_is_asked_to),
        cmocka_unit_test(values_are_put_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
