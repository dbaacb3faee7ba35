// Tests the net, the last-layer view, masks, hints, arrows and colours of the puzzles other than
// the cube.
#include <string.h>

#include "export/frame_plan.h"
#include "puzzles/polyhedra/view/drawing.h"
#include "puzzles/polyhedra/view/plan.h"
#include "support/graphics/decoded_frames.h"
#include "support/graphics/render_fixture.h"
#include "support/process.h"
#include "support/test.h"

enum { MAX_SHADING = 24 };

static const Polyhedron *load(RenderFixture *fixture, PolyhedronKind kind, const char *moves,
                              ViewKind view) {
    render_fixture_load(fixture, model_of(kind)->name, moves);
    fixture->frame.view = (View){.kind = view};
    return (const Polyhedron *)fixture->frame.moment.before;
}

static PolyhedronLook *look_in(RenderFixture *fixture) {
    return LOOK_OF(PolyhedronLook, &fixture->frame.view);
}

static vec2s pixel_of(const RenderFixture *fixture, size_t facelet) {
    return scene_pixel_of(&fixture->scene, pick_of_cell((int32_t)facelet));
}

static size_t count_shapes(const Scene *scene, ShapeKind kind) {
    size_t count = 0;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        count += scene->shapes.items[i].kind == kind;
    }
    return count;
}

// It is in the picture in that colour, and a click finds it.
static void assert_sticker(const RenderFixture *fixture, Image image, size_t facelet, Color color) {
    const vec2s pixel = pixel_of(fixture, facelet);
    assert_in_range(color_distance(image_at(image, pixel), color), 0, MAX_SHADING);
    assert_int_equal(scene_pick(&fixture->scene, pixel)->pick, pick_of_cell((int32_t)facelet));
}

static void the_flat_views_show_their_stickers(void **state) {
    static const size_t IN_PLAN[] = {[PYRAMINX] = 27, [SKEWB] = 17,           [MEGAMINX] = 26,
                                     [FTO] = 27,      [MASTER_PYRAMINX] = 48, [KILOMINX] = 15};
    RenderFixture *fixture = *state;
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        const Model *model = model_of(kind);
        for (ViewKind view = VIEW_PLAN; view <= VIEW_NET; view++) {
            const Polyhedron *polyhedron = load(fixture, kind, "R U' L B R' U", view);
            const Image image = render_fixture_draw(fixture);
            assert_int_equal(count_shapes(&fixture->scene, SHAPE_TILE),
                             view == VIEW_NET ? model->facelet_count : IN_PLAN[kind]);
            for (size_t facelet = 0; facelet < model->facelet_count; facelet++) {
                if (view == VIEW_NET || polyhedron_plan_shows(model, facelet)) {
                    assert_sticker(fixture, image, facelet,
                                   model->faces[polyhedron_color(polyhedron, facelet)].color);
                }
            }
        }
    }
}

// At the end of a move that rotates or fades, the picture must be that of the next position.
static void a_move_in_a_flat_view_ends_where_the_next_begins(void **state) {
    static const char *const MOVES[] = {"R U", "R U'", "R L"};
    static Color before[FIXTURE_SIDE * FIXTURE_SIDE];
    RenderFixture *fixture = *state;
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
            load(fixture, kind, MOVES[i], VIEW_PLAN);
            Image rest = render_fixture_draw(fixture);
            rest.pixels = memcpy(before, rest.pixels, sizeof before);
            fixture->frame.moment = timeline_moment(&fixture->timeline, 1, 0.9999F);
            assert_true(image_distance(rest, render_fixture_draw(fixture)) < 2);
            fixture->frame.moment = timeline_moment(&fixture->timeline, 1, 0.5F);
            assert_true(image_distance(rest, render_fixture_draw(fixture)) > 2);
        }
    }
}

static void a_mask_follows_the_pieces(void **state) {
    RenderFixture *fixture = *state;
    const Polyhedron *skewb = load(fixture, SKEWB, "R U", VIEW_NET);
    buffer_set(&fixture->timeline.document.extras[POLYHEDRON_MASK],
               str("xxxxx........................."));
    const Image image = render_fixture_draw(fixture);
    for (size_t facelet = 0; facelet < skewb->model->facelet_count; facelet++) {
        assert_sticker(fixture, image, facelet,
                       polyhedron_color(skewb, facelet) == 0 ? skewb->model->faces[0].color
                                                             : UNPAINTED_STICKER);
    }
}

static void a_dimmed_grey_face_differs_from_a_masked_sticker(void **state) {
    (void)state;
    const Color grey = model_of(MEGAMINX)->faces[11].color;
    for (int is_light = 0; is_light < 2; is_light++) {
        assert_true(color_distance(masked_color(grey, DIMMED, is_light),
                                   masked_color(grey, GREYED, is_light)) > 24);
    }
}

