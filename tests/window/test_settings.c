// The settings: what is kept for the next run, and what becomes of a broken file or another
// window's.
#include "os/paths.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/rules.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "ui/widgets.h"

static const char SETTINGS_PATH[] = "cubehex/settings.json";

// The middle of the panel's margin, where nothing is ever drawn.
static Rect panel_margin(const App *app) {
    return (Rect){app->host.viewport.rect.x + app->host.viewport.rect.width + 2,
                  rect_center(app->host.viewport.rect).y, GRID, 16 * GRID};
}

static void only_what_is_changed_of_the_pace_is_kept(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    app.host.pace.speed = FASTEST_SPEED; // as by --speed
    hidden_app_click(&app, "Settings");
    hidden_app_click(&app, "Turning");
    hidden_app_click(&app, "5°");
    assert_int_equal(settings_integer(&app.host.settings, "step", 0), 5);
    assert_true(settings_number(&app.host.settings, "speed", 1) == 1);
    assert_true(app.host.pace.speed == FASTEST_SPEED);
    app_destroy(&app);
}

static void the_theme_and_the_key_map_are_kept_for_the_next_run(void **state) {
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    const Rect margin = panel_margin(&app);
    hidden_app_click(&app, "Settings");
    const vec2s tab = hidden_app_pixel_of_text(&app, "Turning");
    hidden_app_click(&app, "Turning");
    const vec2s cstimer = hidden_app_pixel_of_text(&app, "csTimer");
    app_destroy(&app);
    driver_open(*state, NULL);
    driver_await_fill(*state, DARK_THEME.surface, margin);
    driver_press("ctrl+comma");
    driver_click(*state, tab, LEFT_BUTTON);
    driver_click(*state, cstimer, LEFT_BUTTON);
    driver_press("F8");
    driver_quit(*state);

    driver_open(*state, NULL);
    driver_await_fill(*state, LIGHT_THEME.surface, margin);
    driver_press("i j");
    driver_await_moves("R U");
    driver_quit(*state);
}

static void a_broken_settings_file_is_reported_and_left_alone(void **state) {
    static const char BROKEN[] = "{\"light\": true,\n \"keys\": cstimer}\n";
    path_make_folder(path_folder(SETTINGS_PATH), NULL);
    write_file(SETTINGS_PATH, str(BROKEN));
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    const Rect margin = panel_margin(&app);
    assert_int_equal(app.host.status.tone, TONE_ERROR);
    assert_contains(app.host.status.text.data, "settings.json:2:");
    app_destroy(&app);
    driver_open(*state, NULL);
    driver_await_fill(*state, DARK_THEME.surface, margin);
    driver_press("r F8");
    driver_await_moves("R");
    driver_await_fill(*state, LIGHT_THEME.surface, margin);
    driver_quit(*state);
    assert_text(read_file(SETTINGS_PATH), BROKEN);
}

static void colours_from_the_command_line_stay_out_of_the_settings(void **state) {
    (void)state;
    Document blank = document_create(&CUBE_RULES, &(Options){.values[CUBE_SIZE] = 3});
    const WindowOptions options = {.puzzles = &PUZZLES,
                                   .panels = PANELS,
                                   &blank,
                                   .request.values = {1, {"colors"}, {str("colorblind")}}};
    App app;
    hidden_app_launch(&app, &options);
    hidden_app_click(&app, "Settings");
    hidden_app_click_beside(&app, "Top", 2 * LABEL_WIDTH - 3 * GRID);
    assert_string_not_equal(settings_text(&app.host.settings, "top", ""), "");
    assert_string_equal(settings_text(&app.host.settings, "colors", "unset"), "unset");
    app_destroy(&app);
}

static void two_windows_keep_the_higher_record_and_the_later_choice(void **state) {
    (void)state;
    Settings first;
    Settings second;
    settings_load(&first);
    settings_load(&second);
    settings_set(&second, "top", json_string("white"));
    assert_true(settings_save(&second, NULL));
    settings_raise(&first, "best", 900);
    settings_set(&first, "top", json_string("red"));
    assert_true(settings_save(&first, NULL));
    settings_raise(&second, "best", 8);
    settings_set(&second, "top", json_string("white"));
    assert_true(settings_save(&second, NULL));
    assert_int_equal(settings_integer(&second, "best", 0), 900);
    settings_free(&second);
    settings_free(&first);
    settings_load(&first);
    assert_int_equal(settings_integer(&first, "best", 0), 900);
    assert_string_equal(settings_text(&first, "top", ""), "white");
    settings_free(&first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(only_what_is_changed_of_the_pace_is_kept),
        TEST_IN_NEW_HOME(the_theme_and_the_key_map_are_kept_for_the_next_run),
        TEST_IN_NEW_HOME(a_broken_settings_file_is_reported_and_left_alone),
        TEST_IN_NEW_HOME(colours_from_the_command_line_stay_out_of_the_settings),
        TEST_IN_NEW_HOME(two_windows_keep_the_higher_record_and_the_later_choice),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
