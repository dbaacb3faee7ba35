// Adding a played move to move text.
#include "puzzles/cube/rules/options.h"
#include "puzzles/cube/rules/rules.h"
#include "puzzles/cube/rules/turn.h"
#include "support/test.h"

static const Turn D = {1, FACE_D, FORM_LAYER, 1, 1};
static const Turn X3 = {3, FACE_R, FORM_ROTATION, 1, 3};
static const Options USUAL = {.values[CUBE_SIZE] = 3};

static void assert_joins(const char *text, uint64_t kept, Turn turn, const char *wanted) {
    Buffer joined = {0};
    CUBE_RULES.join(&CUBE_RULES, (MoveText){str(text), &USUAL, kept}, NULL, turn_to_move(turn),
                    &joined);
    assert_text(joined, wanted);
}

static void earlier_text_keeps_its_form(void **state) {
    (void)state;
    assert_joins("", ALL_MOVES, D, "D");
    assert_joins("RU’ [F,U]  ", ALL_MOVES, D, "RU’ [F,U] D");
    assert_joins("R\n", ALL_MOVES, D, "R\nD");
}

static void commas_are_spelled_out(void **state) {
    (void)state;
    assert_joins("RUR,U,", ALL_MOVES, D, "RUR'U' D");
    assert_joins("R, U, F", ALL_MOVES, D, "R U F D");
    assert_joins("R,U,F'", 2, D, "R U D");
    assert_joins("[R, U] F, // a, b", ALL_MOVES, D, "[R, U] F' // a, b\nD");
}

static void a_comment_or_a_bare_colon_gets_a_line_break(void **state) {
    (void)state;
    assert_joins("R # c", ALL_MOVES, D, "R # c\nD");
    assert_joins("F: R", ALL_MOVES, D, "F: R\nD");
    assert_joins("R /* c */", ALL_MOVES, D, "R /* c */ D");
}

static void shorthand_keeps_its_meaning(void **state) {
    (void)state;
    assert_joins("F: R', U", ALL_MOVES, D, "F: R', U\nD");
    assert_joins("F: R, U\nL'", 6, D, "[F: [R, U]]\nD");
    assert_joins("R U * 2", ALL_MOVES, D, "R U * 2\nD");
    assert_joins("R@0 U@5 (2)", ALL_MOVES, D, "R@0 U@5 (2)\nD");
    assert_joins("^(R) // a\nU", ALL_MOVES, D, "// a\nU (R)' D");
}

static void a_rotation_never_becomes_a_repeat(void **state) {
    (void)state;
    assert_joins("(R U)", ALL_MOVES, X3, "(R U) . x3");
    assert_joins("(R U)’ ↑ ↓", ALL_MOVES, X3, "(R U)’ ↑ ↓ . x3");
    assert_joins("(R U)2", ALL_MOVES, X3, "(R U)2 x3");
    assert_joins("[R' U], x3", ALL_MOVES, D, "[R' U] . x3 D");
    assert_joins("(R U)',x3", ALL_MOVES, D, "(R U)' . x3 D");
}

static void a_cut_expands_only_the_bracket_that_it_falls_in(void **state) {
    (void)state;
    assert_joins("(F)2 [R, U] L", 5, D, "(F)2 R U R' D");
    assert_joins("(F)2 [R, U] L", 6, D, "(F)2 [R, U] D");
    assert_joins("R U", 0, D, "D");
    assert_joins("L // c\nF: R U", 3, D, "L // c\nF R D");
    assert_joins("/* c */ F: R", 1, D, "/* c */ F D");
}

static void a_wide_move_stays_wide_where_lowercase_means_a_slice(void **state) {
    (void)state;
    const Options options = {.values[CUBE_SIZE] = 4, .values[CUBE_LOWERCASE] = LOWERCASE_SLICE};
    Buffer joined = {0};
    CUBE_RULES.join(&CUBE_RULES, (MoveText){str("r"), &options, ALL_MOVES}, NULL,
                    turn_to_move((Turn){1, FACE_R, FORM_LOWER, 1, 2}), &joined);
    assert_text(joined, "r Rw");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(earlier_text_keeps_its_form),
        cmocka_unit_test(commas_are_spelled_out),
        cmocka_unit_test(a_comment_or_a_bare_colon_gets_a_line_break),
        cmocka_unit_test(shorthand_keeps_its_meaning),
        cmocka_unit_test(a_rotation_never_becomes_a_repeat),
        cmocka_unit_test(a_cut_expands_only_the_bracket_that_it_falls_in),
        cmocka_unit_test(a_wide_move_stays_wide_where_lowercase_means_a_slice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
