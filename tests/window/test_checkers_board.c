// The checkers board in the window: the turned board, its marks and messages, and setting up.
#include <string.h>

#include "puzzles/checkers/panel/panel_data.h"
#include "puzzles/checkers/view/trails.h"
#include "puzzles/checkers/view/view.h"
#include "support/checkers_positions.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "window/board/board_panel.h"
#include "window/board/new_game.h"

#define SIX_MOVES "3-16 20-14 85-83 117-64 75-77 35-102"

// The computer has every seat but the person's, and is paused.
static Tab *open_seated(App *app, int32_t players, int person, const char *moves) {
    hidden_app_create(app, "checkers", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    Tab *tab = app->tabs.shown;
    board_start_game(tab, (Options){.values[CHECKERS_PLAYERS] = players});
    for (int seat = 0; seat < players; seat++) {
        seats_set(tab, seat, seat + 1 == person ? PERSON : LOWEST_LEVEL, str(""));
    }
    assert_true(game_commit(&tab->game, str(moves), false, NULL));
    playback_jump(&tab->game.playback, (double)tab->game.timeline.moves.count);
    tab->seats.is_paused = true;
    hidden_app_layout(app);
    return tab;
}

static vec2s pixel_of(const App *app, Hole hole) {
    return camera_project(&app->host.viewport.scene.camera, hole_position(hole));
}

static void click_hole(App *app, Hole hole) {
    hidden_app_click_at(app, pixel_of(app, hole));
}

static void each_seat_has_its_home_nearest_and_arrows_that_follow_the_screen(void **state) {
    (void)state;
    for (int person = 1; person <= MAX_PLAYERS; person++) {
        App app;
        Tab *tab = open_seated(&app, MAX_PLAYERS, person, "");
        const Hole tip = star()->points[person - 1][0];
        for (int hole = 0; hole < HOLE_COUNT; hole++) {
            assert_true(pixel_of(&app, (Hole)hole).y <= pixel_of(&app, tip).y);
        }
        // In a set-up every marble is a choice, and the first is at the tip of Blue's goal.
        hidden_app_press_in_panel(&app, 'S');
        hidden_app_press_in_panel(&app, KEY_DOWN);
        while (selection_of(tab)->aim != tip) {
            const vec2s from = pixel_of(&app, selection_of(tab)->aim);
            hidden_app_press_in_panel(&app, KEY_RIGHT);
            const vec2s to = pixel_of(&app, selection_of(tab)->aim);
            assert_true(to.y > from.y + 1 || (to.y > from.y - 1 && to.x > from.x));
        }
        hidden_app_press_in_panel(&app, KEY_UP);
        assert_int_equal(star_distance(selection_of(tab)->aim, tip), 1);
        app_destroy(&app);
    }
}

static void every_move_since_the_persons_turn_is_marked(void **state) {
    (void)state;
    static const Hole LANDINGS[] = {102, 77, 64, 83, 14};
    App app;
    Tab *tab = open_seated(&app, MAX_PLAYERS, 1, SIX_MOVES);
    const Frame frame = tab_frame(tab);
    const Trails recent = trails_of_frame(&frame);
    assert_int_equal(recent.count, COUNT_OF(LANDINGS));
    for (int i = 0; i < recent.count; i++) {
        const Path *path = &recent.items[i].path;
        assert_int_equal(recent.items[i].player, MAX_PLAYERS - i);
        assert_int_equal(path->holes[path->count - 1], LANDINGS[i]);
    }
    app_destroy(&app);
}

static void assert_refusal(App *app, Hole clicked, const char *words, Hole lit) {
    click_hole(app, clicked);
    const char *message = app->host.status.text.data;
    assert_non_null(strstr(message, words));
    assert_null(strpbrk(message, "0123456789"));
    assert_int_equal(tab_frame(app->tabs.shown).overlay.marked, pick_of_hole(lit));
}

static void a_refusal_lights_the_place_that_it_speaks_of(void **state) {
    (void)state;
    App app;
    Tab *tab = open_seated(&app, 2, 1, "8-17 112-103 17-29 113-105");
    assert_refusal(&app, 60, "Pick up one of Blue's", NO_HOLE);
    assert_refusal(&app, 103, "This marble is Yellow's", 103);
    assert_refusal(&app, 0, "This marble is hemmed in", 0);
    click_hole(&app, 6);
    assert_int_equal(tab_frame(tab).overlay.marked, NO_PICK);
    assert_refusal(&app, 103, "This hole is taken", 103);
    assert_refusal(&app, 60, "No step or hop leads to this hole", 60);
    assert_refusal(&app, 28, "no marble here to hop over", 15);
    click_hole(&app, 1);
    assert_refusal(&app, 26, "This marble is in the way", 3);
    app_advance(&app, app.host.status.until + 1);
    assert_int_equal(tab_frame(tab).overlay.marked, NO_PICK);
    app_destroy(&app);
}

static void the_computers_marbles_are_picked_up_only_while_it_is_paused(void **state) {
    (void)state;
    App app;
    Tab *tab = open_seated(&app, 2, 1, "4-17");
    tab->seats.is_paused = false;
    assert_refusal(&app, 111, "It is the computer's turn", NO_HOLE);
    assert_int_equal(selection_of(tab)->held, NO_HOLE);
    tab->seats.is_paused = true;
    click_hole(&app, 111);
    assert_int_equal(selection_of(tab)->held, 111);
    app_destroy(&app);
}

static void a_position_is_set_up_by_pointer(void **state) {
    (void)state;
    App app;
    Tab *tab = open_seated(&app, 2, 1, "4-17");
    hidden_app_click(&app, "Set up");
    click_hole(&app, 0);
    click_hole(&app, 60);
    hidden_app_click(&app, "Cancel");
    assert_string_equal(tab->game.committed.moves.data, "4-17");
    assert_int_equal(checkers_current(tab)->owners[0], 1);

    hidden_app_click(&app, "Set up");
    click_hole(&app, 120);
    click_hole(&app, 4);
    hidden_app_click_beside(&app, "To move", 14 * GRID);
    hidden_app_click(&app, "Done");
    const CheckersText wanted = checkers_text_with(
        SEATING("0 1 2 3 17 5 6 7 8 9", "111 112 113 114 115 116 117 118 119 4"), 1);
    assert_string_equal(tab->game.committed.position.data, wanted.text);
    assert_int_equal(tab->game.timeline.moves.count, 0);
    assert_true(seats_is_computer(tab, 2) && !seats_is_computer(tab, 1));
    Buffer variant = {0};
    assert_false(tab->panel->board->write_variant(&tab->game.committed, &variant));
    buffer_free(&variant);
    assert_true(game_undo(&tab->game));
    assert_string_equal(tab->game.committed.moves.data, "4-17");
    app_destroy(&app);
}

static void a_set_up_by_finger_is_kept_and_must_not_be_won_already(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "checkers", "", 390, 800);
    app.host.ui.is_touch = true;
    Tab *tab = app.tabs.shown;
    const CheckersText won = checkers_text_with(SEATING(BOTTOM, "0 1 2 3 4 5 6 7 8 60"), 2);
    assert_false(tab->panel->read_unfinished(tab, str("1 2")));
    assert_true(tab->panel->read_unfinished(tab, str(won.text)));
    hidden_app_wait(&app);
    Buffer kept = {0};
    tab->panel->write_unfinished(tab, &kept);
    assert_string_equal(kept.data, won.text);
    buffer_free(&kept);

    hidden_app_tap_text(&app, "Done");
    assert_non_null(strstr(app.host.status.text.data, "Blue has won already"));
    hidden_app_swipe(&app, pixel_of(&app, 111), pixel_of(&app, 40));
    hidden_app_tap_text(&app, "Done");
    assert_false(checkers_is_setting_up(tab));
    assert_int_equal(checkers_current(tab)->owners[40], 1);
    assert_int_equal(checkers_current(tab)->turn, 2);
    app_destroy(&app);
}

