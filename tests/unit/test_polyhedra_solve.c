// The solver of the pyraminx and the skewb: tips, kinds of move, goals and refusals.
#include "puzzles/polyhedra/notation/moves.h"
#include "puzzles/polyhedra/solver/scramble.h"
#include "puzzles/polyhedra/solver/solve.h"
#include "support/polyhedra.h"
#include "support/test.h"

static void add_line(void *lines, const Moves *answer) {
    polyhedron_write_moves(answer, lines);
    buffer_add_char(lines, '\n');
}

// One a line, and then the error or the notice.
static Buffer answers(PolyhedronKind kind, const char *scramble, PolyhedronQuery query) {
    const Options options = polyhedron_options(kind);
    Polyhedron *polyhedron = polyhedron_after(kind, scramble);
    Buffer lines = {0};
    Report report = {0};
    query.options = &options;
    const PolyhedronListener listener = {add_line, .context = &lines};
    if (!polyhedron_query_run(polyhedron, &query, &listener, &report)) {
        buffer_add(&lines, str(report.error.text));
    } else if (report.notice_count > 0) {
        buffer_add(&lines, str(report.notices[0].text));
    }
    free(polyhedron);
    return lines;
}

static void tips_come_last_and_count_one_each(void **state) {
    (void)state;
    assert_text(answers(PYRAMINX, "b R u' U'", (PolyhedronQuery){0}), "U R' u b'\n");
    assert_text(answers(PYRAMINX, "R u", (PolyhedronQuery){.has_longest = true, .longest = 1}),
                "there is no answer of at most 1 move");
    assert_text(answers(PYRAMINX, "u l", (PolyhedronQuery){.has_longest = true, .longest = 1}),
                "there is no answer of at most 1 move");
    assert_text(answers(PYRAMINX, "u", (PolyhedronQuery){.count = 2}),
                "u'\nonly tips are twisted, so there is no other answer");
}

static void any_layers_are_undone_by_the_usual_moves(void **state) {
    (void)state;
    Random random = {4};
    for (int i = 0; i < 200; i++) {
        const Options options = polyhedron_options(i % 2 == 0 ? PYRAMINX : SKEWB);
        Polyhedron *polyhedron = polyhedron_create(polyhedron_kind(&options));
        for (int k = 0; k < i / 4; k++) {
            const uint32_t layer = random_below(&random, (uint32_t)polyhedron->model->layer_count);
            polyhedron_turn(polyhedron,
                            (LayerTurn){1, (uint8_t)polyhedron->kind, .layer = (uint8_t)layer});
        }
        Moves solution = {0};
        Buffer text = {0};
        assert_true(polyhedron_solve(polyhedron, &options, &solution, NULL));
        polyhedron_write_moves(&solution, &text);
        assert_int_equal(strspn(text.data, i % 2 == 0 ? "ULRBulrb' " : "ULRB' "), text.length);
        polyhedron_play_text(polyhedron, text.data);
        assert_true(polyhedron_is_solved(polyhedron));
        buffer_free(&text);
        ARRAY_FREE(&solution);
        free(polyhedron);
    }
}

static void kinds_of_move_limit_the_answers(void **state) {
    (void)state;
    assert_text(answers(PYRAMINX, "R U l", (PolyhedronQuery){.move_kinds = str("<R,U>")}),
                "U' R' l'\n");
    assert_text(answers(PYRAMINX, "L", (PolyhedronQuery){.move_kinds = str("R U")}),
                "no sequence of these kinds of move reaches the goal; allow more kinds");
    assert_text(answers(PYRAMINX, "u", (PolyhedronQuery){.move_kinds = str("u")}), "u'\n");
    assert_text(answers(PYRAMINX, "R y", (PolyhedronQuery){.move_kinds = str("R y")}), "y' R'\n");
    assert_text(answers(SKEWB, "R", (PolyhedronQuery){.move_kinds = str("R"), .count = 2}),
                "R'\nthere is no other answer of at most 40 moves");
}

static void a_slice_under_a_tip_spares_a_turn_of_that_tip(void **state) {
    (void)state;
    assert_text(answers(PYRAMINX, "U u' r", (PolyhedronQuery){.move_kinds = str("U 2u")}),
                "2u' r'\n");
}

static void a_goal_leaves_the_other_pieces_as_they_fall(void **state) {
    (void)state;
    assert_text(answers(PYRAMINX, "R u", (PolyhedronQuery){.goal = str("no-tips")}), "R'\n");
    assert_text(answers(PYRAMINX, "U R", (PolyhedronQuery){.goal = str("fl")}), "R'\n");
    assert_text(answers(PYRAMINX, "R U' R' U l", (PolyhedronQuery){.goal = str("centers")}),
                "l'\n");
    assert_text(answers(SKEWB, "x R", (PolyhedronQuery){.goal = str("solved")}), "R'\n");
    assert_text(
        answers(SKEWB, "R U", (PolyhedronQuery){.goal = str("..............................")}),
        "\n");
}

static void another_position_can_be_the_goal(void **state) {
    (void)state;
    Polyhedron *to = polyhedron_after(PYRAMINX, "R U L b");
    assert_text(answers(PYRAMINX, "R u", (PolyhedronQuery){.to = to}), "U L u' b\n");
    free(to);
}

static void large_puzzles_are_refused(void **state) {
    (void)state;
    assert_text(answers(FTO, "R", (PolyhedronQuery){0}),
                "there is no solver for the fto, only for the pyraminx, the skewb, the 2x2 and the "
                "3x3; to undo known moves, invert them");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tips_come_last_and_count_one_each),
        cmocka_unit_test(any_layers_are_undone_by_the_usual_moves),
        cmocka_unit_test(kinds_of_move_limit_the_answers),
        cmocka_unit_test(a_slice_under_a_tip_spares_a_turn_of_that_tip),
        cmocka_unit_test(a_goal_leaves_the_other_pieces_as_they_fall),
        cmocka_unit_test(another_position_can_be_the_goal),
        cmocka_unit_test(large_puzzles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
