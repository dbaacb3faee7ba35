// Each game that ends in the window is kept once, and counted for what it was.
#include <stdlib.h>

#include "game/computer.h"
#include "os/log_file.h"
#include "os/output.h"
#include "os/paths.h"
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/graphics/state_files.h"
#include "support/test.h"
#include "window/board/new_game.h"
#include "window/board/results/finished_games.h"
#include "window/board/results/results_file.h"

static const BoardGame CHECKERS_GAME = {"checkers", NULL, 1, .left_out = 1};
static const BoardGame HEX_2048_GAME = {"hex2048", "rings=1", 3, .left_out = 1};

// Opens a game before its last move, and returns that move.
static Move launch(App *app, BoardGame game) {
    Moves rest = {0};
    Document document = board_game_create(game, &rest);
    board_game_launch(app, &document, 1280, 800, true);
    const Move last = rest.count > 0 ? rest.items[0] : (Move){0};
    ARRAY_FREE(&rest);
    return last;
}

static void play(App *app, Move move) {
    assert_true(tab_play(app->tabs.shown, move));
    board_game_settle(app);
    assert_true(autosave_write(&app->autosave, &app->tabs, NULL));
}

// Opens a new game, and makes every move of it.
static void play_whole(App *app, BoardGame game) {
    Moves moves = {0};
    game.left_out = MAX_EXPANDED_MOVES;
    Document document = board_game_create(game, &moves);
    board_game_launch(app, &document, 1280, 800, true);
    for (size_t i = 0; i + 1 < moves.count; i++) {
        assert_true(tab_play(app->tabs.shown, moves.items[i]));
    }
    play(app, ARRAY_LAST(&moves));
    ARRAY_FREE(&moves);
}

static size_t stored_count(const App *app) {
    Results results = {0};
    assert_true(results_load(app->tabs.shown->rules, &results, NULL));
    const size_t count = results.games.count;
    results_free(&results);
    return count;
}

static int seat_to_move(Tab *tab) {
    return tab->rules->board->standing(game_state(&tab->game)).to_move - 1;
}

static void a_win_is_counted_once_through_undo_and_a_restart(void **state) {
    (void)state;
    App app;
    const Move last = launch(&app, CHECKERS_GAME);
    Tab *tab = app.tabs.shown;
    seats_set(tab, 1 - seat_to_move(tab), 2, str(""));
    play(&app, last);
    hidden_app_assert_says(&app, "Against Easy: 1 won, 0 lost");
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    play(&app, last);
    hidden_app_assert_says(&app, "Against Easy: 1 won, 0 lost");
    app_destroy(&app);
    launch(&app, CHECKERS_GAME);
    play(&app, last);
    assert_int_equal(stored_count(&app), 1);
    app_destroy(&app);
}

static void a_game_waits_while_another_window_adds_its_own(void **state) {
    (void)state;
    App app;
    const Move last = launch(&app, CHECKERS_GAME);
    Buffer path = state_file_path("finished/lock");
    assert_true(path_make_folder(path_folder(path.data), NULL));
    LogFile lock = {0};
    assert_int_equal(log_file_open(&lock, path.data, LOG_WRITE), 0);
    assert_true(tab_play(app.tabs.shown, last));
    Report report = {0};
    assert_false(autosave_write(&app.autosave, &app.tabs, &report));
    assert_contains(report.error.text, "another program holds it");
    assert_int_equal(stored_count(&app), 0);
    log_file_close(&lock);
    assert_true(autosave_write(&app.autosave, &app.tabs, NULL));
    assert_int_equal(stored_count(&app), 1);
    buffer_free(&path);
    app_destroy(&app);
}

static void the_computers_last_move_is_a_loss(void **state) {
    (void)state;
    App app;
    launch(&app, CHECKERS_GAME);
    Tab *tab = app.tabs.shown;
    seats_set(tab, seat_to_move(tab), 3, str(""));
    tab->seats.is_paused = false;
    board_game_settle(&app);
    hidden_app_assert_says(&app, "Against Medium: 0 won, 1 lost");
    app_destroy(&app);
}

