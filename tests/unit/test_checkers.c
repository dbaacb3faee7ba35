// Tests the rules of Chinese checkers: the star, moves, wins, positions and errors.
#include <string.h>

#include "base/random.h"
#include "game/game.h"
#include "puzzles/checkers/rules/board.h"
#include "support/checkers_positions.h"
#include "support/messages.h"
#include "support/process.h"
#include "support/test.h"

static const Rules *const RULES = &CHECKERS_RULES;
static const Options USUAL = {.values[CHECKERS_PLAYERS] = 2, .values[CHECKERS_JUMPS] = JUMPS_LONG};
static const Options SHORT = {.values[CHECKERS_PLAYERS] = 2, .values[CHECKERS_JUMPS] = JUMPS_SHORT};
static const int32_t PLAYER_COUNTS[] = {1, 2, 3, 4, 6};

static bool run(State *state, const char *moves, Report *report) {
    return rules_run(RULES, state, (MoveText){str(moves), &USUAL, ALL_MOVES}, report);
}

static State *after(Options options, const char *position, const char *moves) {
    const Checkers game = checkers_after(options, position, moves);
    return state_clone(&game.state);
}

static void assert_error(const Report *report, size_t column, const char *part) {
    if (report->status != STATUS_BAD_INPUT || report->error.place.column != column ||
        !strstr(message_with_flags(&report->error), part)) {
        fail_msg("wanted \"%s\" at %zu, not \"%s\" at %zu", part, column, report->error.text,
                 report->error.place.column);
    }
}

static void assert_refused(State *state, const char *moves, size_t column, const char *part) {
    Report report = {0};
    assert_false(run(state, moves, &report));
    assert_error(&report, column, part);
}

static void the_star_has_its_numbers_and_points(void **state) {
    (void)state;
    const Star *board = star();
    assert_true(point_equal(board->axes[0], (Point){4, -8, 4}));
    assert_true(point_equal(board->axes[60], (Point){0, 0, 0}));
    assert_true(point_equal(board->axes[61], (Point){1, 0, -1}));
    static const Hole TIPS[STAR_POINTS] = {0, 22, 110, 120, 98, 10};
    for (int point = 0; point < STAR_POINTS; point++) {
        assert_int_equal(board->points[point][0], TIPS[point]);
    }
    int middle_count = 0;
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        middle_count += board->point_of[hole] == NO_STAR_POINT;
        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            const Hole next = board->neighbors[hole][direction];
            assert_true(next == NO_HOLE ||
                        board->neighbors[next][(direction + 3) % HEX_DIRECTIONS] == hole);
        }
    }
    assert_int_equal(middle_count, 61);
}

static void a_hole_is_described(void **state) {
    (void)state;
    json_t *json = json_object();
    RULES->board->describe_cell(&USUAL, 0, json);
    char *text = json_dumps(json, JSON_COMPACT);
    assert_string_equal(text, "{\"id\":0,\"axes\":[4,-8,4],\"neighbors\":[1,2],\"point\":0}");
    free(text);
    json_decref(json);
}

static void players_sit_at_their_points(void **state) {
    (void)state;
    static const char *const SEATS[] = {"1.....", "1..2..", "1.2.3.", "12.34.", "123456"};
    for (size_t i = 0; i < COUNT_OF(PLAYER_COUNTS); i++) {
        State *start = after((Options){.values[CHECKERS_PLAYERS] = PLAYER_COUNTS[i]}, "", "");
        const CheckersText position = checkers_text_of(start);
        for (int hole = 0; hole < HOLE_COUNT; hole++) {
            const int point = star()->point_of[hole];
            assert_int_equal(position.text[hole], point == NO_STAR_POINT ? '.' : SEATS[i][point]);
        }
        free(start);
    }
    Report report = {0};
    assert_false(options_resolve(RULES, &(Options){.values[CHECKERS_PLAYERS] = 5}, &report));
    assert_int_equal(report.status, STATUS_BAD_USAGE);
}

