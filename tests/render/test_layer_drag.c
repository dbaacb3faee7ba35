// Dragging the cube's layers.
#include "puzzles/cube/panel/layer_drag.h"
#include "puzzles/cube/view/drawing.h"
#include "puzzles/cube/view/look.h"
#include "scene/scene.h"
#include "support/cubes.h"
#include "support/graphics/render_fixture.h"
#include "support/test.h"

static const float PULL_SHARE = 0.4F;    // of the cube's side: about a quarter turn
static const float LEAST_FACING = 0.25F; // a face any nearer to edge on is too thin to aim at
static const vec2s UP = {{0, -1}};

static const CubeGeometry *set_up(RenderFixture *fixture, const char *puzzle, View view) {
    render_fixture_load(fixture, puzzle, "");
    fixture->frame.view = view;
    frame_build(&fixture->frame, FIXTURE_VIEWPORT, &fixture->scene);
    return ((const Cube *)fixture->frame.moment.before)->geometry;
}

// Pulls a sticker towards a neighbouring face, with a hand that is `stray` radians off. It must
// arrive on that face, and bring only its own layer.
static void assert_pull(const Scene *scene, const Camera *camera, const CubeGeometry *geometry,
                        const Shape *sticker, Face goal, float stray) {
    const vec2s from = camera_project(camera, sticker->pose.origin);
    const vec2s ahead = camera_project(
        camera, glms_vec3_muladds(world_of_point(FACES[goal].normal), 0.1F, sticker->pose.origin));
    const vec2s pull = glms_vec2_scale_as(glms_vec2_sub(ahead, from),
                                          PULL_SHARE * (float)geometry->size * camera->scale);
    LayerDrag drag;
    Turn turn;
    assert_true(layer_drag_begin(&drag, scene, geometry, from));
    assert_int_equal(drag.facelet, cell_of_pick(sticker->pick));
    layer_drag_follow(&drag, geometry, glms_vec2_add(from, glms_vec2_rotate(pull, stray)), false);
    assert_true(layer_drag_release(&drag, geometry->size, &turn));
    assert_int_equal(turn.first, turn.last);
    Cube *cube = cube_create(geometry->size);
    cube_turn(cube, turn_inverse(turn));
    assert_int_equal(cube_color(cube, drag.facelet), goal);
    free(cube);
}

// Tries about `count` of the stickers in sight, each in four directions. Returns how many it tried.
static int assert_pulls(const Scene *scene, const CubeGeometry *geometry, size_t count,
                        Random *random) {
    int tried = 0;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        Shape shape = scene->shapes.items[i];
        const Camera *camera = scene_camera_of(scene, &scene->shapes.items[i]);
        if (shape.kind == SHAPE_GRID) {
            const int row = (int)random_below(random, (uint32_t)shape.grid.rows);
            const int column = (int)random_below(random, (uint32_t)shape.grid.columns);
            shape = grid_cell(scene, &shape, row, column);
        }
        const vec3s to_eye = camera_to_eye(camera, shape.pose.origin);
        if (shape.pick == NO_PICK ||
            glms_vec3_dot(to_eye, pose_normal(shape.pose)) < LEAST_FACING ||
            random_below(random, (uint32_t)scene->shapes.count) >= count) {
            continue;
        }
        const Face face = geometry_facelet_face(geometry, (size_t)cell_of_pick(shape.pick));
        for (Face goal = 0; goal < FACE_COUNT; goal++) {
            if (FACES[goal].axis != FACES[face].axis) {
                assert_pull(scene, camera, geometry, &shape, goal,
                            glm_rad((float)random_below(random, 17) - 8));
            }
        }
        tried++;
    }
    return tried;
}

