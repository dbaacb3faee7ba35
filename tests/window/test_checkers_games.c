// Whole games of Chinese checkers against the computer, by pointer alone and by touch.
#include <unistd.h>

#include "game/computer.h"
#include "puzzles/checkers/view/view.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "window/board/new_game.h"
#include "window/board/result_card.h"

enum { MAX_MOVES = 1500 };

// The way that the person plays.
typedef struct Input {
    void (*press_text)(App *app, const char *text);
    void (*play)(App *app, Move move);
} Input;

static Checkers game_of(Tab *tab) {
    return *(const Checkers *)game_state(&tab->game);
}

static vec2s pixel_of(const App *app, Hole hole) {
    return camera_project(&app->host.viewport.scene.camera, hole_position(hole));
}

static void click_move(App *app, Move move) {
    static const EventKind STEPS[] = {EVENT_MOVE, EVENT_PRESS, EVENT_RELEASE};
    const vec2s ends[] = {pixel_of(app, move_origin(move)), pixel_of(app, move_landing(move))};
    for (size_t i = 0; i < 2 * COUNT_OF(STEPS); i++) {
        hidden_app_send_pointer(app, STEPS[i % COUNT_OF(STEPS)], ends[i / COUNT_OF(STEPS)]);
    }
}

// The finger misses each hole by 11 pixels, which is outside it. Every other move is a drag.
static void tap_move(App *app, Move move) {
    const float angle = (float)move_landing(move);
    const vec2s miss = {{11 * cosf(angle), 11 * sinf(angle)}};
    const vec2s from = glms_vec2_add(pixel_of(app, move_origin(move)), miss);
    const vec2s to = glms_vec2_add(pixel_of(app, move_landing(move)), miss);
    if (move_landing(move) % 2 == 0) {
        hidden_app_swipe(app, from, to);
    } else {
        hidden_app_tap(app, from);
        hidden_app_tap(app, to);
    }
}

static const Input POINTER = {hidden_app_click_last, click_move};
static const Input FINGER = {hidden_app_tap_text, tap_move};

// Runs the window on its own clock, until the board is at rest and the computer is not to move.
static void let_the_computer_play(App *app) {
    Tab *tab = app->tabs.shown;
    while (playback_is_moving(&tab->game.playback) || seats_computer_is_next(tab)) {
        assert_false(tab->seats.is_paused);
        assert_true(tab->game.timeline.moves.count < MAX_MOVES);
        app_advance(app, app->host.now + 1);
        app_poll_jobs(app);
        usleep(app->host.search.job.is_running ? 200 : 0);
    }
    hidden_app_layout(app);
}

// The person plays as the computer would at a level.
static void play_to_the_end(App *app, Input input, int level) {
    Tab *tab = app->tabs.shown;
    for (let_the_computer_play(app); game_of(tab).winner == NOBODY; let_the_computer_play(app)) {
        const Checkers before = game_of(tab);
        assert_int_equal(before.turn, 1);
        assert_false(result_card_is_shown(tab));
        Move move;
        assert_true(
            computer_choose((Computer){.level = level}, tab->rules, &before.state, &move, NULL));
        if (move_is_pass(move)) {
            input.press_text(app, "Pass");
        } else {
            input.play(app, move);
        }
        assert_true(move_equal(tab->game.timeline.moves.items[before.move_count].move, move));
    }
    assert_true(result_card_is_shown(tab));
}

static Tab *open_game(App *app, int32_t players, int width, int height) {
    hidden_app_create(app, "checkers", "", width, height);
    Tab *tab = app->tabs.shown;
    board_start_game(tab, (Options){.values[CHECKERS_PLAYERS] = players});
    for (int seat = 1; seat < players; seat++) {
        seats_set(tab, seat, LOWEST_LEVEL, str(""));
    }
    app->host.seed = 1;
    app->host.ui.is_touch = width == PHONE_WIDTH;
    hidden_app_layout(app);
    return tab;
}

static void assert_rematch_starts(App *app, Input input) {
    input.press_text(app, "Rematch");
    assert_int_equal(app->tabs.shown->game.timeline.moves.count, 0);
    assert_true(seats_is_computer(app->tabs.shown, 2));
}

static void a_game_is_won_by_pointer_and_played_on_for_places(void **state) {
    (void)state;
    App app;
    Tab *tab = open_game(&app, 3, DRIVER_WIDTH, DRIVER_HEIGHT);
    play_to_the_end(&app, POINTER, DEFAULT_LEVEL);
    assert_true(hidden_app_has_text(&app, "You win"));
    const uint32_t moves_to_win = game_of(tab).move_count;

    hidden_app_click(&app, "Play on for places");
    assert_false(result_card_is_shown(tab));
    assert_int_equal(game_of(tab).move_count, moves_to_win);
    play_to_the_end(&app, POINTER, DEFAULT_LEVEL);
    const Checkers end = game_of(tab);
    assert_true(end.move_count > moves_to_win);
    assert_int_equal(checkers_place(&end, 1), 1);
    assert_int_equal(checkers_place(&end, 2) * checkers_place(&end, 3), 2 * 3);
    assert_false(hidden_app_has_text(&app, "Play on for places"));
    assert_rematch_starts(&app, POINTER);
    app_destroy(&app);
}

static void a_game_is_won_by_touch_on_a_phone(void **state) {
    (void)state;
    App app;
    open_game(&app, 2, PHONE_WIDTH, PHONE_HEIGHT);
    // The star has 13 holes across, and 17 rows.
    assert_true(fabsf(pixel_of(&app, 56).x - pixel_of(&app, 64).x) / 8 > 27);
    assert_true(fabsf(pixel_of(&app, 0).y - pixel_of(&app, 120).y) / 16 > 23);
    assert_true(pixel_of(&app, 22).x > 16 && pixel_of(&app, 10).x < PHONE_WIDTH - 16);
    play_to_the_end(&app, FINGER, DEFAULT_LEVEL);
    assert_true(hidden_app_has_text(&app, "You win"));
    assert_false(app.tabs.shown->view.has_angle);
    assert_rematch_starts(&app, FINGER);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_won_by_pointer_and_played_on_for_places),
        cmocka_unit_test(a_game_is_won_by_touch_on_a_phone),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
