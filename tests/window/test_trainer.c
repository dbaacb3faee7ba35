// The Trainer page: ticking cases, each kind of drill, and opening the window again.
#include "puzzles/cube/cases/recognition.h"
#include "support/graphics/driver.h"
#include "support/graphics/twisty_app.h"
#include "support/test.h"
#include "window/twisty/practice/current_session.h"
#include "window/twisty/practice/trainer/trainer_state.h"

#define OWN_GAME "R U F D"

static Tab *open_trainer(App *app, const char *puzzle, const char *moves) {
    Tab *tab = twisty_app_launch(app, puzzle, moves);
    hidden_app_press(app, (Key)'4', WITH_CTRL);
    hidden_app_click(app, "Trainer");
    return tab;
}

static Drill *drill_of(App *app) {
    return &trainer_state(app->tabs.shown)->drill;
}

static const Attempts *attempts_of(App *app) {
    return store_attempts(practice_store(app->tabs.shown));
}

// Waits for the case, and for the scramble of the one after it.
static void settle(App *app) {
    do {
        if (drill_of(app)->job.is_running) {
            job_wait(&drill_of(app)->job);
        }
        app_poll_jobs(app);
    } while (drill_of(app)->job.is_running);
    hidden_app_layout(app);
}

static void start_two_plls(App *app, const char *kind) {
    hidden_app_click(app, "PLL");
    hidden_app_click(app, "All cases");
    hidden_app_assert_says(app, "Tick some cases");
    hidden_app_click(app, "Ua");
    hidden_app_click(app, "H");
    hidden_app_click(app, kind);
    hidden_app_click(app, "Drill 2 cases");
    settle(app);
}

static const Case *shown_case(App *app) {
    const State *start = timeline_state(&app->tabs.shown->game.timeline, 0);
    return case_recognize_in((const Cube *)start, FACE_D, SET_PLL).found;
}

static bool ends_solved(Tab *tab) {
    Timeline *timeline = &tab->game.timeline;
    return tab->rules->twisty->notation->is_solved(timeline_state(timeline, timeline->moves.count));
}

static void send_space(App *app, EventKind kind, double time) {
    app_handle_event(app, &(Event){.kind = kind, .key = KEY_SPACE, .time = time});
    hidden_app_layout(app);
}

static void the_weakest_cases_are_the_missed_and_then_the_slowest(void **state) {
    (void)state;
    CaseProgress progress[6] = {0};
    static const int64_t TIMES[] = {2000, 9000, 3000, 1000, 1500};
    for (size_t i = 0; i < COUNT_OF(TIMES); i++) {
        case_progress_add(&progress[i], &(Attempt){.milliseconds = TIMES[i]});
    }
    case_progress_add(&progress[3], &(Attempt){.is_missed = true});
    bool is_ticked[] = {true, false, true, true, true, true};
    const CaseList list = {.count = 6, .is_ticked = is_ticked, .progress = progress};
    CaseResult weakest[6];
    assert_int_equal(case_list_find_weakest(&list, weakest, 6), 4);
    assert_int_equal(case_list_find_weakest(&list, weakest, 3), 3);
    assert_true(weakest[0].index == 3 && weakest[0].is_missed);
    assert_true(weakest[1].index == 2 && weakest[1].milliseconds == 3000);
    assert_int_equal(weakest[2].index, 0);
}

static void a_real_cube_is_timed_and_all_is_there_after_a_restart(void **state) {
    (void)state;
    App app;
    open_trainer(&app, "3x3", OWN_GAME);
    start_two_plls(&app, "Real puzzle");
    const Case *previous = NULL;
    for (int i = 1; i <= 6; i++) {
        const Case *shown = shown_case(&app);
        assert_true(shown != previous && strstr("Ua H", shown->name));
        hidden_app_assert_says(&app, drill_of(&app)->shown.scramble.text.data);
        send_space(&app, EVENT_KEY, 10 * i);
        send_space(&app, EVENT_KEY_UP, 10 * i + 1);
        send_space(&app, EVENT_KEY, 10 * i + 3.5);
        assert_int_equal(drill_of(&app)->phase, DRILL_ASKING); // the next was ready
        assert_int_equal(ARRAY_LAST(attempts_of(&app)).milliseconds, 2500);
        settle(&app);
        previous = shown;
    }
    hidden_app_assert_says(&app, "6 of 6 right  ·  mean 2.50");
    hidden_app_quit(&app);

    open_trainer(&app, "3x3", NULL);
    assert_string_equal(hidden_app_moves(&app), OWN_GAME);
    hidden_app_assert_says(&app, "Drill 2 cases");
    hidden_app_assert_says(&app, "2 learnt");
    hidden_app_assert_says(&app, "Ua 2.50");
    hidden_app_click(&app, "Name it");
    hidden_app_assert_says(&app, "2 new");
    hidden_app_quit(&app);
}

