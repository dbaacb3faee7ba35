// The Timer page, driven by events whose times are given.
#include <stdio.h>
#include <string.h>

#include "os/paths.h"
#include "practice/time_text.h"
#include "support/graphics/driver.h"
#include "support/graphics/timer_user.h"
#include "support/test.h"
#include "window/twisty/practice/current_session.h"
#include "window/twisty/practice/practice_mode.h"
#include "window/twisty/practice/timer/last_solve.h"
#include "window/twisty/practice/timer/scrambles.h"
#include "window/twisty/practice/timer/timer_state.h"

static Tab *open_timer(App *app, const char *puzzle, int width) {
    hidden_app_create(app, puzzle, "R U", width, 800);
    timer_user_enter(app);
    return app->tabs.shown;
}

static size_t solve_count(Tab *tab) {
    return practice_session(tab) ? practice_session(tab)->solves.count : 0;
}

static void assert_last_solve(Tab *tab, const char *text) {
    assert_non_null(last_solve(tab));
    assert_string_equal(solve_full_text(last_solve(tab)).text, text);
}

static void press(App *app, Key key) {
    timer_user_send_key(app, 1, EVENT_KEY, key);
}

// The stepper's "3x3" comes before that of a session's name.
static void choose_4x4(App *app) {
    const vec2s plus = glms_vec2_add(hidden_app_pixel_of_text(app, "3x3"), (vec2s){{6 * GRID, 0}});
    hidden_app_send_pointer(app, EVENT_PRESS, plus);
    hidden_app_send_pointer(app, EVENT_RELEASE, plus);
}

static void assert_only_text(const App *app, const char *wanted) {
    Buffer text = hidden_app_all_text(app);
    assert_true(str_is(str_trim(buffer_str(&text)), wanted));
    buffer_free(&text);
}

static void a_solve_is_timed_by_its_events_and_is_there_after_reopening(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "3", 1280);
    Buffer scramble = {0};
    buffer_add(&scramble, scramble_shown(tab));
    assert_true(scramble_is_on_puzzle(tab));
    timer_user_start(&app);
    const double start = app.host.now;
    timer_user_send(&app, 3.25, (Event){.kind = EVENT_EXPOSE});
    assert_only_text(&app, "3 . 2");
    assert_true(app.host.ui.wake_at > start + 3.29 && app.host.ui.wake_at < start + 3.31);
    app_advance(&app, start + 60); // the window reads the key late
    app_handle_event(&app, &(Event){.kind = EVENT_KEY, .time = start + 12.345});
    timer_user_await_scramble(&app);
    assert_true(hidden_app_has_text(&app, "12.34"));
    assert_false(str_is(scramble_shown(tab), scramble.data));
    app_destroy(&app);

    Document blank = document_create(PUZZLES.items[0], &(Options){0});
    assert_true(options_resolve(blank.rules, &blank.options, NULL));
    hidden_app_launch(&app, &(WindowOptions){.puzzles = &PUZZLES,
                                             .panels = PANELS,
                                             .document = &blank,
                                             .resumes = true,
                                             .pace = DEFAULT_PACE,
                                             .width = 1280,
                                             .height = 800});
    assert_true(hidden_app_has_text(&app, "12.34"));
    assert_int_equal(last_solve(app.tabs.shown)->milliseconds, 12345);
    assert_true(str_is(last_solve(app.tabs.shown)->scramble, scramble.data));
    buffer_free(&scramble);
    document_free(&blank);
    app_destroy(&app);
}

