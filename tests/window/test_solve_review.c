// A solve's stages, blindfold letters and the memo, in the window.
#include "puzzles/cube/panel/panel_data.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"

enum { WIDTH = 1280, HEIGHT = 1400 };

#define BARE_SCRAMBLE "R U2 R' U' R U' R' L U' L' R' U2 R U2 L' U' L U R U R' U' B2 L' D2 R F'\n"
#define SCRAMBLE "Scramble: " BARE_SCRAMBLE
#define TWO_PAIRS "F@0 R' D2 L B2@1000 U@1700 R U' R'@2000 U' L' U L"

static void paste(App *app, const char *text) {
    tabs_paste(&app->tabs, str(text));
    hidden_app_layout(app);
}

static void assert_scrub_stages(App *app, const char *wanted) {
    NamedMovesList stages = {0};
    app->tabs.shown->panel->list_stages(app->tabs.shown, &stages);
    Buffer text = {0};
    for (size_t i = 0; i < stages.count; i++) {
        buffer_printf(&text, "%s to %zu; ", stages.items[i].name, stages.items[i].end);
    }
    assert_text(text, wanted);
    ARRAY_FREE(&stages);
}

static void a_pasted_solve_shows_its_stages(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", WIDTH, HEIGHT);
    paste(&app, SCRAMBLE TWO_PAIRS " U2 R' U2 R L U L' R U R' U R U2 R'");
    assert_scrub_stages(
        &app, "Cross to 5; Pair 1 to 9; Pair 2 to 13; Pair 3 to 17; Pair 4 to 20; OLL to 27; ");
    hidden_app_assert_says(&app, "4.0 1.00 4 Pair 1 F2L 1 Pause 0.70 s");
    hidden_app_assert_says(&app, "27 Solved");
    hidden_app_await_jobs(&app);
    hidden_app_assert_says(&app, "Shortest 4: F D2 L B2");
    hidden_app_click(&app, "F2L 4");
    assert_int_equal(playback_cursor(&app.tabs.shown->game.playback), 17);
    app_destroy(&app);
}

static void the_stages_come_before_the_case(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", 800, 600);
    paste(&app, SCRAMBLE TWO_PAIRS);
    assert_true(hidden_app_pixel_of_last_text(&app, "So far").y < 600);
    hidden_app_assert_says(&app, "So far F2L");
    app_destroy(&app);
}

static void an_edit_keeps_the_searches_before_it(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", WIDTH, HEIGHT);
    paste(&app, SCRAMBLE TWO_PAIRS);
    hidden_app_await_jobs(&app);
    hidden_app_assert_says(&app, "Not finished · Shortest 4: ");
    paste(&app, SCRAMBLE TWO_PAIRS " U");
    app_poll_jobs(&app);
    assert_false(app.is_panel_busy);
    hidden_app_assert_says(&app, "Shortest 4: F D2 L B2");
    // The window closes while a search runs.
    paste(&app, SCRAMBLE TWO_PAIRS " U2 R' U2 R");
    app_poll_jobs(&app);
    assert_true(app.is_panel_busy);
    app_destroy(&app);
}

static void other_moves_show_no_stages(void **state) {
    (void)state;
    static const char *const TEXTS[] = {
        "F R' D2 L B2", SCRAMBLE "U D R L", SCRAMBLE TWO_PAIRS " (U)1000",
        "Scramble: R U2 R' U' R U' R'\nR U R' U R U2 R'",
        "Scramble: F2 D L' B U2 R D' F L2 U\nU' L2 F' D R' U2 B' L D' F2"};
    App app;
    hidden_app_create(&app, "3", "", WIDTH, HEIGHT);
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        paste(&app, TEXTS[i]);
        assert_scrub_stages(&app, "");
        assert_false(hidden_app_has_text(&app, "Turns"));
    }
    app_destroy(&app);
}

static void a_first_line_becomes_the_scramble(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", WIDTH, HEIGHT);
    paste(&app, BARE_SCRAMBLE TWO_PAIRS " U2 R' U2 R L U L' R U R' U R U2 R'");
    hidden_app_assert_says(&app, "27 Solved");
    hidden_app_assert_says(&app, "taken as the scramble");
    paste(&app, BARE_SCRAMBLE TWO_PAIRS);
    assert_scrub_stages(&app, "");
    hidden_app_click(&app, "Use the first line as the scramble");
    assert_scrub_stages(&app, "Cross to 5; Pair 1 to 9; Pair 2 to 13; ");
    assert_false(hidden_app_has_text(&app, "Use the first line as the scramble"));
    paste(&app, "My solve\n" SCRAMBLE "F R' D D L B B U R U' R' U' L' U L");
    hidden_app_assert_says(&app, "is passed over");
    hidden_app_assert_says(&app, "The text has 15 quarter turns");
    app_destroy(&app);
}

static void type_beside(App *app, const char *label, const char *text, Key last_key) {
    hidden_app_click_beside(app, label, LABEL_WIDTH + 4 * GRID);
    bound_field_replace_text(app->tabs.shown, str(text));
    hidden_app_send_key(app, last_key, 0);
    hidden_app_layout(app);
}

static void the_memo_follows_the_buffers_and_the_letters(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", WIDTH, HEIGHT);
    paste(&app, "Scramble: U\nR");
    hidden_app_click(&app, "Blindfold memo");
    hidden_app_assert_says(&app, "Corners BA D Edges BA D Parity yes");
    type_beside(&app, "Buffers", "UB", KEY_ENTER);
    type_beside(&app, "Buffers", "DF", KEY_ESCAPE);
    hidden_app_assert_says(&app, "Edges DC B");
    type_beside(&app, "Buffers", "UD", KEY_ENTER);
    hidden_app_assert_says(&app, "is no sticker");
    hidden_app_send_key(&app, KEY_ESCAPE, 0);
    hidden_app_click(&app, "Settings");
    hidden_app_click(&app, "Blindfold letters");
    assert_true(app.tabs.shown->view.has_labels);
    type_beside(&app, "Letters", "abcdefghijklmnopqrstuvwx", KEY_ENTER);
    hidden_app_click(&app, "Moves");
    hidden_app_assert_says(&app, "Edges dc b");
    assert_string_equal(settings_text(&app.host.settings, "buffers", ""), "UB");
    assert_true(settings_save(&app.host.settings, NULL));
    app_destroy(&app);

    hidden_app_create(&app, "3", "U", WIDTH, HEIGHT);
    assert_true(app.tabs.shown->view.has_labels);
    hidden_app_click(&app, "Blindfold memo");
    hidden_app_assert_says(&app, "Edges dc b");
    app_destroy(&app);
}

static void a_shortest_way_to_another_pair_names_it(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", WIDTH, HEIGHT);
    paste(&app, SCRAMBLE TWO_PAIRS " U");
    hidden_app_await_jobs(&app);
    hidden_app_assert_says(&app, "Shortest 4: U2 R' U2 R (blue-red pair)");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pasted_solve_shows_its_stages),
        cmocka_unit_test(the_stages_come_before_the_case),
        cmocka_unit_test(an_edit_keeps_the_searches_before_it),
        cmocka_unit_test(other_moves_show_no_stages),
        cmocka_unit_test(a_first_line_becomes_the_scramble),
        cmocka_unit_test(the_memo_follows_the_buffers_and_the_letters),
        cmocka_unit_test(a_shortest_way_to_another_pair_names_it),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
