// Proves the library of cases: every algorithm works, and every position has exactly one case.
#include "puzzles/cube/cases/pair_solutions.h"
#include "puzzles/cube/cases/recognition.h"
#include "puzzles/cube/rules/rules.h"
#include "puzzles/cube/rules/stages.h"
#include "sheet/sheet.h"
#include "support/cubes.h"
#include "support/test.h"

#define SUNE "R U R' U R U2 R'"
#define T_PERM "R U R' U' R' F R2 U' R' U' R U R' F'"

enum { MOST_CASES = 57, MOST_POSITIONS = 288 };

static bool has_step(const Cube *cube, CaseSetId set) {
    const SolvedStages stages = stages_find(cube);
    const bool is_pll = set == SET_PLL || set == SET_TWO_LOOK_PLL;
    return stages_have_two_layers(stages) && (set == SET_F2L || stages.has_top_face) &&
           (!is_pll || stages.has_last_layer);
}

static void refuse_any_message(void *context, const Report *report) {
    (void)context;
    assert_string_equal(report->notice_count > 0 ? report->notices[0].text : "", "");
    assert_string_equal(report->error.text, "");
}

static void the_tables_read_without_a_notice_and_have_the_known_counts(void **state) {
    (void)state;
    static const size_t COUNTS[CASE_SET_COUNT] = {41, 57, 21, 3 + 7, 2 + 4};
    const Options options = cube_options(3);
    const Document blank = document_create(&CUBE_RULES, &options);
    const SheetContext context = {&PUZZLES, &blank, "", .listener = refuse_any_message};
    for (CaseSetId set = 0; set < CASE_SET_COUNT; set++) {
        assert_int_equal(library_cases(set)->count, COUNTS[set]);
        assert_int_equal(library_find_set(str(CASE_SETS[set].name)), set);
        // An algorithm of a first look does not finish the step that the reader expects.
        if (set != SET_TWO_LOOK_OLL && set != SET_TWO_LOOK_PLL) {
            Sheet sheet;
            assert_true(
                sheet_read(str((const char *)CASE_SETS[set].table), &context, &sheet, NULL));
            sheet_free(&sheet);
        }
    }
    assert_int_equal(library_find_set(str("zbll")), CASE_SET_COUNT);
    assert_null(library_find_case(SET_OLL, str("58")));
}

// So the turn of U that a sheet prints before an alternative is right for its picture.
static void each_algorithm_as_written_solves_the_picture_of_its_case(void **state) {
    (void)state;
    for (CaseSetId set = 0; set < CASE_SET_COUNT; set++) {
        const Cases *cases = library_cases(set);
        for (const Case *item = cases->items; item < cases->items + cases->count; item++) {
            assert_ptr_equal(library_find_case(set, str(item->name)), item);
            assert_true(item->algorithms.count >= 2 && item->group[0]);
            for (size_t i = 0; i < item->algorithms.count; i++) {
                Cube *cube = cube_clone(item->algorithms.items[0].start);
                cube_play_moves(cube, &item->algorithms.items[i].moves);
                const Case *next = case_recognize_in(cube, FACE_D, set).found;
                const bool is_first_look =
                    set >= SET_TWO_LOOK_OLL && item->group == cases->items[0].group;
                assert_true(has_step(cube, set) ||
                            (is_first_look && next && next->group != item->group));
                assert_int_equal(cube_color(cube, 4), FACE_U);
                free(cube);
            }
        }
    }
}

// What tells two positions of a step apart, by pieces and not by stickers as the product does.
static uint64_t signature(const Cube *cube, CaseSetId set) {
    const CubeGeometry *geometry = cube->geometry;
    uint64_t sum = 0;
    for (Slot slot = 0; slot < geometry->first[PIECE_CENTER]; slot++) {
        const Slot home = cube->slots[slot].home;
        const Point place = geometry->slots[home].position;
        const uint64_t twist = (uint64_t)cube_twist(cube, slot);
        if (set == SET_F2L) {
            sum = 4 * sum + (place.x > 0 && place.y <= 0 && place.z > 0 ? 1 + twist : 0);
        } else if (place.y > 0) {
            sum = 32 * sum + (set == SET_OLL ? twist : home);
        }
    }
    return sum;
}

typedef struct Positions {
    Cube *items[MOST_POSITIONS];
    uint64_t signatures[MOST_POSITIONS];
    size_t count;
} Positions;

static void add_if_new(Positions *positions, Cube *cube, CaseSetId set) {
    const uint64_t own = signature(cube, set);
    for (size_t i = 0; i < positions->count; i++) {
        if (positions->signatures[i] == own) {
            free(cube);
            return;
        }
    }
    assert_true(positions->count < MOST_POSITIONS);
    positions->signatures[positions->count] = own;
    positions->items[positions->count++] = cube;
}

