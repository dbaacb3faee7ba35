// `cubehex state`, and through it what all verbs share: arguments, files, --lines and errors.
#include "support/process.h"
#include "support/test.h"

static const char SOLVED[] = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
static const char AFTER_R[] = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

static void assert_refused(const char *const *arguments, int status, const char *says) {
    Outcome outcome = run_cubehex(arguments, NULL);
    assert_int_equal(outcome.status, status);
    assert_string_equal(outcome.out.data, "");
    assert_contains(outcome.err.data, says);
    outcome_free(&outcome);
}

static void the_start_and_the_stop_can_be_chosen(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("state")), SOLVED);
    assert_text(cubehex_output(ARGS("state", "R2", "R'")), AFTER_R);
    assert_text(cubehex_output(ARGS("state", "--from", AFTER_R, "R'")), SOLVED);
    assert_text(cubehex_output(ARGS("state", "--setup", "R U", "U'")), AFTER_R);
    assert_text(cubehex_output(ARGS("state", "--at", "1", "[R, U]")), AFTER_R);
    assert_text(cubehex_output(ARGS("state", "--at", "9", "R")), AFTER_R);
}

static void a_case_starts_with_its_centres_at_home(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("state", "--case", "R'")), AFTER_R);
    assert_text(cubehex_output(ARGS("state", "--case", "y F'")), AFTER_R);
    assert_text(cubehex_output(ARGS("state", "--case", "--at", "2", "R U")), SOLVED);
    assert_text(cubehex_output(ARGS("state", "-p", "2", "--case", "y F'")),
                "UFUFRRRRFDFDDBDBLLLLUBUB");
}

static void an_even_cubes_centres_tell_how_its_case_is_held(void **state) {
    (void)state;
    static const char PARITY[] = "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'";
    Buffer position = cubehex_output(ARGS("state", "-p", "4x4", "--case", PARITY));
    // The top shows its own colour, but for the front row, which is flipped.
    assert_true(str_starts(buffer_str(&position), "UUUUUUUUUUUUFFFF"));
    assert_contains(position.data, "DDDDDDDDDDDDDDDD");
    buffer_free(&position);
    Buffer facts = cubehex_output(ARGS("state", "--json", "-p", "4x4", "--case", PARITY));
    assert_contains(facts.data, "{\"corners\": [\"(URF UFL)\"], ");
    buffer_free(&facts);
}

static void a_scramble_line_is_the_setup(void **state) {
    (void)state;
    static const char TEXT[] = "Scramble: R\r\n\r\nSolution: R' // done";
    assert_text(cubehex_output(ARGS("state", "--at", "0", TEXT)), AFTER_R);
    assert_text(cubehex_output(ARGS("state", "--at", "1", TEXT)), SOLVED);
    assert_text(cubehex_output(ARGS("state", "--at", "0", "--setup", "U", "Setup:\nU' R\nF")),
                AFTER_R);
    assert_text(cubehex_output(ARGS("state", "--setup", "Scramble: R")), AFTER_R);
    assert_refused(ARGS("state", "Scramble: R\nSolution: U Q"), 1, "cubehex: 2:13: ");
}

static void json_explains_the_moves(void **state) {
    (void)state;
    Buffer facts = cubehex_output(ARGS("state", "--json", "R U"));
    assert_contains(facts.data, "\"solved\": false");
    assert_contains(facts.data, "\"order\": 105, \"supercube_order\": 420");
    assert_contains(facts.data, "{\"htm\": 2, \"qtm\": 2, \"stm\": 2, \"etm\": 2}");
    assert_false(str_contains(buffer_str(&facts), "\n"));
    buffer_free(&facts);
    facts = cubehex_output(ARGS("state", "--json", "((R U)2147483647)2147483647"));
    assert_contains(facts.data, "\"etm\": \"9223372028264841218\"");
    buffer_free(&facts);
}

static void bad_input_exits_with_1_and_shows_its_place(void **state) {
    (void)state;
    assert_refused(ARGS("state", "R U’ Q"), 1, "cubehex: 1:6: \"Q\" is not a move");
    assert_refused(ARGS("state", "R U’ Q"), 1, "\n  R U’ Q\n       ^\n");
    assert_refused(ARGS("state", "--setup", "Q"), 1, "in the setup");
    assert_refused(ARGS("state", "--from", "UUU"), 1, "in the position");
    assert_refused(ARGS("state", "-f", "absent.txt"), 1, "absent.txt");
}

