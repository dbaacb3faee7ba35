// Whole games of Trigon against the computer, setting up a position, and exploring.
#include "puzzles/trigon/record/record.h"
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/graphics/trigon_app.h"
#include "support/test.h"
#include "window/board/board_panel.h"
#include "window/board/moves/move_list_lines.h"

enum { BLUE = 1, YELLOW, RED, GREEN };

static Tab *open_window(App *app, const char *moves, bool is_phone) {
    hidden_app_create(app, "trigon", moves, is_phone ? PHONE_WIDTH : DRIVER_WIDTH,
                      is_phone ? PHONE_HEIGHT : DRIVER_HEIGHT);
    app->host.ui.is_touch = is_phone;
    hidden_app_layout(app);
    return app->tabs.shown;
}

static void seat_computers(App *app) {
    for (int seat = 1; seat < MAX_COLORS; seat++) {
        seats_set(app->tabs.shown, seat, LOWEST_LEVEL, str(""));
    }
    app->tabs.shown->seats.is_paused = false;
    hidden_app_layout(app);
}

static void move_by_mouse(App *app) {
    const TrayPieces pieces = trigon_app_pieces(app, BLUE);
    assert_true(pieces.count > 0);
    hidden_app_click_at(app, pieces.pixels[pieces.count - 1]);
    hidden_app_click_at(app, trigon_app_pixel_of_held(app));
}

static void move_by_finger(App *app) {
    const TrayPieces pieces = trigon_app_pieces_in(app, BLUE, app->host.ui.bounds);
    assert_true(pieces.count > 0);
    hidden_app_tap(app, pieces.pixels[pieces.count - 1]);
    hidden_app_tap(app, trigon_app_pixel_of_held(app));
    hidden_app_tap_text(app, "Place");
}

static void play_to_the_result(App *app, void (*move)(App *app)) {
    Tab *tab = app->tabs.shown;
    seat_computers(app);
    for (int step = 0; trigon_shown(tab)->to_move != NOBODY; step++) {
        assert_true(step <= 2 * MAX_COLORS * PIECE_COUNT);
        const size_t count = tab->game.timeline.moves.count;
        if (!playback_is_moving(&tab->game.playback) && trigon_shown(tab)->to_move == BLUE) {
            move(app);
            assert_int_equal(tab->game.timeline.moves.count, count + 1);
        }
        trigon_app_step(app);
    }
    trigon_app_step(app);
    assert_true(trigon_pieces_left(trigon_shown(tab), BLUE) < PIECE_COUNT - 4);
    assert_true(hidden_app_has_text(app, "Rematch"));
}

static void a_game_is_played_to_its_result_by_mouse(void **state) {
    (void)state;
    App app;
    open_window(&app, "", false);
    play_to_the_result(&app, move_by_mouse);
    hidden_app_click(&app, "Rematch");
    assert_move_text(app.tabs.shown, "");
    app_destroy(&app);
}

static void a_game_is_played_to_its_result_by_touch(void **state) {
    (void)state;
    App app;
    open_window(&app, "", true);
    play_to_the_result(&app, move_by_finger);
    hidden_app_tap_text(&app, "Rematch");
    assert_move_text(app.tabs.shown, "");
    app_destroy(&app);
}

// The colours stand in a row after the label, and Green is the last.
static vec2s pixel_of_green_to_move(const App *app) {
    return (vec2s){
        {app->host.ui.bounds.width - 4 * GRID, hidden_app_pixel_of_text(app, "To move").y}};
}

static void a_position_is_set_up_by_mouse(void **state) {
    (void)state;
    App app;
    Tab *tab = open_window(&app, "r15 r4", false);
    hidden_app_click(&app, "Set up");
    hidden_app_click_at(&app, trigon_app_pixel_of_cell(&app, "r15"));
    trigon_app_drag(&app, trigon_app_pixel_of_cell(&app, "r4"),
                    trigon_app_pixel_of_cell(&app, "r6"));
    hidden_app_click_at(&app, trigon_app_pieces(&app, RED).pixels[0]);
    hidden_app_click_at(&app, trigon_app_pixel_of_cell(&app, "r9"));
    hidden_app_click_at(&app, pixel_of_green_to_move(&app));
    hidden_app_click(&app, "Clear");
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    hidden_app_send_key(&app, KEY_ESCAPE, 0);
    hidden_app_send_key(&app, KEY_LEFT, 0);
    assert_move_text(app.tabs.shown, "r15 r4");
    hidden_app_click(&app, "Done");
    assert_move_text(app.tabs.shown, "r15 r4 AE=r15 AE=r4 A2=r6 A3=r9 PL=4");
    assert_true(hidden_app_has_text(&app, "Green's turn"));
    Buffer variant = {0};
    assert_false(tab->panel->board->write_variant(&tab->game.committed, &variant));
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    assert_move_text(app.tabs.shown, "r15 r4");
    assert_true(tab->panel->board->write_variant(&tab->game.committed, &variant));
    buffer_free(&variant);
    app_destroy(&app);
}

