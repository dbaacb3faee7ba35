// Plays Hex 2048 in a hidden window, by mouse, by finger and by key.
#include "puzzles/hex2048/panel/best_scores.h"
#include "scene/score_strip.h"
#include "support/graphics/driver.h"
#include "support/graphics/hex2048_app.h"
#include "support/test.h"

// Merges are dragged and clicked by turns.
static void make_move(App *app, Mode mode, Move move) {
    if (mode == MODE_SLIDE) {
        const int32_t next = hex_grid()->hexes[CENTER_HEX].neighbors[slide_direction(move)];
        hex2048_app_drag(app, hex2048_app_pixel(app, CENTER_HEX), hex2048_app_pixel(app, next));
    } else if (app->tabs.shown->game.timeline.moves.count % 2 == 0) {
        hex2048_app_drag(app, hex2048_app_pixel(app, move.words[0]),
                         hex2048_app_pixel(app, move.words[1]));
    } else {
        hex2048_app_click_cell(app, move.words[0]);
        hex2048_app_click_cell(app, move.words[1]);
    }
}

static void play_to_the_result_card(Hand hand, Mode mode) {
    App app;
    Tab *tab = hex2048_app_open(&app, hand, hex2048_options(mode, 1, 7), "");
    const Rect viewport = app.host.viewport.rect;
    Random random = {3};
    size_t count = 0;
    for (Move move; hex2048_choose(game_state(&tab->game), &random, &move); count++) {
        assert_memory_equal(&app.host.viewport.rect, &viewport, sizeof viewport);
        assert_false(hidden_app_has_text(&app, "Play again"));
        make_move(&app, mode, move);
        assert_int_equal(tab->game.timeline.moves.count, count + 1);
        assert_true(move_equal(tab->game.timeline.moves.items[count].move, move));
    }
    assert_true(count >= 5);
    hidden_app_wait(&app);
    Buffer points = {0};
    score_write(hex2048_current(tab)->score, &points);
    buffer_add(&points, str(" points"));
    hidden_app_assert_says(&app, points.data);
    hidden_app_assert_says(&app, "Game over, with a largest tile of");
    buffer_free(&points);
    assert_true(hex2048_best_score(tab) >= hex2048_current(tab)->score);

    hex2048_app_click_text(&app, "Play again");
    assert_move_text(tab, "");
    assert_int_equal(tab_options(tab)->values[HEX2048_MODE], mode);
    assert_true(tab_options(tab)->seed != 7);
    app_destroy(&app);
}

static void each_mode_is_played_to_its_result_by_mouse(void **state) {
    (void)state;
    play_to_the_result_card(BY_MOUSE, MODE_CLICK);
    play_to_the_result_card(BY_MOUSE, MODE_SLIDE);
}

static void each_mode_is_played_to_its_result_by_finger(void **state) {
    (void)state;
    play_to_the_result_card(BY_FINGER, MODE_CLICK);
    play_to_the_result_card(BY_FINGER, MODE_SLIDE);
}

static void a_drag_merges_and_does_not_pan(void **state) {
    (void)state;
    App app;
    Tab *tab =
        hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_CLICK, 1, 1), "64,8,8,4,2,16,32");
    const vec2s first = hex2048_app_pixel(&app, 1);
    const vec2s second = hex2048_app_pixel(&app, 2);
    hex2048_app_drag(&app, first, hex2048_app_pixel(&app, CENTER_HEX));
    assert_contains(app.host.status.text.data, "This 8 cannot merge with that 64");
    hex2048_app_drag(&app, first, glms_vec2_lerp(first, second, 0.2F));
    assert_move_text(tab, "");
    assert_int_equal(tab->overlay.selected, pick_of_cell(1));
    // A flick may go past the neighbour, and off the board.
    hex2048_app_drag(&app, first, glms_vec2_lerp(first, second, 1.7F));
    assert_move_text(tab, "1-2");
    assert_true(tab->view.pan.x == 0 && tab->view.pan.y == 0);
    const vec2s corner = {{app.host.viewport.rect.x + 5, app.host.viewport.rect.y + 5}};
    hex2048_app_drag(&app, corner, first);
    assert_true(tab->view.pan.x > 0);
    app_destroy(&app);
}

