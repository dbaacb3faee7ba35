// Deducing, repairing and typing the stickers of a cube. The cubie model and its parity check are
// the reference.
#include "puzzles/cube/rules/deduction.h"
#include "puzzles/cube/rules/position.h"
#include "puzzles/cube/rules/repair.h"
#include "puzzles/cube/solver/partial_check.h"
#include "puzzles/cube/solver/permutation.h"
#include "puzzles/cube/solver/typed_stickers.h"
#include "support/cubes.h"
#include "support/test.h"

static PartialCube random_stickers(Random *random, int size, bool is_held_any_way) {
    Cube *cube = random_cube(random, size);
    cube_rotate(cube, is_held_any_way ? (Orientation)random_below(random, ORIENTATION_COUNT)
                                      : cube->geometry->orientations->inverse[cube_held(cube)]);
    const PartialCube partial = partial_cube_of(cube);
    free(cube);
    return partial;
}

static size_t random_sticker(Random *random, const PartialCube *partial) {
    return random_below(random, (uint32_t)partial_cube_sticker_count(partial));
}

static void mistype(Random *random, PartialCube *partial, size_t facelet) {
    partial->colors[facelet] =
        (uint8_t)((partial->colors[facelet] + 1 + random_below(random, 5)) % FACE_COUNT);
}

static bool is_solvable(const PartialCube *partial) {
    bool is_wrong[MAX_PARTIAL_STICKERS];
    return partial_cube_missing(partial) == 0 && partial_cube_check(partial, is_wrong, NULL);
}

// The face's stickers go where a clockwise turn of that face takes them.
static void turn_face(PartialCube *partial, Face face, int quarters) {
    Cube *cube = cube_create(partial->size);
    cube_turn(cube, (Turn){quarters, (uint8_t)face, FORM_LAYER, 1, 1});
    const PartialCube before = *partial;
    const size_t area = partial_cube_face_area(partial);
    for (size_t facelet = face * area; facelet < (face + 1) * area; facelet++) {
        partial->colors[facelet] = before.colors[cube_origin(cube, facelet)];
    }
    free(cube);
}

// Tries every colour for the missing stickers, and notes those that solvable cubes have.
static void find_colors_by_trial(const PartialCube *partial, const size_t *missing, int count,
                                 unsigned *colors) {
    int trials = 1;
    for (int i = 0; i < count; i++) {
        trials *= FACE_COUNT;
    }
    for (int trial = 0; trial < trials; trial++) {
        PartialCube tried = *partial;
        for (int i = 0, rest = trial; i < count; i++, rest /= FACE_COUNT) {
            tried.colors[missing[i]] = (uint8_t)(rest % FACE_COUNT);
        }
        bool has_shares = true;
        for (Face color = 0; has_shares && color < FACE_COUNT; color++) {
            has_shares = partial_cube_left(&tried, color) == 0;
        }
        const bool is_found = has_shares && is_solvable(&tried);
        for (int i = 0; is_found && i < count; i++) {
            colors[i] |= 1U << tried.colors[missing[i]];
        }
    }
}

static void deduction_agrees_with_trying_every_color(void **state) {
    (void)state;
    Random random = {17};
    int undeduced = 0;
    int impossible = 0;
    for (int round = 0; round < 90; round++) {
        PartialCube partial = random_stickers(&random, 2 + round % 2, true);
        const CubeGeometry *geometry = geometry_of(partial.size);
        if (round % 5 == 0) {
            mistype(&random, &partial, random_sticker(&random, &partial));
        }
        // Two stickers of each of two pieces, so that there is often a choice.
        size_t missing[4];
        const PieceKind kind = partial.size == 3 && round % 4 == 1 ? PIECE_EDGE : PIECE_CORNER;
        const uint32_t first = random_below(&random, CORNER_COUNT);
        for (uint32_t i = 0; i < COUNT_OF(missing); i++) {
            const Slot slot = (Slot)(geometry->first[kind] + (first + i / 2) % CORNER_COUNT);
            missing[i] = geometry_facelet(geometry, slot, geometry->slots[slot].faces[i % 2]);
            partial.colors[missing[i]] = UNPAINTED;
        }
        unsigned colors[COUNT_OF(missing)] = {0};
        find_colors_by_trial(&partial, missing, COUNT_OF(missing), colors);
        assert_int_equal(deduction_fill(&partial), colors[0] != 0);
        impossible += colors[0] == 0;
        for (size_t i = 0; colors[0] != 0 && i < COUNT_OF(missing); i++) {
            const uint8_t color = partial.colors[missing[i]];
            undeduced += color == UNPAINTED;
            assert_true(color == UNPAINTED ? (colors[i] & (colors[i] - 1)) != 0
                                           : colors[i] == 1U << color);
        }
    }
    assert_true(undeduced > 0 && impossible > 0);
}

