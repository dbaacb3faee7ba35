// `cubehex solve --method`, through the program.
#include "support/process.h"
#include "support/test.h"

static const char SCRAMBLE[] = "R U F' L2 D B R2 U' F D2 L'";
static const char SOLVED[] = "\"solved\": true";

static void assert_solves(const char *puzzle, const char *lesson) {
    Outcome outcome =
        run_cubehex(ARGS("state", "--json", "-p", puzzle, "--setup", SCRAMBLE, "-f", "-"), lesson);
    assert_contains(outcome.out.data, SOLVED);
    assert_string_equal(outcome.err.data, "");
    outcome_free(&outcome);
}

static void a_lesson_is_move_text_that_solves(void **state) {
    (void)state;
    static const char *const RUNS[][2] = {
        {"3x3", "beginner"}, {"3x3", "cfop"}, {"2x2", "beginner"}};
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        Buffer text =
            cubehex_output(ARGS("solve", "-p", RUNS[i][0], "--method", RUNS[i][1], SCRAMBLE));
        assert_contains(text.data, " // ");
        assert_solves(RUNS[i][0], text.data);
        buffer_free(&text);
    }
}

static void a_position_gets_the_lesson_of_its_scramble(void **state) {
    (void)state;
    Buffer position = cubehex_output(ARGS("state", SCRAMBLE));
    Buffer wanted = cubehex_output(ARGS("solve", "--method", "beginner", SCRAMBLE));
    assert_text(cubehex_output(ARGS("solve", "--method", "beginner", position.data)), wanted.data);
    assert_text(cubehex_output(ARGS("solve", "--method", "beginner", "--from", position.data)),
                wanted.data);
    buffer_free(&wanted);
    buffer_free(&position);
}

static void json_lists_the_steps(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("solve", "--method", "cfop", "--json", "")),
                "{\"moves\": \"\", \"length\": 0, \"steps\": []}");
    Buffer json =
        cubehex_output(ARGS("solve", "--method", "beginner", "--color", "yellow", "--json", "F"));
    assert_contains(
        json.data,
        "{\"moves\": \"F'\", \"length\": 1, \"steps\": [{\"stage\": \"cross\", "
        "\"title\": \"Yellow cross\", \"moves\": \"F'\", \"says\": \"The yellow-green edge");
    buffer_free(&json);
}

static void lines_keep_one_lesson_to_a_line(void **state) {
    (void)state;
    Buffer input = {0};
    buffer_printf(&input, "%s\nQ\n", SCRAMBLE);
    Outcome outcome =
        run_cubehex(ARGS("solve", "--method", "cfop", "--lines", "-f", "-"), input.data);
    Str rest = buffer_str(&outcome.out);
    buffer_set(&input, str_cut(&rest, "\n"));
    assert_contains(input.data, " /* Cross: ");
    assert_solves("3x3", input.data);
    assert_true(str_starts(rest, "error: 2:1:"));
    assert_int_equal(outcome.status, 1);
    outcome_free(&outcome);
    buffer_free(&input);
}

static void assert_prints(Buffer output, const char *part) {
    assert_contains(output.data, part);
    buffer_free(&output);
}

static void a_wide_turn_is_lowercase_unless_that_means_a_slice(void **state) {
    (void)state;
    static const char CASE[] = "z2 Rw U2 R' U' R U' Rw'";
    Buffer text = cubehex_output(ARGS("solve", "--method", "cfop", CASE));
    assert_contains(text.data, "r U R' U R U2 r' //");
    buffer_free(&text);
    text = cubehex_output(ARGS("solve", "--method", "cfop", "--lowercase", "slice", CASE));
    assert_contains(text.data, "Rw U R' U R U2 Rw' //");
    assert_prints(
        cubehex_output(ARGS("state", "--json", "--lowercase", "slice", "--setup", CASE, text.data)),
        SOLVED);
    buffer_free(&text);
}

// `moves` lead to where the saved lesson must start.
static void assert_saved_from(Buffer printed, const char *moves) {
    assert_prints(printed, "That solves ");
    Buffer start = cubehex_output(ARGS("state", moves));
    assert_text(cubehex_output(ARGS("state", "-f", "lesson.cubehex", "--at", "0")), start.data);
    assert_prints(cubehex_output(ARGS("state", "--json", "-f", "lesson.cubehex")), SOLVED);
    assert_prints(cubehex_output(ARGS("review", "-f", "lesson.cubehex")), "CFOP on white");
    buffer_free(&start);
}

#define SAVE(...)                                                                                  \
    cubehex_output(ARGS("solve", "--method", "cfop", "-o", "lesson.cubehex", __VA_ARGS__))

static void a_saved_lesson_has_its_start(void **state) {
    (void)state;
    assert_saved_from(SAVE(SCRAMBLE), SCRAMBLE);
    assert_prints(cubehex_output(ARGS("alg", "-f", "lesson.cubehex", "--url", "twizzle")),
                  "setup-alg=R+U+F%27+L2");
    assert_saved_from(SAVE("--setup", "R U", "F D"), "R U F D");
    assert_saved_from(SAVE("--at", "3", "R U F D"), "R U F");
    assert_saved_from(SAVE("--case", "R U F"), "F' U' R'");
    Buffer position = cubehex_output(ARGS("state", SCRAMBLE));
    assert_saved_from(SAVE(position.data), SCRAMBLE);
    buffer_free(&position);
}

static void bad_usage_is_refused(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("solve", "-o", "a.cubehex", "R"), NULL), 2, "add --method");
    assert_outcome(run_cubehex(ARGS("solve", "--method", "cfop", "-o", "a.txt", "R"), NULL), 2,
                   "end the name in .cubehex");
    assert_outcome(run_cubehex(ARGS("solve", "--method", "roux", "R"), NULL), 2,
                   "beginner or cfop");
    assert_outcome(run_cubehex(ARGS("solve", "--method", "cfop", "--optimal", "R"), NULL), 2,
                   "--optimal is for a search");
    assert_outcome(run_cubehex(ARGS("solve", "--method", "cfop", "--color", "all", "R"), NULL), 2,
                   "one colour");
    assert_outcome(run_cubehex(ARGS("solve", "--method", "cfop", "-p", "2x2", "R"), NULL), 2,
                   "use --method beginner");
    assert_outcome(
        run_cubehex(ARGS("solve", "--method", "beginner", "-p", "4x4", "--lines", "-f", "-"),
                    "R\n"),
        2, "this is a 4x4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_is_move_text_that_solves),
        cmocka_unit_test(a_position_gets_the_lesson_of_its_scramble),
        cmocka_unit_test(json_lists_the_steps),
        cmocka_unit_test(lines_keep_one_lesson_to_a_line),
        cmocka_unit_test(a_wide_turn_is_lowercase_unless_that_means_a_slice),
        cmocka_unit_test(a_saved_lesson_has_its_start),
        cmocka_unit_test(bad_usage_is_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