static void count_by_depth(Checkers game, int depth, uint64_t *counts) {
    Moves moves = {0};
    checkers_legal(&game, &moves);
    counts[0] += moves.count;
    for (size_t i = 0; depth > 1 && i < moves.count; i++) {
        Checkers next = game;
        checkers_apply(&next, moves.items[i]);
        count_by_depth(next, depth - 1, counts + 1);
    }
    ARRAY_FREE(&moves);
}

static void sequences_from_the_start_are_counted(void **state) {
    (void)state;
    enum { DEPTH = 5 };
    static const uint64_t WANTED[2][DEPTH] = {{14, 196, 4760, 115600, 3188520},
                                              {14, 196, 5348, 145924, 4645174}};
    for (int i = 0; i < 2; i++) {
        Checkers *game = checkers_create(i == 0 ? &SHORT : &USUAL);
        uint64_t counts[DEPTH] = {0};
        count_by_depth(*game, DEPTH, counts);
        assert_memory_equal(counts, WANTED[i], sizeof counts);
        free(game);
    }
}

static void the_solo_game_ends_on_its_27th_move(void **state) {
    (void)state;
    Buffer moves = read_file(TEST_DATA "/checkers-crossing.txt");
    State *end =
        after((Options){.values[CHECKERS_PLAYERS] = 1, .values[CHECKERS_JUMPS] = JUMPS_SHORT}, "",
              moves.data);
    assert_int_equal(((const Checkers *)end)->move_count, 27);
    const Standing standing = RULES->board->standing(end);
    assert_true(standing.has_won[0] && standing.to_move == NOBODY && standing.scores[0] == 10);
    assert_refused(end, "111-102", 1, "the game is over");
    Moves legal = {0};
    RULES->board->legal(end, &legal);
    assert_int_equal(legal.count, 0);
    free(end);
    buffer_free(&moves);
}

static void two_ends_stand_for_the_shortest_path(void **state) {
    (void)state;
    State *game = after(SHORT, "", "6-15 111-102");
    Buffer text = {0};
    RULES->write_move(game, move_between(1, 28), &text);
    assert_string_equal(text.data, "1-6-28");
    assert_int_equal(RULES->beats(game, move_between(1, 28)), 2);
    assert_int_equal(checkers_path((const Checkers *)game, move_between(1, 28)).holes[1], 6);
    assert_true(run(game, "1-28", NULL));
    buffer_free(&text);
    free(game);
}

static void the_hole_that_a_marble_left_is_free(void **state) {
    (void)state;
    const CheckersText position = checkers_text_with(SEATING("0 1 2 3 4 5 6 7 57 60", BOTTOM), 1);
    Checkers *game = (Checkers *)after(USUAL, position.text, "");
    assert_int_equal(checkers_hop(game, NO_HOLE, 56, 0), 58);
    assert_int_equal(checkers_hop(game, 57, 56, 0), 64);
    free(game);
}

static void an_illegal_move_gives_its_place_and_rule(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        size_t column;
        const char *part;
    } CASES[] = {
        {"60-61", 1, "hole 60 is empty"},
        {"4-17 6-14", 6, "is player 1's, and it is player 2's turn"},
        {"6-121", 3, "from 0 to 120"},
        {"x-6", 1, "\"x\" is not a hole"},
        {"6-", 1, "no cell beside it"},
        {"6", 1, "holes joined by \"-\"; play one such as 3-16"},
        {"pass", 1, "only when no marble can move"},
        {"6-6", 3, "there already"},
        {"0-1", 3, "that hole is taken; it is hemmed in"},
        {"6-60", 3, "not on one line, and no chain of hops leads there; it can go to 15 or 14"},
        {"6-28", 3, "no marble halfway, on 15"},
        {"6-40", 3, "no hole lies halfway"},
        {"0-14", 3, "the marble on 1 is in the way"},
        {"6-15-28", 3, "a step is a whole move"},
        {"4-17-18", 6, "no hop from 17 to 18"},
        {"4-17-8", 6, "that hole is taken"},
        {"4-17-4", 6, "never loops"},
        {"4-17-300", 6, "not a hole"},
    };
    State *start = after(USUAL, "", "");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(start, CASES[i].moves, CASES[i].column, CASES[i].part);
    }
    free(start);
    free(after(USUAL, "", "8-17 114-106 17-30 106-94 30-42 112-8"));
    start = after(SHORT, "", "8-17 114-106 17-30 106-94 30-42");
    assert_refused(start, "112-8", 5, "a short jump");
    free(start);
}

