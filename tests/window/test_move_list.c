// A board's move list: its rows, the variations, and the move field beside them.
#include "support/graphics/board_games.h"
#include "support/graphics/board_lines.h"
#include "support/graphics/driver.h"
#include "support/test.h"

#include "game/review/value_text.h"
#include "puzzles/checkers/rules/board.h"
#include "puzzles/hex2048/rules/board.h"
#include "window/board/moves/move_list_state.h"
#include "window/board/review/review_actions.h"
#include "window/board/review/review_state.h"

static const char FORKED[] = "4-17 116-103 (113-104 9-18) (111-102) 6-15";

static void rows_are_in_words_and_a_click_goes_there(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers(&app, "4-17!? 111-102 6-15 102-101 1-6-28");
    assert_true(hidden_app_has_text(&app, "!?"));
    assert_true(hidden_app_has_text(&app, "2 hops"));
    hidden_app_click(&app, "Step");
    assert_played(tab, "4-17 111-102");
    hidden_app_click(&app, "Start");
    assert_played(tab, "");
    hidden_app_click(&app, "1-28");
    assert_int_equal(playback_cursor(&tab->game.playback), 5);
    app_destroy(&app);
}

static void each_board_has_words_of_its_own(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "trigon", "A2=r4,r5 r14,r15 PL=4 j12,k12,l12", 1280, 1000);
    assert_true(hidden_app_has_text(&app, "Set up"));
    assert_true(hidden_app_has_text(&app, "2 triangles"));
    assert_true(hidden_app_has_text(&app, "r14,r15"));
    assert_true(hidden_app_has_text(&app, "j12–l12"));
    app_destroy(&app);
    hidden_app_create(&app, "hex2048", "", 1280, 800);
    Tab *tab = app.tabs.shown;
    board_game_play_any(tab);
    hidden_app_wait(&app);
    Buffer points = {0};
    buffer_printf(&points, "+%d", (int)board_shown_standing(tab).scores[0]);
    assert_true(hidden_app_has_text(&app, points.data));
    buffer_free(&points);
    app_destroy(&app);
}

static void a_new_move_is_listed_once_it_is_on_the_board(void **state) {
    (void)state;
    App app;
    Tab *tab = open_checkers(&app, "4-17");
    assert_true(tab_play(tab, move_between(116, 103)));
    hidden_app_layout(&app);
    assert_true(hidden_app_has_text(&app, "4-17"));
    assert_false(hidden_app_has_text(&app, "116-103"));
    hidden_app_wait(&app);
    assert_true(hidden_app_has_text(&app, "116-103"));
    hidden_app_press(&app, KEY_HOME, 0);
    hidden_app_press(&app, KEY_SPACE, 0);
    assert_true(hidden_app_has_text(&app, "116-103"));
    app_destroy(&app);
}

static void an_earlier_move_begins_a_variation(void **state) {
    (void)state;
    App app;
    Tab *tab = open_checkers(&app, "4-17 116-103 6-15 111-102");
    assert_false(hidden_app_has_text(&app, "Back to main line"));
    hidden_app_click(&app, "4-17");
    assert_true(tab_play(tab, move_between(113, 104)));
    assert_status_has(&app, "began a variation");
    assert_move_text(tab, "4-17 116-103 (113-104) 6-15 111-102");
    hidden_app_wait(&app);
    assert_true(hidden_app_has_text(&app, "2/2"));
    hidden_app_click_last(&app, "Back to main line");
    assert_played(tab, "4-17 116-103");
    assert_false(hidden_app_has_text(&app, "Back to main line"));

    host_clear_status(&app.host);
    assert_true(tab_play(tab, move_between(6, 15)));
    assert_true(app.host.status.until <= app.host.now);
    assert_move_text(tab, "4-17 116-103 (113-104) 6-15 111-102");
    app_destroy(&app);
}

static void keys_and_the_counter_browse_the_variations(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers(&app, FORKED);
    hidden_app_press(&app, KEY_DOWN, WITH_CTRL);
    assert_played(tab, "4-17 113-104");
    hidden_app_press(&app, KEY_DOWN, WITH_CTRL);
    hidden_app_press(&app, KEY_DOWN, WITH_CTRL);
    assert_played(tab, "4-17 111-102");
    assert_status_has(&app, "no next variation");
    hidden_app_press(&app, KEY_UP, WITH_CTRL);
    hidden_app_press(&app, KEY_END, 0);
    assert_played(tab, "4-17 113-104 9-18");
    hidden_app_press(&app, KEY_LEFT, WITH_CTRL);
    assert_played(tab, "4-17 113-104");
    hidden_app_press(&app, KEY_HOME, 0);
    hidden_app_press(&app, KEY_HOME, WITH_CTRL);
    assert_played(tab, "");
    hidden_app_press(&app, KEY_RIGHT, WITH_CTRL);
    assert_played(tab, "4-17 116-103");
    hidden_app_click(&app, "1/3");
    hidden_app_click(&app, "2/3");
    assert_played(tab, "4-17 111-102");
    hidden_app_click(&app, "3/3");
    assert_played(tab, "4-17 116-103");
    assert_move_text(tab, FORKED);
    assert_int_equal(tab->game.undo_stack.count, 0);
    app_destroy(&app);
}