static void hint_stickers_show_a_hidden_face(void **state) {
    RenderFixture *fixture = *state;
    load(fixture, PYRAMINX, "", VIEW_SOLID);
    const Color white = rgb(0xFFFFFF);
    assert_int_equal(
        image_patch(render_fixture_draw_on(fixture, white), HUE_YELLOW, FIXTURE_VIEWPORT).area, 0);
    look_in(fixture)->has_hint_stickers = true;
    assert_true(
        image_patch(render_fixture_draw_on(fixture, white), HUE_YELLOW, FIXTURE_VIEWPORT).area >
        1000);
}

static size_t count_arrows(RenderFixture *fixture, PolyhedronKind kind, const char *moves,
                           bool points_home) {
    Arrows arrows = {0};
    polyhedron_arrows_find(load(fixture, kind, moves, VIEW_SOLID), points_home, &arrows);
    const size_t count = arrows.count;
    ARRAY_FREE(&arrows);
    return count;
}

static void each_misplaced_piece_has_an_arrow(void **state) {
    assert_int_equal(count_arrows(*state, PYRAMINX, "R U R' U'", true), 3);
    assert_int_equal(count_arrows(*state, PYRAMINX, "y u", true), 0);
    assert_int_equal(count_arrows(*state, SKEWB, "R", false), 6);
    assert_int_equal(count_arrows(*state, MEGAMINX, "y U", true), 10);
    assert_int_equal(count_arrows(*state, FTO, "U", false), 3 + 3 + 6);
    // A turn of U that is left over after a last-layer algorithm is not shown.
    const size_t sune = count_arrows(*state, MEGAMINX, "R U R' U R U2' R'", true);
    assert_in_range(sune, 1, 9);
    assert_int_equal(count_arrows(*state, MEGAMINX, "R U R' U R U2' R' U2", true), sune);
}

static void an_arrow_shows_the_way_that_a_piece_went(void **state) {
    const Polyhedron *megaminx = load(*state, MEGAMINX, "U", VIEW_SOLID);
    Arrows arrows = {0};
    polyhedron_arrows_find(megaminx, false, &arrows);
    assert_int_equal(arrows.count, 10);
    for (size_t i = 0; i < arrows.count; i++) {
        assert_int_equal(polyhedron_sticker_at(megaminx, arrows.items[i].to), arrows.items[i].from);
        assert_int_equal(megaminx->model->facelets[arrows.items[i].to].face, 0);
    }
    ARRAY_FREE(&arrows);
}

// The centres of a skewb's top and bottom are joined by way of the front.
static void an_arrow_crosses_the_faces_on_its_way(void **state) {
    enum { FRONT_CENTER = 12 };
    RenderFixture *fixture = *state;
    for (ViewKind view = VIEW_SOLID; view <= VIEW_NET; view += 2) {
        load(fixture, SKEWB, "", view);
        look_in(fixture)->arrows = str("U2D2");
        const Image image = render_fixture_draw(fixture);
        assert_int_equal(hue_of(image_at(image, pixel_of(fixture, FRONT_CENTER))), HUE_BLUE);
    }
}

static void labels_name_every_sticker_of_the_net(void **state) {
    RenderFixture *fixture = *state;
    load(fixture, SKEWB, "R U", VIEW_NET);
    fixture->frame.view.has_labels = true;
    render_fixture_draw(fixture);
    assert_int_equal(count_shapes(&fixture->scene, SHAPE_LABEL), 30);
    assert_non_null(strstr(fixture->scene.text.data, "U0U1U2U3U4R0R1R2R3R4F0"));
}

static Color chosen_color(PolyhedronKind kind, PaletteChoice choice, size_t face) {
    PolyhedronPalette palette;
    assert_true(polyhedron_palette_choose(model_of(kind), choice, &palette, NULL));
    return polyhedron_palette_color(model_of(kind), &palette, face);
}

