// `cubehex play`, and going on with a game by --then.
#include <string.h>

#include "base/memory.h"
#include "support/process.h"
#include "support/test.h"

static const char *const BOARDS[] = {"trigon", "checkers", "hex2048"};

static void a_seed_gives_one_game_whether_played_at_once_or_move_by_move(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
        Buffer moves = {0};
        for (int turn = 0; turn < 3; turn++) {
            Buffer next = cubehex_output(
                ARGS("play", "-p", BOARDS[i], "--level=2", "--seed=9", buffer_str(&moves).data));
            buffer_printf(&moves, "%s%s", turn > 0 ? " " : "", next.data);
            buffer_free(&next);
        }
        assert_text(
            cubehex_output(ARGS("play", "-p", BOARDS[i], "--level=2", "--seed=9", "--turns=3")),
            moves.data);
        buffer_free(&moves);
    }
}

static void the_saved_game_holds_the_earlier_moves_and_the_new(void **state) {
    (void)state;
    Buffer moves = cubehex_output(
        ARGS("play", "-p", "checkers", "4-17 // mine", "--turns=3", "-o", "game.cubehex"));
    Buffer position = cubehex_output(ARGS("state", "-p", "checkers", "4-17", moves.data));
    assert_text(cubehex_output(ARGS("state", "-f", "game.cubehex")), position.data);
    buffer_free(&position);
    buffer_free(&moves);
}

static void a_person_goes_on_with_a_saved_game(void **state) {
    (void)state;
    Buffer first = cubehex_output(ARGS("play", "-p", "checkers", "4-17", "-o", "game.cubehex"));
    Buffer second =
        cubehex_output(ARGS("play", "-f", "game.cubehex", "--then=5-18", "-o", "game.cubehex"));
    Buffer position =
        cubehex_output(ARGS("state", "-p", "checkers", "4-17", first.data, "5-18", second.data));
    assert_outcome(
        run_cubehex(ARGS("play", "-f", "game.cubehex", "--then=1-60", "-o", "game.cubehex"), NULL),
        1, "1:3: in --then");
    assert_outcome(run_cubehex(ARGS("play", "-f", "game.cubehex", "5-18"), NULL), 2, "--then");
    assert_text(cubehex_output(ARGS("state", "-f", "game.cubehex")), position.data);
    buffer_free(&position);
    buffer_free(&second);
    buffer_free(&first);
}

static void later_moves_begin_at_the_cursor_and_leave_the_start_alone(void **state) {
    (void)state;
    const struct {
        const char *const *arguments;
        const char *moves;
    } cases[] = {
        {ARGS("state", "R,U // so far", "--commas=prime", "--then=F D2"), "R' U F D2"},
        {ARGS("state", "(R U)3", "--at=3", "--then=(F D)2"), "R U R F D F D"},
        {ARGS("state", "R U", "--at=1", "--then=// nothing"), "R"},
        {ARGS("state", "R U", "--case", "--then=F"), "F"},
        {ARGS("state", "R U L", "--at=1", "-o", "cut.cubehex"), "R"},
        {ARGS("state", "-f", "cut.cubehex", "--then=F"), "R F"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer position = cubehex_output(ARGS("state", cases[i].moves));
        assert_text(cubehex_output(cases[i].arguments), position.data);
        buffer_free(&position);
    }
    assert_outcome(
        run_cubehex(ARGS("state", "-f", "cut.cubehex", "--then=F", "-o", "new.cubehex"), NULL), 0,
        "saved at move 1 of 3");
}

static void a_search_on_every_core_gives_legal_moves(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
        Buffer moves = cubehex_output(ARGS("play", "-p", BOARDS[i], "--time=0.05", "--turns=6"));
        assert_outcome(run_cubehex(ARGS("state", "-p", BOARDS[i], moves.data), NULL), 0, "");
        buffer_free(&moves);
    }
}

