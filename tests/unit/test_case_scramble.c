// Scrambles for cases: where they lead, how they vary, and that the fitted algorithm solves them.
#include "base/random.h"
#include "puzzles/cube/cases/recognition.h"
#include "puzzles/cube/rules/rules.h"
#include "puzzles/cube/rules/stages.h"
#include "puzzles/cube/solver/case_scrambler.h"
#include "puzzles/polyhedra/solver/case_scrambler.h"
#include "support/test.h"

// The caller frees both. The algorithm must have finished the step in `after`.
typedef struct Drilled {
    State *before;
    State *after;
    CaseScramble scramble;
} Drilled;

static Drilled drill_once(const DrillCase *drill, Random *random) {
    const Rules *rules = drill->puzzle->rules;
    Drilled drilled = {rules->start(&drill->options, str(""), NULL),
                       .scramble = case_scramble(drill, &drill->options, random)};
    const MoveText text = {buffer_str(&drilled.scramble.text), &drill->options, ALL_MOVES};
    assert_true(rules_run(rules, drilled.before, text, NULL));
    drilled.after = state_clone(drilled.before);
    for (size_t i = 0; i < drilled.scramble.solution.count; i++) {
        rules->apply(drilled.after, drilled.scramble.solution.items[i]);
    }
    assert_false(drill->puzzle->is_finished(drill, drilled.before));
    assert_true(drill->puzzle->is_finished(drill, drilled.after));
    assert_true(drilled.scramble.length >= SHORTEST_CASE_SCRAMBLE ||
                !drill->puzzle->has_solver(&drill->options));
    return drilled;
}

static void drilled_free(Drilled *drilled) {
    free(drilled->before);
    free(drilled->after);
    case_scramble_free(&drilled->scramble);
}

static DrillCase own_case(const char *puzzle, const char *algorithm, const char *stage) {
    DrillCase drill = {.algorithm = str(algorithm), .stage = str(stage)};
    const Rules *rules = rules_find(&PUZZLES, str(puzzle), &drill.options, NULL);
    assert_true(options_resolve(rules, &drill.options, NULL));
    drill.puzzle = rules == &CUBE_RULES ? &CUBE_SCRAMBLER : &POLYHEDRON_SCRAMBLER;
    return drill;
}

static void every_case_of_the_library_is_reached_and_solved(void **state) {
    (void)state;
    Random random = {1};
    for (CaseSetId set = 0; set < CASE_SET_COUNT; set++) {
        const Sheet *sheet = library_sheet(set);
        for (size_t i = 0; i < sheet->cases.count; i++) {
            const DrillCase drill =
                drill_case_of(&CUBE_SCRAMBLER, sheet, &sheet->cases.items[i], str(""));
            Drilled drilled = drill_once(&drill, &random);
            assert_ptr_equal(case_recognize_in((Cube *)drilled.before, FACE_D, set).found,
                             &library_cases(set)->items[i]);
            assert_true(strspn(drilled.scramble.text.data, "URFDLB2' ") ==
                        drilled.scramble.text.length);
            assert_true(set != SET_PLL || cube_is_solved((Cube *)drilled.after));
            drilled_free(&drilled);
        }
    }
}

static size_t count_positions(const DrillCase *drill, int draws, const char *forbidden) {
    Random random = {2};
    json_t *seen = json_object();
    for (int i = 0; i < draws; i++) {
        Drilled drilled = drill_once(drill, &random);
        assert_null(strstr(drilled.scramble.text.data, forbidden));
        Buffer position = {0};
        drill->puzzle->rules->write_position(drilled.before, &position);
        json_object_set_new(seen, position.data, json_true());
        buffer_free(&position);
        drilled_free(&drilled);
    }
    const size_t count = json_object_size(seen);
    json_decref(seen);
    return count;
}

static void a_short_case_is_turned_before_and_after_and_not_given_away(void **state) {
    (void)state;
    const DrillCase drill = own_case("3x3", "R U R'", "");
    assert_int_equal(count_positions(&drill, 80, "R U' R'"), 4 * 4);
}

static void what_a_stage_leaves_open_is_random(void **state) {
    (void)state;
    const DrillCase pair = own_case("3x3", "R U R'", "f2l");
    const DrillCase sune = own_case("3x3", "R U R' U R U2 R'", "oll");
    const DrillCase later = own_case("3x3", "M2 U M2 U2 M2 U M2", "oll");
    assert_true(count_positions(&pair, 30, "R U' R'") > 25);
    assert_true(count_positions(&sune, 30, "R U2 R' U' R") > 25);
    assert_true(count_positions(&later, 30, "M") <= 4);
}

static void rotations_wide_moves_and_slices_leave_the_last_layer_on_top(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"3x3", "x R' U R' D2 R U' R' D2 R2", ""}, {"3x3", "y r U R' U R U2 r'", "oll"},
        {"3x3", "z U R U' R U R2 U'", ""},         {"2x2", "y L' U' L U' L' U2 L", "cll"},
        {"2x2", "x R' U R' D2 R U' R' D2 R2", ""}, {"4x4", "2R2 U2 2R2 Uw2 2R2 Uw2", ""}};
    Random random = {3};
    for (size_t i = 0; i < 6 * COUNT_OF(CASES); i++) {
        const char *const *row = CASES[i / 6];
        const DrillCase drill = own_case(row[0], row[1], row[2]);
        Drilled drilled = drill_once(&drill, &random);
        assert_true(stages_have_two_layers(stages_find((Cube *)drilled.before)));
        drilled_free(&drilled);
    }
}

static void the_first_turn_merges_across_a_rotation(void **state) {
    (void)state;
    const DrillCase drill = own_case("3x3", "y' U R' U R", "f2l");
    Random random = {5};
    for (int i = 0; i < 8; i++) {
        Drilled drilled = drill_once(&drill, &random);
        assert_in_range(drilled.scramble.solution.count, 4, 5);
        drilled_free(&drilled);
    }
}

static void cases_of_other_stages_and_puzzles_are_reached_and_solved(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"3x3", "R U R' U' r' F R F'", "cmll"}, {"pyraminx", "R' L R L'", ""},
        {"pyraminx", "y L R' L' R u", ""},      {"skewb", "y R' L R L'", ""},
        {"megaminx", "R U R' U R U2' R'", ""},  {"fto", "R U R' U'", ""}};
    Random random = {4};
    for (size_t i = 0; i < 6 * COUNT_OF(CASES); i++) {
        const char *const *row = CASES[i / 6];
        const DrillCase drill = own_case(row[0], row[1], row[2]);
        Drilled drilled = drill_once(&drill, &random);
        drilled_free(&drilled);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_of_the_library_is_reached_and_solved),
        cmocka_unit_test(a_short_case_is_turned_before_and_after_and_not_given_away),
        cmocka_unit_test(what_a_stage_leaves_open_is_random),
        cmocka_unit_test(rotations_wide_moves_and_slices_leave_the_last_layer_on_top),
        cmocka_unit_test(the_first_turn_merges_across_a_rotation),
        cmocka_unit_test(cases_of_other_stages_and_puzzles_are_reached_and_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