static void colors_can_be_chosen_and_held(void **state) {
    (void)state;
    const ModelFace *faces = model_of(MEGAMINX)->faces;
    const PaletteChoice own = {.colors = str("#123456,teal,red,lightblue")};
    assert_true(color_equal(chosen_color(PYRAMINX, own, 0), rgb(0x123456)));
    const PaletteChoice held = {.top = str("grey"), .front = str("light-blue")};
    assert_true(color_equal(chosen_color(MEGAMINX, held, 0), faces[11].color));
    assert_true(color_equal(chosen_color(MEGAMINX, held, 1), faces[10].color));
    assert_true(color_equal(chosen_color(MEGAMINX, held, 11), faces[0].color));
    const PaletteChoice american = {.top = str("gray")};
    assert_true(color_equal(chosen_color(MEGAMINX, american, 0), faces[11].color));
    const PaletteChoice turned = {.front = str("red")};
    assert_true(color_equal(chosen_color(PYRAMINX, turned, 3), model_of(PYRAMINX)->faces[3].color));
    const PaletteChoice colorblind = {.colors = str("colorblind")};
    for (size_t face = 0; face < MAX_FACES; face++) {
        const Color color = chosen_color(MEGAMINX, colorblind, face);
        assert_false(color_equal(color, faces[face].color));
        for (size_t other = 0; other < face; other++) {
            assert_true(color_distance(color, chosen_color(MEGAMINX, colorblind, other)) > 40);
        }
    }
}

static void assert_refused(const char *puzzle, const char *flag, const char *value,
                           const char *cause) {
    assert_outcome(
        run_cubehex(ARGS("render", "-p", puzzle, "R", "-o", "refused.svg", flag, value), NULL),
        STATUS_BAD_USAGE, cause);
}

static void options_that_do_not_fit_are_refused(void **state) {
    (void)state;
    assert_refused("skewb", "--supercube", NULL, "skewb has no use for --supercube");
    assert_refused("fto", "--hold", "z2", "fto has no use for --hold");
    assert_refused("pyraminx", "--top", "red", "has a corner on top");
    assert_refused("pyraminx", "--front", "white", "choose one of green, blue, red, yellow");
    assert_refused("pyraminx", "--colors", "red,blue",
                   "give four CSS names or #rrggbb for F R L D");
    assert_refused("pyraminx", "--arrows", "U0U1", "a face (F R L D) and a number from 0 to 8");
    assert_refused("skewb", "--arrows", "U0U5", "is not an arrow");
    assert_refused("megaminx", "--mask", "l4e", " star ");
}

// An export has a frame for each step, and playback stops at the same ones in the same time.
static void assert_steps(RenderFixture *fixture, PolyhedronKind kind, const char *move, int step,
                         size_t steps) {
    load(fixture, kind, move, VIEW_SOLID);
    Timeline *timeline = &fixture->timeline;
    const Pace pace = {.speed = 1, .steps_per_beat = RIGHT_ANGLE / step};
    FramePlan plan;
    assert_true(frame_plan_build(timeline, pace, (PlayedPart){0, 1}, INFINITY, &plan, NULL));
    assert_int_equal(plan.frames.count, steps + 1);
    for (size_t i = 0; i < steps; i++) {
        const float progress = (float)i / (float)steps;
        const double later = ((double)i + 0.5) / (double)steps;
        assert_float_equal(plan.frames.items[i].progress, progress, 1e-6F);
        assert_float_equal((float)playback_stepped(timeline, pace, later), progress, 1e-6F);
    }
    assert_float_equal((float)pace_timing(timeline, pace, 0).turn,
                       (float)steps / DEFAULT_STEPS_PER_SECOND, 1e-6F);
    ARRAY_FREE(&plan.frames);
}

static void a_turn_takes_the_nearest_whole_number_of_steps(void **state) {
    assert_steps(*state, PYRAMINX, "R'", 10, 12);
    assert_steps(*state, SKEWB, "x", 10, 9);
    assert_steps(*state, MEGAMINX, "R", 10, 7);
    assert_steps(*state, MEGAMINX, "R++", 10, 14);
    assert_steps(*state, MEGAMINX, "R", 15, 5);
    assert_steps(*state, MEGAMINX, "R", 90, 1);
    assert_steps(*state, FTO, "R", 45, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flat_views_show_their_stickers),
        cmocka_unit_test(a_move_in_a_flat_view_ends_where_the_next_begins),
        cmocka_unit_test(a_mask_follows_the_pieces),
        cmocka_unit_test(a_dimmed_grey_face_differs_from_a_masked_sticker),
        cmocka_unit_test(hint_stickers_show_a_hidden_face),
        cmocka_unit_test(each_misplaced_piece_has_an_arrow),
        cmocka_unit_test(an_arrow_shows_the_way_that_a_piece_went),
        cmocka_unit_test(an_arrow_crosses_the_faces_on_its_way),
        cmocka_unit_test(labels_name_every_sticker_of_the_net),
        cmocka_unit_test(colors_can_be_chosen_and_held),
        cmocka_unit_test(a_turn_takes_the_nearest_whole_number_of_steps),
    };
    const struct CMUnitTest program_tests[] = {
        cmocka_unit_test(options_that_do_not_fit_are_refused)};
    return cmocka_run_group_tests(tests, render_fixture_setup, render_fixture_teardown) +
           cmocka_run_group_tests(program_tests, scratch_enter, scratch_leave);
}