static void a_player_with_no_move_passes(void **state) {
    (void)state;
    const CheckersText position = checkers_text_with(
        SEATING(TOP, "14 15 16 17 18 26 27 28 29 30", "31 56 57 58 59 60 61 62 63 64"), 1);
    State *game =
        after((Options){.values[CHECKERS_PLAYERS] = 3, .values[CHECKERS_JUMPS] = JUMPS_LONG},
              position.text, "");
    Moves moves = {0};
    RULES->board->legal(game, &moves);
    assert_int_equal(moves.count, 1);
    Buffer text = {0};
    RULES->write_move(game, moves.items[0], &text);
    assert_string_equal(text.data, "pass");
    assert_int_equal(RULES->beats(game, moves.items[0]), 1);
    assert_refused(game, "6", 1, "such as pass");
    assert_true(run(game, "Pass", NULL));
    assert_memory_equal(checkers_text_of(game).text, position.text, HOLE_COUNT);
    assert_int_equal(RULES->board->standing(game).to_move, 2);
    ARRAY_FREE(&moves);
    buffer_free(&text);
    free(game);
}

static int winner_after(const char *const *marbles_by_player, int turn, const char *moves) {
    const CheckersText position = checkers_text_with(marbles_by_player, turn);
    return checkers_after(USUAL, position.text, moves).winner;
}

static void a_win_needs_a_full_goal_and_an_empty_home(void **state) {
    (void)state;
    const char *const blocker = "120 56 57 58 59 60 61 62 63 64";
    const char *const nearly = "102 112 113 114 115 116 117 118 119 40";
    assert_int_equal(winner_after(SEATING(nearly, blocker), 1, "40-41"), NOBODY);
    assert_int_equal(winner_after(SEATING(nearly, blocker), 1, "102-111"), 1);
    assert_int_equal(
        winner_after(SEATING("102 112 113 114 115 116 117 118 119 6", blocker), 1, "102-111"),
        NOBODY);
    assert_int_equal(winner_after(SEATING("56 57 58 59 60 61 62 63 64 40", BOTTOM), 1, "40-41"),
                     NOBODY);
    // The other player fills the last hole.
    assert_int_equal(winner_after(SEATING("112 113 114 115 116 117 118 119 120 40",
                                          "102 56 57 58 59 60 61 62 63 64"),
                                  2, "102-111"),
                     1);
    // Both goals are full, so whoever moved last has won.
    assert_int_equal(winner_after(SEATING(BOTTOM, TOP), 1, ""), 2);
    assert_int_equal(winner_after(SEATING(BOTTOM, TOP), 2, ""), 1);
}

static void assert_bad_position(const char *text, size_t column, const char *part) {
    Report report = {0};
    assert_null(RULES->start(&USUAL, str(text), &report));
    assert_error(&report, column, part);
}