static void the_new_game_dialog_offers_partners_only_to_four_or_six(void **state) {
    (void)state;
    static const char PARTNERS[] = "Opposite players are partners";
    App app;
    Tab *tab = open_seated(&app, MAX_PLAYERS, 1, "");
    hidden_app_click(&app, "New game");
    hidden_app_click(&app, PARTNERS);
    hidden_app_click(&app, "Play on for second and third");
    hidden_app_click_last(&app, "Start");
    assert_true(checkers_current(tab)->has_partners && checkers_current(tab)->plays_for_places);
    hidden_app_send_key(&app, 'P', WITH_SHIFT);
    assert_int_equal(checkers_current(tab)->players, 1);
    hidden_app_layout(&app);
    hidden_app_click(&app, "New game");
    assert_false(hidden_app_has_text(&app, PARTNERS));
    app_destroy(&app);
}

static void a_finish_is_announced_while_the_rest_play_on(void **state) {
    (void)state;
    App app;
    Tab *tab = open_seated(&app, 3, 1, "");
    const CheckersText start = checkers_text_with(
        SEATING("102 112 113 114 115 116 117 118 119 120", TOP, "56 57 58 59 60 61 62 63 64 40"),
        1);
    Document document = document_clone(&tab->game.committed);
    document.options.values[CHECKERS_PLACES] = CHECKERS_ON;
    buffer_set(&document.position, str(start.text));
    tab_change(tab, &document);
    hidden_app_layout(&app);
    click_hole(&app, 102);
    click_hole(&app, 111);
    assert_string_equal(app.host.status.text.data, "Blue finishes 1st, and the rest play on.");
    assert_true(app.host.status.until > app.host.now);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_seat_has_its_home_nearest_and_arrows_that_follow_the_screen),
        cmocka_unit_test(every_move_since_the_persons_turn_is_marked),
        cmocka_unit_test(a_refusal_lights_the_place_that_it_speaks_of),
        cmocka_unit_test(the_computers_marbles_are_picked_up_only_while_it_is_paused),
        cmocka_unit_test(a_position_is_set_up_by_pointer),
        cmocka_unit_test(a_set_up_by_finger_is_kept_and_must_not_be_won_already),
        cmocka_unit_test(the_new_game_dialog_offers_partners_only_to_four_or_six),
        cmocka_unit_test(a_finish_is_announced_while_the_rest_play_on),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
