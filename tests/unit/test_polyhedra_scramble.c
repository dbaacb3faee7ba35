// Scrambles for the pyraminx, the skewb and the others. test_polyhedra_distances.c checks how far
// those of the first two are from solved.
#include "notation/move_text.h"
#include "puzzles/polyhedra/notation/moves.h"
#include "puzzles/polyhedra/solver/scramble.h"
#include "support/polyhedra.h"
#include "support/test.h"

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
        cmocka_unit_test(a_megaminx_gets_seven_lines_of_eleven),
        cmocka_unit_test(no_moves_of_a_scramble_merge),
        cmocka_unit_test(random_moves_leave_as_many_stickers_in_place_as_chance_does),
        cmocka_unit_test(tips_are_random),
        cmocka_unit_test(a_seed_gives_the_same_scramble_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
