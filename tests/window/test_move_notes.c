// Comments, marks, the players' names and the date, as the window shows and edits them.
#include "support/graphics/board_lines.h"
#include "support/graphics/driver.h"
#include "support/test.h"

#include "os/input.h"
#include "os/output.h"
#include "puzzles/checkers/rules/board.h"
#include "window/board/moves/move_list_lines.h"
#include "window/tabs.h"

static void assert_comment(const Tab *tab, size_t index, const char *text) {
    const Timeline *timeline = &tab->game.timeline;
    assert_true(
        str_equal(move_tree_comment(&timeline->tree, timeline_node(timeline, index)), str(text)));
}

static void a_game_with_comments_shows_them_when_it_is_opened(void **state) {
    (void)state;
    App app;
    open_checkers(&app, "4-17 // autoplay");
    assert_false(hidden_app_has_text(&app, "!!"));
    tabs_paste(&app.tabs, str("// At the club\n4-17 116-103 // See #3 // twice"));
    hidden_app_wait(&app);
    hidden_app_press(&app, KEY_END, 0);
    assert_true(hidden_app_has_text(&app, "See #3 // twice"));
    hidden_app_press(&app, KEY_HOME, 0);
    assert_true(hidden_app_has_text(&app, "At the club"));
    hidden_app_click(&app, "Notes");
    assert_false(hidden_app_has_text(&app, "At the club"));
    app_destroy(&app);
}

static void a_comment_of_several_lines_is_one_step_of_undo(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers(&app, "4-17 116-103");
    hidden_app_click(&app, "4-17");
    hidden_app_click(&app, "Notes");
    hidden_app_click(&app, "Comment on move 1");
    hidden_app_type(&app, "Good (6-15");
    hidden_app_press(&app, KEY_ENTER, WITH_SHIFT);
    hidden_app_type(&app, "9-18");
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_null(tab->focus);
    assert_comment(tab, 1, "Good (6-15\n9-18");
    assert_int_equal(tab->game.timeline.tree.nodes.count, 3);
    assert_played(tab, "4-17");

    hidden_app_press(&app, '/', WITH_CTRL);
    hidden_app_type(&app, " no");
    hidden_app_press(&app, KEY_ESCAPE, 0);
    assert_comment(tab, 1, "Good (6-15\n9-18");
    hidden_app_press(&app, 'Z', WITH_CTRL);
    assert_move_text(tab, "4-17 116-103");
    assert_true(hidden_app_has_text(&app, "Comment on move 1"));
    app_destroy(&app);
}

static void a_typed_comment_stays_with_its_move_when_the_user_goes_on(void **state) {
    (void)state;
    App app;
    Tab *tab = open_checkers(&app, "4-17 116-103");
    hidden_app_press(&app, '/', WITH_CTRL);
    hidden_app_type(&app, "second");
    hidden_app_click(&app, "Start");
    hidden_app_click(&app, "Comment on the game");
    hidden_app_type(&app, "game");
    command_run(&app, COMMAND_END);
    hidden_app_layout(&app);
    assert_null(tab->focus);
    hidden_app_press(&app, '/', WITH_CTRL);
    hidden_app_type(&app, " move");
    assert_true(tab_play(tab, move_between(6, 15)));
    assert_comment(tab, 0, "game");
    assert_comment(tab, 1, "");
    assert_comment(tab, 2, "second move");
    assert_comment(tab, 3, "");
    app_destroy(&app);
}

// Gathering the comment writes the text anew, and the nested variation moves out.
static void a_click_finds_its_move_after_a_comment_has_reordered_the_text(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers(&app, "4-17 (6-15 (9-18) 116-103) // late");
    hidden_app_press(&app, '/', WITH_CTRL);
    hidden_app_type(&app, "r");
    lines_go_to(app.tabs.shown, 3);
    assert_played(tab, "9-18");
    hidden_app_press(&app, KEY_HOME, WITH_CTRL);
    assert_comment(tab, 1, "later");
    app_destroy(&app);
}

static void a_comment_that_is_being_typed_is_kept_on_quitting(void **state) {
    driver_open(*state, ARGS("-p", "checkers", "4-17"));
    driver_press("End ctrl+slash");
    driver_type("kept");
    driver_quit(*state);
    driver_reopen(*state, NULL);
    driver_await_moves("4-17 // kept");
    driver_quit(*state);
}

static void a_mark_is_set_changed_and_taken_off(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers(&app, "4-17 116-103");
    hidden_app_click(&app, "Notes");
    hidden_app_click(&app, "!!");
    assert_move_text(tab, "4-17 116-103!!");
    hidden_app_click(&app, "?!");
    assert_move_text(tab, "4-17 116-103?!");
    hidden_app_click(&app, "?!");
    assert_move_text(tab, "4-17 116-103");
    hidden_app_press(&app, KEY_HOME, 0);
    hidden_app_click(&app, "!");
    assert_move_text(tab, "4-17 116-103");
    app_destroy(&app);
}

static void the_dialog_edits_names_and_the_date(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers(&app, "4-17");
    const GameInfo *info = &tab->game.committed.info;
    hidden_app_press(&app, 'I', WITH_CTRL);
    hidden_app_type(&app, " Ann] ");
    hidden_app_press(&app, KEY_TAB, WITH_SHIFT);
    hidden_app_type(&app, "2020-02-29");
    hidden_app_send_pointer(&app, EVENT_PRESS, (vec2s){{4, 400}});
    hidden_app_send_pointer(&app, EVENT_RELEASE, (vec2s){{4, 400}});
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_null(app.host.dialog.layout);
    assert_string_equal(info->seats[0].name.data, "Ann]");
    assert_int_equal(info->seats[1].name.length, 0);
    assert_true(hidden_app_has_text(&app, "2020-02-29"));

    hidden_app_press(&app, 'I', WITH_CTRL);
    hidden_app_type(&app, "Bo");
    hidden_app_click(&app, "Cancel");
    assert_string_equal(info->seats[0].name.data, "Ann]");
    hidden_app_press(&app, 'Z', WITH_CTRL);
    assert_int_equal(info->seats[0].name.length, 0);
    assert_move_text(tab, "4-17");
    app_destroy(&app);
}

