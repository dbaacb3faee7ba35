// The twisty puzzles other than the cube on the command line, and their saved games.
#include <string.h>

#include "support/process.h"
#include "support/test.h"

static const char *const NAMES[] = {"pyraminx", "skewb",           "megaminx",
                                    "fto",      "master-pyraminx", "kilominx"};

static void help_and_completions_offer_each_name(void **state) {
    (void)state;
    Buffer texts[] = {cubehex_output(ARGS("state", "--help")),
                      cubehex_output(ARGS("--generate", "bash")),
                      cubehex_output(ARGS("--generate", "zsh"))};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (size_t k = 0; k < COUNT_OF(NAMES); k++) {
            assert_contains(texts[i].data, NAMES[k]);
        }
        assert_contains(texts[i].data, i == 0 ? "hex2048 (default 3x3)" : " l4e ");
        assert_null(strstr(texts[i].data, "polyhedra"));
        buffer_free(&texts[i]);
    }
}

static void a_shared_option_still_chooses_the_cube(void **state) {
    (void)state;
    assert_same_output(ARGS("state", "--commas", "prime", "R,"), ARGS("state", "R'"));
    assert_same_output(ARGS("state", "--niss", "(R)"), ARGS("state", "-p", "3", "--niss", "(R)"));
    assert_same_output(ARGS("state", "-p", "skewb", "--commas", "prime", "R,"),
                       ARGS("state", "-p", "skewb", "R'"));
    assert_outcome(run_cubehex(ARGS("state", "--notation", "sarah", "R"), NULL), 2,
                   "name that with -p");
    assert_outcome(run_cubehex(ARGS("state", "-p", "pyraminx", "--notation", "sarah", "R"), NULL),
                   2, "the pyraminx has no notation \"sarah\"");
    assert_outcome(run_cubehex(ARGS("sheet", "--notation=wca", "--lowercase=wide"), NULL), 2,
                   "takes no --lowercase");
    assert_outcome(run_cubehex(ARGS("state", "-p", "fto", "--lowercase", "wide"), NULL), 2,
                   "the puzzle is fto, which takes no --lowercase");
}

static void a_setup_shows_the_notation_of_the_moves(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("state", "-p", "skewb", "--setup", "r", "R"), NULL), 0,
                   "RubikSkewb notation");
    assert_same_output(ARGS("state", "-p", "skewb", "--setup", "r", "R F"),
                       ARGS("state", "-p", "skewb", "r R F"));
}

static void a_verb_for_other_puzzles_names_this_one(void **state) {
    (void)state;
    for (const char *const *verb = ARGS("review", "memo", "hint", "play", "legal", "cell"); *verb;
         verb++) {
        assert_outcome(run_cubehex(ARGS(*verb, "-p", "skewb", "R"), NULL), 2, "skewb");
    }
    assert_outcome(run_cubehex(ARGS("state", "R++ D--"), NULL), 1, "-p megaminx");
}

static void a_case_is_solved_by_its_moves(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_same_output(ARGS("state", "-p", NAMES[i], "--case", "R U", "--at", "1"),
                           ARGS("state", "-p", NAMES[i], "U'"));
    }
}

// These files stand for what users have saved, so they are never written anew.
static void saved_games_open_and_are_saved_whole(void **state) {
    (void)state;
    static const char *const SHOWN[COUNT_OF(NAMES)] = {"U L' b R", "F' UL F", "R++ D-- U' BR2",
                                                       "BR Rw' F", "Rw u L'", "R2 U'"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Buffer path = {0};
        buffer_printf(&path, TEST_DATA "/saved-v1/%s.cubehex", NAMES[i]);
        assert_same_output(ARGS("state", "-f", path.data, "-o", "again.cubehex"),
                           ARGS("state", "-p", NAMES[i], "--notation", "wca", SHOWN[i]));
        json_t *first = json_load_file(path.data, 0, NULL);
        json_t *second = json_load_file("again.cubehex", 0, NULL);
        assert_true(json_equal(first, second));
        json_decref(first);
        json_decref(second);
        buffer_free(&path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_completions_offer_each_name),
        cmocka_unit_test(a_shared_option_still_chooses_the_cube),
        cmocka_unit_test(a_setup_shows_the_notation_of_the_moves),
        cmocka_unit_test(a_verb_for_other_puzzles_names_this_one),
        cmocka_unit_test(a_case_is_solved_by_its_moves),
        cmocka_unit_test(saved_games_open_and_are_saved_whole),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