// Every position of a step, by a search from the solved cube, which is the first.
static void find_positions(CaseSetId set, Positions *positions) {
    static const char *const GENERATORS[][3] = {
        [SET_F2L] = {"U", "R U R'", "F' U F"},
        [SET_OLL] = {"U", SUNE, "F R U R' U' F'"},
        [SET_PLL] = {"U", T_PERM, "R2 U R U R' U' R' U' R' U R'"}};
    add_if_new(positions, cube_create(3), set);
    for (size_t i = 0; i < 3 * positions->count; i++) {
        Cube *cube = cube_clone(positions->items[i / 3]);
        cube_play_text(cube, GENERATORS[set][i % 3]);
        add_if_new(positions, cube, set);
    }
}

static void assert_solutions_work(const Cube *cube, CaseMatch match) {
    for (size_t i = 0; i < case_solution_count(cube, match); i++) {
        CaseSolution solution = case_solution(cube, match, i);
        Cube *after = cube_clone(cube);
        cube_play_moves(after, &solution.moves);
        assert_true(has_step(after, match.found->set));
        assert_true(match.found->set != SET_PLL || cube_is_solved(after));
        assert_in_range(solution.algorithm_start - solution.rotation_count, 0, 1);
        assert_in_range(solution.moves.count - solution.algorithm_end, 0, 1);
        free(after);
        ARRAY_FREE(&solution.moves);
    }
}

static void assert_two_looks_suffice(Cube *cube, CaseSetId set) {
    for (int look = 0; look < 2 && !has_step(cube, set); look++) {
        const CaseMatch match = case_recognize_in(cube, FACE_D, set);
        assert_non_null(match.found);
        CaseSolution solution = case_solution(cube, match, 0);
        cube_play_moves(cube, &solution.moves);
        ARRAY_FREE(&solution.moves);
    }
    assert_true(has_step(cube, set));
    assert_null(case_recognize_in(cube, FACE_D, set).found);
}

// Of two rows for one case, the second would never be found. Returns how often `name` was.
static size_t assert_set_covers(CaseSetId set, size_t position_count, const char *name) {
    Positions *positions = allocate(1, sizeof *positions);
    find_positions(set, positions);
    assert_int_equal(positions->count, position_count);
    const Cases *cases = library_cases(set);
    size_t hits[MOST_CASES] = {0};
    for (size_t i = 0; i < positions->count; i++) {
        Cube *cube = positions->items[i];
        const CaseMatch match = case_recognize_in(cube, FACE_D, set);
        assert_int_equal(match.found == NULL, has_step(cube, set));
        if (match.found) {
            hits[match.found - cases->items]++;
            assert_solutions_work(cube, match);
        }
        if (set != SET_F2L) {
            assert_two_looks_suffice(cube, set == SET_OLL ? SET_TWO_LOOK_OLL : SET_TWO_LOOK_PLL);
        }
        free(cube);
    }
    for (size_t i = 0; i < cases->count; i++) {
        assert_true(hits[i] > 0);
    }
    free(positions);
    return hits[library_find_case(set, str(name)) - cases->items];
}

// The symmetric cases have their known chances: 1 in 216, and 1 in 72.
static void every_position_of_a_step_has_a_case_whose_algorithms_finish_it(void **state) {
    (void)state;
    assert_int_equal(assert_set_covers(SET_F2L, (size_t)5 * 3 * 5 * 2, "37"), 1);
    assert_int_equal(assert_set_covers(SET_OLL, (size_t)27 * 8, "20"), 1);
    assert_int_equal(assert_set_covers(SET_PLL, (size_t)24 * 24 / 2, "H"), 288 / 72);
}

static void a_case_is_found_in_any_colour_and_from_any_side(void **state) {
    (void)state;
    static const char *const KNOWN[][2] = {{"(" SUNE ")' U", "OLL 27"},
                                           {"F U R U' R' F'", "OLL 45"},
                                           {"U " T_PERM " U2", "T perm"},
                                           {"y R U' R' U2", "F2L 4"}};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(KNOWN) * ORIENTATION_COUNT; i++) {
        Cube *cube = cube_create(3);
        cube_rotate(cube, (Orientation)(random_next(&random) % ORIENTATION_COUNT));
        cube_play_text(cube, KNOWN[i / ORIENTATION_COUNT][0]);
        cube_rotate(cube, (Orientation)(i % ORIENTATION_COUNT));
        const CaseMatch match = case_recognize(cube);
        assert_non_null(match.found);
        assert_string_equal(match.found->title, KNOWN[i / ORIENTATION_COUNT][1]);
        assert_solutions_work(cube, match);
        free(cube);
    }
}

static const char *title_after(int size, const char *moves) {
    Cube *cube = cube_after(size, moves);
    const Case *found = case_recognize(cube).found;
    free(cube);
    return found ? found->title : "";
}

static void other_cubes_have_no_case(void **state) {
    (void)state;
    static const char *const MOVES[] = {"", "x y", "U", "R2", "R U F", "M"};
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        assert_string_equal(title_after(3, MOVES[i]), "");
    }
    assert_string_equal(title_after(2, SUNE), "");
    assert_string_equal(title_after(4, SUNE), "");
}

