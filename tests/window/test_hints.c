// A hint offers three moves, draws the chosen one, and plays it.
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/test.h"
#include "window/board/review/hints.h"

static const BoardGame GAMES[] = {{"trigon", NULL, 1, .move_count = 48},
                                  {"checkers", "players=3", 1, .move_count = 6},
                                  {"hex2048", "mode=click", 1, .move_count = 6},
                                  {"hex2048", "mode=slide", 1, .move_count = 6}};

static Tab *open_with_hint(App *app, BoardGame game, int width) {
    Document document = board_game_create(game, NULL);
    board_game_launch(app, &document, width, 800, false);
    hidden_app_send_key(app, KEY_F(6), 0);
    board_game_settle(app);
    assert_true(hints_are_open(app->tabs.shown));
    return app->tabs.shown;
}

static Move last_move(const Tab *tab) {
    return ARRAY_LAST(&tab->game.timeline.moves).move;
}

static void enter_plays_the_chosen_move_on_every_board(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        App app;
        Tab *tab = open_with_hint(&app, GAMES[i], 1280);
        const Move first = tab_frame(tab).overlay.suggestion;
        assert_int_equal(tab->game.timeline.moves.count, GAMES[i].move_count);
        hidden_app_send_key(&app, KEY_F(6), 0);
        const Move second = tab_frame(tab).overlay.suggestion;
        assert_false(move_equal(first, second));
        hidden_app_send_key(&app, KEY_ENTER, 0);
        assert_int_equal(tab->game.timeline.moves.count, GAMES[i].move_count + 1);
        assert_true(move_equal(last_move(tab), second));
        assert_false(hints_are_open(tab) || tab_frame(tab).overlay.has_suggestion);
        app_destroy(&app);
    }
}

static void it_stays_wherever_the_pointer_goes_until_escape(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        App app;
        Tab *tab = open_with_hint(&app, GAMES[i], 1280);
        const Move hinted = tab->overlay.suggestion;
        for (int x = 100; x < 1280; x += 130) {
            hidden_app_send_pointer(&app, EVENT_MOVE, (vec2s){{(float)x, 400}});
            const Overlay overlay = tab_frame(tab).overlay;
            assert_true(overlay.has_suggestion && move_equal(overlay.suggestion, hinted));
        }
        hidden_app_send_key(&app, KEY_ESCAPE, 0);
        assert_false(hints_are_open(tab) || tab_frame(tab).overlay.has_suggestion);
        app_destroy(&app);
    }
}

static void it_goes_with_its_position(void **state) {
    (void)state;
    App app;
    Tab *tab = open_with_hint(&app, GAMES[1], 1280);
    hidden_app_send_key(&app, KEY_HOME, 0);
    assert_false(tab_frame(tab).overlay.has_suggestion);
    hidden_app_send_key(&app, KEY_END, 0);
    assert_false(hints_are_open(tab));
    app_destroy(&app);
}

// The suggestion need not be legal in the positions that an animation passes through.
static void it_is_not_drawn_until_the_board_has_caught_up(void **state) {
    (void)state;
    App app;
    Tab *tab = open_with_hint(&app, GAMES[1], 1280);
    tab->game.playback.time -= 1;
    assert_false(tab_frame(tab).overlay.has_suggestion);
    board_game_settle(&app);
    assert_true(tab_frame(tab).overlay.has_suggestion);
    app_destroy(&app);
}

static void a_finger_chooses_a_move_and_plays_it_on_a_phone(void **state) {
    (void)state;
    App app;
    Tab *tab = open_with_hint(&app, GAMES[1], 390);
    hidden_app_tap(&app, (vec2s){{195, 20}}); // the first finger enlarges the controls
    board_game_settle(&app);
    const Rect viewport = app.host.viewport.rect;
    const Move first = tab->overlay.suggestion;
    const vec2s play = hidden_app_pixel_of_text(&app, "Play");
    hidden_app_tap(&app, (vec2s){{play.x - 60, play.y}});
    const Move third = tab->overlay.suggestion;
    assert_false(move_equal(first, third));
    hidden_app_tap_text(&app, "Play");
    assert_true(move_equal(last_move(tab), third));
    board_game_settle(&app);
    assert_true(app.host.viewport.rect.height == viewport.height);
    app_destroy(&app);
}

static void a_finished_game_has_no_hint(void **state) {
    (void)state;
    App app;
    Document document = board_game_create((BoardGame){"hex2048", "rings=1", .seed = 1}, NULL);
    board_game_launch(&app, &document, 1280, 800, false);
    hidden_app_send_key(&app, KEY_F(6), 0);
    board_game_settle(&app);
    assert_false(hints_are_open(app.tabs.shown));
    hidden_app_assert_says(&app, "game is over");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_plays_the_chosen_move_on_every_board),
        cmocka_unit_test(it_stays_wherever_the_pointer_goes_until_escape),
        cmocka_unit_test(it_goes_with_its_position),
        cmocka_unit_test(it_is_not_drawn_until_the_board_has_caught_up),
        cmocka_unit_test(a_finger_chooses_a_move_and_plays_it_on_a_phone),
        cmocka_unit_test(a_finished_game_has_no_hint),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
