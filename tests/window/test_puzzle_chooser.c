// Choosing among the twisty puzzles, which share one place in the top bar and keep a game each.
#include "support/graphics/driver.h"
#include "support/graphics/state_files.h"
#include "support/graphics/timer_user.h"
#include "support/graphics/twisty_app.h"
#include "support/test.h"
#include "window/twisty/practice/practice_page.h"
#include "window/twisty/twisty_panel.h"

#define SKEWB_LINK "https://alpha.twizzle.net/edit/?puzzle=skewb&alg=R+U"

static void assert_shown(const App *app, const char *name, const char *moves) {
    assert_string_equal(app->tabs.shown->name, name);
    assert_string_equal(hidden_app_moves(app), moves);
}

static void tab_goes_through_four_tabs_and_back_to_the_chosen_puzzle(void **state) {
    (void)state;
    static const char *const ORDER[] = {"trigon", "checkers", "hex2048", "skewb"};
    App app;
    twisty_app_launch(&app, "3", NULL);
    assert_shown(&app, "cube", "");
    twisty_app_choose(&app, "Skewb");
    assert_string_equal(app.tabs.title.data, "Skewb - cubehex");
    assert_false(hidden_app_has_text(&app, "Megaminx"));
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        hidden_app_press(&app, KEY_TAB, 0);
        assert_string_equal(app.tabs.shown->name, ORDER[i]);
    }
    hidden_app_press(&app, KEY_TAB, WITH_SHIFT);
    hidden_app_press(&app, KEY_F(4), 0);
    assert_false(hidden_app_has_text(&app, "Megaminx"));
    assert_false(hidden_app_has_text(&app, "Cube"));
    hidden_app_click(&app, "Skewb");
    assert_string_equal(app.tabs.shown->name, "skewb");
    assert_null(app.host.dialog.layout);
    hidden_app_click(&app, "Skewb");
    assert_true(hidden_app_has_text(&app, "Megaminx"));
    app_destroy(&app);
}

static void each_puzzle_keeps_its_game_and_its_undo_and_the_mode_stays(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "4", "Rw U");
    twisty_app_choose(&app, "Pyraminx");
    tabs_paste(&app.tabs, str("R u'"));
    hidden_app_click(&app, "Cases");
    assert_int_equal(twisty_data(twisty_app_choose(&app, "Kilominx"))->mode, MODE_CASES);
    tabs_paste(&app.tabs, str("R++"));
    hidden_app_click(&app, "Settings");
    assert_true(twisty_data(twisty_app_choose(&app, "Cube"))->shows_settings);
    assert_shown(&app, "cube", "Rw U");
    twisty_app_choose(&app, "Pyraminx");
    assert_shown(&app, "pyraminx", "R u'");
    hidden_app_press(&app, (Key)'Z', WITH_CTRL);
    assert_shown(&app, "pyraminx", "");
    app_destroy(&app);
}

static void keys_choose_a_puzzle_and_turn_nothing_meanwhile(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "3", "");
    hidden_app_press(&app, KEY_F(4), 0);
    hidden_app_press(&app, (Key)'R', 0);
    hidden_app_press(&app, KEY_RIGHT, 0);
    hidden_app_press(&app, KEY_ESCAPE, 0);
    assert_shown(&app, "cube", "");
    hidden_app_press(&app, KEY_F(4), 0);
    hidden_app_press(&app, KEY_LEFT, 0);
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_shown(&app, "kilominx", "");
    assert_null(app.tabs.shown->focus);
    hidden_app_press(&app, KEY_F(4), 0);
    hidden_app_press(&app, (Key)'9', 0);
    hidden_app_press(&app, (Key)'4', 0);
    assert_shown(&app, "megaminx", "");
    assert_null(app.host.dialog.layout);
    app_destroy(&app);
}

static void a_finger_chooses_every_puzzle_on_a_phone(void **state) {
    (void)state;
    static const char *const TITLES[] = {"Cube", "Pyraminx", "Skewb",          "Megaminx",
                                         "FTO",  "Kilominx", "Master Pyraminx"};
    App app;
    hidden_app_create(&app, "3", "", 390, 800);
    hidden_app_tap_text(&app, "More");
    hidden_app_wait(&app);
    for (size_t i = 1; i < COUNT_OF(TITLES); i++) {
        hidden_app_tap(&app, hidden_app_pixel_of_last_text(&app, TITLES[i - 1]));
        hidden_app_tap(&app, hidden_app_pixel_of_last_text(&app, TITLES[i]));
        assert_string_equal(app.tabs.shown->title, TITLES[i]);
    }
    app_destroy(&app);
}

