// The stages of a solve. Each test writes a solve stage by stage, and undoes it for its scramble.
#include <math.h>

#include "notation/expand.h"
#include "puzzles/cube/solver/review/shortest.h"
#include "puzzles/cube/solver/review/stage_moves.h"
#include "support/cubes.h"
#include "support/test.h"

#define CROSS "F R' D2 L B2 "
#define PAIRS "U R U' R'  U' L' U L  U2 R' U2 R  L U L' "
#define SUNE "R U R' U R U2 R' "
#define T_PERM "R U R' U' R' F R2 U' R' U' R U R' F' "
#define CFOP CROSS PAIRS SUNE T_PERM "U"
#define ROUX "F R2 D' B  U r U' R' U2 M' U R' U' r  " SUNE "U M' U M U2 M' U' M2 U2 M2"

typedef struct Reviewed {
    Cube *start;
    SourceMoves moves;
    Review review;
    Report report;
} Reviewed;

static ReviewedSolve solve_of(const Reviewed *reviewed, const char *text) {
    return (ReviewedSolve){reviewed->start, &reviewed->moves, str(text)};
}

// `holding` turns the solved cube before the moves are undone on it, and so chooses the colours.
static Reviewed *load(int size, const char *holding, const char *text) {
    Reviewed *reviewed = allocate(1, sizeof *reviewed);
    reviewed->start = cube_after(size, holding);
    Cube *effect = cube_after(size, text);
    cube_repeat(reviewed->start, effect, -1);
    free(effect);
    Alg alg = parsed(size, text);
    assert_true(alg_expand(&alg, &reviewed->moves, NULL));
    alg_free(&alg);
    return reviewed;
}

static Reviewed *review_with(int size, const char *holding, const char *text, ReviewMethod method) {
    Reviewed *reviewed = load(size, holding, text);
    assert_true(
        review_find(solve_of(reviewed, text), method, &reviewed->review, &reviewed->report));
    return reviewed;
}

static Reviewed *review_of(const char *text) {
    return review_with(3, "", text, REVIEW_DETECT);
}

static void reviewed_free(Reviewed *reviewed) {
    free(reviewed->start);
    ARRAY_FREE(&reviewed->moves);
    free(reviewed);
}

// The method, and then the turns of each stage. Frees the review.
static void assert_turns(Reviewed *reviewed, const char *wanted) {
    Buffer text = {0};
    buffer_add(&text, str(REVIEW_METHODS[reviewed->review.method].name));
    for (size_t i = 0; i < reviewed->review.stage_count; i++) {
        buffer_printf(&text, " %zu", reviewed->review.stages[i].turns);
    }
    assert_text(text, wanted);
    reviewed_free(reviewed);
}

static void assert_case(const Reviewed *reviewed, size_t stage, const char *wanted) {
    Buffer text = {0};
    stage_write_case(&reviewed->review.stages[stage], &text);
    assert_text(text, wanted);
}

static void cfop_is_split_and_its_cases_are_named(void **state) {
    (void)state;
    Reviewed *reviewed = review_of(CFOP);
    assert_case(reviewed, 0, "yellow");
    assert_case(reviewed, 1, "green-red, F2L 1");
    assert_case(reviewed, 4, "blue-orange, F2L 4");
    assert_case(reviewed, 5, "OLL 27");
    assert_case(reviewed, 6, "T perm");
    assert_turns(reviewed, "cfop 5 4 4 4 3 7 15");
}

static void any_colour_and_any_rotations_give_the_same_stages(void **state) {
    (void)state;
    static const char *const HOLDINGS[FACE_COUNT] = {"x2 y", "z", "x' y2", "y'", "z' y", "x"};
    for (int face = 0; face < FACE_COUNT; face++) {
        Reviewed *reviewed = review_with(3, HOLDINGS[face], "x y " CFOP, REVIEW_DETECT);
        assert_int_equal(reviewed->review.bottom, face);
        assert_turns(reviewed, "cfop 5 4 4 4 3 7 15");
        reviewed = review_with(3, HOLDINGS[face], ROUX, REVIEW_DETECT);
        assert_int_equal(reviewed->review.bottom, face);
        assert_turns(reviewed, "roux 4 10 7 2 4 4");
    }
    assert_turns(
        review_of("F r' B2 u L2  (y U R U' R')3 d' R U R'  r U R' U R U2 r'  M2 U M U2 M' U M2"),
        "cfop 5 4 4 4 4 7 7");
}

static void skipped_stages_are_listed(void **state) {
    (void)state;
    Reviewed *reviewed = review_of(CROSS "U R U' R'  L U L' " SUNE "U2");
    assert_string_equal(reviewed->review.stages[0].title, "XX-cross");
    assert_true(reviewed->review.stages[2].is_skipped);
    assert_case(reviewed, 2, "blue-red, with the cross");
    assert_case(reviewed, 6, "skip");
    assert_turns(reviewed, "cfop 5 0 0 4 3 7 1");
    // Before the last move, the cube has two layers on another colour too.
    assert_turns(review_of(CROSS PAIRS), "cfop 5 4 4 4 3 0 0");
}

