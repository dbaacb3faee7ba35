// Whatever replaces a game, or writes where another did, leaves the old one to be found.
#include <stdio.h>
#include <stdlib.h>

#include "game/files.h"
#include "os/paths.h"
#include "puzzles/cube/panel/panel_data.h"
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/graphics/state_files.h"
#include "support/test.h"

#define LONG_GAME "R U R' U' R' F R2 U' R' U' R U R' F'"
#define SAVED(version, moves)                                                                      \
    "{\"format\": \"cubehex\", \"version\": " version ", \"puzzle\": \"3x3\", \"moves\": \"" moves \
    "\"}"

// With NULL for the moves, it opens as it was left.
static void launch(App *app, const char *puzzle, const char *moves) {
    hidden_app_launch_autosaving(app, puzzle, moves, 7);
    hidden_app_send_key(app, KEY_END, 0);
}

static void autosave(App *app) {
    assert_true(autosave_write(&app->autosave, &app->tabs, NULL));
}

// The latest first, each as "3x3 R U|".
static Buffer recent_text(void) {
    RecentGames games = recent_games_list(&PUZZLES);
    Buffer text = {0};
    for (size_t i = 0; i < games.count; i++) {
        Document document = {0};
        assert_true(document_read_file(&PUZZLES, &document, games.items[i].path.data, NULL));
        rules_write_name(document.rules, &document.options, &text);
        buffer_printf(&text, " %s|", buffer_str(&document.moves).data);
        document_free(&document);
    }
    recent_games_free(&games);
    return text;
}

static void assert_recent(const char *wanted) {
    Buffer text = recent_text();
    assert_string_equal(buffer_str(&text).data, wanted);
    buffer_free(&text);
}

static void type_moves(App *app, const char *moves) {
    hidden_app_send_key(app, KEY_ENTER, 0);
    bound_field_replace_text(app->tabs.shown, str(moves));
    hidden_app_send_key(app, KEY_ENTER, 0);
}

static void starting_with_moves_keeps_the_old_game_once(void **state) {
    (void)state;
    App app;
    for (const char *const *moves = ARGS("R U", "R U", "F", "", "R U", "L2"); *moves; moves++) {
        launch(&app, "3", *moves);
        hidden_app_quit(&app);
    }
    assert_recent("3x3 R U|3x3 F|");
}

static void every_way_of_replacing_a_game_keeps_it(void **state) {
    (void)state;
    App app;
    write_file("other.cubehex", str(SAVED("1", "D2")));
    launch(&app, "3", "R");
    hidden_app_send_key(&app, 'N', WITH_CTRL);
    hidden_app_send_key(&app, 'N', WITH_CTRL);
    hidden_app_send_key(&app, 'U', 0);
    tabs_paste(&app.tabs, str("F B"));
    file_open_path(&app.tabs, "other.cubehex");
    hidden_app_send_key(&app, KEY_F(5), 0);
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    autosave(&app);
    Buffer text = recent_text();
    assert_true(str_ends(buffer_str(&text), "|3x3 D2|3x3 F B|3x3 U|3x3 R|"));
    buffer_free(&text);
    hidden_app_quit(&app);
}

static void typing_over_a_game_keeps_it_and_editing_it_does_not(void **state) {
    (void)state;
    App app;
    launch(&app, "3", LONG_GAME);
    type_moves(&app, "y " LONG_GAME);
    hidden_app_send_key(&app, 'D', 0);
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    autosave(&app);
    assert_recent("");
    type_moves(&app, "M2 E2");
    hidden_app_quit(&app);
    assert_recent("3x3 y " LONG_GAME "|");
}

static void a_move_that_drops_many_keeps_them(void **state) {
    (void)state;
    App app;
    launch(&app, "3", LONG_GAME " " LONG_GAME);
    playback_jump(&app.tabs.shown->game.playback, 18);
    hidden_app_send_key(&app, 'D', 0);
    hidden_app_quit(&app);
    assert_recent("3x3 " LONG_GAME " " LONG_GAME "|");
}

