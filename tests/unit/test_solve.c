// The solver's answers, limits and errors.
#include "puzzles/cube/rules/position.h"
#include "support/cubes.h"
#include "support/messages.h"
#include "support/solving.h"
#include "support/test.h"

static const char SUPERFLIP[] = "((M' U)4 x y')3";
static const char TWISTED[] = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

static void assert_refused(const Cube *cube, SolveOptions options, const char *cause) {
    Moves solution = {0};
    Report report = {0};
    assert_false(cube_solve(cube, options, &solution, &report));
    assert_contains(message_with_flags(&report.error), cause);
    assert_int_equal(solution.count, 0);
}

static void assert_refused_after(int size, const char *moves, SolveOptions options,
                                 const char *cause) {
    Cube *cube = cube_after(size, moves);
    assert_refused(cube, options, cause);
    free(cube);
}

static void random_cubes_are_solved_after_slices_and_rotations(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        Cube *cube = random_cube(&random, i % 10 == 0 ? 2 : 3);
        solved_length(cube, DEFAULT_SOLVING);
        free(cube);
    }
}

static void a_goal_is_reached_however_either_is_held(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 40; i++) {
        const int size = 2 + i % 2;
        Cube *cube = random_cube(&random, size);
        Cube *goal = random_cube(&random, size);
        SolveOptions options = {.goal = goal, .longest = DEFAULT_LONGEST_SOLUTION};
        solved_length(cube, options);

        Cube *near = cube_clone(goal);
        cube_turn(near, face_turn_written((FaceTurn)(i % FACE_TURN_COUNT)));
        cube_rotate(near, (Orientation)(i % ORIENTATION_COUNT));
        assert_int_equal(solved_length(near, options), 1);
        free(near);
        free(goal);
        free(cube);
    }
}

static void known_positions_take_their_known_lengths(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        int length;
    } CASES[] = {
        {"", 0},
        {"x y'", 0},
        {"r", 1},
        {"M", 2},
        {"M2 E2 S2", 6},                   // the checkerboard
        {"(R2 U2)3", 6},                   // in the half-turn group
        {"R U R' U R U2 R'", 7},           // Sune
        {"M E M' E'", 8},                  // six spots
        {"R' F R' B2 R F' R' B2 R2", 9},   // the A permutation, which needs only phase two
        {"R U' R U R U R U' R' U' R2", 9}, // and the U permutation
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(solved_length_after(3, CASES[i].moves, DEFAULT_SOLVING), CASES[i].length);
    }
}

static void symmetric_positions_are_solved(void **state) {
    (void)state;
    static const char *const PATTERNS[] = {
        "F L F U' R U F2 L2 U' L' B D' B' L2 U", // a cube in a cube
        "(M' U)4",
        "(M' U)4 x2 (M' U)4",
        "[R' D' R D R' D' R D, U]",
    };
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
        solved_length_after(3, PATTERNS[i], DEFAULT_SOLVING);
    }
    solved_length_after(3, SUPERFLIP, (SolveOptions){.longest = 24});
}

static void phase_two_and_half_turn_positions_are_solved(void **state) {
    (void)state;
    Random random = {3};
    for (int i = 0; i < 20; i++) {
        Cube *cube = cube_create(3);
        for (int k = 0; k < 150; k++) {
            const FaceTurn turn = (FaceTurn)random_below(&random, FACE_TURN_COUNT);
            if (i > 0 ? face_turn_is_phase2(turn) : turn % 3 == 1) {
                cube_turn(cube, face_turn_written(turn));
            }
        }
        solved_length(cube, DEFAULT_SOLVING);
        free(cube);
    }
}

static void any_limit_is_kept(void **state) {
    (void)state;
    static const int LIMITS[] = {19, 21, 30, 31, INT16_MAX};
    Random random = {4};
    for (size_t i = 0; i < 2 * COUNT_OF(LIMITS); i++) {
        Cube *cube = random_cube(&random, 3);
        solved_length(cube, (SolveOptions){.longest = LIMITS[i / 2], .seconds = 600});
        free(cube);
    }
    assert_int_equal(solved_length_after(3, "y", (SolveOptions){.longest = 0}), 0);
    assert_int_equal(solved_length_after(3, "R U", (SolveOptions){.longest = 2}), 2);
}

static void a_limit_that_is_too_low_is_named(void **state) {
    (void)state;
    for (int size = 2; size <= 3; size++) {
        assert_refused_after(size, "R", (SolveOptions){.longest = 0}, "there is no solution");
        assert_refused_after(size, "R U", (SolveOptions){.longest = 1}, "at most 1 move;");
    }
    assert_refused_after(3, SUPERFLIP, (SolveOptions){.longest = 11, .seconds = 600},
                         "there is no solution");
    assert_refused_after(3, SUPERFLIP, (SolveOptions){.longest = 19, .seconds = 0.01},
                         "found in 0.01 s");
}

static void improving_ends_at_the_shortest(void **state) {
    (void)state;
    Cube *cube = cube_after(3, "R U F' D2 L B' U2 R' F D' L2 B");
    const int shortest =
        solved_length(cube, (SolveOptions){.longest = 30, .seconds = 600, .improves = true});
    assert_in_range(shortest, 11, 12);
    assert_refused(cube, (SolveOptions){.longest = shortest - 1, .seconds = 600},
                   "there is no solution");
    free(cube);
}

static void a_cancelled_search_says_so(void **state) {
    (void)state;
    const Progress progress = {.is_cancelled = true};
    assert_refused_after(3, SUPERFLIP,
                         (SolveOptions){.longest = DEFAULT_LONGEST_SOLUTION, .progress = &progress},
                         "cancelled");
}

static void a_parity_error_is_refused_unless_the_goal_shares_it(void **state) {
    (void)state;
    Cube *twisted = position_read(str(TWISTED), 3, NULL);
    const SolveOptions towards = {.goal = twisted, .longest = DEFAULT_LONGEST_SOLUTION};
    assert_refused(twisted, DEFAULT_SOLVING, "the corner at URF is twisted");
    assert_refused_after(3, "R", towards, "the goal");
    Cube *turned = cube_clone(twisted);
    cube_turn(turned, face_turn_written(0));
    assert_refused(turned, DEFAULT_SOLVING, "one corner is twisted");
    assert_int_equal(solved_length(turned, towards), 1);
    free(turned);
    free(twisted);
}

static void larger_cubes_are_refused(void **state) {
    (void)state;
    assert_refused_after(4, "R", DEFAULT_SOLVING, "this is a 4x4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_cubes_are_solved_after_slices_and_rotations),
        cmocka_unit_test(a_goal_is_reached_however_either_is_held),
        cmocka_unit_test(known_positions_take_their_known_lengths),
        cmocka_unit_test(symmetric_positions_are_solved),
        cmocka_unit_test(phase_two_and_half_turn_positions_are_solved),
        cmocka_unit_test(any_limit_is_kept),
        cmocka_unit_test(a_limit_that_is_too_low_is_named),
        cmocka_unit_test(improving_ends_at_the_shortest),
        cmocka_unit_test(a_cancelled_search_says_so),
        cmocka_unit_test(a_parity_error_is_refused_unless_the_goal_shares_it),
        cmocka_unit_test(larger_cubes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
