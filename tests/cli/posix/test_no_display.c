// What the program offers in place of a window, when there is no display.
#include "base/report.h"
#include "support/process.h"
#include "support/test.h"

static void without_a_display_the_position_is_printed(void **state) {
    (void)state;
    Buffer position = cubehex_output(ARGS("state", "R U"));
    Outcome outcome = run_cubehex(ARGS("R U"), NULL);
    assert_contains(outcome.out.data, position.data);
    assert_contains(outcome.err.data, "cubehex render");
    assert_outcome(outcome, STATUS_SYSTEM, "no display");
    buffer_free(&position);
}

static void a_list_without_a_display_points_to_its_verb(void **state) {
    (void)state;
    write_file("mine.csv", str("name,alg\nSune,R U R' U R U2 R'\n"));
    assert_outcome(run_cubehex(ARGS("mine.csv"), NULL), STATUS_SYSTEM,
                   "\n  cubehex sheet mine.csv -o handout\n");
    assert_outcome(run_cubehex(ARGS("-p", "4x4", "mine.csv"), NULL), STATUS_SYSTEM,
                   "\n  cubehex sheet mine.csv -p 4x4 -o handout\n");
    write_file("solves.csv", str("No.;Time;Comment;Scramble;Date;P.1\n"
                                 "1;12.34;;R U;2024-01-02 03:04:05;12.34\n"));
    assert_outcome(run_cubehex(ARGS("solves.csv"), NULL), STATUS_SYSTEM,
                   "\n  cubehex times solves.csv\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_display_the_position_is_printed),
        cmocka_unit_test(a_list_without_a_display_points_to_its_verb),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
