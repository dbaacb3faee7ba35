// Tests the cube's net, diagram, masks, hints, arrows and caption.
#include <string.h>

#include "puzzles/cube/view/look.h"
#include "support/cubes.h"
#include "support/graphics/render_fixture.h"
#include "support/test.h"

static const char SCRAMBLE[] = "R U2 Fw' L D' B Rw U F2";
static const Hue FACE_HUES[] = {HUE_WHITE, HUE_RED, HUE_GREEN, HUE_YELLOW, HUE_ORANGE, HUE_BLUE};
static const Face HIDDEN_FACES[] = {FACE_D, FACE_L, FACE_B};

static Image draw(RenderFixture *fixture, const char *puzzle, const char *moves, View view) {
    render_fixture_load(fixture, puzzle, moves);
    fixture->frame.view = view;
    return render_fixture_draw(fixture);
}

static View view_with(ViewKind kind, CubeLook look) {
    View view = {.kind = kind};
    *LOOK_OF(CubeLook, &view) = look;
    return view;
}

static Image draw_masked(RenderFixture *fixture, const char *moves, const char *mask, View view) {
    draw(fixture, "3", moves, view);
    buffer_set(&fixture->timeline.document.extras[CUBE_MASK], str(mask));
    return render_fixture_draw(fixture);
}

static vec2s pixel_of(const RenderFixture *fixture, size_t facelet) {
    return scene_pixel_of(&fixture->scene, pick_of_cell((int32_t)facelet));
}

static Patch patch_of(Image image, Hue hue) {
    return image_patch(image, hue, FIXTURE_VIEWPORT);
}

static void assert_stickers(const RenderFixture *fixture, Image image, size_t first, size_t count) {
    const Cube *cube = (const Cube *)fixture->frame.moment.before;
    for (size_t facelet = first; facelet < first + count; facelet++) {
        assert_int_equal(hue_of(image_at(image, pixel_of(fixture, facelet))),
                         FACE_HUES[cube_color(cube, facelet)]);
    }
}

// `across` and `down` are -1, 0 or 1.
static void assert_lies(vec2s pixel, vec2s from, int across, int down) {
    const vec2s offset = glms_vec2_sub(pixel, from);
    assert_int_equal((offset.x > 2) - (offset.x < -2), across);
    assert_int_equal((offset.y > 2) - (offset.y < -2), down);
}

static void the_net_shows_every_sticker(void **state) {
    assert_stickers(*state, draw(*state, "2", SCRAMBLE, (View){.kind = VIEW_NET}), 0, 24);
    assert_stickers(*state, draw(*state, "5", SCRAMBLE, (View){.kind = VIEW_NET}), 0, 150);
}

static void a_large_cube_has_few_shapes_and_every_sticker(void **state) {
    enum { SIZE = 12, AREA = SIZE * SIZE };
    RenderFixture *fixture = *state;
    static const char MOVES[] = "3Rw 5U 2-7Fw' 4Lw2 6D B";
    assert_stickers(fixture, draw(fixture, "12", MOVES, (View){.kind = VIEW_NET}), 0,
                    (size_t)6 * AREA);
    assert_stickers(fixture, draw(fixture, "12", MOVES, (View){0}), 0, (size_t)3 * AREA);
    const size_t shape_count = fixture->scene.shapes.count;
    for (int32_t facelet = 0; facelet < 3 * AREA; facelet++) {
        assert_int_equal(scene_pick_id(&fixture->scene, pixel_of(fixture, (size_t)facelet)),
                         pick_of_cell(facelet));
    }
    draw(fixture, "64", MOVES, (View){0});
    assert_int_equal(fixture->scene.shapes.count, shape_count);
}

// As a turn begins, each of the three groups of layers has its own share of a face.
static void a_large_cube_keeps_its_stickers_when_layers_part(void **state) {
    static const char *const MOVES[] = {"3Rw 5U 2F 3-4Rw", "3Rw 5U 2F 2-5Uw", "3Rw 5U 2F 7F"};
    RenderFixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        render_fixture_load(fixture, "12", MOVES[i]);
        fixture->frame = frame_at(&CUBE_VIEW, &fixture->timeline, 3, 1e-4F);
        assert_stickers(fixture, render_fixture_draw(fixture), 0, (size_t)3 * 12 * 12);
    }
}

static void the_net_unfolds_around_the_front(void **state) {
    const Image image = draw(*state, "3", "", (View){.kind = VIEW_NET});
    const vec2s front = patch_of(image, HUE_GREEN).center;
    assert_lies(patch_of(image, HUE_WHITE).center, front, 0, -1);
    assert_lies(patch_of(image, HUE_YELLOW).center, front, 0, 1);
    assert_lies(patch_of(image, HUE_ORANGE).center, front, -1, 0);
    assert_lies(patch_of(image, HUE_RED).center, front, 1, 0);
    assert_lies(patch_of(image, HUE_BLUE).center, patch_of(image, HUE_RED).center, 1, 0);
    assert_lies(pixel_of(*state, 18), front, -1, -1);
    assert_lies(pixel_of(*state, 20), front, 1, -1);
}