static void an_option_keeps_the_game_and_so_does_the_first_change_of_size(void **state) {
    (void)state;
    App app;
    launch(&app, "checkers", "4-17");
    hidden_app_press(&app, 'N', WITH_CTRL);
    hidden_app_click_last(&app, "6");
    hidden_app_click_last(&app, "Start");
    hidden_app_quit(&app);
    launch(&app, "3", "R U");
    for (int size = 4; size <= 6; size++) {
        Document edited = document_clone(&app.tabs.shown->game.committed);
        edited.options.values[CUBE_SIZE] = size;
        tab_change(app.tabs.shown, &edited);
    }
    hidden_app_quit(&app);
    assert_recent("3x3 R U|checkers 4-17|");
}

static void scrambles_push_out_no_game_and_the_oldest_games_go_last(void **state) {
    (void)state;
    App app;
    launch(&app, "4", LONG_GAME);
    for (int i = 0; i < MAX_MINOR_GAMES + 5; i++) {
        hidden_app_send_key(&app, KEY_F(5), 0);
    }
    autosave(&app);
    state_file_write("recent/cube-1-2-mine.cubehex", "");
    RecentGames games = recent_games_list(&PUZZLES);
    assert_int_equal(games.count, MAX_MINOR_GAMES + 1);
    Buffer oldest = {0};
    buffer_take(&oldest, &ARRAY_LAST(&games).path);
    recent_games_free(&games);
    for (int i = 1; i <= MAX_RECENT_GAMES + 1; i++) {
        assert_int_equal(path_kind(oldest.data), PATH_FILE);
        char moves[64];
        snprintf(moves, sizeof moves, LONG_GAME " // %d", i);
        tabs_paste(&app.tabs, str(moves));
        autosave(&app);
    }
    assert_int_equal(path_kind(oldest.data), PATH_ABSENT);
    assert_state_file("recent/cube-1-2-mine.cubehex", "");
    buffer_free(&oldest);
    hidden_app_quit(&app);
}

static void the_autosave_stays_until_the_game_in_it_is_kept(void **state) {
    (void)state;
    App app;
    state_file_write("cube.cubehex", SAVED("1", "R U"));
    state_file_write("recent", "not a folder");
    launch(&app, "3", "F");
    assert_false(autosave_write(&app.autosave, &app.tabs, NULL));
    app_destroy(&app);
    launch(&app, "3", NULL);
    assert_string_equal(hidden_app_moves(&app), "R U");
    app_destroy(&app);
}

static void the_latest_version_of_another_windows_game_is_kept(void **state) {
    (void)state;
    App app;
    launch(&app, "3", "D");
    autosave(&app);
    for (const char *const *other = ARGS(SAVED("1", "R"), SAVED("1", "R U"), SAVED("1", "B"));
         *other; other++) {
        state_file_write("cube.cubehex", *other);
        hidden_app_send_key(&app, 'L', 0);
        autosave(&app);
    }
    hidden_app_quit(&app);
    assert_recent("3x3 B|3x3 R U|");
}

static void a_recent_game_opens_by_keys_or_by_the_pointer(void **state) {
    (void)state;
    App app;
    launch(&app, "checkers", "4-17");
    hidden_app_send_key(&app, 'N', WITH_CTRL);
    hidden_app_send_key(&app, KEY_ENTER, 0);
    hidden_app_quit(&app);
    launch(&app, "5", "R U\nF");
    hidden_app_send_key(&app, 'N', WITH_CTRL);
    hidden_app_send_key(&app, 'O', WITH_CTRL | WITH_SHIFT);
    hidden_app_layout(&app);
    assert_contains(app.host.ui.scene.text.data, "just now");
    assert_true(hidden_app_has_text(&app, "Cube 5x5  ·  3 moves"));
    assert_true(hidden_app_has_text(&app, "Checkers for 2  ·  1 move"));
    hidden_app_send_key(&app, KEY_DOWN, 0);
    hidden_app_send_key(&app, KEY_ENTER, 0);
    assert_string_equal(hidden_app_moves(&app), "4-17");
    hidden_app_send_key(&app, 'O', WITH_CTRL | WITH_SHIFT);
    hidden_app_layout(&app);
    hidden_app_click(&app, "R U · F");
    hidden_app_click(&app, "Open");
    assert_string_equal(hidden_app_moves(&app), "R U\nF");
    assert_int_equal(app.tabs.shown->path.length, 0);
    hidden_app_quit(&app);
}

