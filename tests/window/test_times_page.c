// The Times page: importing and exporting, sessions, the list, the plot and a solve's card.
#include <stdio.h>
#include <string.h>

#include "os/input.h"
#include "os/output.h"
#include "practice/timers/timer_file.h"
#include "support/graphics/driver.h"
#include "support/graphics/twisty_app.h"
#include "support/test.h"
#include "support/timer_files.h"
#include "window/twisty/practice/sessions/times_state.h"
#include "window/twisty/practice/sessions/trend_plot.h"

#define OWN_GAME "R U F"
#define SCRAMBLE "D2 F2 U L2 B2 D' L2 B2 L2 U2 B2 R' D R2 F U B L R2 F' R'"
#define SOLVES                                                                                     \
    "{\"session1\":[[[0,14000],\"R U\",\"\",1700000001],[[0,12000,7000,2000],\"F2 D\",\"lucky\","  \
    "1700000002],[[2000,11000],\"L B\",\"\",1700000003],[[-1,9000],\"U2\",\"\",1700000004],"       \
    "[[0,15000],\"D' R2\",\"\",1700000005]],"                                                      \
    "\"session2\":[[[0,4500],\"U L' b\",\"\",1700000006]],"                                        \
    "\"session3\":[[[0,31250],\"(1,0)/(3,3)/\",\"\",1700000007]],"                                 \
    "\"session4\":[[[0,61000],\"Rw U\",\"\",1600000000]],"
#define EXPORT                                                                                     \
    SOLVES                                                                                         \
    "\"properties\":{\"sessionN\":4,\"sessionData\":\"{"                                           \
    "\\\"1\\\":{\\\"name\\\":\\\"Main\\\",\\\"opt\\\":{}},"                                        \
    "\\\"2\\\":{\\\"name\\\":\\\"Pyra\\\",\\\"opt\\\":{\\\"scrType\\\":\\\"pyrso\\\"}},"           \
    "\\\"3\\\":{\\\"name\\\":\\\"Squan\\\",\\\"opt\\\":{\\\"scrType\\\":\\\"sqrs\\\"}},"           \
    "\\\"4\\\":{\\\"name\\\":\\\"Big\\\",\\\"opt\\\":{\\\"scrType\\\":\\\"444bld\\\"}}}\"}}"

static void drop_text(App *app, const char *text) {
    assert_true(output_write("cstimer.txt", str(text), NULL));
    hidden_app_drop(app, "cstimer.txt");
}

static Tab *launch_with_solves(App *app) {
    Tab *tab = twisty_app_launch(app, "3x3", OWN_GAME);
    drop_text(app, EXPORT);
    return tab;
}

static const char *session_name(const App *app) {
    return buffer_str(&times_session(app->tabs.shown)->name).data;
}

static size_t count_solves(const App *app) {
    return times_session(app->tabs.shown)->solves.count;
}

static void choose_session(App *app, const char *name) {
    hidden_app_click(app, session_name(app));
    hidden_app_click_last(app, name);
    assert_string_equal(session_name(app), name);
}

static void an_import_shows_its_statistics_and_adds_nothing_twice(void **state) {
    (void)state;
    App app;
    launch_with_solves(&app);
    assert_status_has(&app, "8 new solves.");
    assert_string_equal(session_name(&app), "Main");
    hidden_app_assert_says(&app, "single 15.00 best 12.00 ao5 14.00 best 14.00");
    hidden_app_assert_says(&app, "mean 13.50 of 4");
    drop_text(&app, EXPORT);
    assert_status_has(&app, "0 new solves, and 8 that were here already");
    assert_int_equal(count_solves(&app), 5);
    hidden_app_press(&app, (Key)'Z', WITH_CTRL);
    hidden_app_press(&app, (Key)'1', WITH_CTRL);
    assert_string_equal(hidden_app_moves(&app), OWN_GAME);
    app_destroy(&app);
}

