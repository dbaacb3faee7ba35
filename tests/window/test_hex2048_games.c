// The ways to begin a game of Hex 2048: a new mode, the game of the day, no undo and a position.
#include "game/day_seed.h"
#include "game/files.h"
#include "puzzles/hex2048/panel/best_scores.h"
#include "puzzles/hex2048/panel/position_editor.h"
#include "support/graphics/driver.h"
#include "support/graphics/hex2048_app.h"
#include "support/test.h"

static void a_new_mode_deals_a_new_seed(void **state) {
    (void)state;
    App app;
    Tab *tab = hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_CLICK, 1, 7), "");
    hex2048_app_press(&app, 'M', 0);
    const uint64_t seed = tab_options(tab)->seed;
    assert_int_equal(tab_options(tab)->values[HEX2048_MODE], MODE_SLIDE);
    assert_true(seed != 7);
    hex2048_app_click_text(&app, "New game");
    hex2048_app_click_text(&app, "Click");
    hex2048_app_click_text(&app, "Start");
    assert_int_equal(tab_options(tab)->values[HEX2048_MODE], MODE_CLICK);
    assert_true(tab_options(tab)->seed != seed);
    app_destroy(&app);
}

// Midnight may pass during the test.
static void assert_is_daily(const App *app, uint64_t first_day) {
    assert_in_range(tab_options(app->tabs.shown)->seed, first_day, day_seed_today());
    hidden_app_assert_says(app, "Game of the day, 2");
}

static void the_game_of_the_day_has_the_date_as_its_seed(void **state) {
    (void)state;
    const uint64_t today = day_seed_today();
    App app;
    Tab *tab = hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_SLIDE, 2, 7), "");
    hex2048_app_click_text(&app, "Game of the day");
    assert_is_daily(&app, today);
    const uint64_t seed = tab_options(tab)->seed;
    hex2048_app_click_text(&app, "New game");
    hex2048_app_click_text(&app, "Start");
    assert_true(tab_options(tab)->seed != seed);
    app_destroy(&app);

    hex2048_app_open(&app, BY_FINGER, hex2048_options(MODE_SLIDE, 2, 7), "");
    hex2048_app_click_text(&app, "New game");
    hex2048_app_click_text(&app, "Game of the day");
    hex2048_app_click_text(&app, "Click");
    hex2048_app_click_text(&app, "Start");
    assert_is_daily(&app, today);
    app_destroy(&app);
}

static void play_again_keeps_the_game_of_the_day_and_its_best(void **state) {
    (void)state;
    App app;
    Tab *tab = hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_SLIDE, 1, 20260102), "");
    Random random = {3};
    for (Move move; hex2048_choose(game_state(&tab->game), &random, &move);) {
        assert_true(tab_play(tab, move));
    }
    hidden_app_wait(&app);
    const int64_t best = hex2048_best_score(tab);
    assert_true(best > 0);
    hex2048_app_click_text(&app, "Play again");
    assert_move_text(tab, "");
    hidden_app_assert_says(&app, "Game of the day, 2026-01-02");
    assert_int_equal(hex2048_best_score(tab), best);
    app_destroy(&app);
}

static void assert_no_way_back(App *app, const char *moves) {
    Tab *tab = app->tabs.shown;
    hex2048_app_press(app, 'Z', WITH_CTRL);
    assert_move_text(tab, moves);
    hex2048_app_press(app, KEY_F(6), 0);
    assert_false(app->host.search.job.is_running);
    hex2048_app_press(app, ',', 0);
    for (const char *key = "QWEASD"; *key && !game_is_at_end(&tab->game); key++) {
        hex2048_app_press(app, (Key)*key, 0);
    }
    assert_move_text(tab, moves);
}

static void no_undo_lasts_through_saving_and_has_its_own_best(void **state) {
    (void)state;
    App app;
    Tab *tab = hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_SLIDE, 2, 7), "");
    settings_raise(&app.host.settings, "hex2048_best_slide_2", 768);
    hidden_app_layout(&app);
    hidden_app_assert_says(&app, "Best 768");
    hex2048_app_click_text(&app, "New game");
    hex2048_app_click_text(&app, "No undo");
    hex2048_app_click_text(&app, "Start");
    hidden_app_assert_says(&app, "Slide, 2 rings, no undo");
    hidden_app_assert_says(&app, "Best 0");
    assert_true(tab->game.undo_stack.count > 0 && !board_can_undo(tab));

    Document fixed = document_clone(&tab->game.committed);
    fixed.options.seed = 7;
    assert_true(tab_open(tab, &fixed));
    document_free(&fixed);
    for (const char *key = "SWSDQ"; *key; key++) {
        hex2048_app_press(&app, (Key)*key, 0);
    }
    const int64_t score = hex2048_current(tab)->score;
    assert_true(score > 0);
    assert_int_equal(settings_integer(&app.host.settings, "hex2048_best_slide_2_no_undo", 0),
                     score);
    assert_int_equal(settings_integer(&app.host.settings, "hex2048_best_slide_2", 0), 768);
    assert_no_way_back(&app, "s n s se nw");

    Buffer saved = {0};
    saved_game_write(&tab->game.committed, &saved);
    write_file("strict.cubehex", buffer_str(&saved));
    buffer_free(&saved);
    app_destroy(&app);
    hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_CLICK, 1, 7), "");
    file_open_path(&app.tabs, "strict.cubehex");
    hex2048_app_press(&app, KEY_END, 0);
    hidden_app_assert_says(&app, "Slide, 2 rings, no undo");
    hex2048_app_press(&app, 'S', 0);
    assert_no_way_back(&app, "s n s se nw s");
    app_destroy(&app);
}

