// Scrambles: their distribution, their length and the states that they reach.
#include <math.h>

#include "puzzles/cube/solver/scramble.h"
#include "puzzles/cube/solver/two_phase.h"
#include "support/cubes.h"
#include "support/solving.h"
#include "support/test.h"

enum { DRAWS = 20000, MAX_STICKERS_OF_A_KIND = 24 };

// Chi-square, within five standard deviations of its mean.
static void assert_even(const int *counts, int cell_count) {
    const double expected = (double)DRAWS / cell_count;
    double sum = 0;
    for (int i = 0; i < cell_count; i++) {
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    assert_true(sum < cell_count - 1 + 5 * sqrt(2.0 * (cell_count - 1)));
}

static void every_sticker_of_a_3x3_is_as_likely_in_every_place(void **state) {
    (void)state;
    int counts[MOVING_STICKERS][MAX_STICKERS_OF_A_KIND] = {{0}};
    int parities[2] = {0};
    Random random = {1};
    for (int i = 0; i < DRAWS; i++) {
        const Permutation drawn = permutation_random(3, &random);
        assert_int_equal(parity_find_error(&drawn, geometry_of(3)).kind, PARITY_OK);
        parities[permutation_is_odd(&drawn, 0, CORNER_COUNT)]++;
        for (int place = 0; place < MOVING_STICKERS; place++) {
            counts[place][drawn.at[place] % MAX_STICKERS_OF_A_KIND]++;
        }
    }
    assert_even(parities, 2);
    for (int place = 0; place < MOVING_STICKERS; place++) {
        assert_even(counts[place], MAX_STICKERS_OF_A_KIND);
    }
}

// One corner is fixed, and the last one's twist follows from the others'.
static void every_order_and_twist_of_a_2x2_is_as_likely(void **state) {
    (void)state;
    enum { ORDER_COUNT = 5040, TWIST_COUNT = 729 };
    int orders[ORDER_COUNT] = {0};
    int twists[TWIST_COUNT] = {0};
    Random random = {2};
    for (int i = 0; i < DRAWS; i++) {
        const Permutation drawn = permutation_random(2, &random);
        assert_int_equal(parity_find_error(&drawn, geometry_of(2)).kind, PARITY_OK);
        assert_int_equal(permutation_piece(&drawn, DBL_SLOT), DBL_SLOT);
        assert_int_equal(permutation_twist(&drawn, DBL_SLOT), 0);
        int order = 0;
        int twist = 0;
        for (int slot = 0; slot < DBL_SLOT; slot++) {
            order *= CORNER_COUNT - 1 - slot;
            for (int later = slot + 1; later < CORNER_COUNT; later++) {
                order += later != DBL_SLOT &&
                         permutation_piece(&drawn, later) < permutation_piece(&drawn, slot);
            }
            twist = 3 * twist + permutation_twist(&drawn, slot);
        }
        orders[order]++;
        twists[twist]++;
    }
    assert_even(orders, ORDER_COUNT);
    assert_even(twists, TWIST_COUNT);
}

static void a_small_cube_is_scrambled_to_the_state_that_was_drawn(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        const int size = 2 + (int)(seed % 2);
        const Permutation drawn = permutation_random(size, &(Random){seed});
        Moves turns = {0};
        cube_scramble(size, &(Random){seed}, &turns);
        assert_in_range(turns.count, 4, size == 2 ? 11 : 20);
        Cube *solved = cube_create(size);
        Cube *scrambled = cube_create(size);
        cube_play_moves(scrambled, &turns);
        const Permutation undoing = permutation_between(solved, scrambled);
        assert_true(permutation_equal(&undoing, &drawn));
        free(scrambled);
        free(solved);
        ARRAY_FREE(&turns);
    }
}

static void a_state_near_solved_is_passed_over(void **state) {
    (void)state;
    const uint64_t seed = 791;
    const Permutation first = permutation_random(2, &(Random){seed});
    assert_in_range(search_corners(solver_tables(2), &first).length, 0, 3);
    Moves turns = {0};
    cube_scramble(2, &(Random){seed}, &turns);
    assert_in_range(turns.count, 4, 11);
    ARRAY_FREE(&turns);
}

// Rw and Lw on a 4x4 make the same cut, and so merge as R and R do.
static int cut_of(AxisTurn axis_turn, int size) {
    assert_true((axis_turn.low == 0) != (axis_turn.high == size - 1));
    return axis_turn.low == 0 ? axis_turn.high + 1 : axis_turn.low;
}

static void assert_last_does_not_merge(const Move *turns, size_t last, int size) {
    const AxisTurn axis_turn = turn_on_axis(turn_from_move(turns[last]), size);
    assert_true(axis_turn.quarters % 4 != 0);
    for (size_t i = last; i-- > 0;) {
        const AxisTurn earlier = turn_on_axis(turn_from_move(turns[i]), size);
        if (earlier.axis != axis_turn.axis) {
            return;
        }
        assert_int_not_equal(cut_of(earlier, size), cut_of(axis_turn, size));
    }
}

static void large_cubes_take_twenty_turns_a_layer_and_none_merge(void **state) {
    (void)state;
    static const int LENGTHS[][2] = {{4, 40}, {5, 60}, {6, 80}, {7, 100}, {64, 1240}};
    Random random = {3};
    for (size_t i = 0; i < 20 * COUNT_OF(LENGTHS); i++) {
        const int size = LENGTHS[i / 20][0];
        Moves turns = {0};
        cube_scramble(size, &random, &turns);
        assert_int_equal(turns.count, LENGTHS[i / 20][1]);
        for (size_t last = 0; last < turns.count; last++) {
            assert_last_does_not_merge(turns.items, last, size);
        }
        ARRAY_FREE(&turns);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sticker_of_a_3x3_is_as_likely_in_every_place),
        cmocka_unit_test(every_order_and_twist_of_a_2x2_is_as_likely),
        cmocka_unit_test(a_small_cube_is_scrambled_to_the_state_that_was_drawn),
        cmocka_unit_test(a_state_near_solved_is_passed_over),
        cmocka_unit_test(large_cubes_take_twenty_turns_a_layer_and_none_merge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
