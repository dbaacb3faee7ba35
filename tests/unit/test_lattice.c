// Quarter turns, the 24 orientations and the hex plane.
#include "lattice/hex.h"
#include "lattice/orientation.h"
#include "support/test.h"

static const Point SAMPLE = {2, -7, 11};

static void a_quarter_turn_is_right_handed(void **state) {
    (void)state;
    assert_true(point_equal(rotation_apply(rotation_quarter(AXIS_X), SAMPLE), (Point){2, -11, -7}));
    assert_true(point_equal(rotation_apply(rotation_quarter(AXIS_Y), SAMPLE), (Point){11, -7, -2}));
    assert_true(point_equal(rotation_apply(rotation_quarter(AXIS_Z), SAMPLE), (Point){7, 2, 11}));
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const Rotation quarter = rotation_quarter(axis);
        assert_true(rotation_equal(rotation_power(quarter, 4), ROTATION_IDENTITY));
        assert_true(rotation_equal(rotation_power(quarter, -1), rotation_power(quarter, 3)));
    }
}

static void the_orientations_are_a_group_of_distinct_rotations(void **state) {
    (void)state;
    const Orientations *table = orientations();
    assert_true(rotation_equal(table->rotation[ORIENTATION_HOME], ROTATION_IDENTITY));
    for (int first = 0; first < ORIENTATION_COUNT; first++) {
        const Point once = rotation_apply(table->rotation[first], SAMPLE);
        assert_int_equal(point_dot(once, once), point_dot(SAMPLE, SAMPLE));
        assert_int_equal(table->product[table->inverse[first]][first], ORIENTATION_HOME);
        for (int second = 0; second < ORIENTATION_COUNT; second++) {
            const Rotation both = table->rotation[table->product[second][first]];
            assert_true(point_equal(rotation_apply(both, SAMPLE),
                                    rotation_apply(table->rotation[second], once)));
            assert_int_equal(rotation_equal(table->rotation[first], table->rotation[second]),
                             first == second);
        }
    }
}

static void a_sixth_turn_steps_through_the_neighbours(void **state) {
    (void)state;
    assert_true(point_equal(rotation_apply(hex_turn(1), (Point){1, 2, -3}), (Point){-2, 3, -1}));
    assert_true(point_equal(hex_direction(1), (Point){0, 1, -1}));
    for (int i = -HEX_DIRECTIONS; i <= HEX_DIRECTIONS; i++) {
        const Point step = hex_direction(i);
        assert_int_equal(step.x + step.y + step.z, 0);
        assert_int_equal(hex_length(point_scale(step, 5)), 5);
        assert_true(point_equal(point_add(hex_direction(i - 1), hex_direction(i + 1)), step));
        assert_true(point_equal(rotation_apply(HEX_MIRROR, step), hex_direction(3 - i)));
        assert_true(rotation_equal(rotation_then(hex_turn(i), hex_turn(-i)), ROTATION_IDENTITY));
    }
}

static void division_rounds_down(void **state) {
    (void)state;
    assert_true(floor_divide(-1, 3) == -1);
    for (int32_t number = -9; number <= 9; number++) {
        assert_in_range(floor_modulo(number, 4), 0, 3);
        assert_true(4 * floor_divide(number, 4) + floor_modulo(number, 4) == number);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_turn_is_right_handed),
        cmocka_unit_test(the_orientations_are_a_group_of_distinct_rotations),
        cmocka_unit_test(a_sixth_turn_steps_through_the_neighbours),
        cmocka_unit_test(division_rounds_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