static void a_broken_file_is_refused_with_its_place(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3x3", OWN_GAME);
    drop_text(&app, SOLVES "\n\"session5\":[[[0,");
    assert_int_equal(app.host.status.tone, TONE_ERROR);
    assert_status_has(&app, "cstimer.txt, line 2, column");
    assert_int_equal(twisty_data(tab)->mode, MODE_MOVES);
    assert_int_equal(store_history(practice_store(tab))->sessions.count, 0);
    app_destroy(&app);
}

static void a_timers_file_on_the_command_line_is_imported(void **state) {
    assert_true(output_write("cstimer.txt", str(EXPORT), NULL));
    driver_open(*state, (const char *[]){"cstimer.txt", NULL});
    driver_quit(*state);
    Store *store = store_open(NULL, NULL);
    assert_int_equal(store_history(store)->sessions.count, 4);
    store_close(store);
}

static void an_export_holds_every_solve(void **state) {
    (void)state;
    App app;
    Tab *tab = launch_with_solves(&app);
    hidden_app_click_last(&app, "Export");
    hidden_app_press(&app, (Key)'A', WITH_CTRL);
    hidden_app_type(&app, "out");
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_status_has(&app, "Exported 8 solves in 4 sessions to out.txt");
    History written = {0};
    History missing = {0};
    assert_true(timer_file_load("out.txt", &PUZZLES, &written, NULL));
    assert_int_equal(history_find_missing(&written, store_history(practice_store(tab)), &missing),
                     0);
    history_free(&written);
    history_free(&missing);
    app_destroy(&app);
}

static void a_session_is_shown_with_its_own_puzzle(void **state) {
    (void)state;
    App app;
    Tab *cube = launch_with_solves(&app);
    choose_session(&app, "Pyra");
    assert_string_equal(app.tabs.shown->title, "Pyraminx");
    assert_int_equal(practice_data(app.tabs.shown)->shown_page, PRACTICE_TIMES);
    choose_session(&app, "Big");
    hidden_app_assert_says(&app, "4x4 BLD  ·  1 solve");
    assert_ptr_equal(app.tabs.shown, cube);
    assert_ptr_equal(practice_session(cube), times_session(cube));
    hidden_app_click(&app, "Timer");
    choose_session(&app, "Squan");
    assert_int_equal(practice_data(cube)->shown_page, PRACTICE_TIMES);
    hidden_app_assert_says(&app, "best 31.25");
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_assert_says(&app, "(1,0)/(3,3)/");
    hidden_app_press(&app, KEY_ESCAPE, 0);
    hidden_app_click(&app, "Timer");
    assert_string_equal(session_name(&app), "Big");
    app_destroy(&app);
}

static void sessions_are_added_renamed_deleted_and_brought_back(void **state) {
    (void)state;
    App app;
    launch_with_solves(&app);
    hidden_app_click(&app, "Main");
    hidden_app_click(&app, "New session");
    hidden_app_type(&app, "One hand");
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_string_equal(session_name(&app), "One hand");
    hidden_app_assert_says(&app, "No solves yet");
    choose_session(&app, "Main");
    hidden_app_click(&app, "Main");
    hidden_app_click(&app, "Rename");
    hidden_app_type(&app, "Two hands");
    hidden_app_click_last(&app, "Save");
    assert_string_equal(session_name(&app), "Two hands");
    hidden_app_press(&app, KEY_DELETE, 0);
    assert_string_equal(session_name(&app), "One hand");
    hidden_app_click_last(&app, "Undo");
    assert_string_equal(session_name(&app), "Two hands");
    assert_int_equal(count_solves(&app), 5);
    app_destroy(&app);
}