static void a_finger_reads_and_writes_notes(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_checkers_on_phone(&app, "4-17 116-103 // Too slow");
    host_switch_panel(&app.host);
    hidden_app_wait(&app);
    assert_false(hidden_app_has_text(&app, "Notes"));
    hidden_app_tap_text(&app, "Too slow");
    hidden_app_wait(&app);
    hidden_app_tap_text(&app, "??");
    hidden_app_tap_text(&app, "4-17");
    hidden_app_tap_text(&app, "Comment on move 1");
    hidden_app_type(&app, "One");
    hidden_app_tap_text(&app, "New line");
    hidden_app_type(&app, "Two");
    hidden_app_tap_text(&app, "Done");
    assert_comment(tab, 1, "One\nTwo");
    assert_int_equal(move_tree_node(&tab->game.timeline.tree, 2)->mark, MARK_VERY_BAD);

    hidden_app_wait(&app);
    const vec2s notes = hidden_app_pixel_of_text(&app, "Notes");
    hidden_app_tap(&app, (vec2s){{(float)app.metrics.width - 5 * GRID, notes.y}});
    hidden_app_layout(&app);
    hidden_app_tap(&app, hidden_app_pixel_of_last_text(&app, "Yellow"));
    hidden_app_type(&app, "Bo");
    hidden_app_tap_text(&app, "Done");
    assert_string_equal(tab->game.committed.info.seats[1].name.data, "Bo");
    hidden_app_tap_text(&app, "Controls");
    hidden_app_layout(&app);
    hidden_app_tap_text(&app, "New game");
    assert_non_null(app.host.dialog.layout);
    app_destroy(&app);
}

static void an_edited_record_keeps_its_properties_through_the_autosave(void **state) {
    (void)state;
    const Str record = str("(;GM[Blokus Trigon]EV[Cup];1[r15]XY[kept](;2[r4])(;2[z12]C[aside]))");
    assert_true(output_write("cup.blksgf", record, NULL));
    App app;
    hidden_app_create(&app, "trigon", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    file_open_path(&app.tabs, "cup.blksgf");
    hidden_app_layout(&app);
    assert_true(autosave_write(&app.autosave, &app.tabs, NULL));
    hidden_app_press(&app, '/', WITH_CTRL);
    hidden_app_type(&app, "new");
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_true(autosave_write(&app.autosave, &app.tabs, NULL));
    hidden_app_press(&app, 'S', WITH_CTRL);
    Buffer saved = {0};
    assert_true(input_read("cup.blksgf", &saved, NULL));
    static const char *const PARTS[] = {"EV[Cup]", "XY[kept]", "C[aside]", "C[new]"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        assert_true(str_contains(buffer_str(&saved), PARTS[i]));
    }
    buffer_free(&saved);
    app_destroy(&app);
}

static void type_date(App *app, const char *date) {
    hidden_app_press(app, 'I', WITH_CTRL);
    hidden_app_press(app, KEY_TAB, WITH_SHIFT);
    hidden_app_type(app, date);
    hidden_app_press(app, KEY_ENTER, 0);
}

static void a_typed_date_must_be_one_but_the_games_own_may_stay(void **state) {
    (void)state;
    static const char *const BAD[] = {"yesterday",  "2023-02-29", "1900-02-29", "2024-13",
                                      "2024-00-10", "2024-04-31", "25.03.2024", "2024-3-5"};
    static const char *const GOOD[] = {"2000-02-29", "2024-12", "2024"};
    App app;
    Tab *tab = open_checkers(&app, "4-17");
    GameInfo *info = &tab->game.committed.info;
    buffer_set(&info->date, str("Easter 1999"));
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        type_date(&app, BAD[i]);
        assert_true(hidden_app_has_text(&app, "Give a real date, written like 2024-03-25."));
        hidden_app_press(&app, KEY_ESCAPE, 0);
    }
    hidden_app_press(&app, 'I', WITH_CTRL);
    hidden_app_type(&app, "Ann");
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_string_equal(info->seats[0].name.data, "Ann");
    assert_string_equal(info->date.data, "Easter 1999");
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        type_date(&app, GOOD[i]);
        assert_string_equal(info->date.data, GOOD[i]);
    }
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_with_comments_shows_them_when_it_is_opened),
        cmocka_unit_test(a_comment_of_several_lines_is_one_step_of_undo),
        cmocka_unit_test(a_typed_comment_stays_with_its_move_when_the_user_goes_on),
        cmocka_unit_test(a_click_finds_its_move_after_a_comment_has_reordered_the_text),
        cmocka_unit_test(a_comment_that_is_being_typed_is_kept_on_quitting),
        cmocka_unit_test(a_mark_is_set_changed_and_taken_off),
        cmocka_unit_test(the_dialog_edits_names_and_the_date),
        cmocka_unit_test(a_finger_reads_and_writes_notes),
        cmocka_unit_test(an_edited_record_keeps_its_properties_through_the_autosave),
        cmocka_unit_test(a_typed_date_must_be_one_but_the_games_own_may_stay),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