static void the_plan_shows_the_top_with_each_side_sticker_by_its_piece(void **state) {
    static const struct {
        Face face;
        int across;
        int down;
    } SIDES[] = {{FACE_F, 0, 1}, {FACE_R, 1, 0}, {FACE_B, 0, -1}, {FACE_L, -1, 0}};
    const CubeGeometry *geometry = geometry_of(3);
    const Image image = draw(*state, "3", SCRAMBLE, (View){.kind = VIEW_PLAN});
    assert_stickers(*state, image, 0, 9);
    for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
        const size_t first = 9 * (size_t)SIDES[side].face;
        assert_stickers(*state, image, first, 3);
        for (size_t facelet = first; facelet < first + 3; facelet++) {
            const size_t top = geometry_facelet(geometry, geometry->facelet_slots[facelet], FACE_U);
            assert_lies(pixel_of(*state, facelet), pixel_of(*state, top), SIDES[side].across,
                        SIDES[side].down);
        }
    }
}

static void a_mask_greys_and_a_palette_repaints(void **state) {
    View view = {.kind = VIEW_PLAN};
    assert_true(palette_choose((PaletteChoice){.top = str("yellow")},
                               &LOOK_OF(CubeLook, &view)->palette, NULL));
    const Image image = draw_masked(*state, "F", "oll", view);
    assert_int_equal(hue_of(image_at(image, pixel_of(*state, 4))), HUE_YELLOW);
    assert_int_equal(hue_of(image_at(image, pixel_of(*state, 7))), HUE_GREY);
    assert_int_equal(hue_of(image_at(image, pixel_of(*state, 9))), HUE_YELLOW);
    assert_int_equal(hue_of(image_at(image, pixel_of(*state, 11))), HUE_GREY);
}

// Hints are translucent, so they need a background to have a hue.
static Image draw_on_black(RenderFixture *fixture, CubeLook look) {
    draw(fixture, "3", "", view_with(VIEW_SOLID, look));
    return render_fixture_draw_on(fixture, rgb(0));
}

static void hints_float_beyond_the_hidden_faces(void **state) {
    enum { FEW = 20, MANY = 500 };
    Image image = draw_on_black(*state, (CubeLook){0});
    for (size_t i = 0; i < COUNT_OF(HIDDEN_FACES); i++) {
        assert_in_range(patch_of(image, FACE_HUES[HIDDEN_FACES[i]]).area, 0, FEW);
    }
    image = draw_on_black(*state, (CubeLook){.has_hint_stickers = true});
    const vec2s middle = rect_center(FIXTURE_VIEWPORT);
    for (size_t i = 0; i < COUNT_OF(HIDDEN_FACES); i++) {
        assert_true(patch_of(image, FACE_HUES[HIDDEN_FACES[i]]).area > MANY);
    }
    assert_lies(patch_of(image, HUE_ORANGE).center, middle, -1, -1);
    assert_lies(patch_of(image, HUE_BLUE).center, middle, 1, -1);
    assert_true(patch_of(image, HUE_YELLOW).center.y > patch_of(image, HUE_GREEN).center.y);
}

static void the_back_view_shows_the_rest_of_the_stickers(void **state) {
    const RenderFixture *fixture = *state;
    const Image image =
        draw(*state, "3", SCRAMBLE, view_with(VIEW_SOLID, (CubeLook){.has_back_view = true}));
    const Cube *cube = (const Cube *)fixture->frame.moment.before;
    uint64_t seen = 0;
    for (size_t i = 0; i < fixture->scene.shapes.count; i++) {
        const Shape *shape = &fixture->scene.shapes.items[i];
        if (shape->pick != NO_PICK) {
            const size_t facelet = (size_t)cell_of_pick(shape->pick);
            const vec2s pixel =
                camera_project(scene_camera_of(&fixture->scene, shape), shape->pose.origin);
            assert_int_equal(hue_of(image_at(image, pixel)), FACE_HUES[cube_color(cube, facelet)]);
            seen |= UINT64_C(1) << facelet;
        }
    }
    assert_int_equal(seen, (UINT64_C(1) << 54) - 1);
}

// The mark's head is heavier than its tail, so its centre of mass leans the way that it points.
static void assert_mark_points(RenderFixture *fixture, const char *moves, int across, int down) {
    const Image image =
        draw(fixture, "3", moves, view_with(VIEW_PLAN, (CubeLook){.is_supercube = true}));
    const vec2s middle = pixel_of(fixture, 4);
    const float reach = 0.35F * fixture->scene.camera.scale;
    const Patch ink = image_patch(image, HUE_GREY,
                                  (Rect){middle.x - reach, middle.y - reach, 2 * reach, 2 * reach});
    assert_true(ink.area > 0);
    assert_lies(ink.center, middle, across, down);
    assert_stickers(fixture, image, 0, 4);
}

static void a_supercube_mark_turns_with_its_centre(void **state) {
    assert_mark_points(*state, "", 0, -1);
    assert_mark_points(*state, "U", 1, 0);
    assert_mark_points(*state, "U'", -1, 0);
    assert_mark_points(*state, "(R U R' U)5", 0, 1);
}

