// Tests the pictures of the 3D cube, at rest and turning.
#include <string.h>

#include "game/playback.h"
#include "puzzles/cube/rules/options.h"
#include "puzzles/cube/rules/rules.h"
#include "render/border.h"
#include "support/graphics/render_fixture.h"
#include "support/test.h"

static const char FACE_LETTERS[] = "URFDLB";
static const Hue FACE_HUES[] = {HUE_WHITE, HUE_RED, HUE_GREEN, HUE_YELLOW, HUE_ORANGE, HUE_BLUE};
static const Angle FACING[] = {{0, 90}, {90, 0}, {0, 0}, {0, -90}, {-90, 0}, {180, 0}};
static const vec2s MIDDLE = {{FIXTURE_SIDE / 2.0F, FIXTURE_SIDE / 2.0F}};

static Image draw_from(RenderFixture *fixture, Angle angle) {
    fixture->frame.view = (View){.has_angle = true, .angle = angle};
    return render_fixture_draw(fixture);
}

static Hue hue_of_letter(char letter) {
    return FACE_HUES[strchr(FACE_LETTERS, letter) - FACE_LETTERS];
}

// A point of the face that looks at the eye, in cubies right and up from its middle.
static vec2s pixel_on_face(const RenderFixture *fixture, float x, float y) {
    const Camera *camera = &fixture->scene.camera;
    const float depth = (float)fixture->timeline.document.options.values[CUBE_SIZE] / 2;
    return camera_project(camera, camera_to_world(camera, (vec3s){{x, y, depth}}));
}

static void assert_face(RenderFixture *fixture, size_t face, const char *letters) {
    const int size = fixture->timeline.document.options.values[CUBE_SIZE];
    const float half = (float)(size - 1) / 2;
    const Image image = draw_from(fixture, FACING[face]);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            const vec2s pixel = pixel_on_face(fixture, (float)column - half, half - (float)row);
            assert_int_equal(hue_of(image_at(image, pixel)), hue_of_letter(*letters++));
        }
    }
}

static void each_face_shows_the_models_stickers(void **state) {
    static const char *const SIZES[] = {"2", "3", "4", "7"};
    RenderFixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        render_fixture_load(fixture, SIZES[i], "R U2 Fw' L D' B Rw U F2 Dw x");
        Buffer position = {0};
        CUBE_RULES.write_position(fixture->frame.moment.before, &position);
        for (size_t face = 0; face < COUNT_OF(FACING); face++) {
            assert_face(fixture, face, position.data + face * position.length / COUNT_OF(FACING));
        }
        buffer_free(&position);
    }
}

// How far clockwise the green squares within `radius` of the middle are turned, less `expected`.
// A square's fourth moment points along its diagonals, so the answer is known modulo 90°.
static float error_in_degrees(Image image, float radius, float expected) {
    vec2s moment = {0};
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            const vec2s pixel = {{(float)x + 0.5F, (float)y + 0.5F}};
            const vec2s offset = glms_vec2_sub(pixel, MIDDLE);
            const float distance = glms_vec2_norm(offset);
            if (distance < radius && hue_of(image_at(image, pixel)) == HUE_GREEN) {
                const float angle = 4 * (atan2f(offset.y, offset.x) - glm_rad(expected + 45));
                moment = glms_vec2_muladds((vec2s){{cosf(angle), sinf(angle)}},
                                           powf(distance / radius, 4), moment);
            }
        }
    }
    assert_true(glms_vec2_norm(moment) > 0);
    return glm_deg(atan2f(moment.y, moment.x)) / 4;
}

static void assert_steps(RenderFixture *fixture, const char *move, int count,
                         float degrees_a_step) {
    render_fixture_load(fixture, "3", move);
    for (int step = 0; step < count; step++) {
        const double time =
            playback_stepped(&fixture->timeline, DEFAULT_PACE, (step + 0.6) / (double)count);
        fixture->frame.moment = timeline_moment(&fixture->timeline, 0, (float)time);
        const Image image = draw_from(fixture, (Angle){0, 0});
        const float center_only = pixel_on_face(fixture, 0.55F, 0).x - MIDDLE.x;
        const float expected = (float)step * degrees_a_step;
        assert_float_equal(error_in_degrees(image, FIXTURE_SIDE, expected), 0, 1);
        assert_float_equal(error_in_degrees(image, center_only, expected), 0, 3);
    }
}