static void a_newer_versions_autosave_and_settings_are_left_for_it(void **state) {
    (void)state;
    static const char SETTINGS[] = "{\"version\": 2, \"light\": \"dusk\"}";
    App app;
    state_file_write("cube.cubehex", SAVED("3", "Q"));
    launch(&app, "3", NULL);
    assert_contains(app.host.status.text.data, "from a newer version");
    hidden_app_send_key(&app, 'F', 0);
    hidden_app_quit(&app);
    assert_true(path_make_folder(str("cubehex"), NULL));
    write_file("cubehex/settings.json", str(SETTINGS));
    launch(&app, "3", NULL);
    assert_contains(app.host.status.text.data, "settings.json is from a newer version");
    assert_string_equal(hidden_app_moves(&app), "F");
    hidden_app_send_key(&app, KEY_F(8), 0);
    hidden_app_quit(&app);
    assert_text(read_file("cubehex/settings.json"), SETTINGS);
    assert_state_file("cube.cubehex", SAVED("3", "Q"));
}

static void only_a_persons_moves_raise_the_best_score(void **state) {
    (void)state;
    static const char KEY[] = "hex2048_best_click_4";
    Buffer moves =
        cubehex_output(ARGS("play", "-p", "hex2048", "--turns=20", "--level=1", "--seed=7"));
    App app;
    launch(&app, "hex2048", moves.data);
    Tab *tab = app.tabs.shown;
    board_game_play_any(tab);
    hidden_app_send_key(&app, KEY_HOME, 0);
    type_moves(&app, "");
    type_moves(&app, moves.data);
    assert_int_equal(settings_integer(&app.host.settings, KEY, 0), 0);
    hidden_app_send_key(&app, 'N', WITH_CTRL);
    hidden_app_send_key(&app, KEY_ENTER, 0);
    board_game_play_any(tab);
    board_game_play_any(tab);
    const int64_t score = tab->rules->board->standing(game_state(&tab->game)).scores[0];
    assert_true(score > 0);
    assert_int_equal(settings_integer(&app.host.settings, KEY, 0), score);
    buffer_free(&moves);
    hidden_app_quit(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(starting_with_moves_keeps_the_old_game_once),
        TEST_IN_NEW_HOME(every_way_of_replacing_a_game_keeps_it),
        TEST_IN_NEW_HOME(typing_over_a_game_keeps_it_and_editing_it_does_not),
        TEST_IN_NEW_HOME(a_move_that_drops_many_keeps_them),
        TEST_IN_NEW_HOME(an_option_keeps_the_game_and_so_does_the_first_change_of_size),
        TEST_IN_NEW_HOME(scrambles_push_out_no_game_and_the_oldest_games_go_last),
        TEST_IN_NEW_HOME(the_autosave_stays_until_the_game_in_it_is_kept),
        TEST_IN_NEW_HOME(the_latest_version_of_another_windows_game_is_kept),
        TEST_IN_NEW_HOME(a_recent_game_opens_by_keys_or_by_the_pointer),
        TEST_IN_NEW_HOME(a_newer_versions_autosave_and_settings_are_left_for_it),
        TEST_IN_NEW_HOME(only_a_persons_moves_raise_the_best_score),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
