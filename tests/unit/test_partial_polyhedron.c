// Entering a pyraminx or a skewb sticker by sticker.
#include "base/random.h"
#include "puzzles/polyhedra/rules/position.h"
#include "puzzles/polyhedra/solver/partial.h"
#include "support/test.h"

// As the window makes a game of the stickers. It is NULL if they are no position.
static Polyhedron *position_of(const PartialPolyhedron *partial) {
    Buffer text = {0};
    partial_polyhedron_write(partial, &text);
    Polyhedron *polyhedron = polyhedron_read_position(partial->kind, buffer_str(&text), NULL);
    buffer_free(&text);
    return polyhedron;
}

static const PolyhedronKind KINDS[] = {PYRAMINX, SKEWB};

static PartialPolyhedron random_stickers(PolyhedronKind kind, int moves, Random *random) {
    Polyhedron *polyhedron = polyhedron_create(kind);
    for (int i = 0; i < moves; i++) {
        const uint32_t layer = random_below(random, (uint32_t)polyhedron->model->layer_count);
        polyhedron_turn(polyhedron, (LayerTurn){1, (uint8_t)kind, .layer = (uint8_t)layer});
    }
    const PartialPolyhedron partial = partial_polyhedron_of(polyhedron);
    free(polyhedron);
    return partial;
}

static PartialPolyhedron solved_stickers(PolyhedronKind kind) {
    return random_stickers(kind, 0, NULL);
}

// The one that has so many others of its kind before it.
static const ModelSlot *slot_of(PolyhedronKind kind, const char *pieces, size_t index) {
    const Model *model = model_of(kind);
    const ModelSlot *slot = model->slots;
    while (!str_is(str(model->kind_names[slot->kind]), pieces) || index-- > 0) {
        slot++;
    }
    return slot;
}

static void swap_sides(PartialPolyhedron *partial, const ModelSlot *slot, size_t a, size_t b) {
    const uint8_t color = partial->colors[slot->facelets[a]];
    partial->colors[slot->facelets[a]] = partial->colors[slot->facelets[b]];
    partial->colors[slot->facelets[b]] = color;
}

static void assert_fault(const PartialPolyhedron *partial, const char *cause,
                         const ModelSlot *marked, size_t marked_count) {
    bool is_wrong[MAX_PARTIAL_FACELETS];
    Report report = {0};
    assert_false(partial_polyhedron_check(partial, is_wrong, &report));
    assert_contains(report.error.text, cause);
    assert_true(is_wrong[marked->facelets[0]]);
    size_t count = 0;
    for (size_t i = 0; i < MAX_PARTIAL_FACELETS; i++) {
        count += is_wrong[i];
    }
    assert_int_equal(count, marked_count);
    PartialPolyhedron deduced = *partial;
    assert_false(partial_polyhedron_deduce(&deduced));
    assert_memory_equal(deduced.colors, partial->colors, sizeof deduced.colors);
    assert_null(position_of(partial));
}

static void deduction_paints_only_true_colors_and_saves_stickers(void **state) {
    (void)state;
    Random random = {1};
    for (size_t i = 0; i < 10; i++) {
        const Model *model = model_of(KINDS[i % 2]);
        const PartialPolyhedron truth = random_stickers(model->kind, 60, &random);
        PartialPolyhedron partial = partial_polyhedron_blank(model->kind);
        size_t entered = 0;
        while (partial_polyhedron_missing(&partial) > 0) {
            const uint32_t facelet = random_below(&random, (uint32_t)model->facelet_count);
            if (partial.colors[facelet] == NO_COLOR) {
                partial.colors[facelet] = truth.colors[facelet];
                entered++;
                assert_true(partial_polyhedron_deduce(&partial));
            }
        }
        assert_memory_equal(partial.colors, truth.colors, sizeof truth.colors);
        assert_in_range(entered, 8, model->facelet_count * 2 / 3);
        Polyhedron *polyhedron = position_of(&partial);
        assert_non_null(polyhedron);
        assert_memory_equal(partial_polyhedron_of(polyhedron).colors, truth.colors,
                            sizeof truth.colors);
        free(polyhedron);
    }
}

