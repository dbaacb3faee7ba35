// What the results say of a finished game, on a phone: who came where, and what it counts for.
#include "game/computer.h"
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/test.h"
#include "window/board/result.h"
#include "window/board/results/finished_games.h"

static const char *const NAMES[MAX_PLAYERS] = {"Alexandra", "Bartholomew", "Christopher",
                                               "Dominique", "Evangeline",  "Ferdinand"};

// Opens a game before its last move, with every seat named, and returns that move.
static Move launch(App *app, const char *puzzle, const char *options) {
    Moves rest = {0};
    Document document = board_game_create((BoardGame){puzzle, options, 1, .left_out = 1}, &rest);
    board_game_launch(app, &document, 390, 800, true);
    for (int seat = 0; seat < seats_count(app->tabs.shown); seat++) {
        seats_set(app->tabs.shown, seat, PERSON, str(NAMES[seat]));
    }
    const Move last = rest.count > 0 ? rest.items[0] : (Move){0};
    ARRAY_FREE(&rest);
    return last;
}

static void finish(App *app, Move last) {
    assert_true(tab_play(app->tabs.shown, last));
    board_game_settle(app);
    assert_true(autosave_write(&app->autosave, &app->tabs, NULL));
}

static Ranking shown_ranking(Tab *tab) {
    return board_ranking(tab->rules, tab_options(tab), board_shown_standing(tab));
}

static void open_results(App *app) {
    command_run(app, COMMAND_RESULTS);
    hidden_app_layout(app);
}

static void each_score_follows_its_players_name(void **state) {
    (void)state;
    App app;
    finish(&app, launch(&app, "trigon", "players=4"));
    const Ranking ranking = shown_ranking(app.tabs.shown);
    const Standing standing = board_shown_standing(app.tabs.shown);
    Buffer wanted = {0};
    for (int i = 0; i < ranking.count; i++) {
        const int seat = ranking.seats[i].seat;
        buffer_printf(&wanted, "%s%s %d", i > 0 ? ", " : "", NAMES[seat],
                      (int)standing.scores[seat]);
    }
    open_results(&app);
    hidden_app_assert_says(&app, wanted.data);
    buffer_free(&wanted);
    app_destroy(&app);
}

static void assert_one_win(Tab *tab, size_t move_count, size_t own_move_count, int winner) {
    Results results = finished_games_results(tab, NULL);
    assert_true(results.games.count == 1 && results.levels.count == 1 &&
                results.high_scores.count == 1);
    assert_int_equal(results.games.items[0].move_count, move_count);
    assert_int_equal(results.levels.items[0].counts[OUTCOME_WON], 1);
    assert_int_equal(results.high_scores.items[0].move_count, own_move_count);
    assert_string_equal(results.high_scores.items[0].name.data, NAMES[winner]);
    results_free(&results);
}

static void playing_on_for_places_replaces_the_game_and_counts_once(void **state) {
    (void)state;
    App app;
    const Move last = launch(&app, "checkers", "players=3");
    Tab *tab = app.tabs.shown;
    const int winner = tab->rules->board->standing(game_state(&tab->game)).to_move - 1;
    seats_set(tab, (winner + 1) % 3, LOWEST_LEVEL, str(NAMES[(winner + 1) % 3]));
    finish(&app, last);
    const size_t first_end = tab->game.timeline.moves.count;
    const size_t turns = (first_end + 2) / 3;
    assert_one_win(tab, first_end, turns, winner);
    Document before = document_clone(&tab->game.committed);

    hidden_app_click(&app, "Play on for places");
    board_game_settle(&app);
    for (Move move; computer_choose((Computer){.level = LOWEST_LEVEL}, tab->rules,
                                    game_state(&tab->game), &move, NULL);) {
        finish(&app, move);
    }
    const size_t later_end = tab->game.timeline.moves.count;
    assert_true(later_end > first_end);
    assert_one_win(tab, later_end, turns, winner);
    open_results(&app);
    Buffer wanted = {0};
    buffer_printf(&wanted, "1st %s, 2nd ", NAMES[winner]);
    hidden_app_assert_says(&app, wanted.data);
    buffer_free(&wanted);

    // The first end, reached again, is still the same game.
    assert_true(tab_open(tab, &before));
    document_free(&before);
    finished_games_watch(tab, first_end - 1);
    assert_true(finished_games_are_waiting(tab));
    assert_one_win(tab, later_end, turns, winner);
    app_destroy(&app);
}

static void the_second_page_says_why_a_game_does_not_count(void **state) {
    (void)state;
    App app;
    const Move last = launch(&app, "checkers", NULL);
    app.tabs.shown->game.committed.info.has_levels = false;
    finish(&app, last);
    open_results(&app);
    hidden_app_assert_says(&app, "Not counted");
    hidden_app_press(&app, KEY_RIGHT, 0);
    hidden_app_assert_says(&app, "Opened with no record of who played");
    assert_false(hidden_app_says(&app, "Finish a game"));
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AMONG_PEOPLE(each_score_follows_its_players_name),
        TEST_AMONG_PEOPLE(playing_on_for_places_replaces_the_game_and_counts_once),
        TEST_AMONG_PEOPLE(the_second_page_says_why_a_game_does_not_count),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
