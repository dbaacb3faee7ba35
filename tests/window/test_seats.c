// Who has a board's seats: in a new game, on the new-game dialog, and in a game that comes back.
#include <stdio.h>
#include <stdlib.h>

#include "os/clock.h"
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/graphics/state_files.h"
#include "support/test.h"

#define VERSION_1_GAME                                                                             \
    "{\"format\": \"cubehex\", \"version\": 1, \"puzzle\": \"checkers\", \"moves\": \"4-17\"}"

static void write_settings(const char *members) {
    Buffer text = {0};
    buffer_printf(&text, "{\"version\": 1, %s}", members);
    write_file("cubehex/settings.json", buffer_str(&text));
    buffer_free(&text);
}

// With NULL for the moves, it opens as it was left.
static Tab *launch(App *app, const char *puzzle, const char *moves) {
    hidden_app_launch_autosaving(app, puzzle, moves, 0);
    return app->tabs.shown;
}

// A digit for each seat, with 0 for a person.
static void assert_levels(const Tab *tab, const char *wanted) {
    char levels[MAX_PLAYERS + 1] = "";
    for (int seat = 0; seat < seats_count(tab); seat++) {
        levels[seat] = (char)('0' + seats_level(tab, seat));
    }
    assert_string_equal(levels, wanted);
}

static void a_board_opens_against_the_computer(void **state) {
    (void)state;
    App app;
    Buffer before = {0};
    clock_write_date(&before);
    const Tab *tab = launch(&app, "checkers", NULL);
    assert_levels(tab, "03");
    assert_levels(&app.tabs.items[1], "0333");
    assert_levels(&app.tabs.items[3], "0");
    assert_int_equal(before.length, 10);
    assert_true(
        str_compare_nocase(buffer_str(&tab->game.committed.info.date), buffer_str(&before)) >= 0);
    assert_true(hidden_app_has_text(&app, "Your turn"));
    board_game_play(&app, "4-17");
    assert_true(hidden_app_says(&app, "Yellow is thinking"));
    board_game_settle(&app);
    assert_int_equal(tab->game.timeline.moves.count, 2);
    assert_true(hidden_app_has_text(&app, "Your turn"));
    buffer_free(&before);
    app_destroy(&app);
}

static void version_1_settings_seat_new_games(void **state) {
    (void)state;
    write_settings(
        "\"trigon_computer\": \"\", \"checkers_computer\": \"1\", \"checkers_level\": 2");
    App app;
    const Tab *tab = launch(&app, "checkers", "");
    assert_levels(&app.tabs.items[1], "0000");
    assert_levels(tab, "20");
    assert_int_equal(tab->view.near_side, 2);
    board_game_settle(&app);
    assert_int_equal(tab->game.timeline.moves.count, 1);
    app_destroy(&app);
}

static void a_version_1_autosave_has_only_the_seats_of_the_settings(void **state) {
    (void)state;
    App app;
    state_file_write("checkers.cubehex", VERSION_1_GAME);
    assert_levels(launch(&app, "checkers", NULL), "00");
    app_destroy(&app);
    write_settings("\"checkers_computer\": \"2\", \"checkers_level\": 1");
    const Tab *tab = launch(&app, "checkers", NULL);
    assert_levels(tab, "01");
    board_game_settle(&app);
    assert_int_equal(tab->game.timeline.moves.count, 2);
    app_destroy(&app);
}

static void no_game_from_elsewhere_gains_a_computer(void **state) {
    (void)state;
    write_settings("\"checkers_computer\": \"2\", \"trigon_computer\": \"234\"");
    write_file("old.cubehex", str(VERSION_1_GAME));
    write_file("record.blksgf", str("(;GM[Blokus Trigon]P1[Ann]P2[Bo];1[r15])"));
    App app;
    const Tab *tab = launch(&app, "checkers", "4-17");
    assert_levels(tab, "00");
    hidden_app_quit(&app);
    tab = launch(&app, "checkers", NULL);
    assert_levels(tab, "00");
    hidden_app_press(&app, 'N', WITH_CTRL);
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_levels(tab, "03");
    tabs_paste(&app.tabs, str("4-17 116-103"));
    assert_levels(tab, "00");
    hidden_app_press(&app, 'Z', WITH_CTRL);
    assert_levels(tab, "03");
    file_open_path(&app.tabs, "old.cubehex");
    assert_levels(tab, "00");
    file_open_path(&app.tabs, "record.blksgf");
    hidden_app_layout(&app);
    assert_levels(app.tabs.shown, "0000");
    assert_true(hidden_app_says(&app, "'s turn"));
    assert_false(hidden_app_says(&app, "Computer"));
    app_destroy(&app);
}

static void a_restored_game_keeps_its_seats_and_goes_on(void **state) {
    (void)state;
    App app;
    launch(&app, "checkers", NULL);
    hidden_app_press(&app, 'K', WITH_CTRL);
    board_game_play(&app, "4-17");
    hidden_app_quit(&app);
    write_settings("\"checkers_computer\": \"1\"");
    const Tab *tab = launch(&app, "checkers", NULL);
    assert_levels(tab, "04");
    board_game_settle(&app);
    assert_int_equal(tab->game.timeline.moves.count, 2);
    app_destroy(&app);
}