static void a_pair_that_is_built_again_counts_once(void **state) {
    (void)state;
    assert_turns(
        review_of(CROSS "U R U' R'  R U R' U U' R U' R' U' L' U L  U2 R' U2 R  L U L' " T_PERM),
        "cfop 5 4 12 4 3 0 14");
}

static void a_cross_may_be_left_turned_from_its_centres(void **state) {
    (void)state;
    assert_turns(review_of(CROSS "U D " PAIRS SUNE), "cfop 7 4 4 4 3 7 0");
    Reviewed *reviewed = review_of(CROSS PAIRS SUNE T_PERM "D");
    assert_case(reviewed, 5, "OLL 27");
    assert_case(reviewed, 6, "T perm");
    // The shortest leaves the cross turned too, so each is found and is no longer.
    const ShortestAnswers shortest =
        shortest_find_all(solve_of(reviewed, ""), &reviewed->review, 600, NULL);
    static const int LENGTHS[] = {4, 4, 4, 4, 3};
    for (size_t stage = 0; stage <= PAIR_COUNT; stage++) {
        assert_true(shortest.is_found[stage]);
        assert_int_equal(shortest.answers[stage].length, LENGTHS[stage]);
    }
    assert_turns(reviewed, "cfop 5 4 4 4 3 7 15");
}

static void a_cross_that_is_aligned_with_its_pairs_is_an_x_cross(void **state) {
    (void)state;
    Reviewed *reviewed = review_of("x2 R' D2 R' D L' U L D R' U' R D  L U' L'  "
                                   "U' R U R' d R' U' R  r' U' R U' R' U2 r  U");
    assert_string_equal(reviewed->review.stages[0].title, "XX-cross");
    assert_turns(reviewed, "cfop 12 0 0 3 8 7 1");
}

static void a_shortest_answer_longer_than_its_stage_is_left_out(void **state) {
    (void)state;
    Reviewed *reviewed = review_of("M E " PAIRS SUNE);
    const ShortestAnswers shortest =
        shortest_find_all(solve_of(reviewed, ""), &reviewed->review, 600, NULL);
    assert_false(shortest.is_found[0]);
    assert_turns(reviewed, "cfop 2 4 4 4 3 7 0");
}

// The quarter turns of faces that a smart cube would report, named by its centres.
static Buffer as_recorded(const char *text) {
    Reviewed *reviewed = load(3, "", text);
    Cube *cube = cube_create(3);
    Buffer record = {0};
    for (size_t i = 0; i < reviewed->moves.count; i++) {
        const Turn turn = turn_from_move(reviewed->moves.items[i].move);
        const bool moves_centers = turn.last > 1;
        const uint8_t *name_of =
            cube->geometry->face_after[orientations()->inverse[cube_held(cube)]];
        for (int quarter = 0; quarter < abs(turn.amount); quarter++) {
            if (moves_centers != (turn.first == 1)) {
                buffer_printf(&record, "%c%s ", FACES[name_of[turn.face]].letter,
                              (turn.amount < 0) != moves_centers ? "'" : "");
            }
            if (moves_centers) {
                buffer_printf(&record, "%c%s ", FACES[name_of[face_opposite(turn.face)]].letter,
                              turn.amount < 0 ? "'" : "");
            }
        }
        cube_turn(cube, turn);
    }
    free(cube);
    reviewed_free(reviewed);
    return record;
}

static void a_smart_cube_record_counts_as_its_solve(void **state) {
    (void)state;
    static const char *const SOLVES[][2] = {{CFOP, "cfop 5 4 4 4 3 7 15"},
                                            {ROUX, "roux 4 10 7 2 4 4"}};
    for (size_t i = 0; i < COUNT_OF(SOLVES); i++) {
        Buffer record = as_recorded(SOLVES[i][0]);
        assert_null(strpbrk(buffer_str(&record).data, "2Mr"));
        assert_turns(review_of(record.data), SOLVES[i][1]);
        buffer_free(&record);
    }
}

static void assert_moves(const Reviewed *reviewed, size_t stage, const char *wanted) {
    Buffer text = {0};
    stage_write_moves(&reviewed->moves, &reviewed->review, stage, &text);
    assert_text(text, wanted);
}

static Reviewed *review_of_record(const char *text) {
    Buffer record = as_recorded(text);
    Reviewed *reviewed = review_of(record.data);
    buffer_free(&record);
    return reviewed;
}

