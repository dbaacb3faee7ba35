// The C API for scrambling and solving a cube.
#include <stdio.h>

#include "puzzles/cube/rules/turn.h"
#include "support/process.h"
#include "unit/api_fixture.h"

static const char SCRAMBLE[] = "D2 F' U2 B R2 F2 L2 B D2 R' U' L F' D R2 B' L U2 F R";

static void solving_takes_options(void **state) {
    const Fixture *fixture = *state;
    const cubehex_option options[] = {
        {"to", AFTER_R}, {"max", "2"}, {"time", "600"}, {"improve", "true"}};
    assert_true(cubehex_puzzle_apply(fixture->cube, "U", NULL));
    cubehex_moves *moves = cubehex_cube_solve(fixture->cube, options, COUNT_OF(options), NULL);
    assert_int_equal(apply_and_destroy(fixture->cube, moves), 2);
    assert_shows(fixture->cube, AFTER_R);
}

static void assert_not_solved(const char *name, cubehex_option option, const char *cause) {
    cubehex_report *report = cubehex_report_create();
    cubehex_puzzle *puzzle = cubehex_puzzle_create(name, NULL, 0, NULL);
    assert_null(cubehex_cube_solve(puzzle, &option, 1, report));
    assert_contains(cubehex_report_error(report)->text, cause);
    cubehex_puzzle_destroy(puzzle);
    cubehex_report_destroy(report);
}

static void solving_says_why_it_fails(void **state) {
    (void)state;
    assert_not_solved("4x4", (cubehex_option){"max", "20"}, "this is a 4x4");
    assert_not_solved("trigon", (cubehex_option){"max", "20"}, "only a cube");
    assert_not_solved("3x3", (cubehex_option){"max", "-1"},
                      "\"max\" takes a number of moves, not \"-1\"");
    assert_not_solved("3x3", (cubehex_option){"most", "1"}, "there is no option \"most\" here");
    assert_not_solved("3x3", (cubehex_option){"time", "0"}, "\"time\" takes a number of seconds");
    assert_not_solved("3x3", (cubehex_option){"improve", "no"}, "true or false");
    assert_not_solved("2x2", (cubehex_option){"to", AFTER_R}, "the goal");
}

static void a_seed_gives_the_scramble_that_the_program_prints(void **state) {
    const Fixture *fixture = *state;
    apply_and_destroy(fixture->cube, cubehex_cube_scramble(fixture->cube, 7));
    Buffer scramble = cubehex_output(ARGS("scramble", "--seed", "7"));
    Buffer position = cubehex_output(ARGS("state", scramble.data));
    assert_shows(fixture->cube, position.data);
    buffer_free(&position);
    buffer_free(&scramble);
}

static size_t solution_length(const cubehex_puzzle *cube, const cubehex_option *options,
                              size_t option_count) {
    cubehex_moves *moves = cubehex_cube_solve(cube, options, option_count, NULL);
    assert_non_null(moves);
    cubehex_puzzle *copy = cubehex_puzzle_clone(cube);
    apply_each(copy, moves);
    assert_true(cubehex_puzzle_is_solved(copy));
    const size_t length = cubehex_moves_count(moves);
    cubehex_puzzle_destroy(copy);
    cubehex_moves_destroy(moves);
    return length;
}

static void solving_takes_the_options_of_a_search(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, "M2 U M U2 M' U M2", NULL));
    assert_int_equal(solution_length(fixture->cube, OPTIONS({"using", "M U"}, {"number", "2"})), 7);
}

static void solving_gives_the_shortest_of_all_colors(void **state) {
    const Fixture *fixture = *state;
    for (Face face = 0; face < FACE_COUNT; face++) {
        // Only the cross opposite the turned face is whole, so the answer is just a rotation.
        cubehex_puzzle *cube = cubehex_puzzle_clone(fixture->cube);
        assert_true(cubehex_puzzle_apply(cube, (char[]){FACES[face].letter, '\0'}, NULL));
        cubehex_moves *moves =
            cubehex_cube_solve(cube, OPTIONS({"goal", "cross"}, {"color", "all"}), NULL);
        assert_int_equal(cubehex_moves_count(moves), face != FACE_U);
        assert_true(face == FACE_U || strchr("xz", cubehex_moves_at(moves, 0)->text[0]));
        cubehex_moves_destroy(moves);
        cubehex_puzzle_destroy(cube);
    }
}

static void a_solution_is_no_longer_than_undoing_the_texts(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, "R U F D L B // a comment", NULL));
    assert_false(cubehex_puzzle_apply(fixture->cube, "R Q", NULL));
    cubehex_puzzle *clone = cubehex_puzzle_clone(fixture->cube);
    assert_true(cubehex_puzzle_apply(fixture->cube, "B2", NULL));
    assert_true(cubehex_puzzle_apply(clone, "R U F D L", NULL));
    assert_in_range(solution_length(clone, NULL, 0), 1, 11);
    cubehex_puzzle_destroy(clone);
}

static void moves_too_many_to_expand_do_not_hide_later_ones(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, "(R U F)1000003", NULL));
    assert_in_range(solution_length(fixture->cube, NULL, 0), 1, 20);
    assert_true(cubehex_puzzle_apply(fixture->cube, "(R U F)1000003' x y", NULL));
    assert_true(cubehex_puzzle_apply(fixture->cube, "R U F D L B R U F D L", NULL));
    assert_in_range(solution_length(fixture->cube, NULL, 0), 1, 11);
}

static void a_cube_of_unknown_history_is_solved_too(void **state) {
    const Fixture *fixture = *state;
    char position[sizeof AFTER_R];
    assert_true(cubehex_puzzle_apply(fixture->cube, SCRAMBLE, NULL));
    cubehex_puzzle_position(fixture->cube, position, sizeof position);
    cubehex_puzzle *given = cubehex_puzzle_create("3x3", OPTIONS({"from", position}), NULL);
    assert_true(cubehex_puzzle_apply(given, "U", NULL));
    assert_in_range(solution_length(given, NULL, 0), 2, 20);
    cubehex_puzzle_destroy(given);
}

static void the_latest_texts_are_kept_however_many_there_were(void **state) {
    const Fixture *fixture = *state;
    for (int i = 0; i < 20; i++) {
        char before[sizeof AFTER_R];
        char text[1000];
        cubehex_puzzle_position(fixture->cube, before, sizeof before);
        snprintf(text, sizeof text, "%*s", 900 + i, "R U F D L B");
        assert_true(cubehex_puzzle_apply(fixture->cube, text, NULL));
        snprintf(text, sizeof text, "%*s", 900 + i, "R U F D L");
        assert_true(cubehex_puzzle_apply(fixture->cube, text, NULL));
        cubehex_moves *back = cubehex_cube_solve(fixture->cube, OPTIONS({"to", before}), NULL);
        assert_in_range(cubehex_moves_count(back), 1, 11);
        cubehex_moves_destroy(back);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CUBE(solving_takes_options),
        cmocka_unit_test(solving_says_why_it_fails),
        WITH_CUBE(a_seed_gives_the_scramble_that_the_program_prints),
        WITH_CUBE(solving_takes_the_options_of_a_search),
        WITH_CUBE(solving_gives_the_shortest_of_all_colors),
        WITH_CUBE(a_solution_is_no_longer_than_undoing_the_texts),
        WITH_CUBE(moves_too_many_to_expand_do_not_hide_later_ones),
        WITH_CUBE(a_cube_of_unknown_history_is_solved_too),
        WITH_CUBE(the_latest_texts_are_kept_however_many_there_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
