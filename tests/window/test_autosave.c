// What each tab saves by itself, and what the next run makes of it, also after a kill or damage.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/paths.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/list.h"
#include "support/cubes.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/graphics/state_files.h"
#include "support/test.h"

static void every_tab_reopens_after_a_kill(void **state) {
    driver_open(*state, ARGS("-p", "4x4", "Rw U"));
    driver_press("Tab");
    driver_type("\nr4\n");
    driver_press("Tab");
    driver_type("\n4-17\n");
    state_file_await("checkers.cubehex", "4-17");
    state_file_await("scene", "checkers");
    driver_reopen(*state, NULL);
    driver_await_title(*state, "Checkers");
    driver_await_state(ARGS("-p", "checkers", "4-17"));
    driver_press("shift+Tab");
    driver_await_moves("r4");
    driver_press("shift+Tab");
    driver_await_state(ARGS("-p", "4x4", "Rw U"));
    driver_quit(*state);
}

static void new_moves_keep_the_other_tabs_and_undo_finds_the_old_game(void **state) {
    driver_open(*state, ARGS("-p", "checkers", "4-17"));
    driver_press("shift+Tab shift+Tab f");
    driver_quit(*state);
    driver_reopen(*state, ARGS("R U"));
    driver_await_moves("R U");
    driver_press("ctrl+z");
    driver_await_moves("F");
    driver_press("Tab Tab");
    driver_await_moves("4-17");
    driver_quit(*state);
}

static void a_look_at_an_empty_board_keeps_the_old_game(void **state) {
    driver_open(*state, ARGS("-p", "checkers", "4-17"));
    driver_quit(*state);
    driver_reopen(*state, ARGS("-p", "checkers"));
    driver_await_state(ARGS("-p", "checkers"));
    driver_quit(*state);
    assert_true(state_file_has("checkers.cubehex", "4-17"));
}

static void only_a_persons_move_replaces_the_old_game(void **state) {
    driver_open(*state, ARGS("-p", "checkers", "4-17"));
    driver_press("ctrl+1 shift+Tab");
    driver_type("\nr4\n");
    driver_quit(*state);
    driver_reopen(*state, ARGS("--tiers=5"));
    driver_press("F4");
    driver_await_moves("r4");
    driver_quit(*state);
    driver_reopen(*state, ARGS("-p", "checkers", "--players=3", "--speed=100"));
    driver_press("Return Return");
    driver_await_state(ARGS("-p", "checkers", "--players=3"));
    driver_press("ctrl+1");
    driver_quit(*state);
    assert_true(state_file_has("trigon.cubehex", "r4"));
    assert_true(state_file_has("checkers.cubehex", "4-17"));
}

static void text_that_was_not_entered_is_offered_after_a_kill(void **state) {
    driver_open(*state, ARGS("R U"));
    driver_press("Return End");
    driver_type(" F2 Q");
    state_file_await("cube-draft.txt", "R U F2 Q");
    state_file_await("cube.cubehex", "R U");
    driver_reopen(*state, NULL);
    driver_await_moves("R U");
    driver_press("Return BackSpace d Return");
    driver_await_moves("R U F2 d");
    driver_quit(*state);
    assert_false(state_file_has("cube-draft.txt", "R"));
}

static void a_painting_goes_on_after_a_kill_whatever_cube_is_opened(void **state) {
    driver_open(*state, ARGS("-p", "2x2", "U"));
    driver_press("F7");
    driver_type("wgwgrrrrgy");
    state_file_await("cube-sketch.txt", "UFUFRRRRFD??????????????");
    driver_reopen(*state, ARGS("F"));
    driver_press("F7");
    driver_type("gyybyboooowbwb\n");
    driver_await_state(ARGS("-p", "2x2", "R"));
    driver_quit(*state);
    assert_true(state_file_has("cube.cubehex", "UFUFRRRRFDFDDBDBLLLLUBUB"));
    assert_false(state_file_has("cube-sketch.txt", "U"));
}