static void what_is_deduced_from_a_real_cube_is_that_cube(void **state) {
    (void)state;
    Random random = {18};
    for (int round = 0; round < 100; round++) {
        const PartialCube real = random_stickers(&random, 2 + round % 2, true);
        const size_t count = partial_cube_sticker_count(&real);
        const size_t area = partial_cube_face_area(&real);
        const size_t entered = round < 20 ? count - area : random_sticker(&random, &real);
        PartialCube partial = real;
        for (size_t facelet = entered; facelet < count; facelet++) {
            if (!partial_cube_is_center(&real, facelet)) {
                partial.colors[facelet] = UNPAINTED;
            }
        }
        assert_true(deduction_fill(&partial));
        for (size_t facelet = 0; facelet < count; facelet++) {
            assert_true(partial.colors[facelet] == UNPAINTED ||
                        partial.colors[facelet] == real.colors[facelet]);
        }
        // Two stickers of a corner tell the third, so five faces leave only edges open.
        assert_true(entered < count - area ||
                    partial_cube_missing(&partial) <= 4 * (real.size - 2));
    }
}

// Every repair must be solvable and new. Returns the place of the real cube among them.
static size_t assert_repaired(const PartialCube *entered, const PartialCube *real,
                              Repairs *repairs) {
    repairs_find(entered, repairs);
    size_t place = SIZE_MAX;
    for (size_t i = 0; i < repairs->list.count; i++) {
        const Repair *repair = &repairs->list.items[i];
        assert_true(is_solvable(&repair->cube));
        PartialCube slipped = repair->cube;
        for (Face face = 0; face < FACE_COUNT; face++) {
            turn_face(&slipped, face, repair->quarters[face]);
        }
        for (int k = 0; k < repair->change_count; k++) {
            assert_int_equal(slipped.colors[repair->changes[k].facelet], repair->changes[k].color);
            slipped.colors[repair->changes[k].facelet] = repair->changes[k].entered;
        }
        assert_true(partial_cube_equal(&slipped, entered));
        if (partial_cube_equal(&repair->cube, real)) {
            assert_true(place == SIZE_MAX);
            place = i;
        }
    }
    assert_true(place < repairs->list.count);
    return place;
}

static void any_turned_faces_are_put_right(void **state) {
    (void)state;
    Random random = {19};
    Repairs repairs = {0};
    for (int round = 0; round < 60; round++) {
        const PartialCube real = random_stickers(&random, 2 + round % 2, true);
        PartialCube entered = real;
        const uint32_t first = random_below(&random, FACE_COUNT);
        for (uint32_t i = 0; i <= (uint32_t)round / 2 % FACE_COUNT; i++) {
            turn_face(&entered, (Face)((first + i) % FACE_COUNT),
                      1 + (int)random_below(&random, 3));
        }
        if (!is_solvable(&entered)) {
            const size_t place = assert_repaired(&entered, &real, &repairs);
            assert_true(real.size == 2 || (place == 0 && repairs.likeliest_count == 1));
        }
    }
    repairs_free(&repairs);
}

static void one_or_two_wrong_stickers_are_among_the_repairs(void **state) {
    (void)state;
    Random random = {20};
    Repairs repairs = {0};
    for (int round = 0; round < 120; round++) {
        const PartialCube real = random_stickers(&random, 2 + round % 2, true);
        PartialCube entered = real;
        const size_t first = random_sticker(&random, &real);
        const size_t second = random_sticker(&random, &real);
        const bool has_two = round % 4 >= 2 && second != first;
        mistype(&random, &entered, first);
        if (has_two) {
            mistype(&random, &entered, second);
        }
        const size_t place = assert_repaired(&entered, &real, &repairs);
        assert_true(has_two || place < repairs.likeliest_count);
    }
    repairs_free(&repairs);
}

