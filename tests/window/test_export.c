// Exporting pictures and animations from the window.
#include "support/graphics/decoded_frames.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "ui/widgets.h"

static void export_as(const char *name) {
    driver_press("ctrl+e ctrl+a");
    driver_type(name);
    driver_press("Return");
}

static bool exists(const void *path) {
    return count_files(path) == 1;
}

static bool is_writing(const void *driver) {
    return temporary_file_size(((const Driver *)driver)->program) > 0;
}

static bool is_idle(const void *driver) {
    return !is_writing(driver);
}

static void a_picture_shows_what_the_window_does(void **state) {
    driver_open(*state, ARGS("x", "--camera", "0,0"));
    driver_await_state(ARGS("x"));
    driver_press("End");
    export_as("shown.png");
    await_condition(exists, "shown.png");
    driver_quit(*state);
    DecodedFrames picture = decoded_frames_read("shown.png");
    const Image image = decoded_frames_frame(&picture, 0);
    const Rect whole = {0, 0, (float)image.width, (float)image.height};
    assert_true(image_patch(image, HUE_YELLOW, whole).area > 10000);
    assert_int_equal(image_patch(image, HUE_GREEN, whole).area, 0);
    decoded_frames_free(&picture);
}

static void escape_cancels_a_long_animation_and_leaves_no_file(void **state) {
    driver_open(*state, ARGS("(R U)999", "--at", "0"));
    export_as("long.gif");
    await_condition(is_writing, *state);
    driver_await_moves("(R U)999");
    driver_press("Escape");
    await_condition(is_idle, *state);
    driver_quit(*state);
    assert_int_equal(count_files("long*") + count_files(".cubehex-*"), 0);
}

static void a_name_that_cannot_be_written_keeps_the_dialog_open(void **state) {
    driver_open(*state, NULL);
    export_as("photo.jpg");
    for (const char *const *name = ARGS("missing/a.svg", "kept.svg"); *name; name++) {
        driver_press("ctrl+a");
        driver_type(*name);
        driver_press("Return");
    }
    await_condition(exists, "kept.svg");
    driver_quit(*state);
    assert_int_equal(count_files("photo*") + count_files("missing*"), 0);
}

static void a_cube_that_is_being_painted_is_exported_as_it_is(void **state) {
    driver_open(*state, NULL);
    driver_press("F7");
    driver_type("yyyy");
    export_as("painted.png");
    driver_type("ggggrrrr");
    await_condition(exists, "painted.png");
    driver_quit(*state);

    DecodedFrames picture = decoded_frames_read("painted.png");
    const Image image = decoded_frames_frame(&picture, 0);
    const Rect whole = {0, 0, (float)image.width, (float)image.height};
    // The face in front has four yellow stickers beside its white centre, and none is green yet.
    const int sticker = image_patch(image, HUE_WHITE, whole).area;
    assert_in_range(image_patch(image, HUE_YELLOW, whole).area, 3 * sticker, 5 * sticker);
    assert_int_equal(image_patch(image, HUE_GREEN, whole).area, 0);
    decoded_frames_free(&picture);
}

static size_t shapes_in(const char *path) {
    Buffer svg = read_file(path);
    size_t count = 0;
    for (Str rest = buffer_str(&svg); rest.length > 0; count++) {
        str_cut(&rest, "<path");
    }
    buffer_free(&svg);
    return count;
}