static void a_double_click_deletes_one_session(void **state) {
    (void)state;
    App app;
    Tab *tab = launch_with_solves(&app);
    hidden_app_click(&app, "Main");
    vec2s bin = hidden_app_pixel_of_text(&app, "Rename");
    bin.x += 52;
    for (int i = 0; i < 2; i++) {
        hidden_app_send_pointer(&app, EVENT_PRESS, bin);
        hidden_app_send_pointer(&app, EVENT_RELEASE, bin);
        hidden_app_layout(&app);
    }
    assert_int_equal(store_history(practice_store(tab))->sessions.count, 3);
    hidden_app_assert_says(&app, "Deleted “Main” and its 5 solves.");
    app_destroy(&app);
}

static void a_card_changes_its_solve_and_deletes_it_with_undo(void **state) {
    (void)state;
    App app;
    Tab *tab = launch_with_solves(&app);
    hidden_app_click(&app, "12.00");
    hidden_app_assert_says(&app, "PB: single");
    hidden_app_assert_says(&app, "lucky");
    hidden_app_assert_says(&app, "F2 D");
    hidden_app_assert_says(&app, "Splits 2.00 + 5.00 + 5.00");
    hidden_app_click_last(&app, "+2");
    assert_int_equal(times_session(tab)->solves.items[1].penalty, PENALTY_PLUS_TWO);
    hidden_app_press(&app, KEY_UP, 0);
    hidden_app_assert_says(&app, "L B");
    hidden_app_click_last(&app, "Delete");
    assert_int_equal(count_solves(&app), 4);
    hidden_app_click(&app, "Undo");
    assert_true(str_is(times_session(tab)->solves.items[2].scramble, "L B"));
    app_destroy(&app);
}

static void a_comment_is_kept_even_if_the_window_closes_on_it(void **state) {
    (void)state;
    App app;
    launch_with_solves(&app);
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_press(&app, KEY_TAB, 0);
    hidden_app_type(&app, "PLL skip 123");
    hidden_app_quit(&app);
    Tab *tab = twisty_app_launch(&app, "3x3", NULL);
    const Solve *last = &ARRAY_LAST(&times_session(tab)->solves);
    assert_true(str_is(last->comment, "PLL skip 123"));
    assert_int_equal(last->penalty, PENALTY_NONE);
    app_destroy(&app);
}

static void another_windows_changes_appear(void **state) {
    (void)state;
    App app;
    Tab *tab = launch_with_solves(&app);
    const RecordId session = times_session(tab)->id;
    Store *other = store_open(NULL, NULL);
    Solve solve = {.milliseconds = 7770, .date = 1800000000000};
    assert_true(store_add_solve(other, session, &solve, NULL));
    app_poll_jobs(&app);
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_assert_says(&app, "Solve 6 7.77");
    assert_true(store_delete_solve(other, session, solve.id, NULL));
    app_poll_jobs(&app);
    hidden_app_layout(&app);
    assert_null(app.host.dialog.layout);
    store_close(other);
    app_destroy(&app);
}

static void pointing_at_the_plot_names_a_solve_and_a_click_opens_it(void **state) {
    (void)state;
    App app;
    launch_with_solves(&app);
    vec2s pixel = hidden_app_pixel_of_text(&app, "Solve 1");
    pixel.y -= 100;
    hidden_app_send_pointer(&app, EVENT_MOVE, pixel);
    hidden_app_assert_says(&app, "Solve 1: 14.00");
    hidden_app_tap(&app, pixel);
    hidden_app_assert_says(&app, "Solve 1 14.00");
    app_destroy(&app);
}

static Session *add_steady_session(History *history, size_t count) {
    Session *session = history_add_session(history, 1, str("Long"), str("3x3"));
    for (size_t i = 0; i < count; i++) {
        const Solve solve = {.id = i + 1,
                             .milliseconds = 10000 + (int64_t)(i * 7919 % 4000),
                             .date = 1000 * (int64_t)(i + 1)};
        history_insert_solve(history, session, i, &solve);
    }
    return session;
}