static void a_sticker_goes_where_it_is_pulled_from_any_angle(void **state) {
    static const char *const SIZES[] = {"2", "3", "4", "7", "17"};
    RenderFixture *fixture = *state;
    Random random = {1};
    int tried = 0;
    for (size_t i = 0; i < 40 * COUNT_OF(SIZES); i++) {
        View view = {
            .has_angle = true,
            .angle = {(float)random_below(&random, 360), (float)random_below(&random, 181) - 90}};
        LOOK_OF(CubeLook, &view)->has_back_view = i % 4 == 0;
        const CubeGeometry *geometry = set_up(fixture, SIZES[i % COUNT_OF(SIZES)], view);
        tried += assert_pulls(&fixture->scene, geometry, 8, &random);
    }
    assert_true(tried > 500);
}

// Holds a sticker of a 5x5 that is seen from the front, and pulls it up by some quarter turns.
static LayerDrag pulled_up(RenderFixture *fixture, int32_t column, float quarters, bool is_wide) {
    const CubeGeometry *geometry = set_up(fixture, "5", (View){.has_angle = true});
    const vec2s from = scene_pixel_of(&fixture->scene, pick_of_cell(FACE_F * 25 + 10 + column));
    LayerDrag drag;
    assert_true(layer_drag_begin(&drag, &fixture->scene, geometry, from));
    layer_drag_follow(&drag, geometry,
                      glms_vec2_muladds(UP, quarters * glms_vec2_norm(drag.pull[AXIS_X]), from),
                      is_wide);
    return drag;
}

static void assert_makes(LayerDrag drag, const char *wanted) {
    Turn turn;
    Buffer text = {0};
    buffer_add(&text, str(""));
    if (layer_drag_release(&drag, 5, &turn)) {
        turn_write(turn, &text);
    }
    assert_text(text, wanted);
}

static void a_layer_snaps_to_the_nearest_turn_and_a_flick_counts(void **state) {
    assert_makes(pulled_up(*state, 4, 0.1F, false), "");
    assert_makes(pulled_up(*state, 4, 0.3F, false), "R");
    assert_makes(pulled_up(*state, 4, -1.4F, false), "R'");
    assert_makes(pulled_up(*state, 4, 1.6F, false), "R2");
    assert_makes(pulled_up(*state, 4, 4.1F, false), "");
    assert_makes(pulled_up(*state, 1, 1, false), "2L'");
}

static void a_wide_drag_takes_the_layers_outside(void **state) {
    assert_makes(pulled_up(*state, 3, 1, true), "Rw");
    assert_makes(pulled_up(*state, 1, -1, true), "Lw");
    assert_makes(pulled_up(*state, 0, 1, true), "L'");
}

static float degrees_shown(RenderFixture *fixture, const LayerDrag *drag) {
    Frame frame = fixture->frame;
    layer_drag_show(drag, 5, &frame.moment);
    return frame_degrees(&frame);
}

static void a_layer_follows_the_hand_and_settles_only_when_let_go(void **state) {
    LayerDrag drag = pulled_up(*state, 4, 1.25F, false);
    drag_angle_snap_back(&drag.angle, 1);
    assert_float_equal(degrees_shown(*state, &drag), -112.5F, 0.1F);
    assert_true(layer_drag_release(&drag, 5, &(Turn){0}));
    assert_float_equal(degrees_shown(*state, &drag), -22.5F, 0.1F);
    drag_angle_snap_back(&drag.angle, 1);
    assert_float_equal(degrees_shown(*state, &drag), 0, 0);
}

static void the_background_cannot_be_held(void **state) {
    RenderFixture *fixture = *state;
    const CubeGeometry *geometry = set_up(fixture, "3", (View){0});
    assert_false(layer_drag_begin(&(LayerDrag){0}, &fixture->scene, geometry, (vec2s){{2, 2}}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sticker_goes_where_it_is_pulled_from_any_angle),
        cmocka_unit_test(a_layer_snaps_to_the_nearest_turn_and_a_flick_counts),
        cmocka_unit_test(a_wide_drag_takes_the_layers_outside),
        cmocka_unit_test(a_layer_follows_the_hand_and_settles_only_when_let_go),
        cmocka_unit_test(the_background_cannot_be_held),
    };
    return cmocka_run_group_tests(tests, render_fixture_setup, render_fixture_teardown);
}
