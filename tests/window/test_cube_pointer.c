
#include "os/output.h"
#include "os/paths.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/rules.h"
#include "support/cubes.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "ui/widgets.h"
#include "window/app.h"
#include "window/commands.h"
#include "window/dialogs/file_dialog.h"
#include "window/panel.h"

static const char SETTINGS_PATH[] = "cubehex/settings.json";

static void open_hidden_app(App *app, const char *moves) {
    hidden_app_create(app, "3", moves, DRIVER_WIDTH, DRIVER_HEIGHT);
}

static vec2s pixel_of_sticker(const App *app, Face face, int32_t index) {
    return hidden_app_pixel_of_pick(app, pick_of_cell((int32_t)face * 9 + index));
}

static Rect around(vec2s pixel) {
    return (Rect){roundf(pixel.x) - 3, roundf(pixel.y) - 3, 6, 6};
}

// The middle of the panel's margin, where nothing is ever drawn.
static Rect panel_margin(const App *app) {
    return (Rect){app->host.viewport.rect.x + app->host.viewport.rect.width + 2,
                  rect_center(app->host.viewport.rect).y, GRID, 16 * GRID};
}

static void a_dragged_layer_follows_the_pointer_and_joins_the_text(void **state) {
    App app;
    open_hidden_app(&app, "");
    const vec2s low = pixel_of_sticker(&app, FACE_F, 8);
    const vec2s high = pixel_of_sticker(&app, FACE_F, 2);
    const vec2s left = pixel_of_sticker(&app, FACE_F, 0);
    app_destroy(&app);
    driver_open(*state, NULL);
    driver_await_patch(*state, HUE_GREEN, around(low), low);
    driver_hold(*state, low, high, LEFT_BUTTON);
    driver_await_no_patch(*state, HUE_GREEN, around(low));
    assert_text(driver_position(), "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
    driver_let_go(LEFT_BUTTON);
    driver_await_moves("R");
    driver_await_patch(*state, HUE_YELLOW, around(low), low);
    driver_drag(*state, left, high, LEFT_BUTTON);
    driver_await_moves("R U'");
    driver_quit(*state);
}

static void the_scrub_bar_stops_between_and_within_moves(void **state) {
    App app;
    open_hidden_app(&app, "R U F D");
    const vec2s end = hidden_app_pixel_of_scrub(&app, 1);
    const vec2s half = hidden_app_pixel_of_scrub(&app, 0.502F);
    const vec2s within_first = hidden_app_pixel_of_scrub(&app, 0.25F * 7.4F / 9);
    Frame frame = tab_frame(app.tabs.shown);
    frame.moment = timeline_moment(&app.tabs.shown->game.timeline, 0, 7.0F / 9);
    frame_build(&frame, app.host.viewport.rect, &app.host.viewport.scene);
    // Before R the lower of these is green too, and after it the upper is yellow.
    const vec2s upper = pixel_of_sticker(&app, FACE_F, 8);
    const vec2s lower = pixel_of_sticker(&app, FACE_D, 2);
    app_destroy(&app);
    driver_open(*state, ARGS("R U F D"));
    driver_drag(*state, end, half, LEFT_BUTTON);
    driver_await_state(ARGS("R U"));
    driver_drag(*state, half, within_first, LEFT_BUTTON);
    driver_await_patch(*state, HUE_GREEN, around(upper), upper);
    driver_await_patch(*state, HUE_YELLOW, around(lower), lower);
    driver_press("Right");
    driver_await_state(ARGS("R"));
    driver_await_moves("R U F D");
    driver_quit(*state);
}

static void a_click_on_a_move_goes_to_it(void **state) {
    App app;
    open_hidden_app(&app, "R U2 F D");
    // The lit move is a label of its own.
    playback_jump(&app.tabs.shown->game.playback, 2);
    hidden_app_layout(&app);
    const vec2s move = glms_vec2_add(hidden_app_pixel_of_text(&app, "U2"), (vec2s){{GRID, 0}});
    app_destroy(&app);
    driver_open(*state, ARGS("R U2 F D"));
    driver_press("End");
    driver_await_state(ARGS("R U2 F D"));
    driver_click(*state, move, LEFT_BUTTON);
    driver_await_state(ARGS("R U2"));
    driver_press("l");
    driver_await_moves("R U2 L");
    driver_quit(*state);
}

static void the_setup_comes_before_the_moves_and_can_be_undone(void **state) {
    App app;
    open_hidden_app(&app, "R");
    const vec2s field = hidden_app_pixel_of_text(&app, "Scramble or setup moves");
    app_destroy(&app);
    driver_open(*state, ARGS("R"));
    driver_click(*state, field, LEFT_BUTTON);
    driver_type("F D2");
    driver_press("Return End");
    driver_await_state(ARGS("F D2 R"));
    driver_await_moves("R");
    driver_press("Home");
    driver_await_state(ARGS("F D2"));
    driver_press("ctrl+z End");
    driver_await_state(ARGS("R"));
    driver_quit(*state);
}

static void a_game_is_saved_and_opened_through_the_chooser(void **state) {
    driver_open(*state, ARGS("-p", "4", "--setup", "Fw", "[2R, U] // three"));
    driver_press("End ctrl+s");
    driver_type("my game");
    driver_press("Return");
    driver_quit(*state);

    App app;
    open_hidden_app(&app, "");
    file_dialog_open(&app.files);
    hidden_app_layout(&app);
    const vec2s file = hidden_app_pixel_of_text(&app, "my game.cubehex");
    app_destroy(&app);
    driver_open(*state, NULL);
    driver_press("ctrl+o");
    driver_click(*state, file, LEFT_BUTTON);
    driver_press("Return");
    driver_await_moves("[2R, U] // three");
    driver_await_state(ARGS("-p", "4", "Fw [2R, U]"));
    driver_quit(*state);
}

static void undo_or_redo_into_another_game_lets_go_of_the_file(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("state", "F", "-o", "other.cubehex"), NULL), 0, "");
    App app;
    open_hidden_app(&app, "R U");
    file_open_path(&app.tabs, "other.cubehex");
    turn_by_text(app.tabs.shown, str("D"));
    command_run(&app, COMMAND_UNDO);
    assert_string_equal(app.tabs.shown->path.data, "other.cubehex");
    command_run(&app, COMMAND_UNDO);
    assert_int_equal(app.tabs.shown->path.length, 0);
    buffer_set(&app.tabs.shown->path, str("earlier.cubehex")); // as Save As does
    command_run(&app, COMMAND_REDO);
    assert_int_equal(app.tabs.shown->path.length, 0);
    app_destroy(&app);
}

