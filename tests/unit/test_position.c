// Reading and writing cube positions.
#include "puzzles/cube/rules/position.h"
#include "support/cubes.h"
#include "support/test.h"
#include "support/tsv.h"

static Buffer scrambled_position(Random *random, int size) {
    Cube *cube = cube_create(size);
    for (int i = 0; i < 20 + 3 * size; i++) {
        cube_turn(cube, random_turn(random, size));
    }
    Buffer text = {0};
    position_write(cube, &text);
    free(cube);
    return text;
}

static void assert_refused(Str text, int size, const char *says) {
    Report report = {0};
    assert_null(position_read(text, size, &report));
    assert_int_equal(report.status, STATUS_BAD_INPUT);
    assert_contains(report.error.text, says);
}

static void swap(char *a, char *b) {
    const char kept = *a;
    *a = *b;
    *b = kept;
}

static void a_position_survives_writing_and_reading_on_every_size(void **state) {
    (void)state;
    Random random = {1};
    for (int size = MIN_CUBE_SIZE; size <= MAX_CUBE_SIZE; size++) {
        Buffer text = scrambled_position(&random, size);
        assert_int_equal(position_size(buffer_str(&text)), size);
        Cube *cube = position_read(buffer_str(&text), size, NULL);
        assert_non_null(cube);
        assert_position(cube, text.data);
        free(cube);
        buffer_free(&text);
    }
}

static void faults_are_named_on_every_size(void **state) {
    (void)state;
    for (int size = MIN_CUBE_SIZE; size <= MAX_CUBE_SIZE; size++) {
        Cube *cube = cube_create(size);
        Buffer text = {0};
        position_write(cube, &text);
        assert_refused(str_from(buffer_str(&text), 1), size, "count again");
        swap(&text.data[geometry_facelet(cube->geometry, 0, FACE_R)],
             &text.data[geometry_facelet(cube->geometry, 0, FACE_F)]);
        assert_refused(buffer_str(&text), size, "the corner at URF is white-green-red");
        text.data[0] = 'D';
        assert_refused(buffer_str(&text), size, "each colour needs");
        text.data[0] = 'Q';
        assert_refused(buffer_str(&text), size, "\"Q\" is not a sticker");
        buffer_free(&text);
        free(cube);
    }
}

static void a_read_cube_turns_like_the_one_that_was_written(void **state) {
    (void)state;
    for (int size = 3; size <= 6; size++) {
        Cube *scramble = cube_after(size, "Rw U 2F' x D2 M");
        Buffer text = {0};
        position_write(scramble, &text);
        Cube *cube = position_read(buffer_str(&text), size, NULL);
        cube_repeat(cube, scramble, -1);
        assert_true(cube_is_solved(cube));
        buffer_free(&text);
        free(cube);
        free(scramble);
    }
}

static void colour_letters_case_and_spacing_are_free(void **state) {
    (void)state;
    Cube *cube = position_read(str("wwww RRRR\r\ngg gg\tYYYY ｏｏｏｏ bbBB\n"), 2, NULL);
    assert_position(cube, "UUUURRRRFFFFDDDDLLLLBBBB");
    free(cube);
}

static void mirrored_centres_are_refused(void **state) {
    (void)state;
    assert_refused(str("UUUUUUUUULLLLLLLLLFFFFFFFFFDDDDDDDDDRRRRRRRRRBBBBBBBBB"), 3, "centres");
}

// Twists, flips and swaps can be built from real pieces, so only a solver refuses them.
static void unsolvable_cubes_are_read_and_unbuildable_ones_refused(void **state) {
    (void)state;
    Tsv table = tsv_read("impossible.tsv");
    for (size_t i = 0; i < table.rows.count; i++) {
        const char *const *cells = table.rows.items[i].cells;
        Str fault = str(cells[1]);
        if (str_is(fault, "twist") || str_is(fault, "flip") || str_is(fault, "swap|parity")) {
            Cube *cube = position_read(str(cells[0]), 3, NULL);
            assert_position(cube, cells[0]);
            free(cube);
        } else {
            Buffer word = {0};
            buffer_add(&word, str_cut(&fault, "|"));
            assert_refused(str(cells[0]), 3, word.data);
            buffer_free(&word);
        }
    }
    tsv_free(&table);
}

static void moves_are_not_taken_for_a_position(void **state) {
    (void)state;
    assert_int_equal(position_size(str("RURURURURURURURURURURURU")), 0);
    assert_int_equal(position_size(str("U U U U R R R R F F F F D D D D L L L L B B B B")), 0);
    assert_int_equal(position_size(str("UUUURRRRFFFFDDDDLLLLBBBB'")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_survives_writing_and_reading_on_every_size),
        cmocka_unit_test(faults_are_named_on_every_size),
        cmocka_unit_test(a_read_cube_turns_like_the_one_that_was_written),
        cmocka_unit_test(colour_letters_case_and_spacing_are_free),
        cmocka_unit_test(mirrored_centres_are_refused),
        cmocka_unit_test(unsolvable_cubes_are_read_and_unbuildable_ones_refused),
        cmocka_unit_test(moves_are_not_taken_for_a_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
