// Scrambling the cube with F5, and solving it with F6.
#include "puzzles/cube/panel/panel_data.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "window/app.h"

static const char SOLVED[] = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

static void a_scramble_is_solved_and_played(void **state) {
    driver_open(*state, ARGS("--speed", "100"));
    driver_press("F5");
    Buffer scrambled = driver_position();
    assert_string_not_equal(scrambled.data, SOLVED);
    driver_press("F6");
    driver_await_state(ARGS(""));
    driver_press("Home");
    assert_text(driver_position(), scrambled.data);
    buffer_free(&scrambled);
    driver_quit(*state);
}

static void a_solution_is_no_longer_than_undoing_the_moves_before_the_cursor(void **state) {
    (void)state;
    enum { PLAYED = 11 };
    App app;
    hidden_app_create(&app, "3", "R U F D L B R U F D L B2 R2", DRIVER_WIDTH, DRIVER_HEIGHT);
    Game *game = &app.tabs.shown->game;
    playback_jump(&game->playback, PLAYED);
    hidden_app_send_key(&app, KEY_F(6), 0);
    job_wait(&app.host.search.job);
    app_poll_jobs(&app);
    assert_true(cube_is_solved((const Cube *)game_state(game)));
    assert_in_range(game->timeline.moves.count, PLAYED + 1, 2 * PLAYED);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scramble_is_solved_and_played),
        cmocka_unit_test(a_solution_is_no_longer_than_undoing_the_moves_before_the_cursor),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