static void the_keys_that_stop_it_do_nothing_else(void **state) {
    (void)state;
    static const Key KEYS[] = {KEY_DELETE, (Key)'D', KEY_TAB, KEY_F(1), KEY_SPACE, KEY_ENTER};
    App app;
    Tab *tab = open_timer(&app, "2", 1280);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        timer_user_start(&app);
        timer_user_send_key(&app, 5, EVENT_KEY, KEYS[i]);
        timer_user_send_key(&app, 0.05, EVENT_KEY, (Key)'P');
        timer_user_send(&app, 0.5, (Event){EVENT_KEY, KEYS[i], .is_repeat = true});
        timer_user_send_key(&app, 1, EVENT_KEY_UP, KEYS[i]);
        assert_true(app.tabs.shown == tab && !app.host.dialog.layout);
        timer_user_await_scramble(&app);
        assert_int_equal(solve_count(tab), i + 1);
        assert_last_solve(tab, "5.00");
        assert_false(practice_mode_is_timing(tab));
    }
    app_destroy(&app);
}

static void escape_lost_focus_and_a_dialog_leave_it_idle(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "2", 1280);
    timer_user_start(&app);
    press(&app, KEY_ESCAPE);
    assert_false(practice_mode_is_timing(tab));
    press(&app, KEY_SPACE);
    timer_user_send(&app, 1, (Event){.kind = EVENT_BLUR});
    timer_user_send_key(&app, 0, EVENT_KEY_UP, KEY_SPACE);
    assert_false(practice_mode_is_timing(tab));
    press(&app, KEY_SPACE);
    help_dialog_open(tab);
    timer_user_send(&app, 0, (Event){.kind = EVENT_EXPOSE});
    timer_user_send_key(&app, 1, EVENT_KEY_UP, KEY_SPACE);
    assert_false(practice_mode_is_timing(tab));
    press(&app, KEY_ESCAPE);
    press(&app, KEY_SPACE);
    hidden_app_tap_text(&app, "Trigon");
    timer_user_send_key(&app, 1, EVENT_KEY_UP, KEY_SPACE);
    assert_true(app.tabs.shown != tab && !practice_mode_is_timing(tab));
    assert_int_equal(solve_count(tab), 0);
    app_destroy(&app);
}

static void a_long_inspection_warns_and_costs_two_seconds(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "2", 1280);
    hidden_app_click(&app, "Inspection");
    timer_user_start(&app);
    timer_user_send(&app, 8.5, (Event){.kind = EVENT_EXPOSE});
    assert_true(hidden_app_has_text(&app, "8 seconds"));
    timer_user_send(&app, 5, (Event){.kind = EVENT_EXPOSE});
    assert_true(hidden_app_has_text(&app, "12 seconds"));
    timer_user_solve(&app, 10);
    assert_last_solve(tab, "12.00+");
    app_destroy(&app);
}

static void penalties_deleting_and_bests_follow_the_keys(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "2", 1280);
    timer_user_solve(&app, 9);
    assert_false(hidden_app_has_text(&app, "New best single"));
    timer_user_solve(&app, 8);
    assert_true(hidden_app_has_text(&app, "New best single"));
    press(&app, (Key)'P');
    assert_last_solve(tab, "10.00+");
    assert_false(hidden_app_has_text(&app, "New best single"));
    press(&app, (Key)'D');
    assert_last_solve(tab, "DNF(8.00)");
    assert_true(hidden_app_has_text(&app, "DNF(8.00)"));
    press(&app, KEY_DELETE);
    timer_user_send(&app, 1, (Event){EVENT_KEY, KEY_DELETE, .is_repeat = true});
    assert_last_solve(tab, "9.00");
    command_run(&app, COMMAND_UNDO);
    press(&app, (Key)'O');
    assert_last_solve(tab, "8.00");
    app_destroy(&app);
}

static void type_time(App *app, const char *text) {
    for (; *text; text++) {
        timer_user_send(app, 0, (Event){EVENT_CHARACTER, .character = (Codepoint)*text});
    }
    press(app, KEY_ENTER);
}

