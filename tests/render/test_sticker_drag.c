// Dragging the stickers of the twisty puzzles other than the cube.
#include "base/random.h"
#include "puzzles/polyhedra/notation/moves.h"
#include "puzzles/polyhedra/panel/turning/sticker_drag.h"
#include "puzzles/polyhedra/view/placement.h"
#include "support/graphics/render_fixture.h"
#include "support/test.h"

static const float LEAST_FACING = 0.45F; // a face any nearer to edge on is too thin to aim at

static const Model *set_up(RenderFixture *fixture, PolyhedronKind kind, Angle angle) {
    render_fixture_load(fixture, model_of(kind)->name, "");
    fixture->frame.view = (View){.has_angle = true, .angle = angle};
    frame_build(&fixture->frame, FIXTURE_VIEWPORT, &fixture->scene);
    return model_of(kind);
}

static Vector normal_of(const Model *model, size_t facelet) {
    return model->faces[model->facelets[facelet].face].normal;
}

static bool is_in_sight(const Scene *scene, const Model *model, size_t facelet) {
    const vec3s to_eye =
        camera_to_eye(&scene->camera, world_of_vector(model->facelets[facelet].center));
    return glms_vec3_dot(to_eye, world_of_vector(normal_of(model, facelet))) > LEAST_FACING;
}

// Takes hold of a sticker's middle, and pulls it in a direction for so many steps.
static StickerDrag pulled(const Scene *scene, const Model *model, size_t facelet, Vector direction,
                          float steps, bool is_wide) {
    const vec3s center = world_of_vector(model->facelets[facelet].center);
    const vec2s from = camera_project(&scene->camera, center);
    const vec2s way = drag_pull(&scene->camera, center, world_of_vector(vector_unit(direction)), 1);
    StickerDrag drag;
    assert_true(sticker_drag_begin(&drag, scene, model, from));
    assert_int_equal(drag.facelet, facelet);
    sticker_drag_follow(&drag, glms_vec2_muladds(way, 0.4F, from), is_wide);
    const float reach = glms_vec2_norm(drag.pull) * copysignf(steps, drag.angle.steps);
    sticker_drag_follow(&drag, glms_vec2_add(from, glms_vec2_scale_as(drag.pull, reach)), is_wide);
    return drag;
}

// Two layers may go the same way, so it is the sticker's path that is checked.
static void assert_follows(const Scene *scene, const Model *model, size_t facelet,
                           const Layer *layer, double sign) {
    const Vector normal = normal_of(model, facelet);
    const Vector along = vector_scale(vector_unit(vector_cross(normal, layer->axis)), sign);
    StickerDrag drag = pulled(scene, model, facelet, along, 1, false);
    LayerTurn turn;
    assert_true(sticker_drag_release(&drag, &turn));
    const Layer *made = &model->layers[turn.layer];
    assert_false(made->role == LAYER_ROTATION);
    assert_true(layer_has_slot(made, model->facelets[facelet].slot));
    const Vector went = vector_scale(vector_unit(vector_cross(normal, made->axis)), turn.amount);
    assert_true(vector_equal(went, along));
}

static int assert_stickers_follow(const Scene *scene, const Model *model) {
    int tried = 0;
    for (size_t facelet = 0; facelet < model->facelet_count; facelet++) {
        for (size_t i = 0; is_in_sight(scene, model, facelet) && i < model->layer_count; i++) {
            const Layer *layer = &model->layers[i];
            const bool is_usual = layer->role == LAYER_OUTER || layer->role == LAYER_OPPOSITE;
            if (is_usual && layer_has_slot(layer, model->facelets[facelet].slot) &&
                fabs(vector_dot(layer->axis, normal_of(model, facelet))) < 1 - TOLERANCE) {
                assert_follows(scene, model, facelet, layer, tried++ % 2 == 0 ? 1 : -1);
            }
        }
    }
    return tried;
}

