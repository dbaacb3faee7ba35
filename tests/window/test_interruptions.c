// Keys and changes of layout that come in the middle of something else.
#include "os/paths.h"
#include "puzzles/cube/panel/panel_data.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "window/app.h"
#include "window/panel.h"
#include "window/tab.h"

static vec2s pixel_of_front(const App *app, int32_t size, int32_t row, int32_t column) {
    return hidden_app_pixel_of_pick(app, pick_of_cell((FACE_F * size + row) * size + column));
}

static vec2s begin_turning(App *app, int32_t size) {
    const vec2s end = pixel_of_front(app, size, 0, size - 1);
    hidden_app_send_pointer(app, EVENT_PRESS, pixel_of_front(app, size, size - 1, size - 1));
    hidden_app_send_pointer(app, EVENT_MOVE, end);
    assert_true(cube_data(app->tabs.shown)->drag.angle.steps != 0);
    return end;
}

static void a_layer_drag_that_runs_into_painting_paints_and_turns_nothing(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "6", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    const vec2s end = begin_turning(&app, 6);
    hidden_app_send_key(&app, KEY_F(7), 0);
    const Painting *painting = painting_of(app.tabs.shown);
    const int missing = partial_cube_missing(&painting->partial);
    hidden_app_send_pointer(&app, EVENT_MOVE, end);
    hidden_app_send_pointer(&app, EVENT_RELEASE, end);
    assert_true(painting->is_on);
    assert_in_range(painting->cursor, 0, MAX_PARTIAL_STICKERS);
    assert_int_equal(partial_cube_missing(&painting->partial), missing);
    assert_move_text(app.tabs.shown, "");
    app_destroy(&app);
}

static void a_layer_of_a_cube_that_has_gone_is_not_turned(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "5", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    tab_new_game(app.tabs.shown, (Options){.values[CUBE_SIZE] = 6});
    hidden_app_layout(&app);
    const vec2s end = begin_turning(&app, 6);
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    hidden_app_send_pointer(&app, EVENT_RELEASE, end);
    assert_int_equal(tab_options(app.tabs.shown)->values[CUBE_SIZE], 5);
    assert_int_equal(app.tabs.shown->game.timeline.moves.count, 0);
    assert_int_not_equal(app.host.status.tone, TONE_ERROR);
    app_destroy(&app);
}

static void a_dialog_lets_go_of_a_held_layer(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    begin_turning(&app, 3);
    hidden_app_send_key(&app, KEY_F(1), 0);
    hidden_app_layout(&app);
    assert_false(cube_data(app.tabs.shown)->drag.angle.is_held);
    app_destroy(&app);
}

static void a_drag_outlasts_a_long_message(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "checkers", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    const float usual_height = app.host.viewport.rect.height;
    host_say(&app.host, TONE_ERROR, "One row\nand another");
    hidden_app_layout(&app);
    assert_true(hidden_app_has_text(&app, "and another"));
    assert_true(app.host.viewport.rect.height == usual_height);
    hidden_app_send_pointer(&app, EVENT_PRESS, hidden_app_pixel_of_pick(&app, pick_of_cell(4)));
    hidden_app_layout(&app);
    const vec2s landing = hidden_app_pixel_of_pick(&app, pick_of_cell(17));
    hidden_app_send_pointer(&app, EVENT_MOVE, landing);
    hidden_app_send_pointer(&app, EVENT_RELEASE, landing);
    assert_string_equal(buffer_str(&app.tabs.shown->game.committed.moves).data, "4-17");
    app_destroy(&app);
}

static void a_character_without_a_key_may_follow_enter(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_send_key(&app, KEY_ENTER, 0);
    app_handle_event(&app, &(Event){.kind = EVENT_CHARACTER, .character = '('});
    assert_string_equal(text_field_text(&app.tabs.shown->moves.text).data, "(");
    app_destroy(&app);
}

static void visiting_paint_mode_keeps_the_orientation(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    palette_editor_orient(app.tabs.shown, "yellow", "blue");
    hidden_app_send_key(&app, KEY_F(7), 0);
    hidden_app_send_key(&app, KEY_ESCAPE, 0);
    const Palette *palette = &LOOK_OF(CubeLook, &app.tabs.shown->view)->palette;
    assert_true(color_equal(palette_color(palette, FACE_U), FACES[FACE_D].color));
    assert_true(color_equal(palette_color(palette, FACE_F), FACES[FACE_B].color));
    app_destroy(&app);
}

static void a_double_click_on_a_folder_keeps_the_name(void **state) {
    (void)state;
    assert_true(path_make_folder(str("a games"), NULL));
    write_file("a games/old.cubehex", str(""));
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_send_key(&app, 'S', WITH_CTRL);
    hidden_app_layout(&app);
    const vec2s pixel = hidden_app_pixel_of_text(&app, "a games");
    for (int click = 0; click < 2; click++) {
        hidden_app_send_pointer(&app, EVENT_PRESS, pixel);
        hidden_app_send_pointer(&app, EVENT_RELEASE, pixel);
    }
    assert_true(str_ends(buffer_str(&app.host.chooser.folder.path), "a games"));
    assert_string_equal(text_field_text(&app.host.chooser.name).data, "3x3.cubehex");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layer_drag_that_runs_into_painting_paints_and_turns_nothing),
        cmocka_unit_test(a_layer_of_a_cube_that_has_gone_is_not_turned),
        cmocka_unit_test(a_dialog_lets_go_of_a_held_layer),
        cmocka_unit_test(a_drag_outlasts_a_long_message),
        cmocka_unit_test(a_character_without_a_key_may_follow_enter),
        cmocka_unit_test(visiting_paint_mode_keeps_the_orientation),
        cmocka_unit_test(a_double_click_on_a_folder_keeps_the_name),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