static void a_damaged_autosave_is_set_aside(void **state) {
    static const char CUT_SHORT[] = "{\"format\": \"cubehex\", \"moves\": \"R U";
    driver_open(*state, ARGS("R"));
    driver_quit(*state);
    state_file_write("cube.cubehex", CUT_SHORT);
    driver_reopen(*state, NULL);
    driver_press("d");
    driver_quit(*state);
    assert_true(state_file_has("cube-damaged-1.cubehex", CUT_SHORT));
    assert_true(state_file_has("cube.cubehex", "\"D\""));
}

static void a_second_window_writes_only_the_tabs_that_it_changed(void **state) {
    driver_open(*state, ARGS("R U"));
    Driver second = {0};
    driver_reopen(&second, ARGS("-p", "checkers", "4-17"));
    state_file_await("cube.cubehex", "R U");
    driver_quit(&second);
    buffer_free(&second.window);
    driver_reopen(*state, NULL);
    assert_true(state_file_has("cube.cubehex", "R U"));
    assert_true(state_file_has("checkers.cubehex", "4-17"));
    driver_quit(*state);
}

static void text_on_offer_outlasts_a_failure_to_write_newer_text(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "R", DRIVER_WIDTH, DRIVER_HEIGHT);
    Tab *tab = app.tabs.shown;
    app.autosave.is_on = true;
    assert_true(autosave_write(&app.autosave, &app.tabs, NULL));
    buffer_set(&tab->autosave.unentered, str("R U"));
    tab->autosave.offers_unentered = true;
    Buffer path = state_file_path("cube-draft.txt");
    assert_true(path_make_folder(buffer_str(&path), NULL));
    assert_true(bound_field_focus(tab, &tab->moves, true));
    bound_field_replace_text(tab, str("F"));
    assert_false(autosave_write(&app.autosave, &app.tabs, NULL));
    bound_field_cancel(tab);
    assert_string_equal(autosave_offered_text(tab).data, "R U");
    assert_int_equal(remove(path.data), 0);
    buffer_free(&path);
    app_destroy(&app);
}

static void a_home_that_cannot_be_written_is_reported(void **state) {
    (void)state;
    write_file("blocked", str(""));
    char *home = realpath("blocked", NULL);
    setenv("XDG_STATE_HOME", home, 1);
    free(home);
    App app;
    hidden_app_create(&app, "3", "R", DRIVER_WIDTH, DRIVER_HEIGHT);
    app.autosave = (Autosave){.is_on = true, .due_at = app.host.now};
    autosave_poll(&app.autosave, &app.tabs);
    assert_int_equal(app.host.status.tone, TONE_ERROR);
    assert_contains(app.host.status.text.data, "autosave");
    app.host.status.until = 0;
    hidden_app_layout(&app);
    assert_contains(app.host.ui.scene.text.data, "The autosave fails");
    Report report = {0};
    assert_false(autosave_write(&app.autosave, &app.tabs, &report));
    assert_int_equal(report.status, 3);
    app_destroy(&app);
}

static void every_damaged_autosave_is_set_aside_and_told(void **state) {
    driver_open(*state, ARGS("R"));
    driver_quit(*state);
    for (const char *const *name = ARGS("cube.cubehex", "checkers.cubehex"); *name; name++) {
        state_file_write(*name, "{\"cut short");
    }
    Document blank = document_create(PUZZLES.items[0], &(Options){.values[CUBE_SIZE] = 3});
    App app;
    hidden_app_launch(
        &app,
        &(WindowOptions){
            .puzzles = &PUZZLES, .panels = PANELS, &blank, .autosaves = true, .resumes = true});
    assert_contains(app.host.status.text.data, "that of Checkers is set aside too");
    app_destroy(&app);
    assert_true(state_file_has("cube-damaged-1.cubehex", "cut short"));
    assert_true(state_file_has("checkers-damaged-1.cubehex", "cut short"));
}