static void the_arrows_slide_and_do_not_rewind(void **state) {
    (void)state;
    App app;
    Tab *tab = hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_SLIDE, 3, 1), "");
    hex2048_app_press(&app, KEY_DOWN, 0);
    hex2048_app_press(&app, KEY_LEFT, 0);
    hex2048_app_press(&app, KEY_RIGHT, WITH_SHIFT);
    hex2048_app_press(&app, KEY_UP, 0);
    hex2048_app_press(&app, KEY_LEFT, WITH_SHIFT);
    hex2048_app_press(&app, KEY_RIGHT, 0);
    assert_move_text(tab, "s nw se n sw ne");
    assert_true(game_is_at_end(&tab->game));

    // Looking back, they step, and one that is held past the end plays nothing.
    hex2048_app_press(&app, ',', 0);
    hex2048_app_press(&app, KEY_LEFT, 0);
    assert_int_equal(game_shown_index(&tab->game), 4);
    for (int i = 0; i < 5; i++) {
        hex2048_app_press(&app, KEY_RIGHT, 0);
    }
    assert_true(game_is_at_end(&tab->game));
    assert_move_text(tab, "s nw se n sw ne");
    hidden_app_wait(&app);
    hex2048_app_press(&app, KEY_DOWN, 0);
    assert_move_text(tab, "s nw se n sw ne s");
    app_destroy(&app);
}

static void an_arrow_too_many_leaves_the_result_in_sight(void **state) {
    (void)state;
    App app;
    Tab *tab = hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_SLIDE, 1, 1), "");
    Random random = {1};
    for (Move move; hex2048_choose(game_state(&tab->game), &random, &move);) {
        assert_true(tab_play(tab, move));
    }
    hex2048_app_press(&app, KEY_LEFT, 0);
    assert_true(hidden_app_has_text(&app, "Play again"));
    app_destroy(&app);
}

static void new_tiles_are_announced_and_the_board_stays(void **state) {
    (void)state;
    for (int hand = BY_MOUSE; hand <= BY_FINGER; hand++) {
        App app;
        hex2048_app_open(&app, (Hand)hand, hex2048_options(MODE_CLICK, 1, 1),
                         "512,512,512,512,2,2,4");
        const vec2s center = hex2048_app_pixel(&app, 1);
        hidden_app_assert_says(&app, "Goal 2048");
        make_move(&app, MODE_CLICK, click_move(0, 1));
        hidden_app_assert_says(&app, "1024! One more doubling to win");
        assert_true(glms_vec2_eqv(hex2048_app_pixel(&app, 1), center));
        make_move(&app, MODE_CLICK, click_move(2, 3));
        make_move(&app, MODE_CLICK, click_move(3, 0));
        hidden_app_assert_says(&app, "2048! You win. Next goal: 4096");
        hidden_app_assert_says(&app, "Goal 4096");
        app.host.now += 60;
        hidden_app_layout(&app);
        hidden_app_assert_says(&app, "Click, 1 ring");
        assert_true(glms_vec2_eqv(hex2048_app_pixel(&app, 1), center));
        assert_true(hex2048_best_score(app.tabs.shown) < 1024);
        app_destroy(&app);
    }
}

static void enter_plays_a_hint(void **state) {
    (void)state;
    for (int mode = MODE_CLICK; mode <= MODE_SLIDE; mode++) {
        App app;
        Tab *tab = hex2048_app_open(&app, BY_MOUSE, hex2048_options((Mode)mode, 1, 7), "");
        hex2048_app_click_text(&app, "Hint");
        hidden_app_await_jobs(&app);
        assert_true(tab->overlay.has_suggestion);
        const Move hint = tab->overlay.suggestion;
        hex2048_app_press(&app, KEY_ENTER, 0);
        assert_int_equal(tab->game.timeline.moves.count, 1);
        assert_true(move_equal(tab->game.timeline.moves.items[0].move, hint));
        assert_null(tab->focus);
        app_destroy(&app);
    }
}

static void no_level_or_cell_number_is_spoken_of(void **state) {
    (void)state;
    App app;
    hex2048_app_open(&app, BY_MOUSE, hex2048_options(MODE_CLICK, 1, 7), "");
    hidden_app_send_pointer(&app, EVENT_MOVE, hex2048_app_pixel(&app, 3));
    hidden_app_layout(&app);
    Buffer text = hidden_app_all_text(&app);
    assert_false(str_contains(buffer_str(&text), "Level"));
    assert_false(str_contains(buffer_str(&text), "Cell 3"));
    buffer_free(&text);
    hex2048_app_press(&app, 'L', 0);
    hidden_app_assert_says(&app, "Cell 3 holds 2");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_is_played_to_its_result_by_mouse),
        cmocka_unit_test(each_mode_is_played_to_its_result_by_finger),
        cmocka_unit_test(a_drag_merges_and_does_not_pan),
        cmocka_unit_test(the_arrows_slide_and_do_not_rewind),
        cmocka_unit_test(an_arrow_too_many_leaves_the_result_in_sight),
        cmocka_unit_test(new_tiles_are_announced_and_the_board_stays),
        cmocka_unit_test(enter_plays_a_hint),
        cmocka_unit_test(no_level_or_cell_number_is_spoken_of),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