static void a_smart_cube_record_is_written_as_the_cuber_held_the_cube(void **state) {
    (void)state;
    Reviewed *reviewed =
        review_of("F L' U U R B B  D L D' L'  D' R' D R  D D L' D D L  R D R'  L D L' D L D D L'");
    assert_moves(reviewed, 0, "z2 F R' D2 L B2");
    assert_moves(reviewed, 5, "R U R' U R U2 R'");
    const ShortestAnswers shortest =
        shortest_find_all(solve_of(reviewed, ""), &reviewed->review, 600, NULL);
    Buffer text = {0};
    answer_write(&shortest.answers[PAIR_COUNT], &text);
    assert_text(text, "L U L'");
    reviewed_free(reviewed);
    reviewed = review_of_record(ROUX);
    assert_moves(reviewed, 1, "U r U' R' U2 M' U R' U' r");
    assert_moves(reviewed, 4, "U M U2 M'");
    reviewed_free(reviewed);
}

static Cube *position_after(const Reviewed *reviewed, const char *text) {
    Cube *cube = cube_clone(reviewed->start);
    cube_play_text(cube, text);
    return cube;
}

// That is the second stage, on any colours.
static void assert_shortest_completes(const Reviewed *reviewed, const char *before,
                                      const Answer *answer) {
    Cube *cube = position_after(reviewed, before);
    cube_play_turns(cube, answer->turns, answer->turn_count);
    const PieceRotations own = piece_rotations(cube);
    bool is_complete = false;
    for (int rotation = 0; rotation < ORIENTATION_COUNT; rotation++) {
        const ColorChoice colors = color_choice((Orientation)rotation);
        const PieceRotations chosen = color_choice_apply(&colors, &own);
        is_complete |= method_completion(reviewed->review.method, 1, &chosen) == COMPLETE;
    }
    assert_true(is_complete);
    free(cube);
}

static void a_shortest_answer_follows_on_from_the_written_stages(void **state) {
    (void)state;
    static const char *const SOLVES[] = {CFOP, ROUX, "F R L' D B2 " PAIRS "M2 U M U2 M' U M2"};
    static const char *const FACE_ORDERS[] = {"URFDLB", "DLFURB", "RFULBD", "BRUFLD"};
    for (size_t i = 0; i < COUNT_OF(SOLVES) * COUNT_OF(FACE_ORDERS); i++) {
        Buffer record = as_recorded(SOLVES[i % COUNT_OF(SOLVES)]);
        for (size_t at = 0; at < record.length; at++) {
            const char *face = strchr(FACE_ORDERS[0], record.data[at]);
            if (face) {
                record.data[at] = FACE_ORDERS[i / COUNT_OF(SOLVES)][face - FACE_ORDERS[0]];
            }
        }
        Reviewed *reviewed = review_of(record.data);
        const Review *review = &reviewed->review;
        const ShortestAnswers shortest =
            shortest_find_all(solve_of(reviewed, ""), review, 600, NULL);
        assert_true(shortest.is_found[1]);
        Buffer text = {0};
        for (size_t stage = 0; stage < review->stage_count; stage++) {
            if (stage == 1) {
                assert_shortest_completes(reviewed, text.data, &shortest.answers[1]);
            }
            stage_write_moves(&reviewed->moves, review, stage, &text);
            buffer_add_char(&text, ' ');
        }
        Cube *end = position_after(reviewed, text.data);
        assert_true(cube_is_solved(end));
        free(end);
        buffer_free(&text);
        buffer_free(&record);
        reviewed_free(reviewed);
    }
}

static void corner_cases_are_named_by_their_pattern(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {SUNE, "Sune"},
        {"R U2 R' U' R U' R'", "Antisune"},
        {"F (R U R' U')3 F'", "H"},
        {"F (R U R' U')2 F'", "Pi"},
        {"F R U R' U' F'", "U"},
        {"R U R' U' R' F R F'", "T"},
        {"F R' F' R U R U' R'", "L"},
        {T_PERM, "Adjacent swap"},
        {"F R U' R' U' R U R' F' R U R' U' R' F R F'", "Diagonal swap"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        buffer_printf(&text, "F R2 D' B U r U' R' U %s U M' U M", CASES[i][0]);
        Reviewed *reviewed = review_with(3, "z y", text.data, REVIEW_ROUX);
        assert_case(reviewed, 2, CASES[i][1]);
        reviewed_free(reviewed);
        buffer_free(&text);
    }
}

static void a_2x2_is_solved_by_layers_or_by_ortega(void **state) {
    (void)state;
    assert_turns(review_with(2, "x", "F R' F2 R " SUNE T_PERM, REVIEW_DETECT), "layers 4 7 14");
    Reviewed *reviewed = review_with(2, "", "F R' F2 R " SUNE "R2 F2 R2", REVIEW_DETECT);
    assert_case(reviewed, 2, "Diagonal/Diagonal");
    assert_turns(reviewed, "ortega 4 7 3");
}

