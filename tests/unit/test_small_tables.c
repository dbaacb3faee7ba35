// The small tables, against the large ones. The solver's other tests run on each set in turn.
#include <math.h>

#include "base/random.h"
#include "puzzles/cube/solver/phase1.h"
#include "puzzles/cube/solver/scramble.h"
#include "puzzles/cube/solver/small_tables.h"
#include "puzzles/cube/solver/two_phase.h"
#include "support/solving.h"
#include "support/test.h"

static void assert_same_answer(const Permutation *start) {
    const SearchLimits limits = {.longest = DEFAULT_LONGEST_SOLUTION, .deadline = INFINITY};
    Sequence large = {0};
    Sequence small = {0};
    assert_int_equal(search_two_phase(solver_tables(3), start, limits, &large), SEARCH_FOUND);
    assert_int_equal(search_two_phase(small_tables(3), start, limits, &small), SEARCH_FOUND);
    assert_same_turns(&small, &large);
}

// It runs first, before anything has built the rest.
static void a_2x2_gets_the_same_answer_without_the_edges_tables(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 50; i++) {
        const Permutation start = permutation_random(2, &random);
        const Sequence small = search_corners(small_tables(2), &start);
        const Sequence large = search_corners(solver_tables(2), &start);
        assert_same_turns(&small, &large);
    }
    assert_null(small_tables(2).filters->within[0].words);
}

static void a_random_3x3_gets_the_same_answer(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 100; i++) {
        const Permutation start = permutation_random(3, &random);
        assert_same_answer(&start);
    }
}

static void a_3x3_near_solved_gets_the_same_answer(void **state) {
    (void)state;
    Random random = {3};
    for (int i = 0; i < 100; i++) {
        Permutation start = permutation_solved();
        for (int count = 0; count < i % 20; count++) {
            const Permutation turn =
                permutation_of_turn((FaceTurn)random_below(&random, FACE_TURN_COUNT));
            start = permutation_then(&start, &turn);
        }
        assert_same_answer(&start);
    }
}

static void the_filters_have_every_near_position_and_few_others(void **state) {
    (void)state;
    const SolverTables large = solver_tables(3);
    const SolverTables small = small_tables(3);
    Random random = {4};
    int others = 0;
    int others_passed = 0;
    for (int walk = 0; walk < 5000; walk++) {
        Phase1Coordinates coords = {0};
        for (int step = 0; step < 12; step++) {
            coords = phase1_turned(large.moves, coords,
                                   (FaceTurn)random_below(&random, FACE_TURN_COUNT));
            const int distance = phase1_distance(&large, coords);
            const uint32_t key = phase1_key(phase1_entry(small.moves, coords));
            for (int most = 0; most <= FILTERED_DISTANCE; most++) {
                const bool passes = bloom_filter_may_have(&small.filters->within[most], key);
                assert_true(passes || distance > most);
                others += distance > most;
                others_passed += distance > most && passes;
            }
        }
        assert_int_equal(phase1_distance(&small, coords), phase1_distance(&large, coords));
    }
    assert_in_range(others_passed, 0, others / 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_2x2_gets_the_same_answer_without_the_edges_tables),
        cmocka_unit_test(a_random_3x3_gets_the_same_answer),
        cmocka_unit_test(a_3x3_near_solved_gets_the_same_answer),
        cmocka_unit_test(the_filters_have_every_near_position_and_few_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
