// Tests which stages of a cube are solved, and whether two algorithms finish the same step.
#include "puzzles/cube/rules/rules.h"
#include "puzzles/cube/rules/stages.h"
#include "support/cubes.h"
#include "support/test.h"

#define SUNE "R U R' U R U2 R'"
#define T_PERM "R U R' U' R' F R2 U' R' U' R U R' F'"

static void assert_stages(int size, const char *moves, const char *wanted) {
    Cube *cube = cube_after(size, moves);
    const SolvedStages stages = stages_find(cube);
    Buffer found = {0};
    buffer_printf(&found, "%s%x%s%s", stages.has_cross ? "cross " : "", stages.pairs,
                  stages.has_top_face ? " face" : "", stages.has_last_layer ? " layer" : "");
    assert_text(found, wanted);
    free(cube);
}

static bool are_alike(int size, const char *first, const char *other) {
    const Options options = cube_options(size);
    return CUBE_RULES.twisty->solves_same_case((MoveText){str(first), &options, ALL_MOVES},
                                               (MoveText){str(other), &options, ALL_MOVES}, NULL);
}

static void stages_go_by_how_the_cube_is_held(void **state) {
    (void)state;
    for (int size = 2; size <= 5; size++) {
        assert_stages(size, "x U", "cross f face layer");
        assert_stages(size, "z2 " T_PERM, "cross f face");
        assert_stages(size, "x y " SUNE, "cross f");
        assert_stages(size, "R U R'", "cross e");
        assert_stages(size, "R U R' y", "cross d");
        assert_stages(size, "R' U R", "cross b");
    }
    assert_stages(3, "M2 U2 M2", "f face");
    assert_stages(3, "D", "0 face layer");
    assert_stages(2, "R L' " SUNE, "cross f");
    assert_stages(4, "Rw Lw' " SUNE, "cross f");
}

static void alternatives_finish_the_same_step(void **state) {
    (void)state;
    for (int size = 2; size <= 5; size++) {
        assert_int_equal(are_alike(size, "U R U' R'", "R' F R F'"), size > 2);
        assert_true(are_alike(size, "R U R'", "y2 L U L'"));
        assert_true(are_alike(size, SUNE, "y' R' U2 R U R' U R"));
        assert_true(are_alike(size, SUNE, "R U' L' U R' U' L"));
        assert_true(are_alike(size, "x R' U R' D2 R U' R' D2 R2", "R' F R' B2 R F' R' B2 R2 U"));
        assert_false(are_alike(size, SUNE, "R U2 R' U' R U' R'"));
        assert_false(are_alike(size, "R U R' U'", "R' F R F'"));
        assert_false(are_alike(size, T_PERM, "F R U' R' U' R U R' F' R U R' U' R' F R F'"));
        assert_false(are_alike(size, "U", "U2"));
    }
    assert_true(are_alike(2, SUNE, "L F L' U L F2 L'"));
    assert_true(are_alike(3, "[M', U2]", "M' U2 M U2"));
    assert_false(are_alike(3, "[M', U2]", "[M, U]"));
    assert_false(are_alike(3, "M2 U M U2 M' U M2", "M2 U' M U2 M' U' M2"));
    assert_false(are_alike(3, SUNE, "Q"));
}

static Buffer turns_before(const char *first, const char *other) {
    const Options options = cube_options(3);
    Buffer turns = {0};
    buffer_add(&turns, str(""));
    assert_true(CUBE_RULES.twisty->solves_same_case((MoveText){str(first), &options, ALL_MOVES},
                                                    (MoveText){str(other), &options, ALL_MOVES},
                                                    &turns));
    return turns;
}

static void an_alternative_is_told_the_turns_that_come_before_it(void **state) {
    (void)state;
    assert_text(turns_before(SUNE, "R U' L' U R' U' L"), "");
    assert_text(turns_before(SUNE, "L U L' U L U2 L'"), "U2");
    assert_text(turns_before("U' " SUNE, SUNE), "U'");
    assert_text(turns_before("R U R'", "F U F'"), "y");
    assert_text(turns_before("U R U R'", "B U B'"), "y' U");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_go_by_how_the_cube_is_held),
        cmocka_unit_test(alternatives_finish_the_same_step),
        cmocka_unit_test(an_alternative_is_told_the_turns_that_come_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
