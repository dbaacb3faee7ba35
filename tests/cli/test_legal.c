// `cubehex legal`: a board's moves, and counts of them.
#include "base/memory.h"
#include "support/process.h"
#include "support/test.h"
#include "support/tsv.h"

static const char RECORD[] = TEST_DATA "/trigon/game5.blksgf";

static void moves_are_listed_as_lines_or_json(void **state) {
    (void)state;
    static const char ONE_PAIR[] = "32,2,2,4,8,16,64";
    assert_text(cubehex_output(ARGS("legal", "--rings", "1", "--from", ONE_PAIR)), "1-2\n2-1");
    assert_text(cubehex_output(ARGS("legal", "--rings", "1", "--from", ONE_PAIR, "--json")),
                "{\"count\": 2, \"moves\": [\"1-2\", \"2-1\"]}");
}

static void counts_match_the_known_ones(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("legal", "-p", "trigon", "--count")), "2478");
    assert_text(cubehex_output(ARGS("legal", "-p", "checkers", "--count", "--depth", "3")), "5348");
    assert_text(
        cubehex_output(ARGS("legal", "--jumps", "short", "--count", "--depth", "3", "--json")),
        "{\"count\": 4760}");
}

static void a_record_is_asked_at_any_move(void **state) {
    (void)state;
    Tsv table = tsv_read("trigon/game5.tsv");
    assert_text(cubehex_output(ARGS("legal", "-f", RECORD, "--at", "20", "--count")),
                table.rows.items[20].cells[1]);
    assert_text(cubehex_output(ARGS("legal", "-f", RECORD, "--json")),
                "{\"count\": 0, \"moves\": []}");
    tsv_free(&table);
}

static void each_line_gets_one_line(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(ARGS("legal", "-p", "checkers", "--count", "--lines", "-f", "-"),
                                  "4-17\n4-60\n4-17 116-103\n");
    assert_int_equal(outcome.status, 1);
    Str rest = buffer_str(&outcome.out);
    assert_true(str_is(str_cut(&rest, "\n"), "14"));
    assert_true(str_starts(str_cut(&rest, "\n"), "error: "));
    assert_true(cell_number(str_trim(rest)) > 14);
    outcome_free(&outcome);
}

static void a_cube_is_refused(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("legal", "R"), NULL), 2, "choose a board");
}

static void a_game_past_the_limit_is_refused_before_it_is_played(void **state) {
    (void)state;
    Buffer moves = {0};
    for (int i = 0; i <= 1000000; i++) {
        buffer_add(&moves, str("n "));
    }
    write_file("long.txt", buffer_str(&moves));
    buffer_free(&moves);
    assert_outcome(run_cubehex(ARGS("legal", "--mode=slide", "-f", "long.txt"), NULL), 1,
                   "1:2000001: the game is past the limit");
}

static void a_count_that_would_take_days_is_refused(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("legal", "-p", "trigon", "--depth", "5"), NULL), 2,
                   "limit of 2057613169 positions");
    assert_outcome(run_cubehex(ARGS("legal", "--rings", "64", "--depth", "64"), NULL), 2,
                   "smaller depth");
    // The limit is on the work, so a game that is over has any depth.
    assert_text(
        cubehex_output(ARGS("legal", "--rings=1", "--from=2,4,8,16,32,64,128", "--depth=64")), "0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_listed_as_lines_or_json),
        cmocka_unit_test(counts_match_the_known_ones),
        cmocka_unit_test(a_record_is_asked_at_any_move),
        cmocka_unit_test(each_line_gets_one_line),
        cmocka_unit_test(a_cube_is_refused),
        cmocka_unit_test(a_game_past_the_limit_is_refused_before_it_is_played),
        cmocka_unit_test(a_count_that_would_take_days_is_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
