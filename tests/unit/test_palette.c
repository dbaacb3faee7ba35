// Tests choosing the cube's colours and which are on top and in front.
#include "puzzles/cube/view/palette.h"
#include "support/test.h"

static Palette palette_of(const char *colors, const char *top, const char *front) {
    Palette palette;
    assert_true(palette_choose((PaletteChoice){str(colors), str(top), str(front)}, &palette, NULL));
    return palette;
}

static void assert_refused(const char *colors, const char *top, const char *front,
                           const char *part) {
    Palette palette;
    Report report = {0};
    assert_false(
        palette_choose((PaletteChoice){str(colors), str(top), str(front)}, &palette, &report));
    assert_int_equal(report.status, STATUS_BAD_USAGE);
    assert_contains(report.error.text, part);
}

static void assert_painted(const Palette *palette, Face face, Color color) {
    assert_true(color_equal(palette_color(palette, face), color));
}

// The face that is on the right of someone who holds a cube this way.
static Face right_of(Face top, Face front) {
    const int turn = (int)FACES[front].axis == ((int)FACES[top].axis + 1) % AXIS_COUNT ? 1 : -1;
    return face_on((Axis)(AXIS_X + AXIS_Y + AXIS_Z - FACES[top].axis - FACES[front].axis),
                   turn * FACES[top].sign * FACES[front].sign);
}

static void assert_held(const char *colors, Face top, Face front) {
    const Palette resting = palette_of(colors, "", "");
    const Palette held = palette_of(colors, FACES[top].color_name, FACES[front].color_name);
    const Face sources[] = {[FACE_U] = top, [FACE_R] = right_of(top, front), [FACE_F] = front};
    for (Face face = FACE_U; face <= FACE_F; face++) {
        assert_painted(&held, face, palette_color(&resting, sources[face]));
        assert_painted(&held, face_opposite(face),
                       palette_color(&resting, face_opposite(sources[face])));
    }
}

static void all_24_orientations_keep_the_handedness(void **state) {
    (void)state;
    int count = 0;
    for (Face top = 0; top < FACE_COUNT; top++) {
        for (Face front = 0; front < FACE_COUNT; front++) {
            if (FACES[top].axis != FACES[front].axis) {
                assert_held("", top, front);
                assert_held("colorblind", top, front);
                count++;
            }
        }
    }
    assert_int_equal(count, 24);
    const Palette palette = palette_of("", "yellow", "green");
    assert_painted(&palette, FACE_R, FACES[FACE_L].color);
}

static void one_colour_is_enough_to_hold_the_cube(void **state) {
    (void)state;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Palette by_top = palette_of("", FACES[face].color_name, "");
        const Palette by_front =
            palette_of("", "", (const char[]){FACES[face].color_name[0], '\0'});
        assert_painted(&by_top, FACE_U, FACES[face].color);
        assert_painted(&by_front, FACE_F, FACES[face].color);
    }
}

static void an_impossible_pair_is_answered_with_the_possible_ones(void **state) {
    (void)state;
    for (Face top = 0; top < FACE_COUNT; top++) {
        for (Face side = 0; side < FACE_COUNT; side++) {
            const char *name = FACES[top].color_name;
            if (FACES[side].axis != FACES[top].axis) {
                assert_refused("", name, name, FACES[side].color_name);
                assert_refused("", name, FACES[face_opposite(top)].color_name,
                               FACES[side].color_name);
            }
        }
    }
    assert_refused("", "white", "yellow", "one of red, green, orange, blue");
    assert_refused("", "purple", "", "white, yellow, green, blue, red or orange");
}

static void six_colours_paint_the_faces_in_order(void **state) {
    (void)state;
    static const char LIST[] = "black, #123456,green,#fff,purple ,blue";
    const Palette palette = palette_of(LIST, "", "");
    const Color wanted[] = {rgb(0),        rgb(0x123456), FACES[FACE_F].color,
                            rgb(0xFFFFFF), rgb(0x800080), FACES[FACE_B].color};
    assert_memory_equal(palette.colors, wanted, sizeof wanted);
    const Palette held = palette_of(LIST, "purple", "black");
    assert_painted(&held, FACE_U, rgb(0x800080));
    assert_painted(&held, FACE_F, rgb(0));
}

static void a_bad_list_names_the_place(void **state) {
    (void)state;
    assert_refused("white,red,grene,yellow,orange,blue", "", "", "number 3, \"grene\"");
    assert_refused("white,none,green,yellow,orange,blue", "", "", "number 2, \"none\"");
    assert_refused("white,red", "", "", "number 3");
    assert_refused("white,red,green,yellow,orange,blue,pink", "", "", "number 7, \"pink\"");
}

static void colour_blind_red_differs_from_its_neighbours_in_lightness(void **state) {
    (void)state;
    const Palette palette = palette_of("colourblind", "", "");
    const float red = color_lightness(palette_color(&palette, FACE_R));
    assert_true(color_lightness(palette_color(&palette, FACE_F)) > red + 0.2F);
    assert_true(color_lightness(palette_color(&palette, FACE_L)) > red + 0.2F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_24_orientations_keep_the_handedness),
        cmocka_unit_test(one_colour_is_enough_to_hold_the_cube),
        cmocka_unit_test(an_impossible_pair_is_answered_with_the_possible_ones),
        cmocka_unit_test(six_colours_paint_the_faces_in_order),
        cmocka_unit_test(a_bad_list_names_the_place),
        cmocka_unit_test(colour_blind_red_differs_from_its_neighbours_in_lightness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
