// `cubehex solve` and `cubehex scramble` for the twisty puzzles other than the cube.
#include "support/process.h"
#include "support/test.h"

static void a_position_serves_as_well_as_moves(void **state) {
    (void)state;
    Buffer position = cubehex_output(ARGS("state", "-p", "skewb", "x R U'"));
    assert_text(cubehex_output(ARGS("solve", "-p", "skewb", position.data)), "U R'");
    assert_text(cubehex_output(ARGS("solve", "-p", "skewb", "--from", position.data, "U")), "R'");
    assert_text(cubehex_output(ARGS("solve", "-p", "skewb", "--to", position.data, "x")), "R U'");
    assert_outcome(run_cubehex(ARGS("solve", "-p", "skewb", "--setup", "R", position.data), NULL),
                   2, "a start of its own");
    buffer_free(&position);
}

static void an_answer_is_in_the_notation_of_its_scramble(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("solve", "-p", "skewb", "--notation", "sarah", "R")), "R'");
    Buffer text = {0};
    static const char *const SCRAMBLES[] = {"R F' y R' F z F", "r' R r b' y2 B f", "R UL y D' U",
                                            "r' R r R'", "F R F F F"};
    for (size_t i = 0; i < COUNT_OF(SCRAMBLES); i++) {
        Buffer answer = cubehex_output(ARGS("solve", "-p", "skewb", SCRAMBLES[i]));
        buffer_set(&text, str_trim(buffer_str(&answer)));
        assert_text(
            cubehex_output(ARGS("solve", "-p", "skewb", "--setup", SCRAMBLES[i], text.data)), "");
        buffer_set(&text, str(SCRAMBLES[i]));
        buffer_printf(&text, " %s", answer.data);
        assert_text(cubehex_output(ARGS("solve", "-p", "skewb", text.data)), "");
        buffer_free(&answer);
    }
    buffer_free(&text);
}

static void json_has_the_keys_of_a_cube(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("solve", "-p", "pyraminx", "--json", "R u")),
                "{\"moves\": \"R' u'\", \"length\": 2}");
    assert_text(cubehex_output(ARGS("solve", "-p", "pyraminx", "--json", "--optimal", "R")),
                "{\"moves\": \"R'\", \"length\": 1, \"proven\": true, \"at_least\": 1, "
                "\"answers\": [{\"moves\": \"R'\", \"length\": 1}]}");
}

static void lines_keep_one_puzzle_to_a_line(void **state) {
    (void)state;
    Outcome outcome =
        run_cubehex(ARGS("solve", "-p", "pyraminx", "--lines", "-f", "-"), "R\ny\nQ\nu\n");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out.data, "R'\n\nerror: 3:1: \"Q\" is not a move");
    assert_contains(outcome.out.data, "\nu'\n");
    outcome_free(&outcome);
}

static void what_cannot_be_done_is_bad_usage(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("solve", "-p", "megaminx", "R"), NULL), 2,
                   "no solver for the megaminx");
    assert_outcome(run_cubehex(ARGS("solve", "-p", "fto", "--lines", "-f", "-"), "R\n"), 2,
                   "no solver");
    assert_outcome(run_cubehex(ARGS("solve", "-p", "skewb", "--method", "cfop", "R"), NULL), 2,
                   "--method is for cubes");
    assert_outcome(run_cubehex(ARGS("solve", "-p", "skewb", "--goal", "cross", "R"), NULL), 2,
                   "in the goal");
    assert_outcome(run_cubehex(ARGS("solve", "-p", "skewb", "--using", "Q", "R"), NULL), 2,
                   "list kinds of move");
    assert_outcome(run_cubehex(ARGS("solve", "--to", "", "R"), NULL), 2, "a position");
}

static void a_scramble_takes_one_line(void **state) {
    (void)state;
    Buffer text = cubehex_output(ARGS("scramble", "-p", "megaminx", "--json"));
    assert_contains(text.data, "\"length\": 77");
    assert_false(str_contains(buffer_str(&text), "\\n"));
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_serves_as_well_as_moves),
        cmocka_unit_test(an_answer_is_in_the_notation_of_its_scramble),
        cmocka_unit_test(json_has_the_keys_of_a_cube),
        cmocka_unit_test(lines_keep_one_puzzle_to_a_line),
        cmocka_unit_test(what_cannot_be_done_is_bad_usage),
        cmocka_unit_test(a_scramble_takes_one_line),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
