// Checking a cube that is being painted in.
#include "puzzles/cube/rules/position.h"
#include "puzzles/cube/solver/partial_check.h"
#include "puzzles/cube/solver/permutation.h"
#include "support/cubes.h"
#include "support/test.h"

// Anything but a face's letter is unpainted, and so is whatever follows the letters.
static PartialCube partial_cube_with(int size, const char *letters) {
    PartialCube partial = partial_cube_blank(size);
    for (size_t i = 0; letters[i]; i++) {
        partial.colors[i] = (uint8_t)face_with_letter((uint8_t)letters[i]);
    }
    return partial;
}

// `marked` names the slots whose stickers, and no others, must be marked.
static void assert_marked(const PartialCube *partial, const char *marked, const char *cause) {
    const CubeGeometry *geometry = geometry_of(partial->size);
    bool is_wrong[MAX_PARTIAL_STICKERS];
    Report report = {0};
    assert_int_equal(partial_cube_check(partial, is_wrong, &report), cause[0] == '\0');
    if (cause[0] != '\0') {
        assert_contains(report.error.text, cause);
    }
    Buffer names = {0};
    for (Slot slot = 0; slot < geometry_core(geometry); slot++) {
        const SlotInfo *info = &geometry->slots[slot];
        const bool is_marked = is_wrong[geometry_facelet(geometry, slot, info->faces[0])];
        for (int side = 1; side < info->face_count; side++) {
            assert_int_equal(is_wrong[geometry_facelet(geometry, slot, info->faces[side])],
                             is_marked);
        }
        if (is_marked) {
            buffer_add(&names, str(names.length > 0 ? " " : ""));
            geometry_write_name(geometry, slot, &names);
        }
    }
    assert_text(names, marked);
}

static void a_blank_cube_has_only_its_centres(void **state) {
    (void)state;
    const PartialCube partial = partial_cube_blank(3);
    assert_partial_cube(&partial, "????U????"
                                  "????R????"
                                  "????F????"
                                  "????D????"
                                  "????L????"
                                  "????B????");
    assert_int_equal(partial_cube_left(&partial, FACE_R), 8);
    assert_int_equal(partial_cube_missing(&partial), 48);
    assert_marked(&partial, "", "");
    const PartialCube small = partial_cube_with(2, "UUUUU");
    assert_int_equal(partial_cube_left(&small, FACE_U), -1);
    assert_int_equal(partial_cube_left(&small, FACE_R), 4);
}

static void a_real_cube_is_valid_and_one_wrong_sticker_is_marked(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        Cube *cube = random_cube(&random, 2 + i % 2);
        PartialCube partial = partial_cube_of(cube);
        free(cube);
        assert_marked(&partial, "", "");
        const uint32_t wrong =
            random_below(&random, (uint32_t)partial_cube_sticker_count(&partial));
        partial.colors[wrong] =
            (uint8_t)((partial.colors[wrong] + 1 + random_below(&random, 5)) % FACE_COUNT);
        bool is_wrong[MAX_PARTIAL_STICKERS];
        assert_false(partial_cube_check(&partial, is_wrong, NULL));
        assert_true(is_wrong[wrong]);
    }
}

static void each_fault_marks_its_own_pieces(void **state) {
    (void)state;
    static const struct {
        const char *letters;
        const char *marked;
        const char *cause;
    } CASES[] = {
        {"????UL????R", "UR", "no cube has this orange-red edge"},
        {"????U???UF???R??????R", "URF", "white-green-red corner run the wrong way round"},
        {"????U???UD???R??????R", "URF", "no cube has this white-yellow-red corner"},
        {"????UU?U??R??R?????R", "UR UF", "the white-red edge is there twice"},
        {"????R", "U R", "the red centre is there twice"},
        {"UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "URF", "twisted"},
        {"UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "UF", "flipped"},
        {"UUUUUUUUURFRRRRRRRFRFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "UR UF", "swapped"},
        {"UUUUDUUUURRRRRRRRRFFFFFFFFFDDDDUDDDDLLLLLLLLLBBBBBBBBB", "U R F D L B", "centres"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const PartialCube partial = partial_cube_with(3, CASES[i].letters);
        assert_marked(&partial, CASES[i].marked, CASES[i].cause);
    }
}

static void any_twisted_corner_is_found_however_the_cube_is_held(void **state) {
    (void)state;
    for (int i = 0; i < 2 * ORIENTATION_COUNT * CORNER_COUNT; i++) {
        Cube *cube = cube_create(2 + i % 2);
        const CubeGeometry *geometry = cube->geometry;
        cube_rotate(cube, (Orientation)(i / 2 % ORIENTATION_COUNT));
        const Slot slot = (Slot)(i / 2 / ORIENTATION_COUNT);
        const uint8_t *faces = geometry->slots[slot].faces;
        PartialCube partial = partial_cube_of(cube);
        for (int side = 0; side < 3; side++) {
            partial.colors[geometry_facelet(geometry, slot, faces[side])] =
                (uint8_t)cube_color(cube, geometry_facelet(geometry, slot, faces[(side + 1) % 3]));
        }
        Buffer name = {0};
        geometry_write_name(geometry, slot, &name);
        assert_marked(&partial, name.data, name.data);
        buffer_free(&name);
        free(cube);
    }
}

static void a_partial_cube_is_read_as_it_was_written_or_not_at_all(void **state) {
    (void)state;
    static const char *const WRONG[] = {"", "UUUURRRRFFFFDDDDLLLLBBB", "UUUURRRRFFFFDDDDLLLLBBB!",
                                        "UUUURRRRFFFFDDDDLLLLBBé"};
    static const char PARTIAL[] = "UFU?U????????R????????F??????B?D????????L????????B???D";
    PartialCube partial;
    assert_true(position_read_partial(str(PARTIAL), &partial));
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(position_read_partial(str(WRONG[i]), &partial));
    }
    Buffer text = {0};
    buffer_printf(&text, "%s%.42s", PARTIAL, PARTIAL); // as long as a 4x4
    assert_false(position_read_partial(buffer_str(&text), &partial));
    assert_partial_cube(&partial, PARTIAL);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_partial_cube_is_read_as_it_was_written_or_not_at_all),
        cmocka_unit_test(a_blank_cube_has_only_its_centres),
        cmocka_unit_test(a_real_cube_is_valid_and_one_wrong_sticker_is_marked),
        cmocka_unit_test(each_fault_marks_its_own_pieces),
        cmocka_unit_test(any_twisted_corner_is_found_however_the_cube_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