static void arguments_are_decoded_or_refused(void **state) {
    (void)state;
#ifdef _WIN32
    skip(); // Its arguments are Unicode, and cannot hold other bytes.
#endif
    assert_text(cubehex_output(ARGS("state", "--setup", "R\x92", "R\xB2")), AFTER_R);
    assert_refused(ARGS("state", "R \x81"), 1, "1:3: the text is not UTF-8, and its byte 0x81");
    assert_refused(ARGS("state", "--", "R \x81"), 1, "1:3: the text is not UTF-8");
    assert_refused(ARGS("state", "--setup", "\x9D"), 1, "1:1: the text is not UTF-8");
}

static void lines_and_links_are_decoded_or_refused(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("state", "twizzle.net/?alg=R2+R%92")), AFTER_R);
    assert_refused(ARGS("state", "twizzle.net/?alg=R%81"), 1, "1:14: the escapes here are neither");
    Outcome outcome = run_cubehex(ARGS("alg", "--lines", "-f", "-"), "R\x92\nU \x8D\nF\n");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out.data,
                        "R'\nerror: 2:3: the text is not UTF-8, and its byte 0x8D is not "
                        "Windows-1252 either; save it as UTF-8\nF\n");
    outcome_free(&outcome);
}

static void bad_usage_exits_with_2(void **state) {
    (void)state;
    assert_refused(ARGS("state", "--nonsense"), 2, "--nonsense");
    assert_refused(ARGS("state", "-p", "65x65"), 2, "2x2 to 64x64");
    assert_refused(ARGS("state", "--commas", "both"), 2, "prime, separator or commutator");
    assert_refused(ARGS("state", "--at", "0.5", "R"), 2, "whole number");
    assert_refused(ARGS("state", "--lines"), 2, "-f");
    assert_refused(ARGS("alg", "-p", "trigon"), 2, "twisty puzzles");
}

static void a_workbook_is_known_for_what_it_is(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("state", "-f", "-"), "PK\x03\x04 R U"), 1, "workbook");
}

static void a_verb_after_an_option_is_sent_to_the_front(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("-p", "3", "solve", "R"), NULL), 1, "must come first");
}

static void limits_are_named(void **state) {
    (void)state;
    assert_refused(ARGS("state", "(R)2147483648"), 1, "2,147,483,647");
    assert_refused(ARGS("state", "-f", "/dev/zero"), 1, "16 MiB");
    assert_refused(ARGS("alg", "--expand", "(R)1000001"), 1, "1,000,000");
    Buffer longest = cubehex_output(ARGS("alg", "--expand", "(R)1000000"));
    assert_int_equal(longest.length, 2 * 1000000 - 1);
    buffer_free(&longest);
}

static void a_bad_line_spoils_only_itself(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(ARGS("state", "--lines", "-f", "-"), "R\nR (U\n\nR,R,R,");
    assert_int_equal(outcome.status, 1);
    Str rest = buffer_str(&outcome.out);
    assert_true(str_is(str_cut(&rest, "\n"), AFTER_R));
    assert_true(str_starts(str_cut(&rest, "\n"), "error: 2:3: "));
    assert_true(str_is(str_cut(&rest, "\n"), SOLVED));
    assert_true(str_is(str_cut(&rest, "\n"), AFTER_R));
    assert_int_equal(rest.length, 0);
    assert_contains(outcome.err.data, "note: 4:2: ");
    outcome_free(&outcome);
}

