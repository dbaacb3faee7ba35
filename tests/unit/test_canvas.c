#include "solver/canvas.h"
#include "support/cubes.h"
#include "support/solving.h"
#include "support/test.h"

// Anything but a face's letter is unpainted, and so is whatever follows the letters.
static Canvas canvas_with(int size, const char *letters) {
    Canvas canvas = canvas_blank(size);
    for (size_t i = 0; letters[i]; i++) {
        canvas.colors[i] = (uint8_t)face_with_letter((uint8_t)letters[i]);
    }
    return canvas;
}

// `marked` names the slots whose stickers, and no others, must be marked.
static void assert_verdict(const Canvas *canvas, const char *marked, const char *cause) {
    const Layout *layout = layout_of(canvas->size);
    bool is_wrong[MOST_CANVAS_STICKERS];
    Report report = {0};
    assert_int_equal(canvas_check(canvas, is_wrong, &report), cause[0] == '\0');
    if (cause[0] != '\0') {
        assert_contains(report.error.text, cause);
    }
    Buffer names = {0};
    for (Slot slot = 0; slot < layout_core(layout); slot++) {
        const SlotInfo *info = &layout->slots[slot];
        const bool is_marked = is_wrong[layout_facelet(layout, slot, info->faces[0])];
        for (int side = 1; side < info->face_count; side++) {
            assert_int_equal(is_wrong[layout_facelet(layout, slot, info->faces[side])], is_marked);
        }
        if (is_marked) {
            buffer_add(&names, str(names.length > 0 ? " " : ""));
            layout_write_name(layout, slot, &names);
        }
    }
    assert_text(names, marked);
}

static void a_blank_canvas_has_only_its_centres(void **state) {
    (void)state;
    const Canvas canvas = canvas_blank(3);
    Buffer letters = {0};
    canvas_write(&canvas, &letters);
    assert_text(letters, "????U????"
                         "????R????"
                         "????F????"
                         "????D????"
                         "????L????"
                         "????B????");
    assert_int_equal(canvas_left(&canvas, FACE_R), 8);
    assert_int_equal(canvas_left(&canvas, UNPAINTED), -48);
    assert_verdict(&canvas, "", "");
    const Canvas small = canvas_with(2, "UUUUU");
    assert_int_equal(canvas_left(&small, FACE_U), -1);
    assert_int_equal(canvas_left(&small, FACE_R), 4);
}

static void a_real_cube_is_sound_and_one_wrong_sticker_is_marked(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        Cube *cube = random_cube(&random, 2 + i % 2);
        Canvas canvas = canvas_of(cube);
        free(cube);
        assert_verdict(&canvas, "", "");
        const uint32_t wrong = random_below(&random, (uint32_t)canvas_sticker_count(&canvas));
        canvas.colors[wrong] =
            (uint8_t)((canvas.colors[wrong] + 1 + random_below(&random, 5)) % FACE_COUNT);
        bool is_wrong[MOST_CANVAS_STICKERS];
        assert_false(canvas_check(&canvas, is_wrong, NULL));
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
        const Canvas canvas = canvas_with(3, CASES[i].letters);
        assert_verdict(&canvas, CASES[i].marked, CASES[i].cause);
    }
}

static void any_twisted_corner_is_found_however_the_cube_is_held(void **state) {
    (void)state;
    for (int i = 0; i < 2 * ORIENTATION_COUNT * CORNER_COUNT; i++) {
        Cube *cube = cube_create(2 + i % 2);
        const Layout *layout = cube->layout;
        cube_rotate(cube, (Orientation)(i / 2 % ORIENTATION_COUNT));
        const Slot slot = (Slot)(i / 2 / ORIENTATION_COUNT);
        const uint8_t *faces = layout->slots[slot].faces;
        Canvas canvas = canvas_of(cube);
        for (int side = 0; side < 3; side++) {
            canvas.colors[layout_facelet(layout, slot, faces[side])] =
                (uint8_t)cube_color(cube, layout_facelet(layout, slot, faces[(side + 1) % 3]));
        }
        Buffer name = {0};
        layout_write_name(layout, slot, &name);
        assert_verdict(&canvas, name.data, name.data);
        buffer_free(&name);
        free(cube);
    }
}

static void a_canvas_is_read_as_it_was_written_or_not_at_all(void **state) {
    (void)state;
    static const char *const WRONG[] = {"", "UUUURRRRFFFFDDDDLLLLBBB", "UUUURRRRFFFFDDDDLLLLBBB!",
                                        "UUUURRRRFFFFDDDDLLLLBBé"};
    static const char SKETCH[] = "UFU?U????????R????????F??????B?D????????L????????B???D";
    Canvas canvas;
    assert_true(canvas_read(str(SKETCH), &canvas));
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(canvas_read(str(WRONG[i]), &canvas));
    }
    Buffer text = {0};
    buffer_printf(&text, "%s%.42s", SKETCH, SKETCH); // as long as a 4x4
    assert_false(canvas_read(buffer_str(&text), &canvas));
    buffer_resize(&text, 0);
    canvas_write(&canvas, &text);
    assert_text(text, SKETCH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_canvas_is_read_as_it_was_written_or_not_at_all),
        cmocka_unit_test(a_blank_canvas_has_only_its_centres),
        cmocka_unit_test(a_real_cube_is_sound_and_one_wrong_sticker_is_marked),
        cmocka_unit_test(each_fault_marks_its_own_pieces),
        cmocka_unit_test(any_twisted_corner_is_found_however_the_cube_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