static void a_face_and_its_center_turn_in_steps_of_ten_degrees(void **state) {
    assert_steps(*state, "F", 9, 10);
    assert_steps(*state, "F'", 9, -10);
    assert_steps(*state, "F2", 18, 10);
    assert_steps(*state, "F2'", 18, -10);
}

// From above, halfway through U, the corners of the layer below are laid bare.
static void inner_faces_are_closed_during_a_turn(void **state) {
    RenderFixture *fixture = *state;
    render_fixture_load(fixture, "3", "U");
    fixture->frame.moment = timeline_moment(&fixture->timeline, 0, 0.5F);
    const Image image = draw_from(fixture, (Angle){0, 90});
    for (int corner = 0; corner < 4; corner++) {
        const vec3s point = {{corner & 1 ? 1.3F : -1.3F, 0.5F, corner & 2 ? 1.3F : -1.3F}};
        const vec2s pixel = camera_project(&fixture->scene.camera, point);
        assert_int_equal(hue_of(image_at(image, pixel)), HUE_BLACK);
    }
}

// From below there is no shadow, so whatever is partly clear is the outline of dark plastic.
static void the_outline_is_smooth_and_has_no_halo(void **state) {
    RenderFixture *fixture = *state;
    render_fixture_load(fixture, "3", "R U");
    const Image image = draw_from(fixture, (Angle){33, -29});
    int soft_count = 0;
    int bright_count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        const Color pixel = image.pixels[i];
        const bool is_soft = pixel.alpha > 16 && pixel.alpha < 240;
        soft_count += is_soft;
        bright_count += is_soft && color_lightness(pixel) > 0.5F;
    }
    assert_in_range(soft_count, FIXTURE_SIDE, 8 * FIXTURE_SIDE);
    assert_in_range(bright_count, 0, soft_count / 20);
    assert_int_equal(image.pixels[0].alpha, 0);
    assert_int_equal(image_at(image, MIDDLE).alpha, UINT8_MAX);
}

static void a_background_leaves_nothing_clear(void **state) {
    RenderFixture *fixture = *state;
    render_fixture_load(fixture, "3", "");
    const Color background = rgb(0x336699);
    const Image image = render_fixture_draw_on(fixture, background);
    assert_memory_equal(image.pixels, &background, sizeof background);
    assert_int_equal(image_patch(image, HUE_CLEAR, FIXTURE_VIEWPORT).area, 0);
}

static void a_turning_cube_is_never_cropped(void **state) {
    static const char *const SIZES[] = {"2", "3", "9"};
    static const Angle ANGLES[] = {{33, 29}, {45, 35}, {0, 0}, {45, -60}, {130, 80}};
    RenderFixture *fixture = *state;
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        render_fixture_load(fixture, SIZES[size], "R U z");
        for (size_t i = 0; i < 3 * COUNT_OF(ANGLES); i++) {
            fixture->frame.moment = timeline_moment(&fixture->timeline, i % 3, 0.5F);
            const Image image = draw_from(fixture, ANGLES[i / 3]);
            assert_in_range(most_opaque_on_border(image), 0, SHADOW_RIM_ALPHA);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_face_shows_the_models_stickers),
        cmocka_unit_test(a_face_and_its_center_turn_in_steps_of_ten_degrees),
        cmocka_unit_test(inner_faces_are_closed_during_a_turn),
        cmocka_unit_test(the_outline_is_smooth_and_has_no_halo),
        cmocka_unit_test(a_background_leaves_nothing_clear),
        cmocka_unit_test(a_turning_cube_is_never_cropped),
    };
    return cmocka_run_group_tests(tests, render_fixture_setup, render_fixture_teardown);
}