static void only_what_is_changed_of_the_pace_is_kept(void **state) {
    (void)state;
    App app;
    open_hidden_app(&app, "");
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
    open_hidden_app(&app, "");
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
    open_hidden_app(&app, "");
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

static void the_drawn_keyboard_turns_as_the_real_one_does(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "5", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    app.host.key_map = KEY_MAP_CSTIMER;
    hidden_app_click(&app, "Settings");
    hidden_app_click(&app, "Turning");
    hidden_app_click(&app, "+");
    hidden_app_click(&app, "l'");
    assert_string_equal(app.tabs.shown->game.committed.moves.data, "3Lw'");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(a_dragged_layer_follows_the_pointer_and_joins_the_text),
        TEST_IN_NEW_HOME(the_scrub_bar_stops_between_and_within_moves),
        TEST_IN_NEW_HOME(a_click_on_a_move_goes_to_it),
        TEST_IN_NEW_HOME(the_setup_comes_before_the_moves_and_can_be_undone),
        TEST_IN_NEW_HOME(a_game_is_saved_and_opened_through_the_chooser),
        TEST_IN_NEW_HOME(undo_or_redo_into_another_game_lets_go_of_the_file),
        TEST_IN_NEW_HOME(only_what_is_changed_of_the_pace_is_kept),
        TEST_IN_NEW_HOME(the_theme_and_the_key_map_are_kept_for_the_next_run),
        TEST_IN_NEW_HOME(a_broken_settings_file_is_reported_and_left_alone),
        TEST_IN_NEW_HOME(colours_from_the_command_line_stay_out_of_the_settings),
        TEST_IN_NEW_HOME(the_drawn_keyboard_turns_as_the_real_one_does),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