static void a_win_with_a_computer_as_partner_is_no_draw(void **state) {
    (void)state;
    App app;
    const Move last =
        launch(&app, (BoardGame){"checkers", "players=4 partners=true", 1, .left_out = 1});
    Tab *tab = app.tabs.shown;
    const int person = seat_to_move(tab);
    for (int step = 1; step < 4; step++) {
        seats_set(tab, (person + step) % 4, step == 2 ? 5 : 1, str(""));
    }
    play(&app, last);
    hidden_app_assert_says(&app, "Against Beginner: 1 won, 0 lost");
    app_destroy(&app);
}

static void an_opened_game_is_not_kept_even_if_its_last_move_is_repeated(void **state) {
    (void)state;
    App app;
    launch(&app, (BoardGame){"checkers", .seed = 1});
    Game *game = &app.tabs.shown->game;
    playback_jump(&game->playback, (double)game->timeline.moves.count - 1);
    play(&app, ARRAY_LAST(&game->timeline.moves).move);
    assert_int_equal(stored_count(&app), 0);
    assert_int_equal(finished_games_note(app.tabs.shown).length, 0);
    app_destroy(&app);
}

// The winner makes another last move, and the game is played on from there.
static void another_end_to_an_opened_game_is_not_kept(void **state) {
    (void)state;
    App app;
    launch(&app, (BoardGame){"checkers", .seed = 1});
    Tab *tab = app.tabs.shown;
    hidden_app_send_key(&app, KEY_LEFT, 0);
    board_game_settle(&app);
    Moves legal = {0};
    tab->rules->board->legal(game_state(&tab->game), &legal);
    const bool is_last = move_equal(legal.items[0], ARRAY_LAST(&tab->game.timeline.moves).move);
    assert_true(tab_play(tab, legal.items[is_last ? 1 : 0]));
    ARRAY_FREE(&legal);
    for (Move move; computer_choose((Computer){.level = 2}, tab->rules, game_state(&tab->game),
                                    &move, NULL);) {
        play(&app, move);
    }
    assert_true(board_is_finished(tab) && tab->game.committed.variation == 1);
    assert_int_equal(stored_count(&app), 0);
    app_destroy(&app);
}

static void assert_listed_and_not_counted(App *app) {
    Results results = finished_games_results(app->tabs.shown, NULL);
    assert_int_equal(results.games.count, 1);
    assert_int_equal(results.levels.count + results.high_scores.count, 0);
    results_free(&results);
    app_destroy(app);
}

static void a_game_that_others_played_is_listed_and_not_counted(void **state) {
    App app;
    play(&app, launch(&app, HEX_2048_GAME));
    assert_listed_and_not_counted(&app);

    const Move last = launch(&app, CHECKERS_GAME);
    app.tabs.shown->game.committed.info.has_levels = false;
    play(&app, last);
    assert_listed_and_not_counted(&app);

    driver_use_new_home_with_people(state);
    launch(&app, (BoardGame){"hex2048", "rings=1", .move_count = 1, .left_out = 1});
    seats_set(app.tabs.shown, 0, LOWEST_LEVEL, str(""));
    app.tabs.shown->seats.is_paused = false;
    board_game_settle(&app);
    assert_listed_and_not_counted(&app);
}

static void a_game_opens_again_from_the_list_in_a_later_run(void **state) {
    (void)state;
    App app;
    play_whole(&app, HEX_2048_GAME);
    hidden_app_assert_says(&app, "A new high score");
    Document finished = document_clone(&app.tabs.shown->game.committed);
    app_destroy(&app);
    launch(&app, (BoardGame){"hex2048", .move_count = 2});
    command_run(&app, COMMAND_RESULTS);
    hidden_app_layout(&app);
    hidden_app_click(&app, "Levels and scores");
    hidden_app_assert_says(&app, "High scores 1 ");
    hidden_app_click(&app, "Finished games");
    hidden_app_click_last(&app, "Open");
    const Document *opened = &app.tabs.shown->game.committed;
    assert_true(document_same_start(opened, &finished));
    assert_string_equal(opened->moves.data, finished.moves.data);
    document_free(&finished);
    app_destroy(&app);
}