static void a_line_is_promoted_or_deleted_and_undo_brings_it_back(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers(&app, FORKED);
    hidden_app_press(&app, KEY_DOWN, WITH_CTRL);
    hidden_app_press(&app, KEY_END, 0);
    hidden_app_press(&app, KEY_DELETE, WITH_CTRL);
    assert_move_text(tab, "4-17 116-103 (113-104) (111-102) 6-15");
    hidden_app_press(&app, 'Z', WITH_CTRL);
    hidden_app_press(&app, KEY_DELETE, WITH_SHIFT);
    assert_move_text(tab, "4-17 116-103 (111-102) 6-15");
    assert_status_has(&app, "Deleted a variation of 2 moves. " CTRL_NAME "+Z brings it back.");
    hidden_app_press(&app, 'Z', WITH_CTRL);
    assert_move_text(tab, FORKED);
    assert_played(tab, "4-17 113-104 9-18");
    hidden_app_press(&app, KEY_UP, WITH_CTRL | WITH_SHIFT);
    assert_move_text(tab, "4-17 113-104 (116-103 6-15) (111-102) 9-18");
    assert_played(tab, "4-17 113-104 9-18");
    hidden_app_press(&app, KEY_DELETE, WITH_SHIFT);
    assert_status_has(&app, "not a variation");
    hidden_app_press(&app, KEY_DELETE, WITH_CTRL);
    assert_played(tab, "4-17 113-104");
    assert_status_has(&app, "Deleted 1 move.");
    app_destroy(&app);
}

static void the_computer_adds_nothing_to_a_line_that_is_looked_at(void **state) {
    (void)state;
    App app;
    Tab *tab = open_checkers(&app, "4-17 (6-15) 116-103");
    seats_set(tab, 1, LOWEST_LEVEL, str(""));
    hidden_app_press(&app, KEY_DOWN, WITH_CTRL);
    assert_played(tab, "6-15");
    app_poll_jobs(&app);
    assert_false(app.host.search.job.is_running);
    app_destroy(&app);
}

static void undoing_a_deletion_on_the_computers_turn_takes_back_no_move(void **state) {
    (void)state;
    App app;
    Tab *tab = open_checkers(&app, "");
    assert_true(tab_play(tab, move_between(4, 17)));
    seats_set(tab, 1, LOWEST_LEVEL, str(""));
    hidden_app_press(&app, KEY_DELETE, WITH_CTRL);
    assert_move_text(tab, "");
    hidden_app_press(&app, 'Z', WITH_CTRL);
    assert_move_text(tab, "4-17");
    app_destroy(&app);
}

static void typed_moves_continue_the_line_that_is_shown(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers(&app, FORKED);
    hidden_app_press(&app, KEY_DOWN, WITH_CTRL);
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_played(tab, "4-17 113-104");
    hidden_app_type(&app, "111-102");
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_wait(&app);
    assert_move_text(tab, "4-17 116-103 (113-104 9-18 111-102) (111-102) 6-15");
    assert_played(tab, "4-17 113-104 9-18 111-102");
    app_destroy(&app);

    tab = open_checkers(&app, "4-17 // a note");
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_type(&app, "116-103");
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_move_text(tab, "4-17 // a note\n116-103");
    app_destroy(&app);
}

static void the_board_follows_the_caret_into_brackets(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers(&app, "4-17 116-103");
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_type(&app, " (113-104 (111-102) 9-18)");
    assert_played(tab, "4-17 116-103");
    hidden_app_press(&app, KEY_LEFT, 0);
    assert_played(tab, "4-17 113-104 9-18");
    hidden_app_press(&app, KEY_LEFT, WITH_CTRL);
    assert_played(tab, "4-17 113-104");
    hidden_app_press(&app, KEY_LEFT, 0);
    hidden_app_press(&app, KEY_LEFT, 0);
    assert_played(tab, "4-17 111-102");
    assert_move_text(tab, "4-17 116-103");
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_move_text(tab, "4-17 116-103 (113-104 (111-102) 9-18)");
    assert_played(tab, "4-17 111-102");
    app_destroy(&app);
}