// The two twisted corners share the top and the front, so each of those is a last layer.
static void the_top_as_held_wins_a_tie(void **state) {
    (void)state;
    Cube *cube = cube_after(3, "[(R' D' R D)2, U']");
    for (int turn = 0; turn < 2; turn++) {
        assert_non_null(case_recognize_on(cube, FACE_D).found);
        assert_non_null(case_recognize_on(cube, FACE_B).found);
        assert_non_null(case_recognize(cube).found);
        assert_int_equal(case_recognize(cube).rotation, ORIENTATION_HOME);
        cube_play_text(cube, "x");
    }
    free(cube);
}

static void a_pair_has_its_own_case_unless_it_is_solved_or_in_another_slot(void **state) {
    (void)state;
    Cube *cube = cube_after(3, "L U' L'");
    const CaseMatch match = case_recognize_pair(cube, FACE_D, FACE_L, FACE_B);
    assert_string_equal(match.found->name, "4");
    Buffer slot = {0};
    case_write_pair(cube, match, &slot);
    assert_text(slot, "BL");
    assert_null(case_recognize_pair(cube, FACE_D, FACE_F, FACE_R).found);
    assert_null(case_recognize_pair(cube, FACE_U, FACE_L, FACE_B).found);
    free(cube);
    cube = cube_after(3, "R2 U2 R2 U2 R2");
    assert_true(stages_find(cube).has_cross);
    assert_null(case_recognize_pair(cube, FACE_D, FACE_F, FACE_R).found);
    free(cube);
}

// The cube is at a case, whose slot an amount of y takes to the front right.
static void assert_pair_solutions_work(const Cube *cube, int32_t y_amount) {
    PairSolutions solutions = pair_solutions_find(cube, y_amount);
    bool has_plain = false;
    for (size_t i = 0; i < solutions.count; i++) {
        const PairSolution *solution = &solutions.items[i];
        Cube *after = cube_clone(cube);
        cube_play_turns(after, solution->turns, solution->count);
        assert_true(has_step(after, SET_F2L));
        assert_true(solution->rotation_count == 0 || abs(solution->turns[0].amount) == 1);
        has_plain |= solution->is_plain;
        free(after);
    }
    assert_true(has_plain);
    ARRAY_FREE(&solutions);
}

static void every_pair_is_solved_in_every_slot_without_y2(void **state) {
    (void)state;
    Positions *positions = allocate(1, sizeof *positions);
    find_positions(SET_F2L, positions);
    for (size_t i = 0; i < positions->count; i++) {
        for (int32_t amount = 0; amount < 4 && i > 0; amount++) {
            assert_pair_solutions_work(positions->items[i], amount);
            assert_solutions_work(positions->items[i], case_recognize(positions->items[i]));
            cube_turn(positions->items[i], (Turn){-1, FACE_U, FORM_ROTATION, 1, 3});
        }
        free(positions->items[i]);
    }
    free(positions);
}

static void a_pair_is_first_offered_what_a_cuber_does_in_its_slot(void **state) {
    (void)state;
    static const char *const KNOWN[] = {
        "R U R'",    "L U L'",    "R' U' R",          "L' U' L",           "U' L' U L",
        "U' R' U R", "U L U' L'", "L' U L U' L' U L", "R' U2 R U R' U' R", "U L' U' L U2 L' U L"};
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        Buffer text = {0};
        buffer_printf(&text, "(%s)'", KNOWN[i]);
        Cube *cube = cube_after(3, text.data);
        buffer_free(&text);
        CaseSolution solution = case_solution(cube, case_recognize(cube), 0);
        case_write_solution(&solution, false, &text);
        assert_text(text, KNOWN[i]);
        ARRAY_FREE(&solution.moves);
        free(cube);
    }
}

static void a_solution_is_written_with_its_turns_of_u(void **state) {
    (void)state;
    Cube *cube = cube_after(3, "U2 " T_PERM " U x2");
    CaseSolution solution = case_solution(cube, case_recognize(cube), 0);
    Buffer text = {0};
    case_write_solution(&solution, true, &text);
    assert_text(text, "x2 (U') " T_PERM " (U2)");
    ARRAY_FREE(&solution.moves);
    free(cube);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_read_without_a_notice_and_have_the_known_counts),
        cmocka_unit_test(each_algorithm_as_written_solves_the_picture_of_its_case),
        cmocka_unit_test(every_position_of_a_step_has_a_case_whose_algorithms_finish_it),
        cmocka_unit_test(a_case_is_found_in_any_colour_and_from_any_side),
        cmocka_unit_test(other_cubes_have_no_case),
        cmocka_unit_test(the_top_as_held_wins_a_tie),
        cmocka_unit_test(a_pair_has_its_own_case_unless_it_is_solved_or_in_another_slot),
        cmocka_unit_test(every_pair_is_solved_in_every_slot_without_y2),
        cmocka_unit_test(a_pair_is_first_offered_what_a_cuber_does_in_its_slot),
        cmocka_unit_test(a_solution_is_written_with_its_turns_of_u),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