static void an_outlier_does_not_stretch_the_axis(void **state) {
    (void)state;
    for (size_t count = 6; count < 2000; count *= 3) {
        History history = {0};
        Session *session = add_steady_session(&history, count);
        history_insert_solve(&history, session, 3, &(Solve){.id = 9999, .milliseconds = 600000});
        Trend trend = {0};
        trend_update(&trend, session, history.revision);
        assert_in_range(trend.low, 9000, 10000);
        assert_in_range(trend.high, 13000, 15000);
        trend_free(&trend);
        history_free(&history);
    }
}

static void a_long_session_draws_no_more_than_a_short_one_and_scrolls_to_its_end(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3x3", "");
    History history = {0};
    add_steady_session(&history, 100000);
    assert_true(store_import(practice_store(tab), &history, NULL));
    history_free(&history);
    hidden_app_press(&app, (Key)'4', WITH_CTRL);
    hidden_app_click(&app, "Times");
    hidden_app_assert_says(&app, "100000 solves");
    assert_in_range(app.host.ui.scene.shapes.count, 1, MAX_TREND_SINGLES + 1000);
    assert_false(hidden_app_has_text(&app, "2"));
    hidden_app_press(&app, KEY_END, 0);
    hidden_app_click(&app, "2");
    hidden_app_assert_says(&app, "Solve 2 13.91");
    app_destroy(&app);
}

static void an_empty_page_leads_to_the_timer(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "skewb", "");
    hidden_app_press(&app, (Key)'4', WITH_CTRL);
    hidden_app_click(&app, "Times");
    hidden_app_click(&app, "Time a solve");
    assert_int_equal(practice_data(tab)->shown_page, PRACTICE_TIMER);
    app_destroy(&app);
}

static void a_csv_and_a_twisty_timer_backup_are_imported(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "3x3", OWN_GAME);
    assert_true(output_write(
        "Monday.csv", str(CSV_HEADER "1;3.00+;;" SCRAMBLE ";2024-01-31 18:05:09;1.00\r\n"), NULL));
    hidden_app_drop(&app, "Monday.csv");
    assert_status_has(&app, "1 new solve.");
    assert_string_equal(session_name(&app), "Monday");
    hidden_app_assert_says(&app, "single 3.00+ best 3.00+");
    drop_text(&app,
              BACKUP_HEADER "\"222\";\"Normal\";\"4340\";\"1700000060000\";\"R U\";\"0\";\"\"\n");
    assert_status_has(&app, "1 new solve.");
    hidden_app_assert_says(&app, "2x2  ·  1 solve");
    hidden_app_assert_says(&app, "single 4.34 best 4.34");
    app_destroy(&app);
}

static void a_new_empty_session_keeps_its_place_after_an_import(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3x3", OWN_GAME);
    RecordId added = 0;
    assert_true(store_add_session(practice_store(tab), str("Mine"), str("3x3"), &added, NULL));
    drop_text(&app, EXPORT);
    hidden_app_click(&app, "Main");
    assert_true(hidden_app_pixel_of_last_text(&app, "Mine").y <
                hidden_app_pixel_of_last_text(&app, "Main").y);
    assert_true(hidden_app_has_text(&app, "4x4 BLD"));
    app_destroy(&app);
}

static void a_card_takes_the_timers_keys_for_penalties(void **state) {
    (void)state;
    App app;
    Tab *tab = launch_with_solves(&app);
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_press(&app, (Key)'P', 0);
    assert_int_equal(ARRAY_LAST(&times_session(tab)->solves).penalty, PENALTY_PLUS_TWO);
    hidden_app_press(&app, (Key)'D', 0);
    hidden_app_press(&app, (Key)'O', WITH_CTRL);
    assert_int_equal(ARRAY_LAST(&times_session(tab)->solves).penalty, PENALTY_DNF);
    hidden_app_press(&app, (Key)'O', 0);
    assert_int_equal(ARRAY_LAST(&times_session(tab)->solves).penalty, PENALTY_NONE);
    app_destroy(&app);
}