static void a_typed_time_is_kept_and_a_bad_one_waits_to_be_mended(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "2", 1280);
    press(&app, KEY_SPACE); // its release goes to the other input
    timer_user_send(&app, 0, (Event){EVENT_CHARACTER, .character = ' '});
    hidden_app_click(&app, "Typed");
    timer_user_send_key(&app, 1, EVENT_KEY_UP, KEY_SPACE);
    assert_false(practice_mode_is_timing(tab));
    type_time(&app, "10250");
    assert_last_solve(tab, "1:02.50");
    press(&app, (Key)'D');
    assert_last_solve(tab, "1:02.50");
    type_time(&app, "DNF");
    assert_last_solve(tab, "DNF");
    type_time(&app, "1x");
    assert_true(tab->focus && tab->focus->has_error);
    assert_int_equal(solve_count(tab), 2);
    app_destroy(&app);
}

static void a_half_typed_time_is_added_only_when_asked(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "2", 1280);
    hidden_app_click(&app, "Typed");
    timer_user_send(&app, 0, (Event){EVENT_CHARACTER, .character = '1'});
    hidden_app_click(&app, "Times");
    assert_true(hidden_app_has_text(&app, "No solves yet"));
    hidden_app_click(&app, "Timer");
    timer_user_send(&app, 0, (Event){EVENT_CHARACTER, .character = '9'});
    timer_user_send(&app, 0, (Event){EVENT_CHARACTER, .character = '5'});
    hidden_app_click(&app, "Add this time");
    assert_last_solve(tab, "0.95");
    assert_int_equal(solve_count(tab), 1);
    app_destroy(&app);
}

static void a_dnf_without_a_time_stays_a_dnf(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "2", 1280);
    hidden_app_click(&app, "Typed");
    type_time(&app, "DNF");
    hidden_app_click(&app, "OK");
    hidden_app_click(&app, "+2");
    assert_last_solve(tab, "DNF");
    assert_non_null(strstr(app.host.status.text.data, "This DNF has no time"));
    hidden_app_click(&app, "Times");
    press(&app, KEY_ENTER);
    assert_true(hidden_app_has_text(&app, "Solve 1"));
    press(&app, (Key)'1');
    press(&app, (Key)'2');
    assert_last_solve(tab, "DNF");
    app_destroy(&app);
}

static void the_digit_that_chooses_a_puzzle_is_not_typed(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_timer(&app, "2", 1280);
    hidden_app_click(&app, "Typed");
    press(&app, KEY_F(4));
    press(&app, (Key)'4');
    timer_user_send(&app, 0, (Event){EVENT_CHARACTER, .character = '4'});
    assert_true(app.tabs.shown != tab && practice_mode_page(app.tabs.shown));
    assert_null(app.tabs.shown->focus);
    app_destroy(&app);
}

static void the_picture_follows_the_scramble_while_a_time_is_typed(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "3", 1280);
    hidden_app_click(&app, "Typed");
    timer_user_send(&app, 0, (Event){EVENT_CHARACTER, .character = '1'});
    choose_4x4(&app);
    timer_user_await_scramble(&app);
    assert_true(hidden_app_has_text(&app, "4x4") && scramble_is_on_puzzle(tab));
    assert_int_equal(solve_count(tab), 0);
    type_time(&app, "234");
    assert_last_solve(tab, "12.34");
    app_destroy(&app);
}

static void the_help_gives_each_key_one_meaning(void **state) {
    (void)state;
    App app;
    open_timer(&app, "2", 1280);
    press(&app, KEY_F(1));
    assert_true(hidden_app_has_text(&app, "Choose a puzzle"));
    assert_false(hidden_app_has_text(&app, "Play or pause"));
    assert_false(hidden_app_has_text(&app, "Scramble the puzzle"));
    app_destroy(&app);
}

static void send_finger(App *app, double seconds, EventKind kind, vec2s pixel) {
    timer_user_send(
        app, seconds,
        (Event){kind, .is_main_button = true, .is_touch = true, .x = pixel.x, .y = pixel.y});
}