static void resume_in_hidden_app(App *app, const char *name, const char *text) {
    state_file_write(name, text);
    Document blank = document_create(PUZZLES.items[0], &(Options){.values[CUBE_SIZE] = 3});
    hidden_app_launch(
        app,
        &(WindowOptions){
            .puzzles = &PUZZLES, .panels = PANELS, &blank, .autosaves = true, .resumes = true});
}

static void a_partial_cube_is_read_as_positions_are_or_else_set_aside(void **state) {
    (void)state;
    App app;
    resume_in_hidden_app(&app, "cube-sketch.txt", "wwgw rr?? ????\r\n???? ???? ????\r\n");
    const Painting *painting = &cube_data(&app.tabs.items[0])->painting;
    assert_partial_cube(&painting->partial, "UUFURR??????????????????");
    assert_int_equal(painting->cursor, 6);
    app_destroy(&app);
    resume_in_hidden_app(&app, "cube-sketch.txt", "UUFURR??");
    assert_contains(app.host.status.text.data, "cube-damaged-1-sketch.txt");
    assert_true(state_file_has("cube-damaged-1-sketch.txt", "UUFURR??"));
    app_destroy(&app);
}

// Runs the program on a solution of which one move is made. Returns whether the guide was open.
static bool resume_solution(bool leaves_guide_open) {
    App app;
    resume_in_hidden_app(
        &app, "cube.cubehex",
        "{\"format\": \"cubehex\", \"version\": 1, \"puzzle\": \"2x2\", \"cursor\": 1,"
        " \"position\": \"UFUFRRRRFDFDDBDBLLLLUBUB\", \"moves\": \"R2 R\"}");
    Tab *tab = &app.tabs.items[0];
    const bool was_open = cube_data(tab)->guide.page == GUIDE_STEPS;
    assert_int_equal(playback_cursor(&tab->game.playback), 1);
    if (leaves_guide_open) {
        guide_open(tab, GUIDE_STEPS);
    } else {
        guide_close(tab);
    }
    app.tabs.shown = tab;
    hidden_app_layout(&app);
    assert_true(settings_save(&app.host.settings, NULL));
    app_destroy(&app);
    return was_open;
}

static void a_guide_that_was_left_open_goes_on(void **state) {
    (void)state;
    assert_false(resume_solution(true));
    assert_true(resume_solution(false));
    assert_false(resume_solution(false));
}

static void a_tab_that_is_changed_and_left_between_two_polls_is_saved(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "checkers", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    app.autosave = (Autosave){.is_on = true, .due_at = app.host.now};
    autosave_poll(&app.autosave, &app.tabs);
    assert_true(game_commit(&app.tabs.items[0].game, str("F2 B2"), true, NULL));
    autosave_poll(&app.autosave, &app.tabs);
    app.host.now += 1;
    autosave_poll(&app.autosave, &app.tabs);
    assert_true(state_file_has("cube.cubehex", "F2 B2"));
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tab_reopens_after_a_kill),
        cmocka_unit_test(new_moves_keep_the_other_tabs_and_undo_finds_the_old_game),
        cmocka_unit_test(a_look_at_an_empty_board_keeps_the_old_game),
        cmocka_unit_test(only_a_persons_move_replaces_the_old_game),
        cmocka_unit_test(text_that_was_not_entered_is_offered_after_a_kill),
        cmocka_unit_test(a_painting_goes_on_after_a_kill_whatever_cube_is_opened),
        cmocka_unit_test(a_damaged_autosave_is_set_aside),
        cmocka_unit_test(a_second_window_writes_only_the_tabs_that_it_changed),
        cmocka_unit_test(every_damaged_autosave_is_set_aside_and_told),
        cmocka_unit_test(a_tab_that_is_changed_and_left_between_two_polls_is_saved),
        cmocka_unit_test(a_partial_cube_is_read_as_positions_are_or_else_set_aside),
        cmocka_unit_test(a_guide_that_was_left_open_goes_on),
        cmocka_unit_test(text_on_offer_outlasts_a_failure_to_write_newer_text),
        cmocka_unit_test(a_home_that_cannot_be_written_is_reported),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