static void a_game_without_undo_gains_no_variation_and_loses_no_move(void **state) {
    (void)state;
    Moves rest = {0};
    Document document = board_game_create((BoardGame){"hex2048", "mode=slide", 1, 4, 1}, &rest);
    document.options.values[HEX2048_NO_UNDO] = HEX2048_ON;
    App app;
    board_game_launch(&app, &document, 1280, 800, false);
    Tab *tab = app.tabs.shown;
    hidden_app_press(&app, KEY_DELETE, WITH_CTRL);
    assert_status_has(&app, "without undo");
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_press(&app, KEY_BACKSPACE, WITH_CTRL);
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_true(tab->moves.has_error);
    hidden_app_press(&app, KEY_ESCAPE, 0);
    hidden_app_click(&app, "Start");
    assert_false(tab_play(tab, tab->game.timeline.moves.items[0].move));
    assert_int_equal(tab->game.timeline.tree.nodes.count, 4);
    playback_jump(&tab->game.playback, 3);
    assert_true(tab_play(tab, rest.items[0]));
    ARRAY_FREE(&rest);
    app_destroy(&app);
}

// Blue twice takes a good move back.
static void a_reviews_mistakes_are_in_the_list(void **state) {
    (void)state;
    App app;
    Tab *tab = open_checkers(&app, "4-17 116-103 17-4 111-102 3-16 102-101 16-3");
    review_start(tab);
    board_game_settle(&app);
    hidden_app_press(&app, KEY_END, 0);
    const Severity severity = review_severity_at(tab, 6);
    assert_int_not_equal(severity, SEVERITY_NONE);
    assert_true(hidden_app_has_text(&app, severity_name(severity)));
    review_close(tab);
    hidden_app_layout(&app);
    assert_false(hidden_app_has_text(&app, severity_name(severity)));
    assert_true(hidden_app_has_text(&app, "16-3"));
    app_destroy(&app);
}

static void a_finger_browses_and_deletes(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers_on_phone(&app, FORKED);
    hidden_app_tap_text(&app, "Notes");
    hidden_app_tap_text(&app, "1/3");
    assert_played(tab, "4-17 113-104");
    const vec2s button = hidden_app_pixel_of_last_text(&app, "Back to main line");
    hidden_app_tap(&app, (vec2s){{(float)app.metrics.width - 5 * GRID, button.y}});
    assert_move_text(tab, "4-17 116-103 (111-102) 6-15");
    assert_status_has(&app, "brings it back");
    app_destroy(&app);
}

static void a_new_height_keeps_the_current_move_in_sight_or_the_place_scrolled_to(void **state) {
    (void)state;
    FollowingScroll list = {0};
    following_scroll_update(&list, (Rect){.height = 200}, 50, 100, 20);
    assert_true(list.scroll.offset == 840);
    following_scroll_update(&list, (Rect){.height = 100}, 50, 100, 20);
    assert_true(list.scroll.offset == 940);
    list.scroll.offset = 300;
    following_scroll_update(&list, (Rect){.height = 200}, 50, 100, 20);
    assert_true(list.scroll.offset == 300);
    following_scroll_update(&list, (Rect){.height = 200}, 51, 100, 20);
    assert_true(list.scroll.offset == 860);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_are_in_words_and_a_click_goes_there),
        cmocka_unit_test(each_board_has_words_of_its_own),
        cmocka_unit_test(a_new_move_is_listed_once_it_is_on_the_board),
        cmocka_unit_test(an_earlier_move_begins_a_variation),
        cmocka_unit_test(keys_and_the_counter_browse_the_variations),
        cmocka_unit_test(a_line_is_promoted_or_deleted_and_undo_brings_it_back),
        cmocka_unit_test(the_computer_adds_nothing_to_a_line_that_is_looked_at),
        cmocka_unit_test(undoing_a_deletion_on_the_computers_turn_takes_back_no_move),
        cmocka_unit_test(typed_moves_continue_the_line_that_is_shown),
        cmocka_unit_test(the_board_follows_the_caret_into_brackets),
        cmocka_unit_test(a_game_without_undo_gains_no_variation_and_loses_no_move),
        cmocka_unit_test(a_reviews_mistakes_are_in_the_list),
        cmocka_unit_test(a_finger_browses_and_deletes),
        cmocka_unit_test(a_new_height_keeps_the_current_move_in_sight_or_the_place_scrolled_to),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
