// Opening, saving, copying and pasting a game.
#include "os/paths.h"
#include "puzzles/cube/panel/panel_data.h"
#include "support/graphics/driver.h"
#include "support/graphics/twisty_app.h"
#include "support/test.h"

#define SAVED(version, moves)                                                                      \
    "{\"format\": \"cubehex\", \"version\": " version ", \"puzzle\": \"3x3\", \"moves\": \"" moves \
    "\"}"

static void a_game_is_saved_and_opened_through_the_chooser(void **state) {
    driver_open(*state, ARGS("-p", "4", "--setup", "Fw", "[2R, U] // three"));
    driver_press("End ctrl+s");
    driver_type("my game");
    driver_press("Return");
    driver_quit(*state);

    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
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
    hidden_app_create(&app, "3", "R U", DRIVER_WIDTH, DRIVER_HEIGHT);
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

static void the_title_names_the_open_file(void **state) {
    (void)state;
    write_file("our\ngame.blksgf", str("(;GM[Blokus Trigon];1[r15])"));
    App app;
    hidden_app_create(&app, "3", "", 1280, 800);
    file_open_path(&app.tabs, "./our\ngame.blksgf");
    tabs_update_title(&app.tabs);
    assert_string_equal(app.tabs.title.data, "our?game.blksgf - Trigon - cubehex");
    hidden_app_press(&app, 'N', WITH_CTRL);
    hidden_app_press(&app, KEY_ENTER, 0);
    tabs_update_title(&app.tabs);
    assert_string_equal(app.tabs.title.data, "Trigon - cubehex");
    app_destroy(&app);
}

static void saving_over_a_changed_file_asks_and_keeps_both(void **state) {
    (void)state;
    App app;
    assert_true(path_make_folder(str("games"), NULL));
    write_file("games/a.cubehex", str(SAVED("1", "R")));
    twisty_app_launch(&app, "3", NULL);
    file_open_path(&app.tabs, "games/a.cubehex");
    for (int i = 0; i < 2; i++) {
        hidden_app_send_key(&app, 'U', 0);
        hidden_app_send_key(&app, 'S', WITH_CTRL);
        assert_null(app.host.dialog.layout);
    }
    write_file("games/a.cubehex", str(SAVED("1", "B2")));
    hidden_app_send_key(&app, 'S', WITH_CTRL);
    assert_contains(app.host.chooser.problem.data, "has changed a.cubehex");
    hidden_app_send_key(&app, KEY_ENTER, 0);
    assert_text(read_file("games/a.cubehex"), SAVED("1", "B2"));
    Buffer copy = read_file("games/a-2.cubehex");
    assert_contains(copy.data, "\"R U U\"");
    buffer_free(&copy);
    hidden_app_quit(&app);
}

static void a_launcher_gets_a_files_error_in_a_window(void **state) {
    write_file("duo.blksgf", str("(;GM[Blokus Duo])"));
    write_file("illegal.cubehex", str(SAVED("1", "R Q")));
    assert_outcome(run_cubehex(ARGS("duo.blksgf"), NULL), 1, "Blokus Duo");
    for (const char *const *name = ARGS("duo.blksgf", "illegal.cubehex"); *name; name++) {
        driver_open(*state, ARGS("--errors-in-window", *name));
        driver_await_title(*state, "Cube");
        driver_press("ctrl+q");
        Driver *driver = *state;
        assert_int_equal(process_wait(driver->program), 1);
        driver->program = 0;
    }
    Document blank = document_create(PUZZLES.items[0], &(Options){.values[CUBE_SIZE] = 3});
    App app;
    hidden_app_launch(&app,
                      &(WindowOptions){&PUZZLES, PANELS, &blank, .launched_path = "duo.blksgf"});
    assert_contains(app.host.ui.scene.text.data, "The file cannot be opened");
    assert_contains(app.failure.data, "only Blokus Trigon can be opened");
    app_destroy(&app);
}

static void a_pastes_notice_is_not_hidden_by_the_loss_of_the_setup(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "3", "R");
    tabs_paste(&app.tabs, str("Scramble: R U"));
    tabs_paste(&app.tabs, str("F D"));
    assert_contains(app.host.status.text.data, "replaced the setup");
    tabs_paste(&app.tabs, str("Scramble: R U"));
    tabs_paste(&app.tabs, str("U2, R' D R"));
    assert_contains(app.host.status.text.data, "is a commutator");
    hidden_app_quit(&app);
}

static void copied_moves_begin_with_a_records_setup(void **state) {
    write_file("setup.blksgf", str("(;GM[Blokus Trigon]A2[r4]PL[2];2[t4,t5])"));
    driver_open(*state, ARGS("-f", "setup.blksgf"));
    driver_await_moves("A2=r4 PL=2\nt4,t5");
    driver_quit(*state);
}

static void pasting_a_setup_back_is_not_called_a_loss(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "trigon", "", 1280, 800);
    for (int has_setup = 0; has_setup < 2; has_setup++) {
        tabs_paste(&app.tabs, str("(;GM[Blokus Trigon]A2[r4];1[r15])"));
        host_say(&app.host, TONE_PLAIN, "Earlier words.");
        tabs_paste(&app.tabs, str(has_setup ? "A2=r4\nr15" : "r15"));
        assert_int_equal(str_contains(buffer_str(&app.host.status.text), "replaced the setup"),
                         !has_setup);
    }
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(a_game_is_saved_and_opened_through_the_chooser),
        TEST_IN_NEW_HOME(undo_or_redo_into_another_game_lets_go_of_the_file),
        TEST_IN_NEW_HOME(the_title_names_the_open_file),
        TEST_IN_NEW_HOME(saving_over_a_changed_file_asks_and_keeps_both),
        TEST_IN_NEW_HOME(a_launcher_gets_a_files_error_in_a_window),
        TEST_IN_NEW_HOME(a_pastes_notice_is_not_hidden_by_the_loss_of_the_setup),
        TEST_IN_NEW_HOME(copied_moves_begin_with_a_records_setup),
        TEST_IN_NEW_HOME(pasting_a_setup_back_is_not_called_a_loss),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