static void the_results_show_every_kind_of_best_score(void **state) {
    (void)state;
    App app;
    Tab *tab = hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_CLICK, 1, 20261231), "");
    settings_raise(&app.host.settings, "hex2048_best_click_4", 952);
    Move move;
    assert_true(hex2048_choose(game_state(&tab->game), &(Random){1}, &move));
    assert_true(tab_play(tab, move));
    assert_true(hex2048_best_score(tab) > 0);
    assert_int_equal(settings_integer(&app.host.settings, "hex2048_best_click_1", 0), 0);
    hex2048_app_press(&app, KEY_F(7), WITH_SHIFT);
    hex2048_app_click_text(&app, "Levels and scores");
    hidden_app_assert_says(&app, "Click, 4 rings");
    hidden_app_assert_says(&app, "952");
    app_destroy(&app);
}

static void open_editor(App *app) {
    if (app->host.ui.is_touch) {
        host_switch_panel(&app->host);
        hidden_app_wait(app);
    }
    hex2048_app_click_text(app, "Set up");
    hidden_app_wait(app);
}

static void a_position_is_set_up_by_mouse_or_finger(void **state) {
    (void)state;
    for (int hand = BY_MOUSE; hand <= BY_FINGER; hand++) {
        App app;
        Tab *tab = hex2048_app_open(&app, (Hand)hand, hex2048_options(MODE_SLIDE, 1, 7), "");
        open_editor(&app);
        hex2048_app_click_text(&app, "Clear");
        hex2048_app_click_text(&app, "Done");
        assert_string_equal(app.host.status.text.data, "Put a tile on the board.");
        hex2048_app_click_text(&app, "512");
        hex2048_app_drag(&app, hex2048_app_pixel(&app, 1), hex2048_app_pixel(&app, 4));
        hex2048_app_click_text(&app, "8");
        hex2048_app_click_cell(&app, 2);
        hex2048_app_click_cell(&app, 3);
        hex2048_app_click_text(&app, "Undo");
        hex2048_app_click_text(&app, "none");
        hex2048_app_click_cell(&app, 4);
        assert_int_equal(tab->game.committed.position.length, 0);
        hex2048_app_click_text(&app, "Done");
        assert_false(hex2048_editor_is_open(tab));
        assert_string_equal(tab->game.committed.position.data, "512,512,8,0,0,0,0");
        Buffer variant = {0};
        assert_false(hex2048_write_variant(&tab->game.committed, &variant));
        buffer_free(&variant);
        app_destroy(&app);
    }
}

static void a_setup_that_is_cancelled_leaves_the_game(void **state) {
    (void)state;
    App app;
    Tab *tab = hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_CLICK, 1, 7), "");
    assert_true(tab_play(tab, click_move(3, 2)));
    hidden_app_wait(&app);
    open_editor(&app);
    assert_false(hidden_app_has_text(&app, "none"));
    hex2048_app_click_text(&app, "Clear");

    // The autosave brings it back.
    Buffer text = {0};
    tab->panel->write_unfinished(tab, &text);
    assert_string_equal(text.data, "2,2,2,2,2,2,2");
    hex2048_app_click_text(&app, "Cancel");
    assert_false(hex2048_editor_is_open(tab));
    assert_move_text(tab, "3-2");
    assert_false(tab->panel->read_unfinished(tab, str("2,3")));
    assert_true(tab->panel->read_unfinished(tab, buffer_str(&text)));
    buffer_free(&text);
    hex2048_app_press(&app, KEY_ENTER, 0);
    assert_string_equal(tab->game.committed.position.data, "2,2,2,2,2,2,2");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_mode_deals_a_new_seed),
        cmocka_unit_test(the_game_of_the_day_has_the_date_as_its_seed),
        cmocka_unit_test(play_again_keeps_the_game_of_the_day_and_its_best),
        cmocka_unit_test(no_undo_lasts_through_saving_and_has_its_own_best),
        cmocka_unit_test(the_results_show_every_kind_of_best_score),
        cmocka_unit_test(a_position_is_set_up_by_mouse_or_finger),
        cmocka_unit_test(a_setup_that_is_cancelled_leaves_the_game),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