static void a_finished_game_is_over(void **state) {
    (void)state;
    static const char *const GAMES[] = {"--puzzle=trigon", "--puzzle=checkers", "--rings=1"};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        assert_outcome(
            run_cubehex(ARGS("play", GAMES[i], "--level=1", "--turns=all", "-o", "end.cubehex"),
                        NULL),
            0, "");
        assert_outcome(run_cubehex(ARGS("play", "-f", "end.cubehex"), NULL), 1, "the game is over");
    }
}

static void a_saved_game_goes_on_with_its_own_seed(void **state) {
    (void)state;
    assert_outcome(
        run_cubehex(ARGS("state", "-p", "hex2048", "--seed=7", "-o", "seven.cubehex"), NULL), 0,
        "");
    Buffer moves =
        cubehex_output(ARGS("play", "-p", "hex2048", "--seed=7", "--level=1", "--turns=4"));
    assert_text(cubehex_output(ARGS("play", "-f", "seven.cubehex", "--level=1", "--turns=4")),
                moves.data);
    buffer_free(&moves);
}

static void json_tells_how_the_game_stands(void **state) {
    (void)state;
    Buffer json = cubehex_output(ARGS("play", "-p", "checkers", "--json"));
    assert_contains(json.data, "\"length\": 1, \"to_move\": 2, \"over\": false");
    buffer_free(&json);
}

static void moves_past_a_saved_cursor_are_not_dropped_silently(void **state) {
    (void)state;
    assert_outcome(
        run_cubehex(ARGS("state", "-p", "checkers", "4-17 116-103", "--at=1", "-o", "back.cubehex"),
                    NULL),
        0, "");
    assert_outcome(run_cubehex(ARGS("play", "-f", "back.cubehex", "-o", "on.cubehex"), NULL), 0,
                   "at move 1 of 2");
}

static void what_cannot_be_played_is_refused(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("play", "-p", "checkers", "-o", "-"), NULL), 2, "/dev/stdout");
    assert_outcome(run_cubehex(ARGS("play", "R"), NULL), 2, "cubehex solve");
    assert_outcome(run_cubehex(ARGS("play", "-p", "trigon", "--level=6"), NULL), 2, "1 to 5");
    assert_outcome(run_cubehex(ARGS("play", "-p", "checkers", "0-60"), NULL), 1, "1:");
}

static void a_board_without_a_game_is_not_called_finished(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("play", "-p", "trigon", "--tiers=1"), NULL), 2,
                   "only for exploring");
}

static void a_game_without_an_end_stops_at_a_limit(void **state) {
    (void)state;
    Buffer start = cubehex_output(ARGS("state", "--mode=slide", "--rings=64"));
    Buffer notice = {0};
    buffer_printf(&notice, "stopped after %zu moves, before the end", 200000000 / start.length);
    assert_outcome(
        run_cubehex(ARGS("play", "--mode=slide", "--rings=64", "--level=1", "--turns=all"), NULL),
        0, notice.data);
    buffer_free(&notice);
    buffer_free(&start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_one_game_whether_played_at_once_or_move_by_move),
        cmocka_unit_test(the_saved_game_holds_the_earlier_moves_and_the_new),
        cmocka_unit_test(a_search_on_every_core_gives_legal_moves),
        cmocka_unit_test(a_person_goes_on_with_a_saved_game),
        cmocka_unit_test(later_moves_begin_at_the_cursor_and_leave_the_start_alone),
        cmocka_unit_test(a_finished_game_is_over),
        cmocka_unit_test(a_saved_game_goes_on_with_its_own_seed),
        cmocka_unit_test(json_tells_how_the_game_stands),
        cmocka_unit_test(moves_past_a_saved_cursor_are_not_dropped_silently),
        cmocka_unit_test(what_cannot_be_played_is_refused),
        cmocka_unit_test(a_board_without_a_game_is_not_called_finished),
        cmocka_unit_test(a_game_without_an_end_stops_at_a_limit),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
