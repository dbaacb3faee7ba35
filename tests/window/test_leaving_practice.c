// Clicking every way out of every state of the Practice mode leaves the user's game as it was.
#include "support/graphics/driver.h"
#include "support/graphics/twisty_app.h"
#include "support/test.h"
#include "window/twisty/modes.h"
#include "window/twisty/practice/current_session.h"
#include "window/twisty/practice/on_screen/on_screen.h"
#include "window/twisty/practice/timer/timer_state.h"
#include "window/twisty/practice/trainer/trainer_state.h"

#define OWN_GAME "R U F"

typedef struct PracticeState {
    PracticePageId page;
    TimerInput input;
    const char *button;
    bool turns;
} PracticeState;

static const PracticeState STATES[] = {
    {PRACTICE_TIMER, INPUT_STOPWATCH, NULL, false},
    {PRACTICE_TIMER, INPUT_TYPED, NULL, false},
    {PRACTICE_TIMER, INPUT_STOPWATCH, "Replay", false},
    {PRACTICE_TIMER, INPUT_STOPWATCH, "Review", false},
    {PRACTICE_TIMER, INPUT_ON_SCREEN, NULL, true},
    {PRACTICE_TIMES, INPUT_STOPWATCH, NULL, false},
    {PRACTICE_TRAINER, INPUT_STOPWATCH, NULL, false},
    {PRACTICE_TRAINER, INPUT_STOPWATCH, "Real puzzle", false},
    {PRACTICE_TRAINER, INPUT_STOPWATCH, "Name it", false},
    {PRACTICE_TRAINER, INPUT_STOPWATCH, "On screen", true},
};

static Tab *launch(App *app, const char *puzzle) {
    Tab *tab = twisty_app_launch(app, puzzle, OWN_GAME);
    hidden_app_press(app, (Key)'4', WITH_CTRL);
    Solve solve = {.milliseconds = 900, .scramble = str("R U"), .moves = str("U'@0 R'@900")};
    assert_true(store_add_solve(practice_store(tab), practice_make_session(tab), &solve, NULL));
    return tab;
}

static void enter(App *app, const PracticeState *state) {
    Tab *tab = app->tabs.shown;
    modes_show_practice(tab, state->page);
    timer_set_input(tab, state->input);
    hidden_app_await_jobs(app);
    if (state->page == PRACTICE_TRAINER && trainer_state(tab)->drill.phase != DRILL_OFF) {
        hidden_app_press(app, KEY_ESCAPE, 0);
    }
    if (state->button) {
        hidden_app_click(app, state->button);
    }
    if (state->button && state->page == PRACTICE_TRAINER) {
        hidden_app_press(app, KEY_ENTER, 0);
    }
    hidden_app_await_jobs(app);
    if (state->turns) {
        hidden_app_press(app, (Key)'R', 0);
        assert_true(tab->sample.is_shown && tab->game.timeline.moves.count > 0);
    }
}

// It can be turned too.
static void assert_own_game_is_back(App *app, Tab *tab) {
    if (app->tabs.shown != tab) {
        tabs_show(&app->tabs, tab);
    }
    if (twisty_data(tab)->mode != MODE_MOVES || twisty_data(tab)->shows_settings) {
        hidden_app_press(app, (Key)'1', WITH_CTRL);
    }
    assert_false(tab->sample.is_shown);
    assert_int_equal(tab->game.committed.setup.length, 0);
    assert_string_equal(hidden_app_moves(app), OWN_GAME);
    hidden_app_press(app, (Key)'L', 0);
    assert_string_equal(sample_own_game(&tab->sample, &tab->game)->moves.data, OWN_GAME " L");
    hidden_app_press(app, (Key)'Z', WITH_CTRL);
}