static void every_sticker_goes_along_each_of_its_layers_from_any_angle(void **state) {
    RenderFixture *fixture = *state;
    Random random = {1};
    for (int kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        int tried = 0;
        for (int i = 0; i < 12; i++) {
            const Angle angle = {(float)random_below(&random, 360),
                                 (float)random_below(&random, 181) - 90};
            const Model *model = set_up(fixture, (PolyhedronKind)kind, angle);
            tried += assert_stickers_follow(&fixture->scene, model);
        }
        assert_true(tried > 100);
    }
}

// A drag on the front face. Its stickers count row by row from the top.
typedef struct FrontDrag {
    PolyhedronKind kind;
    size_t sticker;
    Vector direction;
    float steps;
    bool is_wide;
    const char *move;
} FrontDrag;

static size_t front_facelet(const Model *model, size_t sticker) {
    size_t facelet = 0;
    while (!str_equal(str(model->faces[model->facelets[facelet].face].name), str("F"))) {
        facelet++;
    }
    return facelet + sticker;
}

static void a_drag_makes_the_move_that_a_cuber_would_write(void **state) {
    static const FrontDrag DRAGS[] = {
        {PYRAMINX, 0, {-1, 0, 0}, 1, false, "u"},
        {PYRAMINX, 0, {-1, 0, 0}, 1, true, "U"},
        {PYRAMINX, 2, {1, 0, 0}, 1, false, "U'"},
        {PYRAMINX, 2, {-1, 0, 0}, 0.3F, false, "U"}, // a flick
        {PYRAMINX, 2, {-1, 0, 0}, 0.1F, false, ""},
        {PYRAMINX, 2, {-1, 0, 0}, 2, false, "U'"},
        {PYRAMINX, 2, {-1, 0, 0}, 3, false, ""},
        {PYRAMINX, 2, {-1, 0, 0}, 1, true, "y"},
        {PYRAMINX, 6, {1, 0, 0}, 1, false, "D"},
        {MASTER_PYRAMINX, 2, {-1, 0, 0}, 1, false, "U"},
        {MASTER_PYRAMINX, 2, {-1, 0, 0}, 1, true, "Uw"},
        {MASTER_PYRAMINX, 6, {-1, 0, 0}, 1, false, "Uw"},
        {SKEWB, 0, {-1, 0, 0}, 1, false, "L'"},
        {SKEWB, 0, {0, -1, 0}, 1, false, "UFR'"},
        // This half has the corner that scrambles keep still.
        {SKEWB, 1, {1, -1, 0}, 1, false, "UR'"},
        {MEGAMINX, 1, {-1, 0, 0}, 1, false, "U"},
        {MEGAMINX, 1, {1, 0, 0}, 2, false, "U2'"},
        {MEGAMINX, 1, {1, 0, 0}, 3, false, "U2"},
        {MEGAMINX, 1, {-1, 0, 0}, 1, true, "Uw"},
        {MEGAMINX, 5, {-1, 0, 0}, 1, false, "y"}, // the centre
        {FTO, 0, {-1, 0, 0}, 1, false, "U"},
        {FTO, 2, {-1, 0, 0}, 1, false, "2U"},
        {FTO, 6, {-1, 0, 0}, 1, false, "D'"},
    };
    RenderFixture *fixture = *state;
    for (const FrontDrag *wanted = DRAGS; wanted < DRAGS + COUNT_OF(DRAGS); wanted++) {
        const Model *model = set_up(fixture, wanted->kind, (Angle){0, 0});
        StickerDrag drag = pulled(&fixture->scene, model, front_facelet(model, wanted->sticker),
                                  wanted->direction, wanted->steps, wanted->is_wide);
        Buffer text = {0};
        buffer_add(&text, str(""));
        LayerTurn turn;
        if (sticker_drag_release(&drag, &turn)) {
            layer_turn_write(turn, &text);
        }
        assert_string_equal(text.data, wanted->move);
        buffer_free(&text);
    }
}

