// The flags that the verbs and the puzzles bring together.
#include "puzzles/cube/cases/library.h"
#include "support/process.h"
#include "support/test.h"

// A puzzle's option that had the name of a verb's flag would take that flag over.
static void help_fits_its_width_and_has_no_flag_twice(void **state) {
    (void)state;
    static const char *const VERBS[] = {"--help", "state",    "render", "sheet", "alg",
                                        "solve",  "scramble", "legal",  "play",  "cell",
                                        "review", "memo",     "hint",   "times"};
    for (size_t i = 0; i < COUNT_OF(VERBS); i++) {
        Buffer help = cubehex_output(ARGS(VERBS[i], "--help"));
        Str lines = buffer_str(&help);
        str_cut(&lines, "Options:\n");
        json_t *seen = json_object();
        while (lines.length > 0) {
            Str line = str_cut(&lines, "\n");
            assert_in_range(line.length, 0, 99);
            if (!str_starts(line, "  -")) {
                continue;
            }
            str_cut(&line, "--");
            const Str name = str_cut(&line, " ");
            if (json_object_getn(seen, name.data, name.length)) {
                fail_msg("`cubehex %s` has two flags --%.*s", VERBS[i], STR_BRIEF(name));
            }
            json_object_setn_new(seen, name.data, name.length, json_true());
        }
        assert_non_null(
            json_object_get(seen, str_is(str(VERBS[i]), "times") ? "import" : "puzzle"));
        json_decref(seen);
        buffer_free(&help);
    }
}

static void help_leaves_out_what_a_verb_only_tolerates(void **state) {
    (void)state;
    Buffer help = cubehex_output(ARGS("legal", "--help"));
    assert_contains(help.data, "A board's rules:\n  --tiers");
    assert_false(str_contains(buffer_str(&help), "--commas"));
    buffer_free(&help);
    assert_outcome(run_cubehex(ARGS("legal", "--commas", "prime"), NULL), 2, "any move is legal");
}

static void times_takes_its_file_after_f_too(void **state) {
    (void)state;
    write_file("times.txt", str("{\"session1\":[[[0,9000],\"R\",\"\",1]]}"));
    assert_same_output(ARGS("times", "-f", "times.txt"), ARGS("times", "times.txt"));
    assert_outcome(run_cubehex(ARGS("times", "-f", "times.txt", "more.txt"), NULL), 2, "one file");
}

static void scramble_chooses_a_column_as_sheet_does(void **state) {
    (void)state;
    write_file("two.csv", str("name,mine,yours\nA,R U R',R U2 R' U' R U' R'\n"));
    write_file("one.csv", str("name,alg\nA,R U2 R' U' R U' R'\n"));
    assert_same_output(ARGS("scramble", "--seed=1", "--set=two.csv", "--column=yours"),
                       ARGS("scramble", "--seed=1", "--set=one.csv"));
    assert_outcome(run_cubehex(ARGS("scramble", "--column=2"), NULL), 2, "needs a table");
    assert_outcome(run_cubehex(ARGS("scramble", "--set=pll", "--column=2"), NULL), 2,
                   "leave it out");
}

static void every_set_of_the_library_is_named(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(ARGS("scramble", "--set", "none"), NULL);
    for (size_t i = 0; i < CASE_SET_COUNT; i++) {
        assert_contains(outcome.err.data, CASE_SETS[i].name);
    }
    outcome_free(&outcome);
}

static void an_option_is_checked_against_the_chosen_puzzle(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("state", "--players", "7"), NULL), 2, "from 1 to 6");
    assert_outcome(run_cubehex(ARGS("state", "--players", "6"), NULL), 2,
                   "trigon is for 2, 3 or 4");
    assert_outcome(run_cubehex(ARGS("state", "--players", "2", "--mode", "slide"), NULL), 2,
                   "the puzzle is hex2048, which takes no --players");
    assert_outcome(run_cubehex(ARGS("render", "-p", "checkers", "--hints", "-o", "a.svg"), NULL), 2,
                   "checkers has no net, masks");
}

static void a_blank_value_is_refused_unless_it_is_moves(void **state) {
    (void)state;
    for (const char *const *blank = ARGS("", " \t"); *blank; blank++) {
        assert_outcome(run_cubehex(ARGS("solve", "--from", *blank), NULL), 2,
                       "--from takes a position");
        assert_outcome(run_cubehex(ARGS("legal", "-p", "checkers", "--from", *blank), NULL), 2,
                       "--from takes");
        assert_outcome(run_cubehex(ARGS("render", "--mask", *blank, "-o", "a.svg"), NULL), 2,
                       "--mask takes");
        assert_outcome(run_cubehex(ARGS("render", "--mark", *blank, "-o", "a.svg"), NULL), 2,
                       "--mark takes a cell");
        assert_outcome(run_cubehex(ARGS("state", "--setup", *blank, "--then", *blank), NULL), 0,
                       "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_fits_its_width_and_has_no_flag_twice),
        cmocka_unit_test(help_leaves_out_what_a_verb_only_tolerates),
        cmocka_unit_test(times_takes_its_file_after_f_too),
        cmocka_unit_test(scramble_chooses_a_column_as_sheet_does),
        cmocka_unit_test(every_set_of_the_library_is_named),
        cmocka_unit_test(an_option_is_checked_against_the_chosen_puzzle),
        cmocka_unit_test(a_blank_value_is_refused_unless_it_is_moves),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