static void the_next_run_has_every_game_and_the_chosen_puzzle(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "master-pyraminx", "Rw u");
    twisty_app_choose(&app, "Skewb");
    tabs_paste(&app.tabs, str("R L"));
    hidden_app_quit(&app);
    twisty_app_launch(&app, "3", NULL);
    assert_shown(&app, "skewb", "R L");
    twisty_app_choose(&app, "Master Pyraminx");
    hidden_app_press(&app, KEY_TAB, 0);
    hidden_app_quit(&app);
    twisty_app_launch(&app, "3", NULL);
    assert_string_equal(app.tabs.shown->name, "trigon");
    hidden_app_press(&app, KEY_TAB, WITH_SHIFT);
    assert_shown(&app, "master-pyraminx", "Rw u");
    hidden_app_quit(&app);
    twisty_app_launch(&app, "3", "F2");
    assert_shown(&app, "cube", "F2");
    app_destroy(&app);
}

static void version_1_autosaves_open_and_a_misplaced_game_is_set_aside(void **state) {
    (void)state;
    static const char GAME[] =
        "{\"format\": \"cubehex\", \"version\": 1, \"puzzle\": \"%s\", \"moves\": \"R U\"}";
    static const char *const FILES[][2] = {{"cube.cubehex", "5x5"}, {"skewb.cubehex", "fto"}};
    state_file_write("scene", "checkers");
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Buffer text = {0};
        buffer_printf(&text, GAME, FILES[i][1]);
        state_file_write(FILES[i][0], text.data);
        buffer_free(&text);
    }
    App app;
    twisty_app_launch(&app, "3", NULL);
    assert_string_equal(app.tabs.shown->name, "checkers");
    assert_contains(app.host.status.text.data, "skewb-damaged-1.cubehex");
    hidden_app_click(&app, "Cube");
    assert_shown(&app, "cube", "R U");
    twisty_app_choose(&app, "Skewb");
    assert_shown(&app, "skewb", "");
    app_destroy(&app);
}

static void a_replay_stays_with_its_own_puzzle(void **state) {
    (void)state;
    App app;
    const Tab *cube = twisty_app_launch(&app, "2", "");
    timer_user_enter(&app);
    hidden_app_click(&app, "On screen");
    hidden_app_press(&app, KEY_SPACE, 0);
    hidden_app_press(&app, 'R', 0);
    hidden_app_press(&app, KEY_ESCAPE, 0);
    hidden_app_click(&app, "Replay");
    assert_int_equal(practice_data(cube)->shown_page, PRACTICE_SOLVE);
    assert_int_equal(practice_data(twisty_app_choose(&app, "Skewb"))->shown_page, PRACTICE_TIMER);
    app_destroy(&app);
}

static void a_link_or_a_file_goes_to_its_own_puzzle(void **state) {
    (void)state;
    App app;
    Tab *pyraminx = twisty_app_launch(&app, "pyraminx", "L b");
    assert_true(bound_field_focus(pyraminx, &pyraminx->moves, true));
    bound_field_replace_text(pyraminx, str(SKEWB_LINK));
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_assert_says(&app, "is for the skewb");
    hidden_app_press(&app, KEY_ESCAPE, 0);
    assert_shown(&app, "pyraminx", "L b");
    tabs_paste(&app.tabs, str(SKEWB_LINK));
    assert_shown(&app, "skewb", "R U");
    assert_outcome(run_cubehex(ARGS("state", "-p", "fto", "BR", "-o", "mine.cubehex"), NULL), 0,
                   "");
    hidden_app_drop(&app, "mine.cubehex");
    assert_shown(&app, "fto", "BR");
    tabs_update_title(&app.tabs);
    assert_string_equal(app.tabs.title.data, "mine.cubehex - FTO - cubehex");
    twisty_app_choose(&app, "Pyraminx");
    assert_shown(&app, "pyraminx", "L b");
    app_destroy(&app);
}

static void a_recent_game_has_its_puzzles_name_and_opens_there(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "master-pyraminx", "Rw U l");
    hidden_app_press(&app, (Key)'N', WITH_CTRL);
    twisty_app_choose(&app, "Cube");
    hidden_app_press(&app, (Key)'O', WITH_CTRL | WITH_SHIFT);
    hidden_app_assert_says(&app, "Master Pyraminx  ·  3 moves");
    assert_contains(app.recent.games.items[0].path.data, "master-pyraminx-");
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_shown(&app, "master-pyraminx", "Rw U l");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(tab_goes_through_four_tabs_and_back_to_the_chosen_puzzle),
        TEST_IN_NEW_HOME(each_puzzle_keeps_its_game_and_its_undo_and_the_mode_stays),
        TEST_IN_NEW_HOME(keys_choose_a_puzzle_and_turn_nothing_meanwhile),
        TEST_IN_NEW_HOME(a_finger_chooses_every_puzzle_on_a_phone),
        TEST_IN_NEW_HOME(the_next_run_has_every_game_and_the_chosen_puzzle),
        TEST_IN_NEW_HOME(version_1_autosaves_open_and_a_misplaced_game_is_set_aside),
        TEST_IN_NEW_HOME(a_replay_stays_with_its_own_puzzle),
        TEST_IN_NEW_HOME(a_link_or_a_file_goes_to_its_own_puzzle),
        TEST_IN_NEW_HOME(a_recent_game_has_its_puzzles_name_and_opens_there),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