static void a_card_opens_the_replay_and_the_best_cross(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3x3", OWN_GAME);
    drop_text(&app, "{\"session1\":[[[0,9000],\"" SCRAMBLE "\",\"\",1700000001],"
                    "[[0,500],\"R U\",\"\",1700000002,[\"U'@0 R'@500\",\"333\"]]]}");
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_click_last(&app, "Replay");
    assert_null(app.host.dialog.layout);
    assert_string_equal(hidden_app_moves(&app), "U'@0 R'@500");
    hidden_app_click(&app, "Back");
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_press(&app, KEY_DOWN, 0);
    hidden_app_click_last(&app, "Best cross");
    hidden_app_await_jobs(&app);
    assert_null(app.host.dialog.layout);
    assert_string_equal(tab->game.committed.setup.data, SCRAMBLE);
    assert_true(tab->game.playback.is_playing);
    hidden_app_click(&app, "Back");
    assert_int_equal(practice_data(tab)->shown_page, PRACTICE_TIMES);
    app_destroy(&app);
}

static void a_narrow_session_button_gives_its_room_to_the_name(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3x3", "", 390, 800);
    drop_text(&app, EXPORT);
    assert_true(hidden_app_has_text(&app, "3x3  ·  5 solves"));
    Tab *tab = app.tabs.shown;
    assert_true(
        store_rename_session(practice_store(tab), times_session(tab)->id, str("Warming up"), NULL));
    hidden_app_click(&app, "Timer");
    Buffer text = hidden_app_all_text(&app);
    assert_non_null(strstr(text.data, "Warming up"));
    assert_null(strstr(text.data, "3x3  ·"));
    buffer_free(&text);
    app_destroy(&app);
}

static void the_plots_label_never_covers_its_dot(void **state) {
    (void)state;
    const Rect plot = {50, 300, 310, 148};
    for (int x = 50; x <= 360; x += 5) {
        for (int y = 300; y <= 448; y += 4) {
            const vec2s dot = {{(float)x, (float)y}};
            const Rect label = trend_plot_place_label(plot, dot, 62);
            assert_false(rect_contains(rect_inset(label, -6, -6), dot));
            assert_true(rect_contains(plot, rect_center(label)));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(an_import_shows_its_statistics_and_adds_nothing_twice),
        TEST_IN_NEW_HOME(a_broken_file_is_refused_with_its_place),
        TEST_IN_NEW_HOME(a_timers_file_on_the_command_line_is_imported),
        TEST_IN_NEW_HOME(an_export_holds_every_solve),
        TEST_IN_NEW_HOME(a_session_is_shown_with_its_own_puzzle),
        TEST_IN_NEW_HOME(sessions_are_added_renamed_deleted_and_brought_back),
        TEST_IN_NEW_HOME(a_double_click_deletes_one_session),
        TEST_IN_NEW_HOME(a_card_changes_its_solve_and_deletes_it_with_undo),
        TEST_IN_NEW_HOME(a_comment_is_kept_even_if_the_window_closes_on_it),
        TEST_IN_NEW_HOME(another_windows_changes_appear),
        TEST_IN_NEW_HOME(pointing_at_the_plot_names_a_solve_and_a_click_opens_it),
        TEST_IN_NEW_HOME(an_outlier_does_not_stretch_the_axis),
        TEST_IN_NEW_HOME(a_long_session_draws_no_more_than_a_short_one_and_scrolls_to_its_end),
        TEST_IN_NEW_HOME(an_empty_page_leads_to_the_timer),
        TEST_IN_NEW_HOME(a_csv_and_a_twisty_timer_backup_are_imported),
        TEST_IN_NEW_HOME(a_new_empty_session_keeps_its_place_after_an_import),
        TEST_IN_NEW_HOME(a_card_takes_the_timers_keys_for_penalties),
        TEST_IN_NEW_HOME(a_card_opens_the_replay_and_the_best_cross),
        TEST_IN_NEW_HOME(a_narrow_session_button_gives_its_room_to_the_name),
        TEST_IN_NEW_HOME(the_plots_label_never_covers_its_dot),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
