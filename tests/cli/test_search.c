// The flags of `cubehex solve` that ask for the fewest moves, through the program.
#include "support/process.h"
#include "support/test.h"

static void answers_come_one_a_line(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("solve", "--goal", "cross", "R U")), "R'");
    assert_text(cubehex_output(ARGS("solve", "--using", "R2 U2", "-n", "2", "R2 U2 R2 U2 R2")),
                "R2 U2 R2 U2 R2\nU2 R2 U2 R2 U2 R2 U2");
    assert_text(cubehex_output(ARGS("solve", "--goal", "cross", "--color", "y,w", "U")),
                "// yellow, 0 moves\nz2 D' // white, 1 move");
    assert_text(cubehex_output(ARGS("solve", "--auf", "R U")), "(U') R'");
}

static void json_lists_every_answer(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("solve", "--json", "--goal", "pair", "R U R'")),
                "{\"moves\": \"R U' R'\", \"length\": 3, \"proven\": true, \"at_least\": 3, "
                "\"answers\": [{\"moves\": \"R U' R'\", \"length\": 3, \"color\": null, "
                "\"part\": \"front-right pair\", \"effort\": 3.0}]}");
}

static void lines_keep_one_cube_to_a_line(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(
        ARGS("solve", "--lines", "-f", "-", "--using", "R2 U2", "-n", "2"), "R2\nF\nR2 R2\n");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out.data,
                    "R2\tU2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2\nerror: 2:1: no number");
    outcome_free(&outcome);
    assert_outcome(run_cubehex(ARGS("solve", "--lines", "-f", "-", "--goal", "nope"), "R\n"), 2,
                   "there is no goal \"nope\"");
}

// Threads share the pruning tables while they grow.
static void many_lines_get_the_answers_that_each_gets_alone(void **state) {
    (void)state;
    Buffer scrambles = cubehex_output(ARGS("scramble", "-n", "6", "--seed", "16"));
    Outcome outcome =
        run_cubehex(ARGS("solve", "--lines", "-f", "-", "--goal", "xcross"), scrambles.data);
    Str answers = buffer_str(&outcome.out);
    Buffer line = {0};
    for (Str rest = buffer_str(&scrambles); rest.length > 0;) {
        buffer_set(&line, str_cut(&rest, "\n"));
        const Buffer alone = cubehex_output(ARGS("solve", "--goal", "xcross", line.data));
        buffer_set(&line, str_trim(str_cut(&answers, "\n")));
        assert_text(alone, line.data);
    }
    assert_int_equal(outcome.status, 0);
    buffer_free(&line);
    buffer_free(&scrambles);
    outcome_free(&outcome);
}

static void a_solution_is_no_longer_than_undoing_the_text(void **state) {
    (void)state;
    static const char MOVES[] = "R U F D L B R U F D L";
    static const char UNDONE[] = "L' D' F' U' R' B' L' D' F' U' R'";
    assert_text(cubehex_output(ARGS("solve", MOVES)), UNDONE);
    assert_text(cubehex_output(ARGS("solve", "--max", "11", MOVES)), UNDONE);
    assert_text(cubehex_output(ARGS("solve", "--setup", "R U F D L B", "R U F D L (B B')9")),
                UNDONE);
    assert_text(cubehex_output(ARGS("solve", "--at", "11", "R U F D L B R U F D L B R")), UNDONE);
    assert_text(cubehex_output(ARGS("solve", "--case", MOVES)), MOVES);
}

static void a_proof_out_of_time_says_what_it_proved(void **state) {
    (void)state;
    static const char SCRAMBLE[] = "D2 F' R2 U2 B' L2 F D2 R2 F2 U' L' B D R' F2 U2 L D' B2";
    assert_outcome(run_cubehex(ARGS("solve", "--optimal", "--time", "0.01", SCRAMBLE), NULL), 0,
                   "not proven shortest");
    assert_outcome(run_cubehex(ARGS("solve", "--optimal", "--max", "3", SCRAMBLE), NULL), 1,
                   "no answer of at most 3 moves");
}

static void bad_flags_are_bad_usage(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("solve", "--color", "pink", "R"), NULL), 2,
                   "no colour \"pink\"");
    assert_outcome(run_cubehex(ARGS("solve", "-n", "0", "R"), NULL), 2, "from 1 to 10000");
    assert_outcome(run_cubehex(ARGS("solve", "--goal", " ", "R"), NULL), 2, "a goal");
    assert_outcome(run_cubehex(ARGS("solve", "--using", "", "R"), NULL), 2, "kinds of move");
    assert_outcome(run_cubehex(ARGS("solve", "-p", "4", "--goal", "cross", "R"), NULL), 2,
                   "only a 2x2 or a 3x3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_come_one_a_line),
        cmocka_unit_test(json_lists_every_answer),
        cmocka_unit_test(lines_keep_one_cube_to_a_line),
        cmocka_unit_test(many_lines_get_the_answers_that_each_gets_alone),
        cmocka_unit_test(a_solution_is_no_longer_than_undoing_the_text),
        cmocka_unit_test(a_proof_out_of_time_says_what_it_proved),
        cmocka_unit_test(bad_flags_are_bad_usage),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
