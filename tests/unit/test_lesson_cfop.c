// CFOP lessons: the words that describe each case, and pairs without awkward or wasted turns.
#include "puzzles/cube/cases/case_key.h"
#include "puzzles/cube/solver/lesson/cfop/top_pattern.h"
#include "puzzles/cube/solver/lesson/lesson.h"
#include "support/cubes.h"
#include "support/test.h"

enum { MOST_VIEWS = 4 * 57 };

static Buffer pattern_of(const Cube *cube, CaseSetId set) {
    Buffer words = {0};
    (set == SET_OLL ? top_pattern_write_oll : top_pattern_write_pll)(cube, &words);
    return words;
}

static void assert_patterns_differ_as_cases_do(CaseSetId set) {
    const Cases *cases = library_cases(set);
    Buffer words[MOST_VIEWS];
    CaseKey keys[MOST_VIEWS];
    size_t count = 0;
    for (; count < 4 * cases->count; count++) {
        Cube *cube = cube_clone(cases->items[count / 4].algorithms.items[0].start);
        cube_turn(cube, turn_of_u(CASE_AMOUNTS[count % 4]));
        words[count] = pattern_of(cube, set);
        keys[count] = case_key(cube, set);
        free(cube);
        for (size_t i = 0; i < count; i++) {
            if ((keys[i] == keys[count]) != (strcmp(words[i].data, words[count].data) == 0)) {
                fail_msg("%s and %s: %s", cases->items[i / 4].title, cases->items[count / 4].title,
                         words[i].data);
            }
        }
    }
    while (count > 0) {
        buffer_free(&words[--count]);
    }
}

static void the_words_tell_every_case_and_every_way_to_hold_it(void **state) {
    (void)state;
    assert_patterns_differ_as_cases_do(SET_OLL);
    assert_patterns_differ_as_cases_do(SET_PLL);
}

static Lesson lesson_for(const Cube *cube, Face first_color) {
    Lesson lesson;
    assert_true(lesson_make(cube, &(LessonRequest){METHOD_CFOP, .first_color = first_color},
                            &lesson, NULL));
    return lesson;
}

static Buffer text_for(const Cube *cube, Face first_color) {
    Lesson lesson = lesson_for(cube, first_color);
    Buffer text = {0};
    lesson_write(&lesson, &text);
    for (size_t i = 0; i < lesson.steps.count; i++) {
        assert_in_range(lesson.steps.items[i].says.length, 1, 230);
    }
    lesson_free(&lesson);
    return text;
}

static void well_known_cases_get_their_usual_algorithms_and_signs(void **state) {
    (void)state;
    static const char *const KNOWN[][2] = {
        {"R U R' U R U2 R'", "make a cross, and the yellow corners show yellow on top at the front "
                             "left, and facing you at the front right."},
        {"F R U R' U' F'", "make a line from left to right, and the yellow corners show yellow on "
                           "top at the front right and back right, and as headlights on the left."},
        {"r U R' U R U2 r'", "make an L at the back and left"},
        {"R U R' U' R' F R2 U' R' U' R U R' F'",
         "headlights on the left, and blocks at the left end of the front side and the left end of "
         "the back side."},
        {"M2 U M2 U2 M2 U M2", "headlights on every side, with the back edge in the colour of the "
                               "front headlights."},
        {"x R' U R' D2 R U' R' D2 R2 x'", "headlights at the back"},
        {"x' R U' R' D R U R' D' R U R' D R U' R' D' x", "no headlights and no block"}};
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        Buffer moves = {0};
        buffer_printf(&moves, "z2 (%s)'", KNOWN[i][0]);
        Cube *cube = cube_after(3, moves.data);
        Buffer text = text_for(cube, FACE_U);
        assert_true(str_starts(buffer_str(&text), KNOWN[i][0]));
        assert_contains(text.data, KNOWN[i][1]);
        buffer_free(&text);
        buffer_free(&moves);
        free(cube);
    }
}

static void no_pll_description_is_cut_short(void **state) {
    (void)state;
    const Cases *cases = library_cases(SET_PLL);
    for (size_t i = 0; i < cases->count; i++) {
        Cube *cube = cube_clone(cases->items[i].algorithms.items[0].start);
        cube_rotate(cube, rotation_of_y(1));
        Buffer text = text_for(cube, FACE_D);
        assert_contains(text.data, cases->items[i].title);
        assert_contains(text.data, "white edges");
        assert_contains(text.data, "white corners");
        buffer_free(&text);
        free(cube);
    }
}

static bool is_extraction(const LessonStep *step) {
    return str_contains(buffer_str(&step->says), "another pair's slot");
}

static void assert_follows_well(const LessonStep *before, const LessonStep *step) {
    const Turn last = turn_from_move(ARRAY_LAST(&before->moves));
    const Turn first = turn_from_move(step->moves.items[0]);
    assert_false(first.form == FORM_ROTATION && abs(first.amount) == 2);
    assert_false(first.form == last.form && first.face == last.face);
    assert_false(is_extraction(before) && is_extraction(step));
}

static void pairs_have_no_y2_and_no_wasted_turn(void **state) {
    (void)state;
    static const char *const SCRAMBLES[] = {
        "L2 F' R L2 F R2 L B' U2 B' U D B2 D2 F2 B2 D B2 R2 F2",
        "R' F2 L B2 U2 L2 D2 R' B2 R2 F D' F' R2 U' L F D2 B F'"};
    Random random = {5};
    for (size_t i = 0; i < 12; i++) {
        Cube *cube =
            i < COUNT_OF(SCRAMBLES) ? cube_after(3, SCRAMBLES[i]) : random_cube(&random, 3);
        Lesson lesson = lesson_for(cube, FACE_U);
        for (size_t k = 1; k < lesson.steps.count; k++) {
            assert_follows_well(&lesson.steps.items[k - 1], &lesson.steps.items[k]);
        }
        lesson_free(&lesson);
        free(cube);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_words_tell_every_case_and_every_way_to_hold_it),
        cmocka_unit_test(well_known_cases_get_their_usual_algorithms_and_signs),
        cmocka_unit_test(no_pll_description_is_cut_short),
        cmocka_unit_test(pairs_have_no_y2_and_no_wasted_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