static void the_new_game_dialog_sets_rules_and_seats_and_remembers_them(void **state) {
    (void)state;
    App app;
    const Tab *tab = launch(&app, "checkers", NULL);
    hidden_app_click(&app, "New game");
    hidden_app_click_last(&app, "3");
    hidden_app_press(&app, KEY_TAB, 0);
    hidden_app_type(&app, " Ann [x]");
    hidden_app_click_beside(&app, "3 Medium", 7 * GRID);
    assert_levels(tab, "03");
    hidden_app_click_last(&app, "Start");
    assert_levels(tab, "034");
    assert_true(hidden_app_has_text(&app, "Ann [x]'s turn"));
    hidden_app_quit(&app);

    tab = launch(&app, "checkers", "4-17");
    hidden_app_press(&app, 'N', WITH_CTRL);
    hidden_app_click_last(&app, "4");
    hidden_app_press(&app, '2', WITH_CTRL);
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_levels(tab, "0043");
    assert_string_equal(tab->game.committed.info.seats[0].name.data, "Ann [x]");
    app_destroy(&app);
}

static void closing_the_new_game_dialog_changes_nothing(void **state) {
    (void)state;
    App app;
    const Tab *tab = launch(&app, "checkers", "4-17");
    hidden_app_press(&app, 'N', WITH_CTRL);
    hidden_app_click_last(&app, "6");
    hidden_app_press(&app, KEY_ESCAPE, 0);
    assert_levels(tab, "00");
    assert_int_equal(tab->game.timeline.moves.count, 1);
    assert_int_equal(json_object_size(app.host.settings.changes), 0);
    app_destroy(&app);
}

static void a_seat_is_changed_during_a_game_and_undo_leaves_it_so(void **state) {
    (void)state;
    App app;
    const Tab *tab = launch(&app, "checkers", NULL);
    board_game_play(&app, "4-17");
    board_game_settle(&app);
    hidden_app_click(&app, "Computer, Medium");
    hidden_app_click_last(&app, "Person");
    hidden_app_click(&app, "Done");
    assert_levels(tab, "00");
    assert_true(hidden_app_has_text(&app, "Blue's turn"));
    hidden_app_press(&app, 'Z', WITH_CTRL);
    assert_int_equal(tab->game.timeline.moves.count, 1);
    assert_levels(tab, "00");
    app_destroy(&app);
}

static void each_seat_plays_at_its_own_level(void **state) {
    (void)state;
    write_settings("\"trigon_level\": 1, \"trigon_levels\": {\"3\": 2}");
    App app;
    const Tab *tab = launch(&app, "trigon", NULL);
    assert_levels(tab, "0121");
    board_game_play(&app, "r15");
    Buffer game = {0};
    buffer_add(&game, str("r15"));
    for (const char *const *level = ARGS("--level=1", "--level=2", "--level=1"); *level; level++) {
        Buffer answer = cubehex_output(ARGS("play", "-p", "trigon", "--seed=0", *level, game.data));
        buffer_printf(&game, " %.*s", STR_BRIEF(str_trim(buffer_str(&answer))));
        buffer_free(&answer);
    }
    board_game_settle(&app);
    assert_string_equal(tab->game.committed.moves.data, game.data);
    assert_int_equal(tab->overlay.recent_count, 3);
    buffer_free(&game);
    app_destroy(&app);
}

static void the_computer_answers_in_a_variation_and_repeats_a_known_answer(void **state) {
    (void)state;
    App app;
    const Tab *tab = launch(&app, "checkers", NULL);
    const Timeline *timeline = &tab->game.timeline;
    board_game_play(&app, "4-17");
    board_game_settle(&app);
    hidden_app_press(&app, KEY_HOME, 0);
    board_game_play(&app, "4-17");
    board_game_settle(&app);
    assert_true(game_is_at_end(&tab->game));
    assert_int_equal(timeline->tree.nodes.count, 1 + 2);
    hidden_app_press(&app, KEY_HOME, 0);
    board_game_play(&app, "6-14");
    board_game_settle(&app);
    assert_int_equal(timeline->tree.nodes.count, 1 + 4);
    hidden_app_click_last(&app, "Main line");
    assert_true(timeline->document.variation == 0 && game_is_at_end(&tab->game));
    app_destroy(&app);
}

static void bad_seats_in_the_settings_are_reported(void **state) {
    (void)state;
    for (const char *const *members =
             ARGS("\"checkers_levels\": {\"2\": 9}", "\"checkers_levels\": [1]",
                  "\"checkers_names\": {\"1\": 7}", "\"checkers_level\": 0");
         *members; members++) {
        write_settings(*members);
        App app;
        assert_levels(launch(&app, "checkers", NULL), "03");
        assert_contains(app.host.settings.warning.error.text, "checkers_");
        app_destroy(&app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(a_board_opens_against_the_computer),
        TEST_IN_NEW_HOME(version_1_settings_seat_new_games),
        TEST_IN_NEW_HOME(a_version_1_autosave_has_only_the_seats_of_the_settings),
        TEST_IN_NEW_HOME(no_game_from_elsewhere_gains_a_computer),
        TEST_IN_NEW_HOME(a_restored_game_keeps_its_seats_and_goes_on),
        TEST_IN_NEW_HOME(the_new_game_dialog_sets_rules_and_seats_and_remembers_them),
        TEST_IN_NEW_HOME(closing_the_new_game_dialog_changes_nothing),
        TEST_IN_NEW_HOME(a_seat_is_changed_during_a_game_and_undo_leaves_it_so),
        TEST_IN_NEW_HOME(each_seat_plays_at_its_own_level),
        TEST_IN_NEW_HOME(the_computer_answers_in_a_variation_and_repeats_a_known_answer),
        TEST_IN_NEW_HOME(bad_seats_in_the_settings_are_reported),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
