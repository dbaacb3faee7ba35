// Undo in a board's game that comes back without its steps of undo.
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/test.h"

// The computer has every seat but the first. The window is closed, and opened again.
static Tab *restore(App *app, BoardGame game) {
    Document document = board_game_create(game, NULL);
    Document blank = document_create(document.rules, &document.options);
    for (int seat = 1; seat < rules_player_count(document.rules, &document.options); seat++) {
        document.info.seats[seat].level = LOWEST_LEVEL;
    }
    board_game_launch(app, &document, 1280, 800, true);
    assert_true(autosave_write(&app->autosave, &app->tabs, NULL));
    app_destroy(app);
    hidden_app_launch(app, &(WindowOptions){&PUZZLES, PANELS, &blank, .autosaves = true,
                                            .resumes = true, .width = 1280, .height = 800});
    document_free(&blank);
    assert_int_equal(app->tabs.shown->game.undo_stack.count, 0);
    assert_int_equal(app->tabs.shown->game.timeline.moves.count, game.move_count);
    return app->tabs.shown;
}

static void undo_goes_back_a_turn_at_a_time_and_redo_returns(void **state) {
    (void)state;
    static const BoardGame GAMES[] = {{"trigon", NULL, 1, .move_count = 8},
                                      {"checkers", "players=3", 1, .move_count = 6},
                                      {"hex2048", NULL, 1, .move_count = 2}};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        App app;
        Tab *tab = restore(&app, GAMES[i]);
        Buffer moves = {0};
        buffer_add(&moves, buffer_str(&tab->game.committed.moves));
        hidden_app_click(&app, "Undo");
        assert_int_equal(tab->game.timeline.moves.count, GAMES[i].move_count / 2);
        assert_false(seats_computer_is_next(tab) || tab->seats.is_paused);
        hidden_app_click(&app, "Undo");
        assert_true(tab->game.timeline.moves.count == 0 && !board_can_undo(tab));
        hidden_app_press(&app, 'Z', WITH_CTRL | WITH_SHIFT);
        assert_int_equal(tab->game.timeline.moves.count, GAMES[i].move_count / 2);
        hidden_app_press(&app, 'Z', WITH_CTRL | WITH_SHIFT);
        assert_string_equal(tab->game.committed.moves.data, moves.data);
        buffer_free(&moves);
        app_destroy(&app);
    }
}

static void nothing_is_taken_back_from_the_middle_of_a_line(void **state) {
    (void)state;
    App app;
    Tab *tab = restore(&app, (BoardGame){"checkers", NULL, 1, .move_count = 4});
    playback_jump(&tab->game.playback, 2);
    hidden_app_press(&app, 'Z', WITH_CTRL);
    assert_int_equal(tab->game.timeline.moves.count, 4);
    app_destroy(&app);
}

static void a_game_without_undo_stays_so(void **state) {
    (void)state;
    App app;
    Tab *tab = restore(&app, (BoardGame){"hex2048", "no-undo=true", 1, .move_count = 2});
    hidden_app_press(&app, 'Z', WITH_CTRL);
    assert_true(tab->game.timeline.moves.count == 2 && !board_can_undo(tab));
    hidden_app_assert_says(&app, "This game is played without undo.");
    app_destroy(&app);
}

static void the_button_stops_at_the_start_and_the_key_says_that_it_goes_further(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "checkers", "4-17", 1280, 800);
    Tab *tab = app.tabs.shown;
    Document next =
        board_game_create((BoardGame){"checkers", "players=3", 1, .move_count = 1}, NULL);
    Buffer move = {0};
    buffer_take(&move, &next.moves);
    assert_true(tab_open(tab, &next));
    document_free(&next);
    board_game_play(&app, move.data);
    buffer_free(&move);
    for (int round = 0; round < 2; round++) {
        board_game_settle(&app);
        hidden_app_click(&app, "Undo");
        hidden_app_click(&app, "Undo");
        assert_true(seats_count(tab) == 3 && tab->game.timeline.moves.count == 0);
        hidden_app_press(&app, 'Z', WITH_CTRL);
        assert_int_equal(seats_count(tab), 2);
        hidden_app_assert_says(&app, "This is the previous game. " CTRL_NAME "+Shift+Z returns");
        hidden_app_press(&app, 'Z', WITH_CTRL | WITH_SHIFT);
        assert_false(hidden_app_says(&app, "previous game"));
        hidden_app_press(&app, 'Z', WITH_CTRL | WITH_SHIFT);
        assert_true(seats_count(tab) == 3 && tab->game.timeline.moves.count == 1);
    }
    // Once the old game is played on, its end is no longer the start of another.
    hidden_app_press(&app, 'Z', WITH_CTRL);
    hidden_app_press(&app, 'Z', WITH_CTRL);
    board_game_play(&app, "116-103");
    assert_true(board_can_undo_in_game(tab));
    app_destroy(&app);
}

static void undo_stops_in_a_new_game_that_the_computer_begins(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "checkers", "4-17 116-103", 1280, 800);
    Tab *tab = app.tabs.shown;
    Document next = tab_blank_document(tab, tab_options(tab));
    next.info.has_levels = true;
    next.info.seats[0].level = LOWEST_LEVEL;
    assert_true(tab_open(tab, &next));
    document_free(&next);
    assert_true(game_commit(&tab->game, str("4-17"), false, NULL));
    playback_jump(&tab->game.playback, 1);
    hidden_app_press(&app, 'Z', WITH_CTRL);
    assert_true(tab->game.timeline.moves.count == 0 && seats_level(tab, 0) == LOWEST_LEVEL);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_goes_back_a_turn_at_a_time_and_redo_returns),
        cmocka_unit_test(nothing_is_taken_back_from_the_middle_of_a_line),
        cmocka_unit_test(a_game_without_undo_stays_so),
        cmocka_unit_test(the_button_stops_at_the_start_and_the_key_says_that_it_goes_further),
        cmocka_unit_test(undo_stops_in_a_new_game_that_the_computer_begins),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