static void a_turned_face_is_found_despite_a_wrong_sticker(void **state) {
    (void)state;
    Random random = {21};
    Repairs repairs = {0};
    for (Face face = 0; face < FACE_COUNT; face++) {
        const PartialCube real = random_stickers(&random, 3, false);
        PartialCube entered = real;
        turn_face(&entered, face, 1);
        mistype(&random, &entered, random_sticker(&random, &real));
        assert_repaired(&entered, &real, &repairs);
    }
    repairs_free(&repairs);
}

static void a_flipped_edge_could_be_any_of_the_twelve(void **state) {
    (void)state;
    enum { UF_TOP = 7, UF_FRONT = 19 };
    const PartialCube real = random_stickers(&(Random){22}, 3, false);
    PartialCube entered = real;
    entered.colors[UF_TOP] = real.colors[UF_FRONT];
    entered.colors[UF_FRONT] = real.colors[UF_TOP];
    Repairs repairs = {0};
    assert_repaired(&entered, &real, &repairs);
    assert_int_equal(repairs.likeliest_count, EDGE_COUNT);
    repairs_find(&real, &repairs);
    assert_int_equal(repairs.list.count, 0);
    repairs_free(&repairs);
}

static void assert_typed(const PartialCube *cube, bool has_centers) {
    TypedStickers typed = {.start.partial = partial_cube_blank(cube->size)};
    for (size_t facelet = 0; facelet < partial_cube_sticker_count(cube); facelet++) {
        if (has_centers || !partial_cube_is_center(cube, facelet)) {
            assert_true(typed_stickers_add(&typed, (Face)cube->colors[facelet]));
            const CubeEntry entry = typed_stickers_read(&typed);
            // Someone who skips the centres of a real cube is never misread, even for a moment.
            assert_true(has_centers || !is_solvable(cube) ||
                        memcmp(entry.partial.colors, cube->colors, facelet + 1) == 0);
        }
    }
    assert_false(typed_stickers_add(&typed, FACE_U));
    const CubeEntry entry = typed_stickers_read(&typed);
    assert_true(partial_cube_equal(&entry.partial, cube));
}

static void centres_may_be_typed_or_skipped(void **state) {
    (void)state;
    Random random = {23};
    for (int round = 0; round < 6; round++) {
        Cube *simple = cube_after(3, round % 2 == 0 ? "" : "R2");
        PartialCube cube = round < 2 ? partial_cube_of(simple) : random_stickers(&random, 3, false);
        free(simple);
        assert_typed(&cube, false);
        assert_typed(&cube, true);
        turn_face(&cube, FACE_F, 1);
        mistype(&random, &cube, 0);
        assert_typed(&cube, false);
        assert_typed(&cube, true);
        cube = random_stickers(&random, 2 + round % 2, true);
        assert_typed(&cube, true);
    }
}

static void a_position_needs_no_centres(void **state) {
    (void)state;
    Random random = {24};
    for (int round = 0; round < 20; round++) {
        const PartialCube real = random_stickers(&random, 3, false);
        Buffer text = {0};
        for (size_t facelet = 0; facelet < MAX_PARTIAL_STICKERS; facelet++) {
            if (!partial_cube_is_center(&real, facelet)) {
                buffer_add_char(&text, FACES[real.colors[facelet]].letter);
            }
        }
        Report report = {0};
        Cube *cube = position_read(buffer_str(&text), 3, &report);
        const PartialCube read = partial_cube_of(cube);
        assert_true(partial_cube_equal(&read, &real));
        assert_int_equal(report.notice_count, 0);
        assert_int_equal(position_size(buffer_str(&text)), 3);
        free(cube);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deduction_agrees_with_trying_every_color),
        cmocka_unit_test(what_is_deduced_from_a_real_cube_is_that_cube),
        cmocka_unit_test(any_turned_faces_are_put_right),
        cmocka_unit_test(one_or_two_wrong_stickers_are_among_the_repairs),
        cmocka_unit_test(a_turned_face_is_found_despite_a_wrong_sticker),
        cmocka_unit_test(a_flipped_edge_could_be_any_of_the_twelve),
        cmocka_unit_test(centres_may_be_typed_or_skipped),
        cmocka_unit_test(a_position_needs_no_centres),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