static void a_version_1_best_score_is_shown_and_is_not_beaten_by_less(void **state) {
    (void)state;
    assert_true(output_write("cubehex/settings.json",
                             str("{\"version\": 1, \"hex2048_best_click_1\": 987654}"), NULL));
    App app;
    play(&app, launch(&app, HEX_2048_GAME));
    hidden_app_assert_says(&app, "Your high score is 987,654");
    command_run(&app, COMMAND_RESULTS);
    hidden_app_send_key(&app, KEY_RIGHT, 0);
    hidden_app_layout(&app);
    hidden_app_assert_says(&app, "1 987,654 best so far 2 ");
    app_destroy(&app);
}

static void what_another_window_adds_meanwhile_stays(void **state) {
    (void)state;
    App app;
    const Move last = launch(&app, HEX_2048_GAME);
    assert_true(tab_play(app.tabs.shown, last));
    Document other = board_game_create((BoardGame){"hex2048", .move_count = 2}, NULL);
    assert_true(results_store(&PUZZLES, &(NewResult){.game.id = 1}, &other, NULL));
    assert_true(autosave_write(&app.autosave, &app.tabs, NULL));
    assert_int_equal(stored_count(&app), 2);
    document_free(&other);
    app_destroy(&app);
}

static void a_damaged_file_is_set_aside_and_told_of(void **state) {
    (void)state;
    state_file_write("finished/hex2048.json", "{\"format\": ");
    state_file_write("finished/hex2048-damaged-1.json", "an earlier one");
    App app;
    play(&app, launch(&app, HEX_2048_GAME));
    assert_contains(app.host.status.text.data, "hex2048-damaged-2.json");
    assert_state_file("finished/hex2048-damaged-1.json", "an earlier one");
    assert_state_file("finished/hex2048-damaged-2.json", "{\"format\": ");
    assert_int_equal(stored_count(&app), 1);
    app_destroy(&app);
}

static void a_newer_versions_file_stays_and_the_game_lasts_for_the_run(void **state) {
    (void)state;
    static const char NEWER[] = "{\"format\": \"cubehex results\", \"version\": 2}";
    state_file_write("finished/hex2048.json", NEWER);
    App app;
    play(&app, launch(&app, HEX_2048_GAME));
    assert_contains(app.host.status.text.data, "newer version");
    assert_state_file("finished/hex2048.json", NEWER);
    Tab *tab = app.tabs.shown;
    const size_t count = tab->game.timeline.moves.count;
    board_start_game(tab, *tab_options(tab));
    command_run(&app, COMMAND_RESULTS);
    hidden_app_send_key(&app, KEY_ENTER, 0);
    assert_int_equal(tab->game.timeline.moves.count, count);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AMONG_PEOPLE(a_win_is_counted_once_through_undo_and_a_restart),
        TEST_AMONG_PEOPLE(a_game_waits_while_another_window_adds_its_own),
        TEST_AMONG_PEOPLE(the_computers_last_move_is_a_loss),
        TEST_AMONG_PEOPLE(a_win_with_a_computer_as_partner_is_no_draw),
        TEST_AMONG_PEOPLE(an_opened_game_is_not_kept_even_if_its_last_move_is_repeated),
        TEST_AMONG_PEOPLE(another_end_to_an_opened_game_is_not_kept),
        TEST_AMONG_PEOPLE(a_game_that_others_played_is_listed_and_not_counted),
        TEST_AMONG_PEOPLE(a_game_opens_again_from_the_list_in_a_later_run),
        TEST_AMONG_PEOPLE(a_version_1_best_score_is_shown_and_is_not_beaten_by_less),
        TEST_AMONG_PEOPLE(what_another_window_adds_meanwhile_stays),
        TEST_AMONG_PEOPLE(a_damaged_file_is_set_aside_and_told_of),
        TEST_AMONG_PEOPLE(a_newer_versions_file_stays_and_the_game_lasts_for_the_run),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
