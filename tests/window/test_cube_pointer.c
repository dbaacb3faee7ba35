// The pointer on the cube's layers, the scrub bar, the fields and the drawn keyboard.

#include "puzzles/cube/panel/panel_data.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"

static void open_hidden_app(App *app, const char *moves) {
    hidden_app_create(app, "3", moves, DRIVER_WIDTH, DRIVER_HEIGHT);
}

static vec2s pixel_of_sticker(const App *app, Face face, int32_t index) {
    return hidden_app_pixel_of_pick(app, pick_of_cell((int32_t)face * 9 + index));
}

static Rect around(vec2s pixel) {
    return (Rect){roundf(pixel.x) - 3, roundf(pixel.y) - 3, 6, 6};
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
        TEST_IN_NEW_HOME(the_drawn_keyboard_turns_as_the_real_one_does),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
