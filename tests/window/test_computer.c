// The computer's turns: its answers, and what interrupts or pauses them.
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/test.h"
#include "window/app.h"
#include "window/tab.h"

static void the_computer_answers_and_undo_goes_back_to_the_person(void **state) {
    Buffer game = {0};
    Buffer answer = cubehex_output(ARGS("play", "-p", "checkers", "--seed=4", "4-17"));
    buffer_printf(&game, "4-17 %s", answer.data);
    driver_open(*state, ARGS("-p", "checkers", "--seed=4", "--speed=100"));
    driver_press("ctrl+2");
    driver_type("\n4-17\n");
    driver_await_state(ARGS("-p", "checkers", game.data));
    driver_press("ctrl+z");
    driver_await_state(ARGS("-p", "checkers"));
    driver_press("ctrl+shift+z");
    driver_await_state(ARGS("-p", "checkers", game.data));
    driver_quit(*state);
    buffer_free(&answer);
    buffer_free(&game);
}

static void the_window_can_be_left_while_the_computers_play(void **state) {
    driver_open(*state, ARGS("-p", "trigon", "--players=2", "--speed=100"));
    driver_press("ctrl+k ctrl+k ctrl+1 ctrl+2 ctrl+n Return Tab");
    driver_await_title(*state, "Checkers");
    driver_await_state(ARGS("-p", "checkers"));
    driver_press("shift+Tab");
    driver_await_title(*state, "Trigon");
    driver_quit(*state);
}

// A search is collected only by a poll, so each of these surely comes in the middle of one.
static void an_interrupted_search_plays_nothing(void **state) {
    (void)state;
    static const Shortcut INTERRUPTIONS[] = {{'Z', WITH_CTRL}, {'N', WITH_CTRL}, {KEY_TAB, 0},
                                             {KEY_ESCAPE, 0},  {KEY_SPACE, 0},   {'2', WITH_CTRL}};
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        App app;
        driver_seat_people();
        hidden_app_create(&app, "checkers", "", DRIVER_WIDTH, DRIVER_HEIGHT);
        Game *game = &app.tabs.shown->game;
        assert_true(game_commit(game, str("4-17"), false, NULL));
        playback_jump(&game->playback, 1);
        hidden_app_send_key(&app, '2', WITH_CTRL);
        app_poll_jobs(&app);
        assert_true(app.host.search.job.is_running);
        hidden_app_send_key(&app, INTERRUPTIONS[i].key, INTERRUPTIONS[i].modifiers);
        app_poll_jobs(&app);
        assert_false(app.host.search.job.is_running);
        assert_in_range(game->timeline.moves.count, 0, 1);
        app_destroy(&app);
    }
}

static void autoplay_plays_until_it_is_switched_off(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "hex2048", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    Game *game = &app.tabs.shown->game;
    hidden_app_click(&app, "Autoplay");
    for (size_t count = 1; count <= 3; count++) {
        app_poll_jobs(&app);
        search_job_finish_now(app.tabs.shown);
        assert_int_equal(game->timeline.moves.count, count);
        playback_jump(&game->playback, (double)count);
    }
    hidden_app_click(&app, "Autoplay");
    app_poll_jobs(&app);
    assert_false(app.host.search.job.is_running);
    board_game_play_any(app.tabs.shown);
    assert_int_equal(settings_integer(&app.host.settings, "hex2048_best_click_4", 0), 0);
    app_destroy(&app);
}

static void escape_and_exploring_pause_it_between_searches_too(void **state) {
    (void)state;
    static const Key KEYS[] = {KEY_ESCAPE, KEY_F(4)};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        App app;
        driver_seat_people();
        hidden_app_create(&app, "trigon", "", DRIVER_WIDTH, DRIVER_HEIGHT);
        hidden_app_send_key(&app, '1', WITH_CTRL);
        hidden_app_send_key(&app, KEYS[i], 0);
        app_poll_jobs(&app);
        assert_false(app.host.search.job.is_running);
        app_destroy(&app);
    }
}

static void seats_are_kept_and_a_new_game_has_a_new_seed(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "checkers", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_send_key(&app, '2', WITH_CTRL);
    const uint64_t seed = app.host.seed;
    hidden_app_send_key(&app, 'N', WITH_CTRL);
    hidden_app_send_key(&app, KEY_ENTER, 0);
    assert_int_not_equal(app.host.seed, seed);
    app_destroy(&app);
    hidden_app_create(&app, "checkers", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_send_key(&app, 'N', WITH_CTRL);
    hidden_app_send_key(&app, KEY_ENTER, 0);
    assert_true(seats_is_computer(app.tabs.shown, 2) && !seats_is_computer(app.tabs.shown, 1));
    app_destroy(&app);
}

static void looping_replays_the_game_and_leaves_a_paused_computer_paused(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "checkers", "4-17", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_send_key(&app, '2', WITH_CTRL);
    hidden_app_send_key(&app, KEY_SPACE, 0);
    hidden_app_send_key(&app, 'L', WITH_CTRL);
    assert_true(app.tabs.shown->seats.is_paused);
    assert_true(app.tabs.shown->game.playback.is_playing &&
                app.tabs.shown->game.playback.time == 0);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AMONG_PEOPLE(the_computer_answers_and_undo_goes_back_to_the_person),
        TEST_AMONG_PEOPLE(the_window_can_be_left_while_the_computers_play),
        TEST_AMONG_PEOPLE(an_interrupted_search_plays_nothing),
        TEST_AMONG_PEOPLE(autoplay_plays_until_it_is_switched_off),
        TEST_AMONG_PEOPLE(escape_and_exploring_pause_it_between_searches_too),
        TEST_AMONG_PEOPLE(seats_are_kept_and_a_new_game_has_a_new_seed),
        TEST_AMONG_PEOPLE(looping_replays_the_game_and_leaves_a_paused_computer_paused),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