static void a_position_is_set_up_by_touch_or_dropped(void **state) {
    (void)state;
    for (int keeps = 0; keeps < 2; keeps++) {
        App app;
        open_window(&app, "r15", true);
        hidden_app_tap_text(&app, "More");
        hidden_app_wait(&app);
        hidden_app_tap_text(&app, "Set up");
        hidden_app_wait(&app);
        hidden_app_tap(&app, trigon_app_pieces_in(&app, YELLOW, app.host.ui.bounds).pixels[0]);
        hidden_app_tap(&app, trigon_app_pixel_of_cell(&app, "r9"));
        hidden_app_tap_text(&app, "Place");
        hidden_app_tap(&app, trigon_app_pixel_of_cell(&app, "r15"));
        hidden_app_tap_text(&app, keeps ? "Done" : "Cancel");
        assert_move_text(app.tabs.shown, keeps ? "r15 AE=r15 A2=r9" : "r15");
        assert_true(hidden_app_has_text(&app, "Yellow's turn"));
        app_destroy(&app);
    }
}

static void an_unfinished_position_comes_back_from_the_autosave(void **state) {
    (void)state;
    App app;
    Tab *tab = open_window(&app, "r15 r4", false);
    hidden_app_click(&app, "Set up");
    hidden_app_click_at(&app, trigon_app_pixel_of_cell(&app, "r15"));
    Buffer note = {0};
    tab->panel->write_unfinished(tab, &note);
    app_destroy(&app);

    tab = open_window(&app, "r15 r4", false);
    assert_false(tab->panel->read_unfinished(tab, str("7 A1=r15")));
    assert_false(tab->panel->read_unfinished(tab, str("4 A1=r15 A2=r15")));
    assert_true(tab->panel->read_unfinished(tab, buffer_str(&note)));
    tab->panel->resume(tab);
    hidden_app_layout(&app);
    hidden_app_click(&app, "Done");
    assert_move_text(app.tabs.shown, "r15 r4 AE=r15");
    buffer_free(&note);
    app_destroy(&app);
}

static void the_computer_waits_in_silence_while_the_board_is_explored(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_window(&app, "r15", false);
    seat_computers(&app);
    hidden_app_click(&app, "Explore");
    hidden_app_send_key(&app, KEY_ESCAPE, 0);
    trigon_app_step(&app);
    assert_false(app.host.search.job.is_running);
    Buffer text = hidden_app_all_text(&app);
    assert_false(str_contains(buffer_str(&text), "paused") ||
                 str_contains(buffer_str(&text), "computer"));
    buffer_free(&text);
    hidden_app_click(&app, "Back to the game");
    assert_false(tab->seats.is_paused);
    app_poll_jobs(&app);
    assert_true(app.host.search.job.is_running);
    app_destroy(&app);
}

static void setup_steps_take_no_move_number(void **state) {
    (void)state;
    App app;
    Tab *tab = open_window(&app, "r15 A4=j7 PL=2 r4 j12,k12", false);
    static const size_t NUMBERS[] = {0, 1, 1, 1, 2};
    for (size_t depth = 0; depth < COUNT_OF(NUMBERS); depth++) {
        assert_int_equal(lines_move_number(tab, depth), NUMBERS[depth]);
    }
    assert_true(hidden_app_has_text(&app, "3"));
    assert_false(hidden_app_has_text(&app, "4"));
    lines_go_to(tab, 4);
    hidden_app_wait(&app);
    assert_true(hidden_app_has_text(&app, "Move 2"));
    assert_true(hidden_app_has_text(&app, "2 / 3"));
    lines_go_to(tab, 2);
    hidden_app_wait(&app);
    assert_true(hidden_app_has_text(&app, "A setup step"));
    app_destroy(&app);
}

static void a_records_event_and_round_are_shown(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"(;GM[Blokus Trigon]EV[Club night]RO[3];1[r15])", "Club night, round 3"},
        {"(;GM[Blokus Trigon]RO[Final]EV[Cup [A\\]];1[r15])", "Cup [A], Final"},
        {"(;GM[Blokus Trigon]RO[2];1[r15]EV[Not the root])", "Round 2"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        App app;
        Document document = {0};
        assert_true(record_read(&TRIGON_RULES, str(CASES[i][0]), &document, NULL));
        board_game_launch(&app, &document, DRIVER_WIDTH, DRIVER_HEIGHT, false);
        assert_true(hidden_app_has_text(&app, CASES[i][1]));
        hidden_app_press(&app, 'I', WITH_CTRL);
        assert_true(hidden_app_has_text(&app, "Event"));
        app_destroy(&app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_played_to_its_result_by_mouse),
        cmocka_unit_test(a_game_is_played_to_its_result_by_touch),
        cmocka_unit_test(a_position_is_set_up_by_mouse),
        cmocka_unit_test(a_position_is_set_up_by_touch_or_dropped),
        cmocka_unit_test(an_unfinished_position_comes_back_from_the_autosave),
        cmocka_unit_test(the_computer_waits_in_silence_while_the_board_is_explored),
        cmocka_unit_test(setup_steps_take_no_move_number),
        cmocka_unit_test(a_records_event_and_round_are_shown),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