static void a_captioned_export_shows_the_board_that_is_explored(void **state) {
    App app;
    hidden_app_create(&app, "trigon", "r15", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_press_in_panel(&app, KEY_F(4));
    const vec2s label = hidden_app_pixel_of_text(&app, "Tiers");
    app_destroy(&app);

    driver_open(*state, ARGS("-p", "trigon", "--caption", "r15"));
    driver_press("End F4");
    for (int tiers = 9; tiers > 2; tiers--) {
        driver_click(*state, (vec2s){{label.x + LABEL_WIDTH + 2 * GRID, label.y}}, LEFT_BUTTON);
    }
    export_as("explored.svg");
    await_condition(exists, "explored.svg");
    driver_quit(*state);
    assert_in_range(shapes_in("explored.svg"), 6 * 2 * 2, 6 * 9 * 9 - 1);
}

// The viewport of the part of the controls that has the cube's body.
static Rect preview_of(const App *app) {
    const Scene *scene = &app->host.ui.scene;
    Rect viewport = {0};
    for (size_t i = 0; i < scene->shapes.count; i++) {
        if (scene->shapes.items[i].kind == SHAPE_BLOCKS) {
            viewport = scene_camera_of(scene, &scene->shapes.items[i])->viewport;
        }
    }
    return viewport;
}

static void the_preview_follows_the_options(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "R U // remark", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_send_key(&app, 'E', WITH_CTRL);
    hidden_app_layout(&app);
    hidden_app_click(&app, "512");
    const Rect square = preview_of(&app);
    assert_true(square.width > 50 && square.width == square.height);
    hidden_app_click(&app, "Wide");
    const Rect wide = preview_of(&app);
    assert_float_equal(wide.width / wide.height, 16.0F / 9, 0.01F);
    hidden_app_click(&app, "Caption");
    const Rect beside = preview_of(&app);
    assert_true(beside.width < 0.6F * wide.width && beside.height == wide.height);
    assert_true(rect_contains(wide, hidden_app_pixel_of_last_text(&app, "remark")));
    app_destroy(&app);
}

static void a_finger_chooses_a_range_and_a_time_lapse(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "R U F D L B R U F", 390, 800);
    hidden_app_send_key(&app, 'E', WITH_CTRL);
    hidden_app_layout(&app);
    assert_false(hidden_app_has_text(&app, "From move"));
    hidden_app_tap_text(&app, "512");
    hidden_app_tap_text(&app, ".gif");
    hidden_app_tap_text(&app, "5 s");
    assert_true(hidden_app_has_text(&app, "Move 9/9"));
    // Each slider starts where the label ends. The last move cannot come before the first.
    const vec2s to = hidden_app_pixel_of_text(&app, "To move");
    hidden_app_swipe(&app, (vec2s){{to.x + LABEL_WIDTH + 60, to.y}}, (vec2s){{0, to.y}});
    assert_true(hidden_app_has_text(&app, "Move 1/9"));
    const vec2s from = hidden_app_pixel_of_text(&app, "From move");
    hidden_app_swipe(&app, (vec2s){{from.x + LABEL_WIDTH + 20, from.y}}, (vec2s){{389, from.y}});
    assert_true(hidden_app_has_text(&app, "Move 8/9"));
    hidden_app_tap(&app, hidden_app_pixel_of_last_text(&app, "Export"));
    hidden_app_await_jobs(&app);
    app_destroy(&app);

    DecodedFrames frames = decoded_frames_read("3x3.gif");
    int milliseconds = 0;
    for (size_t i = 0; i < frames.delays.count; i++) {
        milliseconds += frames.delays.items[i];
    }
    assert_int_equal(milliseconds, 5000);
    assert_int_equal(decoded_frames_count(&frames), 10);
    decoded_frames_free(&frames);
}

static void the_name_starts_from_the_open_file(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"club.d/round 1.2.blksgf", "round 1.2.png"},
                                           {"100%d.cubehex", "100_d.png"},
                                           {".blksgf", "trigon.png"}};
    App app;
    hidden_app_create(&app, "trigon", "r15", 1280, 800);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        tab_set_file(app.tabs.shown, CASES[i][0]);
        hidden_app_send_key(&app, 'E', WITH_CTRL);
        assert_string_equal(app.host.chooser.name.editor.text.data, CASES[i][1]);
        host_close_dialog(&app.host);
    }
    app_destroy(&app);
}

static void only_the_games_own_position_has_its_moves(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "trigon", "r15 r4", DRIVER_WIDTH, DRIVER_HEIGHT);
    Timeline *timeline = &app.tabs.shown->game.timeline;
    for (size_t index = 0; index <= 2; index += 2) {
        State *shown = document_state(&timeline->document, index, NULL);
        const Export export = {.limit = 2, .shown = shown};
        assert_int_equal(export_frame(&export, timeline).played_count, index);
        free(shown);
    }
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_shows_what_the_window_does),
        cmocka_unit_test(a_name_that_cannot_be_written_keeps_the_dialog_open),
        cmocka_unit_test(escape_cancels_a_long_animation_and_leaves_no_file),
        cmocka_unit_test(a_cube_that_is_being_painted_is_exported_as_it_is),
        cmocka_unit_test(the_preview_follows_the_options),
        cmocka_unit_test(a_finger_chooses_a_range_and_a_time_lapse),
        cmocka_unit_test(the_name_starts_from_the_open_file),
        cmocka_unit_test(only_the_games_own_position_has_its_moves),
        cmocka_unit_test(a_captioned_export_shows_the_board_that_is_explored),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
