// Tests the 3D pictures of the twisty puzzles other than the cube: against rays that are cast at
// their pieces, and against the WCA's words for each move.
#include "base/random.h"
#include "puzzles/polyhedra/rules/polyhedron.h"
#include "puzzles/polyhedra/view/placement.h"
#include "render/border.h"
#include "support/graphics/decoded_frames.h"
#include "support/graphics/render_fixture.h"
#include "support/test.h"

enum { RAYS_A_PICTURE = 320, HITS_NOTHING = -1, HITS_INNER_SIDE = -2, HITS_SEVERAL = -3 };

typedef struct Piece {
    size_t space_count;
    HalfSpace spaces[MAX_PIECE_SPACES];
} Piece;

// The puzzle as a frame shows it, worked out piece by piece and without the view's code.
typedef struct Pieces {
    const Model *model;
    const Layer *layer; // that is turning
    Piece items[MAX_SLOTS];
} Pieces;

static const Model *load(RenderFixture *fixture, PolyhedronKind kind, const char *moves) {
    render_fixture_load(fixture, model_of(kind)->name, moves);
    return model_of(kind);
}

static float random_between(Random *random, float low, float high) {
    return low + (high - low) * (float)(1 + random_below(random, 9999)) / 10000;
}

static void turn_part_way(RenderFixture *fixture, const Model *model, size_t layer, int32_t amount,
                          float progress) {
    fixture->frame.moment.move = layer_turn_to_move(
        (LayerTurn){.amount = amount, .kind = (uint8_t)model->kind, .layer = (uint8_t)layer});
    fixture->frame.moment.progress = progress;
}

static void look_from_anywhere(RenderFixture *fixture, Random *random) {
    fixture->frame.view.has_angle = true;
    fixture->frame.view.angle.yaw = random_between(random, 0, 360);
    fixture->frame.view.angle.pitch = random_between(random, -90, 90);
}

// This is where the most of the inner sides is seen.
static void look_along(RenderFixture *fixture, Vector axis) {
    fixture->frame.view.angle =
        (Angle){glm_deg((float)atan2(axis.x, axis.z)), glm_deg((float)asin(axis.y))};
}

static void place_pieces(Pieces *pieces, const Layer *layer, double steps) {
    pieces->layer = layer;
    for (size_t slot = 0; slot < pieces->model->slot_count; slot++) {
        Piece *piece = &pieces->items[slot];
        piece->space_count = model_piece_spaces(pieces->model, slot, piece->spaces);
        for (size_t i = 0; layer_has_slot(layer, slot) && i < piece->space_count; i++) {
            piece->spaces[i].normal = vector_turn(piece->spaces[i].normal, layer->axis,
                                                  2 * GLM_PI * steps / layer->order);
        }
    }
}

// How far a ray goes before it enters a piece, and through which of its half-spaces.
static double distance_to(const Piece *piece, Vector eye, Vector ray, size_t *entry) {
    double near = 0;
    double far = HUGE_VAL;
    for (size_t i = 0; i < piece->space_count && near < far; i++) {
        const HalfSpace space = piece->spaces[i];
        const double approach = vector_dot(space.normal, ray);
        const double distance = (space.distance - vector_dot(space.normal, eye)) / approach;
        if (approach > 0) {
            far = fmin(far, distance);
        } else if (distance > near) {
            near = distance;
            *entry = i;
        }
    }
    return near < far ? near : HUGE_VAL;
}

static int facelet_on(const Model *model, size_t slot, size_t face) {
    for (size_t i = 0; i < model->slots[slot].facelet_count; i++) {
        if (model->facelets[model->slots[slot].facelets[i]].face == face) {
            return model->slots[slot].facelets[i];
        }
    }
    return HITS_INNER_SIDE;
}

// Where no planes cut a puzzle, its layers end in zigzags that pass through each other in a turn.
// No order is right there.
static bool is_in_zigzag(const Pieces *pieces, vec3s point) {
    const double depth = glms_vec3_dot(world_of_vector(pieces->layer->axis), point);
    return pieces->model->cut_count == 0 &&
           fmin(fabs(depth - pieces->layer->low), fabs(depth - pieces->layer->high)) < 0.12;
}

static int cast_ray(const Pieces *pieces, const Camera *camera, vec2s pixel) {
    const vec2s offset = glms_vec2_divs(glms_vec2_sub(pixel, camera->center), camera->scale);
    const float away = 1 / camera->perspective;
    const vec3s eye = camera_to_world(camera, (vec3s){{0, 0, away}});
    const vec3s ray = camera_to_world(camera, (vec3s){{offset.x, -offset.y, -away}});
    double nearest = HUGE_VAL;
    int hit = HITS_NOTHING;
    for (size_t slot = 0; slot < pieces->model->slot_count; slot++) {
        size_t entry = 0;
        const double distance = distance_to(&pieces->items[slot], (Vector){eye.x, eye.y, eye.z},
                                            (Vector){ray.x, ray.y, ray.z}, &entry);
        if (distance < nearest) {
            nearest = distance;
            hit = is_in_zigzag(pieces, glms_vec3_muladds(ray, (float)distance, eye))
                      ? HITS_SEVERAL
                      : facelet_on(pieces->model, slot, entry);
        }
    }
    return hit;
}