static void a_sticker_is_deduced_if_only_one_color_is_possible(void **state) {
    (void)state;
    Random random = {2};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const Model *model = model_of(KINDS[i]);
        PartialPolyhedron partial = random_stickers(model->kind, 60, &random);
        memset(partial.colors + 14, NO_COLOR, model->facelet_count - 14);
        PartialPolyhedron deduced = partial;
        assert_true(partial_polyhedron_deduce(&deduced));
        for (size_t facelet = 14; facelet < model->facelet_count; facelet++) {
            size_t possible = 0;
            for (size_t color = 0; color < model->face_count; color++) {
                partial.colors[facelet] = (uint8_t)color;
                possible += partial_polyhedron_is_possible(&partial);
            }
            partial.colors[facelet] = NO_COLOR;
            assert_int_equal(deduced.colors[facelet] != NO_COLOR, possible == 1);
        }
    }
}

// The position reader decides it in another way.
static void possible_stickers_are_those_that_can_be_read(void **state) {
    (void)state;
    Random random = {3};
    size_t possible = 0;
    for (size_t i = 0; i < 300; i++) {
        const Model *model = model_of(KINDS[i % 2]);
        PartialPolyhedron partial = random_stickers(model->kind, 40, &random);
        for (int k = 0; k < 2; k++) {
            const ModelSlot *slot =
                &model->slots[random_below(&random, (uint32_t)model->slot_count)];
            for (size_t side = 1; side < slot->facelet_count; side++) {
                swap_sides(&partial, slot, 0, side);
            }
        }
        Polyhedron *polyhedron = position_of(&partial);
        assert_int_equal(partial_polyhedron_is_possible(&partial), polyhedron != NULL);
        possible += polyhedron != NULL;
        free(polyhedron);
    }
    assert_in_range(possible, 30, 270);
}

static void faulty_pieces_are_named_and_marked(void **state) {
    (void)state;
    const ModelSlot *edge = slot_of(PYRAMINX, "edges", 0);
    const ModelSlot *other = slot_of(PYRAMINX, "edges", 1);
    PartialPolyhedron partial = partial_polyhedron_blank(PYRAMINX);
    partial.colors[edge->facelets[0]] = partial.colors[edge->facelets[1]] = 0;
    assert_fault(&partial, "no pyraminx has this green-green edge", edge, 2);
    partial.colors[other->facelets[0]] = 0;
    partial.colors[other->facelets[1]] = partial.colors[edge->facelets[1]] = 1;
    assert_fault(&partial, "the green-blue edge is there twice", edge, 4);

    partial = partial_polyhedron_blank(SKEWB);
    const ModelSlot *center = slot_of(SKEWB, "centers", 0);
    partial.colors[center->facelets[0]] =
        partial.colors[slot_of(SKEWB, "centers", 1)->facelets[0]] = 0;
    assert_fault(&partial, "the white centre is there twice", center, 2);

    partial = solved_stickers(SKEWB);
    swap_sides(&partial, slot_of(SKEWB, "corners", 0), 0, 1);
    assert_fault(&partial, "run the wrong way round", slot_of(SKEWB, "corners", 0), 3);
}

static void a_flipped_edge_is_found_before_the_last_sticker(void **state) {
    (void)state;
    const ModelSlot *edge = slot_of(PYRAMINX, "edges", 0);
    PartialPolyhedron partial = solved_stickers(PYRAMINX);
    swap_sides(&partial, edge, 0, 1);
    assert_fault(&partial, "flip", edge, 2);
    partial.colors[slot_of(PYRAMINX, "tips", 0)->facelets[0]] = NO_COLOR;
    assert_fault(&partial, "one of them is wrong", edge, 12);
}

static void a_blank_puzzle_is_possible_but_no_position(void **state) {
    (void)state;
    PartialPolyhedron partial = partial_polyhedron_blank(SKEWB);
    bool is_wrong[MAX_PARTIAL_FACELETS];
    assert_true(partial_polyhedron_check(&partial, is_wrong, NULL));
    partial.colors[1] = 2;
    assert_int_equal(partial_polyhedron_left(&partial, 2), 4);
    assert_int_equal(partial_polyhedron_missing(&partial), 29);
    assert_null(position_of(&partial));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deduction_paints_only_true_colors_and_saves_stickers),
        cmocka_unit_test(a_sticker_is_deduced_if_only_one_color_is_possible),
        cmocka_unit_test(possible_stickers_are_those_that_can_be_read),
        cmocka_unit_test(faulty_pieces_are_named_and_marked),
        cmocka_unit_test(a_flipped_edge_is_found_before_the_last_sticker),
        cmocka_unit_test(a_blank_puzzle_is_possible_but_no_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
