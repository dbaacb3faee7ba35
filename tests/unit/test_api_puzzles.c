// The twisty puzzles other than the cube, through the C API.
#include "unit/api_fixture.h"

static const char *const NAMES[] = {"pyraminx", "skewb",           "megaminx",
                                    "fto",      "master-pyraminx", "kilominx"};

static cubehex_puzzle *puzzle_after(const char *name, const char *moves) {
    cubehex_puzzle *puzzle = cubehex_puzzle_create(name, NULL, 0, NULL);
    assert_non_null(puzzle);
    assert_true(cubehex_puzzle_apply(puzzle, moves, NULL));
    return puzzle;
}

static void moves_are_listed_played_and_undone(void **state) {
    const Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        cubehex_puzzle *puzzle = puzzle_after(NAMES[i], "");
        assert_true(cubehex_puzzle_is_solved(puzzle));
        assert_int_equal(
            apply_and_destroy(puzzle, cubehex_moves_parse(puzzle, "(R U')2 [R, U]", NULL)), 8);
        assert_false(cubehex_puzzle_is_solved(puzzle));
        assert_false(cubehex_puzzle_apply(puzzle, "R Q", fixture->report));
        assert_int_equal(cubehex_report_error(fixture->report)->column, 3);
        char *inverse = cubehex_alg_invert(puzzle, "(R U')2 [R, U]", NULL);
        assert_true(cubehex_puzzle_apply(puzzle, inverse, NULL));
        assert_true(cubehex_puzzle_is_solved(puzzle));
        assert_null(cubehex_moves_legal(puzzle));
        assert_int_equal(cubehex_cube_size(puzzle), 0);
        cubehex_text_destroy(inverse);
        cubehex_puzzle_destroy(puzzle);
    }
}

static void a_scrambled_position_starts_another_puzzle(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        cubehex_puzzle *puzzle = puzzle_after(NAMES[i], "");
        apply_and_destroy(puzzle, cubehex_cube_scramble(puzzle, 7));
        assert_false(cubehex_puzzle_is_solved(puzzle));
        char texts[2][256];
        cubehex_puzzle_position(puzzle, texts[0], sizeof texts[0]);
        cubehex_puzzle *copy =
            cubehex_puzzle_create(NAMES[i], &(cubehex_option){"from", texts[0]}, 1, NULL);
        assert_non_null(copy);
        cubehex_puzzle_position(copy, texts[1], sizeof texts[1]);
        assert_string_equal(texts[0], texts[1]);
        cubehex_puzzle_destroy(copy);
        cubehex_puzzle_destroy(puzzle);
    }
}

static void algorithms_are_measured_and_simplified(void **state) {
    (void)state;
    cubehex_puzzle *megaminx = puzzle_after("megaminx", "");
    assert_int_equal(cubehex_alg_order(megaminx, "R U", NULL), 63);
    // The two centres turn, and are back only after five repeats.
    assert_int_equal(cubehex_alg_supercube_order(megaminx, "R U", NULL), 5 * 63);
    uint64_t length = 0;
    assert_true(cubehex_alg_length(megaminx, "(R2 U')3 y", "htm", &length, NULL));
    assert_int_equal(length, 6);
    assert_true(cubehex_alg_length(megaminx, "(R2 U')3 y", "etm", &length, NULL));
    assert_int_equal(length, 7);
    char *simple = cubehex_alg_simplify(megaminx, "R2 U U' R", NULL);
    assert_string_equal(simple, "R2'");
    cubehex_text_destroy(simple);
    cubehex_puzzle_destroy(megaminx);
}

static void a_pyraminx_and_a_skewb_are_solved(void **state) {
    (void)state;
    for (size_t i = 0; i < 2; i++) {
        cubehex_puzzle *puzzle = puzzle_after(NAMES[i], "R U' L L B");
        assert_int_equal(apply_and_destroy(puzzle, cubehex_cube_solve(puzzle, NULL, 0, NULL)), 4);
        assert_true(cubehex_puzzle_is_solved(puzzle));
        cubehex_puzzle_destroy(puzzle);
    }
}

static void a_solution_in_another_notation_plays_move_by_move(void **state) {
    (void)state;
    cubehex_puzzle *skewb =
        cubehex_puzzle_create("skewb", &(cubehex_option){"notation", "sarah"}, 1, NULL);
    assert_true(cubehex_puzzle_apply(skewb, "R' F R F' y R", NULL));
    apply_and_destroy(skewb, cubehex_cube_solve(skewb, NULL, 0, NULL));
    assert_true(cubehex_puzzle_is_solved(skewb));
    cubehex_puzzle_destroy(skewb);
}

static void the_moves_of_a_guessed_notation_mean_the_same_one_by_one(void **state) {
    (void)state;
    cubehex_puzzle *skewb = puzzle_after("skewb", "F R' F' R");
    apply_and_destroy(skewb, cubehex_moves_parse(skewb, "R' F R F'", NULL));
    assert_true(cubehex_puzzle_is_solved(skewb));
    cubehex_puzzle_destroy(skewb);
}

typedef struct Answers {
    const cubehex_puzzle *puzzle;
    int count;
} Answers;

static void check_answer(void *context, const cubehex_answer *answer) {
    Answers *answers = context;
    cubehex_puzzle *copy = cubehex_puzzle_clone(answers->puzzle);
    assert_true(cubehex_puzzle_apply(copy, answer->text, NULL));
    assert_true(cubehex_puzzle_is_solved(copy));
    assert_int_equal(cubehex_moves_count(answer->moves), answer->length);
    cubehex_puzzle_destroy(copy);
    answers->count++;
}

static void a_search_gives_several_answers(void **state) {
    (void)state;
    cubehex_puzzle *pyraminx = puzzle_after("pyraminx", "R U R' U R U R' U");
    cubehex_search *search =
        cubehex_search_create(pyraminx, &(cubehex_option){"number", "3"}, 1, NULL);
    assert_non_null(search);
    Answers answers = {pyraminx, 0};
    assert_true(cubehex_search_run(search, check_answer, &answers, NULL));
    assert_int_equal(answers.count, 3);
    cubehex_search_destroy(search);
    cubehex_puzzle_destroy(pyraminx);
}

static void a_refusal_names_the_puzzle(void **state) {
    cubehex_report *report = ((const Fixture *)*state)->report;
    cubehex_puzzle *megaminx = puzzle_after("megaminx", "R");
    cubehex_puzzle *skewb = puzzle_after("skewb", "R");
    assert_null(cubehex_cube_solve(megaminx, NULL, 0, report));
    assert_contains(cubehex_report_error(report)->text, "megaminx");
    assert_null(cubehex_cube_solve(skewb, &(cubehex_option){"auf", "true"}, 1, report));
    assert_contains(cubehex_report_error(report)->text, "not for the skewb");
    assert_null(cubehex_cube_memo(skewb, NULL, 0, report));
    assert_contains(cubehex_report_error(report)->text, "the puzzle is skewb");
    cubehex_puzzle_destroy(skewb);
    cubehex_puzzle_destroy(megaminx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CUBE(moves_are_listed_played_and_undone),
        cmocka_unit_test(a_scrambled_position_starts_another_puzzle),
        cmocka_unit_test(algorithms_are_measured_and_simplified),
        cmocka_unit_test(a_pyraminx_and_a_skewb_are_solved),
        cmocka_unit_test(a_solution_in_another_notation_plays_move_by_move),
        cmocka_unit_test(the_moves_of_a_guessed_notation_mean_the_same_one_by_one),
        cmocka_unit_test(a_search_gives_several_answers),
        WITH_CUBE(a_refusal_names_the_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