// What is at a pixel, and round it for more than the width of a bevel.
static int cast_rays(const Pieces *pieces, const Camera *camera, vec2s pixel) {
    const int hit = cast_ray(pieces, camera, pixel);
    const float margins = hit == HITS_INNER_SIDE ? 1 : 2.5F;
    const float reach = margins * sticker_margin(pieces->model) * camera->scale + 1;
    for (int i = 0; i < 8; i++) {
        const vec2s aside = glms_vec2_rotate((vec2s){{reach, 0}}, GLM_PI_4f * (float)i);
        if (cast_ray(pieces, camera, glms_vec2_add(pixel, aside)) != hit) {
            return HITS_SEVERAL;
        }
    }
    return hit;
}

static bool shows_hit(const RenderFixture *fixture, Image image, vec2s pixel, int hit) {
    const Color seen = image_at(image, pixel);
    if (hit == HITS_NOTHING) {
        return seen.alpha <= UINT8_MAX / 2 + 1; // the shadow, at most
    }
    if (hit == HITS_INNER_SIDE) {
        return seen.alpha == UINT8_MAX && color_lightness(seen) < 0.35F;
    }
    const Polyhedron *polyhedron = (const Polyhedron *)fixture->frame.moment.before;
    const Color color = polyhedron->model->faces[polyhedron_color(polyhedron, (size_t)hit)].color;
    const Shape *shape = scene_pick(&fixture->scene, pixel);
    if (!shape || shape->pick != pick_of_cell(hit)) {
        return false;
    }
    const vec3s normal = camera_to_view(&fixture->scene.camera, pose_normal(shape->pose));
    return color_distance(seen, light_flat(color, normal)) <= 2;
}

// Counts the pixels that it compared: of stickers, and of inner sides.
static void compare_with_rays(RenderFixture *fixture, const Pieces *pieces, Random *random,
                              int counts[2]) {
    const Image image = render_fixture_draw(fixture);
    for (int i = 0; i < RAYS_A_PICTURE; i++) {
        vec2s pixel;
        pixel.x = floorf(random_between(random, 0.1F, 0.9F) * FIXTURE_SIDE) + 0.5F;
        pixel.y = floorf(random_between(random, 0.1F, 0.9F) * FIXTURE_SIDE) + 0.5F;
        const int hit = cast_rays(pieces, &fixture->scene.camera, pixel);
        counts[0] += hit >= 0;
        counts[1] += hit == HITS_INNER_SIDE;
        if (hit != HITS_SEVERAL && !shows_hit(fixture, image, pixel, hit)) {
            const Frame *frame = &fixture->frame;
            fail_msg("%s, layer %d at %g, from %g,%g: pixel %g,%g is not %d", pieces->model->name,
                     layer_turn_from_move(frame->moment.move).layer, frame->moment.progress,
                     frame->view.angle.yaw, frame->view.angle.pitch, pixel.x, pixel.y, hit);
        }
    }
}

static void every_layer_is_painted_as_rays_find_it(void **state) {
    RenderFixture *fixture = *state;
    Random random = {19};
    int counts[2] = {0};
    Pieces *pieces = allocate(1, sizeof *pieces);
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        const Model *model = pieces->model = load(fixture, kind, "R U L' B");
        for (size_t i = 0; i < MAX(model->layer_count, 48); i++) {
            const size_t layer = i % model->layer_count;
            const int32_t amount = 1 + (int32_t)random_below(&random, 2);
            turn_part_way(fixture, model, layer, amount, random_between(&random, -1, 1));
            look_from_anywhere(fixture, &random);
            if (i % 4 == 0) {
                look_along(fixture, model->layers[layer].axis);
            }
            place_pieces(pieces, &model->layers[layer],
                         amount * (double)fixture->frame.moment.progress);
            compare_with_rays(fixture, pieces, &random, counts);
        }
    }
    free(pieces);
    assert_in_range(counts[0], 5000, INT32_MAX);
    assert_in_range(counts[1], 100, INT32_MAX);
}

static void no_turn_is_cropped_or_moves_the_camera(void **state) {
    RenderFixture *fixture = *state;
    Random random = {7};
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        const Model *model = load(fixture, kind, "");
        assert_in_range(most_opaque_on_border(render_fixture_draw(fixture)), 0, 8);
        const Camera resting = fixture->scene.camera;
        for (int i = 0; i < 12; i++) {
            turn_part_way(fixture, model, random_below(&random, (uint32_t)model->layer_count), 1,
                          random_between(&random, 0, 1));
            assert_in_range(most_opaque_on_border(render_fixture_draw(fixture)), 0,
                            SHADOW_RIM_ALPHA);
            assert_true(fixture->scene.camera.scale == resting.scale &&
                        glms_vec2_eqv(fixture->scene.camera.center, resting.center));
            look_from_anywhere(fixture, &random);
        }
    }
}