static void every_mode_page_and_tab_is_clicked_in_every_state(void **state) {
    (void)state;
    static const char *const BUTTONS[] = {"Moves", "Solve", "Cases",   "Practice", "Settings",
                                          "Timer", "Times", "Trainer", NULL};
    App app;
    Tab *tab = launch(&app, "3");
    for (size_t i = 0; i < COUNT_OF(STATES); i++) {
        for (size_t button = 0; BUTTONS[button]; button++) {
            enter(&app, &STATES[i]);
            hidden_app_click(&app, BUTTONS[button]);
            assert_true(button >= MODE_COUNT || (size_t)twisty_data(tab)->mode == button);
            assert_true(twisty_data(tab)->shows_settings == (button == MODE_COUNT));
            assert_true(twisty_data(tab)->mode == MODE_PRACTICE || !tab->sample.is_shown);
            assert_own_game_is_back(&app, tab);
        }
        for (size_t other = 0; other < app.tabs.count; other++) {
            if (tab_is_board(&app.tabs.items[other])) {
                enter(&app, &STATES[i]);
                hidden_app_click(&app, app.tabs.items[other].title);
                assert_ptr_equal(app.tabs.shown, &app.tabs.items[other]);
                assert_own_game_is_back(&app, tab);
            }
        }
    }
    app_destroy(&app);
}

static void click_size(App *app, const char *size, float side) {
    const vec2s pixel =
        glms_vec2_add(hidden_app_pixel_of_text(app, size), (vec2s){{side * 6 * GRID, 0}});
    hidden_app_send_pointer(app, EVENT_PRESS, pixel);
    hidden_app_send_pointer(app, EVENT_RELEASE, pixel);
    hidden_app_await_jobs(app);
}

static void the_size_changes_with_every_input_but_not_during_a_solve(void **state) {
    (void)state;
    App app;
    Tab *tab = launch(&app, "3");
    const RecordId session = practice_make_session(tab);
    for (int input = 0; input < INPUT_COUNT; input++) {
        enter(&app, &(PracticeState){PRACTICE_TIMER, (TimerInput)input, NULL, false});
        click_size(&app, "3x3", 1);
        click_size(&app, "4x4", -1);
        click_size(&app, "3x3", -1);
        hidden_app_assert_says(&app, "2x2");
        assert_own_game_is_back(&app, tab);
    }
    hidden_app_click(&app, "Practice");
    click_size(&app, "3x3", -1);
    hidden_app_press(&app, (Key)'R', 0);
    click_size(&app, "2x2", 1);
    hidden_app_assert_says(&app, "before you change the size");
    assert_true(on_screen_is_solving(tab));
    app.host.chosen_session = session;
    hidden_app_await_jobs(&app);
    assert_true(on_screen_is_solving(tab));
    assert_own_game_is_back(&app, tab);
    hidden_app_click(&app, "Practice");
    assert_true(on_screen_is_solving(tab));
    assert_string_equal(hidden_app_moves(&app), "R");
    app_destroy(&app);
}

static void a_drill_on_screen_waits_until_the_tables_change(void **state) {
    (void)state;
    App app;
    Tab *tab = launch(&app, "3");
    enter(&app, &(PracticeState){PRACTICE_TRAINER, INPUT_STOPWATCH, "On screen", false});
    hidden_app_assert_says(&app, "drag a sticker");
    hidden_app_press(&app, (Key)'R', 0);
    const Drill *drill = &trainer_state(tab)->drill;
    static const char *const WAYS[][2] = {{"Moves", "Practice"},
                                          {"Cases", "Practice"},
                                          {"Settings", "Settings"},
                                          {"Timer", "Trainer"}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        hidden_app_click(&app, WAYS[i][0]);
        hidden_app_await_jobs(&app);
        hidden_app_click(&app, WAYS[i][1]);
        hidden_app_await_jobs(&app);
        assert_string_equal(tab->game.committed.setup.data, drill->shown.scramble.text.data);
        assert_string_equal(hidden_app_moves(&app), "R");
    }
    hidden_app_press(&app, (Key)'U', 0);
    assert_int_equal(drill->recorder.moves.count, 2);
    assert_own_game_is_back(&app, tab);
    write_file("mine.csv", str("name,alg\nSune,R U R' U R U2 R'\n"));
    hidden_app_drop(&app, "mine.csv");
    hidden_app_click(&app, "Practice");
    hidden_app_assert_says(&app, "Drill 1 case");
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_await_jobs(&app);
    hidden_app_drop(&app, "mine.csv"); // it replaces the table that is being drilled
    hidden_app_assert_says(&app, "Drill 1 case");
    assert_own_game_is_back(&app, tab);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(every_mode_page_and_tab_is_clicked_in_every_state),
        TEST_IN_NEW_HOME(the_size_changes_with_every_input_but_not_during_a_solve),
        TEST_IN_NEW_HOME(a_drill_on_screen_waits_until_the_tables_change),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