static void a_case_on_screen_ends_with_its_step(void **state) {
    (void)state;
    App app;
    Tab *tab = open_trainer(&app, "3x3", OWN_GAME);
    hidden_app_click(&app, "On screen");
    hidden_app_press(&app, KEY_ENTER, 0);
    settle(&app);
    const Moves *solution = &drill_of(&app)->shown.scramble.solution;
    for (size_t i = 0; i < solution->count && attempts_of(&app)->count == 0; i++) {
        app.host.event_time = 100 + (double)i;
        assert_true(tab_play(tab, solution->items[i]));
        settle(&app);
    }
    assert_int_equal(attempts_of(&app)->count, 1);
    const Attempt attempt = attempts_of(&app)->items[0];
    assert_true(attempt.kind == DRILL_ON_SCREEN && !attempt.is_missed);
    assert_true(attempt.milliseconds >= 4000);
    hidden_app_assert_says(&app, "Solved");
    hidden_app_press(&app, KEY_SPACE, 0);
    hidden_app_press(&app, (Key)'R', 0);
    assert_string_equal(hidden_app_moves(&app), "R");
    hidden_app_press(&app, KEY_ESCAPE, 0);
    assert_string_equal(hidden_app_moves(&app), OWN_GAME);
    hidden_app_quit(&app);
}

static void a_wrong_name_and_reveal_count_as_missed(void **state) {
    (void)state;
    App app;
    Tab *tab = open_trainer(&app, "3x3", OWN_GAME);
    start_two_plls(&app, "Name it");
    hidden_app_click(&app, shown_case(&app)->title);
    settle(&app);
    hidden_app_assert_says(&app, "Right: ");
    const Drill *drill = drill_of(&app);
    hidden_app_press(&app, (Key)(drill->choices.cases[0] == drill->shown.index ? '2' : '1'), 0);
    hidden_app_assert_says(&app, "You chose ");
    hidden_app_click(&app, "Replay");
    hidden_app_click(&app, "Next");
    hidden_app_click(&app, "Reveal");
    assert_true(ends_solved(tab));
    const Attempts *attempts = attempts_of(&app);
    assert_int_equal(attempts->count, 3);
    assert_true(!attempts->items[0].is_missed && attempts->items[1].is_missed &&
                attempts->items[2].is_missed);
    hidden_app_quit(&app);
}

static void an_own_table_is_added_in_the_trainer_and_drilled(void **state) {
    (void)state;
    write_file("l4e.csv", str("name,alg,group\nSledge,R' L R L',A\nHedge,L R' L' R,A\n"
                              "Sledge,R U R' U',B\n"));
    App app;
    Tab *tab = open_trainer(&app, "pyraminx", "R");
    hidden_app_assert_says(&app, "Open or drop a table");
    hidden_app_drop(&app, "l4e.csv");
    hidden_app_click(&app, "B");
    hidden_app_click(&app, "Drill 2 cases");
    settle(&app);
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_true(ends_solved(tab));
    hidden_app_drop(&app, "l4e.csv"); // it replaces the table that is being drilled
    hidden_app_assert_says(&app, "1 learning");
    assert_string_equal(hidden_app_moves(&app), "R");
    hidden_app_quit(&app);
}

static void an_algorithm_in_another_notation_is_revealed_without_a_notice(void **state) {
    (void)state;
    write_file("sarah.csv",
               str("name,alg\nOne,F R' F' R y' F R' F' R\nTwo,R' F R F' y2 R' F R F'\n"));
    App app;
    Tab *tab = open_trainer(&app, "skewb", "R");
    hidden_app_drop(&app, "sarah.csv");
    hidden_app_press(&app, KEY_ENTER, 0);
    for (int i = 0; i < 6; i++) {
        settle(&app);
        hidden_app_press(&app, KEY_ENTER, 0);
        assert_true(ends_solved(tab));
        assert_true(app.host.status.until <= app.host.now);
        hidden_app_press(&app, KEY_SPACE, 0);
    }
    hidden_app_quit(&app);
}

static void a_finger_ticks_and_times_a_case(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3x3", OWN_GAME, 390, 800);
    hidden_app_tap_text(&app, "Practice");
    hidden_app_tap_text(&app, "Trainer");
    hidden_app_tap_text(&app, "All cases");
    hidden_app_tap_text(&app, "Dot");
    hidden_app_tap_text(&app, "Drill 8 cases");
    settle(&app);
    const vec2s digits = hidden_app_pixel_of_text(&app, "0.00");
    static const EventKind KINDS[] = {EVENT_PRESS, EVENT_RELEASE, EVENT_PRESS, EVENT_RELEASE};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        app_handle_event(&app, &(Event){KINDS[i], .is_main_button = true, .is_touch = true,
                                        .x = digits.x, .y = digits.y, .time = 10 + (double)i});
        hidden_app_layout(&app);
    }
    assert_int_equal(attempts_of(&app)->count, 1);
    hidden_app_assert_says(&app, "1.00");
    hidden_app_tap_text(&app, "Stop");
    hidden_app_assert_says(&app, "1 learning");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_weakest_cases_are_the_missed_and_then_the_slowest),
        TEST_IN_NEW_HOME(a_real_cube_is_timed_and_all_is_there_after_a_restart),
        TEST_IN_NEW_HOME(a_case_on_screen_ends_with_its_step),
        TEST_IN_NEW_HOME(a_wrong_name_and_reveal_count_as_missed),
        TEST_IN_NEW_HOME(an_own_table_is_added_in_the_trainer_and_drilled),
        TEST_IN_NEW_HOME(a_finger_ticks_and_times_a_case),
        TEST_IN_NEW_HOME(an_algorithm_in_another_notation_is_revealed_without_a_notice),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