static void assert_upright_drag(const Scene *scene, const Model *model, size_t sticker, float down,
                                const char *wanted) {
    const Vector center = model->facelets[front_facelet(model, sticker)].center;
    const vec2s from = camera_project(&scene->camera, world_of_vector(center));
    StickerDrag drag;
    assert_true(sticker_drag_begin(&drag, scene, model, from));
    sticker_drag_follow(&drag, (vec2s){{from.x + 3, from.y}}, false); // an unsteady start
    sticker_drag_follow(&drag, (vec2s){{from.x, from.y + down * scene->camera.scale}}, false);
    LayerTurn turn;
    assert_true(sticker_drag_release(&drag, &turn));
    Buffer text = {0};
    layer_turn_write(turn, &text);
    assert_string_equal(text.data, wanted);
    buffer_free(&text);
}

static void a_rough_drag_turns_a_corner_and_not_a_face(void **state) {
    RenderFixture *fixture = *state;
    render_fixture_load(fixture, "pyraminx", "");
    fixture->frame.view = (View){0};
    frame_build(&fixture->frame, FIXTURE_VIEWPORT, &fixture->scene);
    assert_upright_drag(&fixture->scene, model_of(PYRAMINX), 7, -1.2F, "R");
    assert_upright_drag(&fixture->scene, model_of(PYRAMINX), 3, 1.2F, "R'");
}

static float steps_shown(const StickerDrag *drag) {
    Moment moment = {0};
    sticker_drag_show(drag, &moment);
    return moment.progress * (float)layer_turn_from_move(moment.move).amount;
}

static void a_layer_follows_the_hand_and_settles_only_when_let_go(void **state) {
    RenderFixture *fixture = *state;
    const Model *model = set_up(fixture, PYRAMINX, (Angle){0, 0});
    StickerDrag drag = pulled(&fixture->scene, model, 2, (Vector){-1, 0, 0}, 0.75F, false);
    drag_angle_snap_back(&drag.angle, 1);
    assert_float_equal(steps_shown(&drag), 0.75F, 0.001F);
    assert_true(sticker_drag_release(&drag, &(LayerTurn){0}));
    assert_float_equal(steps_shown(&drag), -0.25F, 0.001F);
    drag_angle_snap_back(&drag.angle, 1);
    assert_float_equal(steps_shown(&drag), 0, 0);
    assert_false(sticker_drag_begin(&drag, &fixture->scene, model, (vec2s){{2, 2}}));
}

static void the_plastic_between_stickers_can_be_held(void **state) {
    RenderFixture *fixture = *state;
    const Model *model = set_up(fixture, PYRAMINX, (Angle){0, 0});
    const vec2s middle =
        camera_project(&fixture->scene.camera, world_of_vector(model->faces[0].normal));
    StickerDrag drag;
    assert_null(scene_pick(&fixture->scene, middle));
    assert_true(sticker_drag_begin(&drag, &fixture->scene, model, middle));
    assert_true(vector_dot(drag.point, model->faces[0].normal) > 0.999);

    // Just on the tip's side of the cut below it.
    const Vector cut = vector_add(vector_scale(model->facelets[0].center, 0.53),
                                  vector_scale(model->facelets[2].center, 0.47));
    const vec2s pixel = camera_project(&fixture->scene.camera, world_of_vector(cut));
    assert_true(sticker_drag_begin(&drag, &fixture->scene, model, pixel));
    assert_int_equal(drag.facelet, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sticker_goes_along_each_of_its_layers_from_any_angle),
        cmocka_unit_test(a_drag_makes_the_move_that_a_cuber_would_write),
        cmocka_unit_test(a_rough_drag_turns_a_corner_and_not_a_face),
        cmocka_unit_test(a_layer_follows_the_hand_and_settles_only_when_let_go),
        cmocka_unit_test(the_plastic_between_stickers_can_be_held),
    };
    return cmocka_run_group_tests(tests, render_fixture_setup, render_fixture_teardown);
}