static void an_arrow_crosses_the_stickers_between_its_ends(void **state) {
    const Image image =
        draw(*state, "3", "", view_with(VIEW_PLAN, (CubeLook){.arrows = str("U0U8")}));
    assert_int_equal(hue_of(image_at(image, pixel_of(*state, 4))), HUE_BLACK);
    assert_stickers(*state, image, 1, 3);
}

static void an_arrow_between_edges_has_a_colour_of_its_own(void **state) {
    const Image image =
        draw(*state, "3", "", view_with(VIEW_PLAN, (CubeLook){.arrows = str("U1U7")}));
    assert_int_equal(hue_of(image_at(image, pixel_of(*state, 4))), HUE_BLUE);
}

static Patch highlight_at(RenderFixture *fixture, double time) {
    const View view = fixture->frame.view;
    fixture->frame =
        frame_at(fixture->frame.puzzle, &fixture->timeline, (size_t)time, (float)fmod(time, 1));
    fixture->frame.view = view;
    return patch_of(render_fixture_draw(fixture), HUE_BLUE);
}

static void the_caption_highlights_the_current_move(void **state) {
    RenderFixture *fixture = *state;
    draw_masked(fixture, "R U F", "oll",
                (View){.kind = VIEW_PLAN, .has_caption = true, .is_light = true});
    assert_int_equal(highlight_at(fixture, 0).area, 0);
    const Patch first = highlight_at(fixture, 0.5);
    const Patch second = highlight_at(fixture, 2);
    const Patch third = highlight_at(fixture, 3);
    assert_true(first.area > 0);
    assert_lies(second.center, first.center, 1, 0);
    assert_lies(third.center, second.center, 1, 0);
    assert_lies(second.center, pixel_of(fixture, 19), 0, 1);
}

static void a_painting_hides_the_mask_only_in_a_still(void **state) {
    RenderFixture *fixture = *state;
    CubeLook look = {0};
    memset(look.painted, 'R', MAX_PAINTED_STICKERS);
    Image image = draw_masked(fixture, "", "oll", view_with(VIEW_NET, look));
    assert_int_equal(hue_of(image_at(image, pixel_of(fixture, 22))), HUE_RED);
    fixture->frame.is_animation = true;
    image = render_fixture_draw(fixture);
    assert_int_equal(hue_of(image_at(image, pixel_of(fixture, 4))), HUE_WHITE);
    assert_int_equal(hue_of(image_at(image, pixel_of(fixture, 18))), HUE_GREY);
}

// The letters in the order in which they are drawn.
static void assert_letters(RenderFixture *fixture, const char *moves, const char *mask, View view,
                           const char *wanted) {
    view.has_labels = true;
    draw_masked(fixture, moves, mask, view);
    assert_string_equal(buffer_str(&fixture->scene.text).data, wanted);
}

static void letters_stay_on_their_stickers_in_every_view(void **state) {
    assert_letters(*state, "", "", (View){0},
                   "AABDBDCC"
                   "MMNPNPOO"
                   "IIJLJLKK");
    assert_letters(*state, "U", "", (View){.kind = VIEW_PLAN},
                   "MMN"
                   "QQR"
                   "EEF"
                   "IIJ"
                   "DDACACBB");
    assert_letters(*state, "x2", "ll", (View){.kind = VIEW_NET},
                   "NMM"
                   "RQQ"
                   "AABDBDCC"
                   "FEE"
                   "JII");
}

static void a_plan_has_no_arrow_that_leaves_it(void **state) {
    const View view = view_with(VIEW_PLAN, (CubeLook){.arrows = str("auto")});
    const Patch black = patch_of(draw(*state, "3", "R2", view), HUE_BLACK);
    const Patch plain = patch_of(draw(*state, "3", "R2", (View){.kind = VIEW_PLAN}), HUE_BLACK);
    assert_int_equal(black.area, plain.area);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_net_shows_every_sticker),
        cmocka_unit_test(a_large_cube_has_few_shapes_and_every_sticker),
        cmocka_unit_test(a_large_cube_keeps_its_stickers_when_layers_part),
        cmocka_unit_test(the_net_unfolds_around_the_front),
        cmocka_unit_test(the_plan_shows_the_top_with_each_side_sticker_by_its_piece),
        cmocka_unit_test(a_mask_greys_and_a_palette_repaints),
        cmocka_unit_test(a_painting_hides_the_mask_only_in_a_still),
        cmocka_unit_test(hints_float_beyond_the_hidden_faces),
        cmocka_unit_test(the_back_view_shows_the_rest_of_the_stickers),
        cmocka_unit_test(a_supercube_mark_turns_with_its_centre),
        cmocka_unit_test(an_arrow_crosses_the_stickers_between_its_ends),
        cmocka_unit_test(an_arrow_between_edges_has_a_colour_of_its_own),
        cmocka_unit_test(letters_stay_on_their_stickers_in_every_view),
        cmocka_unit_test(the_caption_highlights_the_current_move),
        cmocka_unit_test(a_plan_has_no_arrow_that_leaves_it),
    };
    return cmocka_run_group_tests(tests, render_fixture_setup, render_fixture_teardown);
}