static void a_bad_position_gives_its_place(void **state) {
    (void)state;
    static const struct {
        size_t index;
        char letter;
        size_t column;
        const char *part;
    } CASES[] = {
        {40, 'x', 41, "\"x\" is not a marble"},
        {40, '3', 41, "no player 3 in a game of 2"},
        {40, '1', 1, "player 1 has 11 marbles"},
        {40, ' ', 1, "120 holes"},
        {121, '.', 1, "123 holes"},
        {121, '\0', 122, "the player to move"},
        {122, '3', 123, "from 1 to 2"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        CheckersText position = checkers_text_with(SEATING(TOP, BOTTOM), 1);
        position.text[CASES[i].index] = CASES[i].letter;
        assert_bad_position(position.text, CASES[i].column, CASES[i].part);
    }
    assert_bad_position(" ", 1, "0 holes");
    assert_bad_position(checkers_text_with(SEATING(TOP), 1).text, 1, "set --players");
    assert_false(RULES->is_position(str("1. 4-17 2. 116-103"), &(Options){0}));
}

static void the_picture_is_a_star(void **state) {
    (void)state;
    State *start = after(USUAL, "", "");
    Buffer text = {0};
    RULES->write_diagram(start, false, &text);
    assert_true(str_starts(buffer_str(&text), "  0              1\n  1             1 1\n"));
    assert_non_null(strstr(text.data, "\n 10  . . . . . . . . . . . . .\n"));
    assert_null(strchr(text.data, '\x1b'));
    RULES->write_diagram(start, true, &text);
    assert_non_null(strchr(text.data, '\x1b'));
    buffer_free(&text);
    free(start);
}

static void assert_moves_read_back(const State *state, const Moves *moves) {
    Buffer text = {0};
    SourceMoves source_moves = {0};
    for (size_t i = 0; i < moves->count; i++) {
        buffer_resize(&text, 0);
        RULES->write_move(state, moves->items[i], &text);
        assert_true(RULES->read(RULES, state, (MoveText){buffer_str(&text), &USUAL, 1},
                                &source_moves, NULL));
        assert_true(move_equal(ARRAY_LAST(&source_moves).move, moves->items[i]));
    }
    ARRAY_FREE(&source_moves);
    buffer_free(&text);
}

static void assert_position_reads_back(const State *state, Options options) {
    const CheckersText position = checkers_text_of(state);
    Options implied = {.values[CHECKERS_JUMPS] = options.values[CHECKERS_JUMPS]};
    assert_true(RULES->is_position(str(position.text), &implied));
    assert_true(options_equal(&implied, &options));
    State *copy = after(options, position.text, "");
    const CheckersText again = checkers_text_of(copy);
    assert_string_equal(again.text, position.text);
    free(copy);
}

static void play_and_undo(Options options, Random *random) {
    enum { TURNS = 90 };
    Document document = document_create(RULES, &options);
    Game game = {.puzzles = &PUZZLES};
    assert_true(game_open(&game, &document, NULL));
    State *past[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        past[turn] = state_clone(game_state(&game));
        Moves moves = {0};
        RULES->board->legal(past[turn], &moves);
        assert_moves_read_back(past[turn], &moves);
        assert_position_reads_back(past[turn], options);
        assert_true(
            game_play(&game, moves.items[random_below(random, (uint32_t)moves.count)], NULL));
        ARRAY_FREE(&moves);
    }
    for (int turn = TURNS; turn-- > 0;) {
        assert_true(game_undo(&game));
        assert_memory_equal(game_state(&game), past[turn], past[turn]->bytes);
        free(past[turn]);
    }
    game_free(&game);
    document_free(&document);
}

static void random_games_read_back_and_undo(void **state) {
    (void)state;
    Random random = {121};
    for (size_t i = 0; i < COUNT_OF(PLAYER_COUNTS); i++) {
        play_and_undo((Options){.values[CHECKERS_PLAYERS] = PLAYER_COUNTS[i],
                                .values[CHECKERS_JUMPS] = JUMPS_LONG},
                      &random);
        play_and_undo((Options){.values[CHECKERS_PLAYERS] = PLAYER_COUNTS[i],
                                .values[CHECKERS_JUMPS] = JUMPS_SHORT},
                      &random);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_star_has_its_numbers_and_points),
        cmocka_unit_test(a_hole_is_described),
        cmocka_unit_test(players_sit_at_their_points),
        cmocka_unit_test(sequences_from_the_start_are_counted),
        cmocka_unit_test(the_solo_game_ends_on_its_27th_move),
        cmocka_unit_test(two_ends_stand_for_the_shortest_path),
        cmocka_unit_test(the_hole_that_a_marble_left_is_free),
        cmocka_unit_test(an_illegal_move_gives_its_place_and_rule),
        cmocka_unit_test(a_player_with_no_move_passes),
        cmocka_unit_test(a_win_needs_a_full_goal_and_an_empty_home),
        cmocka_unit_test(a_bad_position_gives_its_place),
        cmocka_unit_test(the_picture_is_a_star),
        cmocka_unit_test(random_games_read_back_and_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
