// Questions to the solver of the pyraminx and the skewb, and the scrambles of every such puzzle.
#include "notation/move_text.h"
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

static Buffer scramble_text(PolyhedronKind kind, Random *random) {
    const Options options = polyhedron_options(kind);
    Moves moves = {0};
    Buffer text = {0};
    polyhedron_scramble(&options, random, &moves);
    polyhedron_write_scramble(kind, &moves, &text);
    ARRAY_FREE(&moves);
    return text;
}

static void a_megaminx_gets_seven_lines_of_eleven(void **state) {
    (void)state;
    Buffer text = scramble_text(MEGAMINX, &(Random){5});
    Str rest = buffer_str(&text);
    for (int i = 0; i < 7; i++) {
        Str line = str_cut(&rest, "\n");
        Str move = {0};
        for (int k = 0; k < 10; k++) {
            move = str_cut(&line, " ");
            assert_true(k % 2 == 0 ? str_is(move, "R++") || str_is(move, "R--")
                                   : str_is(move, "D++") || str_is(move, "D--"));
        }
        assert_true(str_equal(line, str(str_is(move, "D++") ? "U" : "U'")));
    }
    assert_int_equal(rest.length, 0);
    buffer_free(&text);
}

static size_t count_spaces(Str text) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        count += text.data[i] == ' ' || text.data[i] == '\n';
    }
    return count;
}

static void no_moves_of_a_scramble_merge(void **state) {
    (void)state;
    static const PolyhedronKind KINDS[] = {PYRAMINX, SKEWB, FTO, MASTER_PYRAMINX};
    Random random = {6};
    for (size_t i = 0; i < 60; i++) {
        const Options options = polyhedron_options(KINDS[i % COUNT_OF(KINDS)]);
        Buffer text = scramble_text(polyhedron_kind(&options), &random);
        Buffer simple = {0};
        assert_true(notation_rewrite(&POLYHEDRA_NOTATION,
                                     (MoveText){buffer_str(&text), &options, ALL_MOVES},
                                     (Rewrites){.simplify = true}, (PrintStyle){0}, &simple, NULL));
        assert_int_equal(count_spaces(buffer_str(&simple)), count_spaces(buffer_str(&text)));
        buffer_free(&simple);
        buffer_free(&text);
    }
}

static size_t stickers_left_by_scramble(const Model *model, Random *random) {
    Buffer text = scramble_text(model->kind, random);
    Polyhedron *polyhedron = polyhedron_after(model->kind, text.data);
    size_t count = 0;
    for (size_t facelet = 0; facelet < model->facelet_count; facelet++) {
        count += polyhedron_color(polyhedron, facelet) == model->facelets[facelet].face;
    }
    free(polyhedron);
    buffer_free(&text);
    return count;
}

// A sticker can reach all twelve faces of a megaminx, but only four of an octahedron.
static void random_moves_leave_as_many_stickers_in_place_as_chance_does(void **state) {
    (void)state;
    enum { SCRAMBLES = 1000 };
    static const struct {
        PolyhedronKind kind;
        size_t mean;
        size_t most;
    } PUZZLE_CHANCES[] = {{MEGAMINX, 132 / 12, 44}, {KILOMINX, 60 / 12, 24}, {FTO, 72 / 4, 30}};
    Random random = {7};
    for (size_t i = 0; i < COUNT_OF(PUZZLE_CHANCES); i++) {
        size_t total = 0;
        for (int k = 0; k < SCRAMBLES; k++) {
            const size_t count =
                stickers_left_by_scramble(model_of(PUZZLE_CHANCES[i].kind), &random);
            assert_in_range(count, 0, PUZZLE_CHANCES[i].most);
            total += count;
        }
        assert_int_equal((total + SCRAMBLES / 2) / SCRAMBLES, PUZZLE_CHANCES[i].mean);
    }
}

// Each is twisted either way or not at all, with the same chance.
static void tips_are_random(void **state) {
    (void)state;
    static const char *const TWISTS[] = {"u ", "u'", "l ", "l'", "r ", "r'", "b ", "b'"};
    size_t counts[COUNT_OF(TWISTS)] = {0};
    Random random = {8};
    for (int i = 0; i < 150; i++) {
        Buffer text = scramble_text(PYRAMINX, &random);
        buffer_add_char(&text, ' ');
        for (size_t k = 0; k < COUNT_OF(TWISTS); k++) {
            counts[k] += str_contains(buffer_str(&text), TWISTS[k]);
        }
        buffer_free(&text);
    }
    for (size_t k = 0; k < COUNT_OF(TWISTS); k++) {
        assert_in_range(counts[k], 30, 70);
    }
}

static void a_seed_gives_the_same_scramble_everywhere(void **state) {
    (void)state;
    assert_text(scramble_text(PYRAMINX, &(Random){7}), "U R' U' L R U L' R' U R' L'");
    assert_text(scramble_text(SKEWB, &(Random){7}), "U' R' L' B R' U' R B R U L'");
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
        cmocka_unit_test(a_megaminx_gets_seven_lines_of_eleven),
        cmocka_unit_test(no_moves_of_a_scramble_merge),
        cmocka_unit_test(random_moves_leave_as_many_stickers_in_place_as_chance_does),
        cmocka_unit_test(tips_are_random),
        cmocka_unit_test(a_seed_gives_the_same_scramble_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