static void an_unfinished_solve_is_reviewed_as_far_as_it_goes(void **state) {
    (void)state;
    static const struct {
        const char *text;
        size_t played;
        const char *wanted;
    } CASES[] = {{CFOP, 0, "cfop 0"},
                 {CFOP, 11, "cfop 5 4 2"},
                 {CFOP, 41, "cfop 5 4 4 4 3 7 14"},
                 {ROUX, 9, "roux 4 5"},
                 {ROUX, 25, "roux 4 10 7 2 2"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Reviewed *reviewed = load(3, "", CASES[i].text);
        reviewed->moves.count = CASES[i].played;
        assert_true(review_find(solve_of(reviewed, ""), REVIEW_DETECT, &reviewed->review, NULL));
        assert_false(reviewed->review.is_solved);
        assert_false(reviewed->review.stages[reviewed->review.stage_count - 1].is_complete);
        assert_turns(reviewed, CASES[i].wanted);
    }
}

static void assert_times(const SolveStage *stage, double seconds, double pause) {
    assert_true(fabs(stage->seconds - seconds) < 1e-9 && fabs(stage->pause - pause) < 1e-9);
}

static void stamps_give_times_and_pauses(void **state) {
    (void)state;
    Reviewed *reviewed =
        review_of("z2 F@0 R'@200 D2@500 L@600 B2@1000 y U@1700 R@1800 U'@1900 R'@2000 "
                  "U' L' U L@4000 @2.5s U2 R' U2 R");
    const SolveStage *stages = reviewed->review.stages;
    assert_times(&stages[0], 1, 0);
    assert_times(&stages[2], 1, 0.7);
    assert_times(&stages[3], 2, UNKNOWN_SECONDS);
    assert_times(&stages[4], UNKNOWN_SECONDS, 2.5);
    assert_true(reviewed->review.seconds < 0);
    reviewed_free(reviewed);
    reviewed = review_of("F@0 R'@900 D2@500");
    assert_contains(reviewed->report.notices[0].text, "earlier than the one before");
    assert_int_equal(reviewed->report.notices[0].place.column, 12);
    assert_true(reviewed->review.seconds < 0);
    reviewed_free(reviewed);
}

static void the_shortest_completes_its_stage(void **state) {
    (void)state;
    const char *text =
        "y F U U' R' D2 L B2  R U R' U' R U R' U' U R U' R'  U' L' U L  U2 R' U2 R  L U L'";
    Reviewed *reviewed = review_with(3, "x2", text, REVIEW_DETECT);
    const ReviewedSolve solve = solve_of(reviewed, text);
    const ShortestAnswers shortest = shortest_find_all(solve, &reviewed->review, 600, NULL);
    const ColorChoice white = color_choice(orientations()->about[AXIS_X][2]);
    for (size_t stage = 0; stage <= PAIR_COUNT; stage++) {
        const Answer *answer = &shortest.answers[stage];
        assert_true(shortest.is_found[stage]);
        assert_in_range(answer->length, 1, MIN(reviewed->review.stages[stage].turns, 5));
        Cube *cube = solve_position(solve, stage == 0 ? 1 : reviewed->review.stages[stage].start);
        cube_play_turns(cube, answer->turns, answer->turn_count);
        const PieceRotations own = piece_rotations(cube);
        const PieceRotations chosen = color_choice_apply(&white, &own);
        assert_int_equal(method_completion(REVIEW_CFOP, stage, &chosen), COMPLETE);
        free(cube);
    }
    assert_false(shortest.is_found[PAIR_COUNT + 1]);
    reviewed_free(reviewed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cfop_is_split_and_its_cases_are_named),
        cmocka_unit_test(any_colour_and_any_rotations_give_the_same_stages),
        cmocka_unit_test(skipped_stages_are_listed),
        cmocka_unit_test(a_pair_that_is_built_again_counts_once),
        cmocka_unit_test(a_cross_may_be_left_turned_from_its_centres),
        cmocka_unit_test(a_smart_cube_record_counts_as_its_solve),
        cmocka_unit_test(a_cross_that_is_aligned_with_its_pairs_is_an_x_cross),
        cmocka_unit_test(a_shortest_answer_longer_than_its_stage_is_left_out),
        cmocka_unit_test(a_smart_cube_record_is_written_as_the_cuber_held_the_cube),
        cmocka_unit_test(a_shortest_answer_follows_on_from_the_written_stages),
        cmocka_unit_test(corner_cases_are_named_by_their_pattern),
        cmocka_unit_test(a_2x2_is_solved_by_layers_or_by_ortega),
        cmocka_unit_test(an_unfinished_solve_is_reviewed_as_far_as_it_goes),
        cmocka_unit_test(stamps_give_times_and_pauses),
        cmocka_unit_test(the_shortest_completes_its_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
