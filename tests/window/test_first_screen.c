// The real window as it opens: the cube, its keys, its move field, undo, the clipboard and Tab.
#include <unistd.h>

#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"

static void enter_moves(const char *moves) {
    driver_press("Return");
    driver_type(moves);
    driver_press("Return");
}

static void moves_given_and_moves_typed_are_played(void **state) {
    driver_open(*state, ARGS("RUUR'U"));
    driver_await_title(*state, "Cube");
    driver_await_state(ARGS("R U2 R' U"));
    enter_moves("F D' x");
    driver_await_moves("F D' x");
    driver_await_state(ARGS("F D' x"));
    driver_quit(*state);
}

static void keys_turn_and_join_the_text(void **state) {
    driver_open(*state, ARGS("-p", "4"));
    driver_press("r shift+u alt+f w d 2 l x");
    driver_await_moves("R U' Fw Dw 2L x");
    driver_await_state(ARGS("-p", "4", "R U' Fw Dw 2L x"));
    driver_quit(*state);
}

static void no_key_of_a_burst_is_lost(void **state) {
    // GLFW takes two presses of one key within a millisecond for one, so the keys alternate.
    Buffer keys = {0};
    buffer_add(&keys, str("--delay 1"));
    for (int i = 0; i < 20; i++) {
        buffer_add(&keys, str(" r u shift+f"));
    }
    driver_open(*state, NULL);
    driver_press(keys.data);
    buffer_free(&keys);
    driver_await_state(ARGS("(R U F')20"));
    driver_quit(*state);
}

static void an_error_stays_in_the_field_and_leaves_the_cube(void **state) {
    driver_open(*state, ARGS("R"));
    driver_await_state(ARGS("R"));
    enter_moves("Q U");
    assert_text(driver_copy("ctrl+a ctrl+c"), "Q U");
    driver_await_state(ARGS("R"));
    driver_press("Escape");
    driver_await_moves("R");
    driver_quit(*state);
}

static void escape_drops_a_preview(void **state) {
    driver_open(*state, ARGS("R"));
    driver_press("Return");
    driver_type("F U");
    driver_await_state(ARGS("F U"));
    driver_press("Escape");
    driver_await_state(ARGS("R"));
    driver_await_moves("R");
    driver_quit(*state);
}

static void space_pauses_and_resumes(void **state) {
    driver_open(*state, ARGS("(R U)500"));
    driver_press("space");
    Buffer paused = driver_position();
    sleep(1); // long enough for three turns
    assert_text(driver_position(), paused.data);
    buffer_free(&paused);
    driver_press("End Left Left");
    driver_await_state(ARGS("(R U)499"));
    driver_press("space");
    driver_await_state(ARGS("(R U)500"));
    driver_quit(*state);
}

static void turns_and_a_fresh_start_can_be_undone(void **state) {
    driver_open(*state, NULL);
    driver_press("r u f ctrl+z");
    driver_await_moves("R U");
    driver_press("ctrl+shift+z");
    driver_await_state(ARGS("R U F"));
    driver_press("ctrl+n");
    driver_await_state(ARGS(""));
    driver_press("ctrl+z");
    driver_await_state(ARGS("R U F"));
    driver_quit(*state);
}

static void moves_and_links_can_be_pasted(void **state) {
    driver_open(*state, ARGS("D"));
    driver_paste("R U’ F²");
    driver_await_state(ARGS("R U' F2"));
    driver_paste("https://alg.cubing.net/?setup=F&alg=R_U-");
    driver_await_state(ARGS("F R U'"));
    driver_quit(*state);
}

static void a_button_turns_and_a_drag_orbits(void **state) {
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_click(&app, "Settings");
    const vec2s tab = hidden_app_pixel_of_text(&app, "Turning");
    hidden_app_click(&app, "Turning");
    const vec2s button = hidden_app_pixel_of_text(&app, "y");
    const Rect viewport = app.host.viewport.rect;
    app_destroy(&app);
    const vec2s middle = rect_center(viewport);
    const Rect spot = {middle.x - 40, middle.y - 40, 80, 80};
    driver_open(*state, ARGS("--camera", "0,0"));
    driver_await_patch(*state, HUE_GREEN, spot, middle);
    driver_press("ctrl+comma");
    driver_click(*state, tab, LEFT_BUTTON);
    driver_click(*state, button, LEFT_BUTTON);
    driver_await_moves("y");
    driver_await_patch(*state, HUE_RED, spot, middle);
    driver_drag(*state, (vec2s){{middle.x, viewport.y + 8}},
                (vec2s){{middle.x, viewport.y + viewport.height}}, LEFT_BUTTON);
    driver_await_patch(*state, HUE_WHITE, spot, middle);
    driver_await_moves("y");
    driver_quit(*state);
}

static void each_tab_keeps_its_game(void **state) {
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    const vec2s tab = hidden_app_pixel_of_text(&app, "Trigon");
    app_destroy(&app);
    driver_open(*state, NULL);
    driver_press("r u Tab");
    driver_await_title(*state, "Trigon");
    driver_press("shift+Tab");
    driver_await_title(*state, "Cube");
    driver_await_state(ARGS("R U"));
    driver_click(*state, tab, LEFT_BUTTON);
    driver_await_title(*state, "Trigon");
    driver_quit(*state);
}

static void lacking_opengl_is_explained(void **state) {
    (void)state;
    Outcome outcome =
        run_program(ARGS("env", "MESA_GL_VERSION_OVERRIDE=2.1", CUBEHEX_PROGRAM, "R"), NULL);
    assert_int_equal(outcome.status, STATUS_SYSTEM);
    assert_true(str_contains(buffer_str(&outcome.err), "OpenGL 3.3; update the graphics driver"));
    outcome_free(&outcome);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_given_and_moves_typed_are_played),
        cmocka_unit_test(keys_turn_and_join_the_text),
        cmocka_unit_test(no_key_of_a_burst_is_lost),
        cmocka_unit_test(an_error_stays_in_the_field_and_leaves_the_cube),
        cmocka_unit_test(escape_drops_a_preview),
        cmocka_unit_test(space_pauses_and_resumes),
        cmocka_unit_test(turns_and_a_fresh_start_can_be_undone),
        cmocka_unit_test(moves_and_links_can_be_pasted),
        cmocka_unit_test(a_button_turns_and_a_drag_orbits),
        cmocka_unit_test(each_tab_keeps_its_game),
        cmocka_unit_test(lacking_opengl_is_explained),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