static void a_finger_times_a_solve_and_its_stop_presses_no_button(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "pyraminx", 390);
    app.host.ui.is_touch = true;
    hidden_app_layout(&app);
    const vec2s button = hidden_app_pixel_of_text(&app, "DNF");
    const vec2s puzzle = rect_center(app.host.viewport.rect);
    send_finger(&app, 1, EVENT_PRESS, puzzle);
    send_finger(&app, 1, EVENT_RELEASE, puzzle);
    send_finger(&app, 4.5, EVENT_PRESS, button);
    send_finger(&app, 1, EVENT_RELEASE, button);
    assert_last_solve(tab, "4.50");
    hidden_app_tap_text(&app, "+2");
    assert_last_solve(tab, "6.50+");
    timer_user_await_scramble(&app);
    timer_user_start(&app);
    for (int tap = 0; tap < 2; tap++) {
        send_finger(&app, tap == 0 ? 3 : 0.2, EVENT_PRESS, button);
        send_finger(&app, 0.1, EVENT_RELEASE, button);
    }
    assert_last_solve(tab, "3.00");
    app_destroy(&app);
}

static void a_tap_too_many_on_the_pad_presses_no_button(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "3", 390);
    app.host.ui.is_touch = true;
    hidden_app_layout(&app);
    hidden_app_tap_text(&app, "On screen");
    buffer_set(&timer_state(tab)->scrambles.shown, str("F"));
    hidden_app_layout(&app);
    assert_false(hidden_app_has_text(&app, "DNF"));
    const vec2s turn = hidden_app_pixel_of_text(&app, "F'");
    send_finger(&app, 1, EVENT_PRESS, turn);
    send_finger(&app, 0.1, EVENT_RELEASE, turn);
    const vec2s button = hidden_app_pixel_of_text(&app, "DNF");
    for (int tap = 0; tap < 2; tap++) {
        send_finger(&app, tap == 0 ? 0.1 : 1, EVENT_PRESS, button);
        send_finger(&app, 0.1, EVENT_RELEASE, button);
        assert_int_equal(last_solve(tab)->penalty, tap == 0 ? PENALTY_NONE : PENALTY_DNF);
    }
    app_destroy(&app);
}

static void the_own_game_is_kept_whatever_is_practised(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "3", 1280);
    timer_user_solve(&app, 9);
    press(&app, (Key)'R');
    assert_int_equal(tab->game.timeline.moves.count, 0);
    choose_4x4(&app);
    timer_user_await_scramble(&app);
    assert_int_equal(solve_count(tab), 0);
    timer_user_solve(&app, 40);
    assert_string_equal(practice_session(tab)->puzzle.data, "4x4");
    hidden_app_send_key(&app, (Key)'1', WITH_CTRL);
    assert_string_equal(tab->game.committed.moves.data, "R U");
    assert_int_equal(tab->game.committed.setup.length, 0);
    timer_user_enter(&app);
    assert_last_solve(tab, "9.00");
    tabs_paste(&app.tabs, str("F"));
    assert_int_equal(twisty_data(tab)->mode, MODE_MOVES);
    assert_string_equal(tab->game.committed.moves.data, "F");
    app_destroy(&app);
}

static void every_twisty_puzzle_gets_a_scramble_and_a_session(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "7", "", 800, 600);
    for (Tab *tab = app.tabs.items; tab < app.tabs.items + app.tabs.count; tab++) {
        if (tab->panel->twisty) {
            tabs_show(&app.tabs, tab);
            timer_user_enter(&app);
            assert_true(scramble_is_on_puzzle(tab));
            press(&app, (Key)'N');
            timer_user_solve(&app, 7);
            assert_int_equal(solve_count(tab), 1);
        }
    }
    app_destroy(&app);
}

// Puts a file where the store's folder belongs, and returns its path.
static Buffer block_store(void) {
    Buffer folder = {0};
    assert_true(path_make_folder(str(getenv("XDG_DATA_HOME")), NULL));
    buffer_printf(&folder, "%s/cubehex", getenv("XDG_DATA_HOME"));
    write_file(folder.data, str(""));
    return folder;
}