static void a_link_does_not_reach_the_next_line(void **state) {
    (void)state;
    write_file("links.txt", str("alg.cubing.net/?puzzle=2x2x2&setup=R&alg=R-\n\n"));
    assert_text(cubehex_output(ARGS("state", "--lines", "-f", "links.txt")),
                "UUUURRRRFFFFDDDDLLLLBBBB\nUUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
}

static void assert_notes(const char *const *arguments, const char *input, const char *notes) {
    Outcome outcome = run_cubehex(arguments, input);
    assert_int_equal(outcome.status, 0);
    if (*notes) {
        assert_contains(outcome.err.data, notes);
    } else {
        assert_string_equal(outcome.err.data, "");
    }
    outcome_free(&outcome);
}

static void a_file_given_as_moves_points_to_the_option(void **state) {
    (void)state;
    write_file("my algs.txt", str("R"));
    write_file("f2l", str("R"));
    write_file("U", str("R"));
    assert_refused(ARGS("state", "my algs.txt"), 1, "use -f \"my algs.txt\"");
    assert_notes(ARGS("alg", "f2l"), NULL, "use -f f2l");
    assert_notes(ARGS("state", "U"), NULL, "");
}

static void only_input_that_seems_meant_for_us_gets_a_hint(void **state) {
    (void)state;
    assert_notes(ARGS("state"), "R U\n", "use -f -");
    assert_notes(ARGS("state"), "", "");
    assert_notes(ARGS("state", "R"), "R U\n", "");
    assert_notes(ARGS("state", "--from", AFTER_R), "R U\n", "");
    assert_notes(ARGS("state", "-f", "-"), "R U\n", "");
}

static void dashed_text_is_no_option(void **state) {
    (void)state;
    assert_refused(ARGS("state", "- R U"), 1, "1:1: \"-\" is not a move; remove the bullet");
    assert_refused(ARGS("state", "-p2", "-R U", "--json"), 1, "1:1: ");
    assert_refused(ARGS("state", "--setup", "- R"), 1, "in the setup");
    assert_refused(ARGS("state", "-R"), 2, "no option -R");
}

static void a_position_of_another_size_names_its_cube(void **state) {
    (void)state;
    assert_refused(ARGS("state", "-p", "4", "--from", SOLVED), 1, "-p 3x3");
}

static void a_line_may_be_a_spreadsheets_cell(void **state) {
    (void)state;
    Outcome outcome =
        run_cubehex(ARGS("alg", "--lines", "-f", "-"),
                    "\"[R, U]\"\r\n\"F /*\"\"a\"\"*/\";;\r\n\"R Q\"\r\n\"R\",U\r\n\"R\r\n");
    assert_contains(outcome.out.data, "[R, U]\nF /*\"a\"*/\nerror: 3:4: ");
    assert_contains(outcome.out.data, "\nerror: 4:1: ");
    assert_contains(outcome.out.data, "\nerror: 5:1: ");
    outcome_free(&outcome);
}

static void a_position_in_the_wrong_place_is_shown_the_right_one(void **state) {
    (void)state;
    for (const char *const *board = ARGS("checkers", "hex2048"); *board; board++) {
        Buffer position = cubehex_output(ARGS("state", "-p", *board));
        write_file("my start.txt", buffer_str(&position));
        buffer_free(&position);
        assert_refused(ARGS("state", "-p", *board, "-f", "my start.txt"), 1, "or use --from");
        assert_refused(ARGS("state", "-p", *board, "--from", "my start.txt"), 1,
                       "\"$(cat \"my start.txt\")\"");
    }
}

static void a_cases_algorithms_are_spelled_as_the_options_read_them(void **state) {
    (void)state;
    Outcome outcome =
        run_cubehex(ARGS("state", "--json", "--lowercase", "slice", "Rw U2 R' U' R U' Rw'"), NULL);
    assert_contains(outcome.out.data, "\"algorithms\": [\"Rw U R' U R U2 Rw'\"");
    assert_outcome(outcome, 0, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cases_algorithms_are_spelled_as_the_options_read_them),
        cmocka_unit_test(the_start_and_the_stop_can_be_chosen),
        cmocka_unit_test(a_case_starts_with_its_centres_at_home),
        cmocka_unit_test(an_even_cubes_centres_tell_how_its_case_is_held),
        cmocka_unit_test(a_scramble_line_is_the_setup),
        cmocka_unit_test(json_explains_the_moves),
        cmocka_unit_test(bad_input_exits_with_1_and_shows_its_place),
        cmocka_unit_test(arguments_are_decoded_or_refused),
        cmocka_unit_test(lines_and_links_are_decoded_or_refused),
        cmocka_unit_test(bad_usage_exits_with_2),
        cmocka_unit_test(a_workbook_is_known_for_what_it_is),
        cmocka_unit_test(a_verb_after_an_option_is_sent_to_the_front),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(a_bad_line_spoils_only_itself),
        cmocka_unit_test(a_link_does_not_reach_the_next_line),
        cmocka_unit_test(a_file_given_as_moves_points_to_the_option),
        cmocka_unit_test(only_input_that_seems_meant_for_us_gets_a_hint),
        cmocka_unit_test(dashed_text_is_no_option),
        cmocka_unit_test(a_position_of_another_size_names_its_cube),
        cmocka_unit_test(a_line_may_be_a_spreadsheets_cell),
        cmocka_unit_test(a_position_in_the_wrong_place_is_shown_the_right_one),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