// From below there is no shadow, so whatever is partly clear is the outline.
static void the_outline_is_smooth_and_the_body_has_no_holes(void **state) {
    RenderFixture *fixture = *state;
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        const Model *model = load(fixture, kind, "R U");
        fixture->frame.view = (View){.has_angle = true, .angle = {20, -25}};
        const Image image = render_fixture_draw(fixture);
        const Camera *camera = &fixture->scene.camera;
        int soft_count = 0;
        for (int y = 0; y < FIXTURE_SIDE; y++) {
            for (int x = 0; x < FIXTURE_SIDE; x++) {
                const vec2s pixel = {{(float)x, (float)y}};
                const uint8_t alpha = image_at(image, pixel).alpha;
                const float radius = glms_vec2_distance(pixel, camera->center) / camera->scale;
                soft_count += alpha > 16 && alpha < 240;
                assert_true(alpha == UINT8_MAX || radius > 1 - sticker_margin(model));
            }
        }
        assert_in_range(soft_count, FIXTURE_SIDE, 6 * FIXTURE_SIDE);
    }
}

// Where a colour is in the usual view, after some moves.
typedef struct Sighting {
    PolyhedronKind kind;
    Hue hue;
    const char *moves;
    vec2s place; // in shares of the picture
} Sighting;

static void assert_sightings(RenderFixture *fixture, const Sighting *sightings, size_t count) {
    for (const Sighting *sighting = sightings; sighting < sightings + count; sighting++) {
        load(fixture, sighting->kind, sighting->moves);
        const Hue seen = hue_of(
            image_at(render_fixture_draw(fixture), glms_vec2_scale(sighting->place, FIXTURE_SIDE)));
        if (seen != sighting->hue) {
            fail_msg("%s after \"%s\" has hue %d, not %d", model_of(sighting->kind)->name,
                     sighting->moves, (int)seen, (int)sighting->hue);
        }
    }
}

// Regulation 4d.
static void each_puzzle_is_seen_as_the_wca_holds_it(void **state) {
    static const Sighting SIGHTINGS[] = {
        {PYRAMINX, HUE_GREEN, "", {{0.46F, 0.34F}}}, {SKEWB, HUE_WHITE, "", {{0.5F, 0.26F}}},
        {SKEWB, HUE_GREEN, "", {{0.3F, 0.58F}}},     {SKEWB, HUE_RED, "", {{0.7F, 0.58F}}},
        {MEGAMINX, HUE_WHITE, "", {{0.5F, 0.18F}}},  {MEGAMINX, HUE_GREEN, "", {{0.5F, 0.52F}}},
    };
    assert_sightings(*state, SIGHTINGS, COUNT_OF(SIGHTINGS));
}

// Regulations 12d, 12e and 12h. Clockwise from above takes the right side to the front, and so on.
static void moves_turn_clockwise_on_the_screen(void **state) {
    static const Sighting SIGHTINGS[] = {
        {PYRAMINX, HUE_BLUE, "U", {{0.46F, 0.34F}}}, {PYRAMINX, HUE_YELLOW, "R", {{0.57F, 0.72F}}},
        {PYRAMINX, HUE_RED, "L", {{0.17F, 0.56F}}},  {PYRAMINX, HUE_YELLOW, "B", {{0.75F, 0.51F}}},
        {SKEWB, HUE_YELLOW, "R", {{0.7F, 0.58F}}},   {SKEWB, HUE_ORANGE, "L", {{0.3F, 0.58F}}},
        {SKEWB, HUE_BLUE, "U", {{0.5F, 0.26F}}},     {SKEWB, HUE_GREEN, "B", {{0.3F, 0.58F}}},
        {MEGAMINX, HUE_RED, "U", {{0.5F, 0.34F}}},   {MEGAMINX, HUE_YELLOW, "D++", {{0.5F, 0.52F}}},
    };
    assert_sightings(*state, SIGHTINGS, COUNT_OF(SIGHTINGS));
}

// The last step of a turn is nearly the picture of the position after it.
static void a_turn_ends_in_the_next_position(void **state) {
    RenderFixture *fixture = *state;
    Color *last_step = allocate(COUNT_OF(fixture->pixels), sizeof *last_step);
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        load(fixture, kind, "L U'");
        fixture->frame.moment = timeline_moment(&fixture->timeline, 1, 0.9999F);
        memcpy(last_step, render_fixture_draw(fixture).pixels, sizeof fixture->pixels);
        fixture->frame.moment = timeline_moment(&fixture->timeline, 2, 0);
        assert_true(image_distance((Image){FIXTURE_SIDE, FIXTURE_SIDE, last_step},
                                   render_fixture_draw(fixture)) < 1.5);
    }
    free(last_step);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layer_is_painted_as_rays_find_it),
        cmocka_unit_test(no_turn_is_cropped_or_moves_the_camera),
        cmocka_unit_test(the_outline_is_smooth_and_the_body_has_no_holes),
        cmocka_unit_test(each_puzzle_is_seen_as_the_wca_holds_it),
        cmocka_unit_test(moves_turn_clockwise_on_the_screen),
        cmocka_unit_test(a_turn_ends_in_the_next_position),
    };
    return cmocka_run_group_tests(tests, render_fixture_setup, render_fixture_teardown);
}