static void an_unsaved_solve_is_stored_from_another_tab(void **state) {
    (void)state;
    App app;
    open_timer(&app, "2", 1280);
    Buffer folder = block_store();
    timer_user_solve(&app, 9);
    hidden_app_click(&app, "Trigon");
    assert_true(!practice_mode_page(app.tabs.shown) && store_has_unsaved(app.host.store));
    assert_true(app.host.ui.wake_at <= app.host.now + 1);
    assert_int_equal(remove(folder.data), 0);
    app_advance(&app, app.host.now + 1);
    app_poll_jobs(&app);
    assert_false(store_has_unsaved(app.host.store));
    buffer_free(&folder);
    app_destroy(&app);
}

static void no_scramble_comes_until_the_solve_is_stored(void **state) {
    (void)state;
    App app;
    Tab *tab = open_timer(&app, "2", 1280);
    Buffer folder = block_store();
    timer_user_solve(&app, 9);
    assert_int_equal(scramble_shown(tab).length, 0);
    Buffer text = hidden_app_all_text(&app);
    assert_non_null(strstr(text.data, "The next scramble comes once the solve is stored."));
    assert_true(app.host.ui.wake_at <= app.host.now + 1);
    assert_int_equal(remove(folder.data), 0);
    app_advance(&app, app.host.now + 1);
    timer_user_await_scramble(&app);
    assert_true(scramble_is_on_puzzle(tab));
    assert_false(store_has_unsaved(practice_store(tab)));
    buffer_free(&text);
    buffer_free(&folder);
    app_destroy(&app);
}

static void a_phone_drops_a_message_with_its_page(void **state) {
    (void)state;
    App app;
    open_timer(&app, "2", 390);
    hidden_app_assert_says(&app, "Scramble with white on top, green in front");
    host_say(&app.host, TONE_NOTICE, "Passing");
    hidden_app_layout(&app);
    assert_true(hidden_app_has_text(&app, "Passing"));
    hidden_app_click(&app, "Trainer");
    assert_false(hidden_app_has_text(&app, "Passing"));
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(a_solve_is_timed_by_its_events_and_is_there_after_reopening),
        TEST_IN_NEW_HOME(the_keys_that_stop_it_do_nothing_else),
        TEST_IN_NEW_HOME(escape_lost_focus_and_a_dialog_leave_it_idle),
        TEST_IN_NEW_HOME(a_long_inspection_warns_and_costs_two_seconds),
        TEST_IN_NEW_HOME(penalties_deleting_and_bests_follow_the_keys),
        TEST_IN_NEW_HOME(a_typed_time_is_kept_and_a_bad_one_waits_to_be_mended),
        TEST_IN_NEW_HOME(a_half_typed_time_is_added_only_when_asked),
        TEST_IN_NEW_HOME(a_dnf_without_a_time_stays_a_dnf),
        TEST_IN_NEW_HOME(the_digit_that_chooses_a_puzzle_is_not_typed),
        TEST_IN_NEW_HOME(the_picture_follows_the_scramble_while_a_time_is_typed),
        TEST_IN_NEW_HOME(the_help_gives_each_key_one_meaning),
        TEST_IN_NEW_HOME(an_unsaved_solve_is_stored_from_another_tab),
        TEST_IN_NEW_HOME(a_finger_times_a_solve_and_its_stop_presses_no_button),
        TEST_IN_NEW_HOME(a_tap_too_many_on_the_pad_presses_no_button),
        TEST_IN_NEW_HOME(the_own_game_is_kept_whatever_is_practised),
        TEST_IN_NEW_HOME(every_twisty_puzzle_gets_a_scramble_and_a_session),
        TEST_IN_NEW_HOME(no_scramble_comes_until_the_solve_is_stored),
        TEST_IN_NEW_HOME(a_phone_drops_a_message_with_its_page),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
