// What the boards share on screen: the banner, the replay controls, the result card and the menu.
#include <string.h>

#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/test.h"
#include "window/board/board_layout.h"
#include "window/board/result.h"

// The last two are 1280x800 and 800x600 at twice the scale.
static const int SIZES[][2] = {{1280, 800}, {800, 600}, {PHONE_WIDTH, 800}, {640, 400}, {400, 300}};

static Tab *open_board(App *app, const char *puzzle, const char *moves, const int *size) {
    hidden_app_create(app, puzzle, moves, size[0], size[1]);
    app->host.ui.is_touch = size[0] == PHONE_WIDTH;
    hidden_app_layout(app);
    return app->tabs.shown;
}

static size_t cursor_of(const Tab *tab) {
    return playback_cursor(&tab->game.playback);
}

static void replay_controls_come_and_go_and_the_board_stays(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        const Tab *tab = open_board(&app, "checkers", "4-17 116-103 6-14", SIZES[i]);
        const Rect viewport = app.host.viewport.rect;
        assert_false(board_shows_replay(tab) || hidden_app_has_text(&app, "Back to the game"));
        assert_true(hidden_app_has_text(&app, "Yellow's turn"));
        hidden_app_press(&app, KEY_LEFT, 0);
        hidden_app_wait(&app);
        assert_true(board_shows_replay(tab) && hidden_app_says(&app, "Move 2"));
        assert_same_viewport(&app, viewport);
        hidden_app_click(&app, "Back to the game");
        assert_int_equal(cursor_of(tab), 3);
        assert_false(board_shows_replay(tab));
        assert_same_viewport(&app, viewport);
        app_destroy(&app);
    }
}

static void a_long_text_makes_room_for_itself_and_a_short_one_needs_none(void **state) {
    (void)state;
    for (int is_long = 0; is_long < 2; is_long++) {
        App app;
        const char *moves = is_long ? "4-17\n116-103\n6-14\n114-106" : "4-17 116-103";
        open_board(&app, "checkers", moves, SIZES[0]);
        const Rect before = app.host.viewport.rect;
        hidden_app_press(&app, KEY_ENTER, 0);
        const Rect after = app.host.viewport.rect;
        assert_true(is_long ? after.y + after.height <= app.host.ui.focused_field.y
                            : after.height == before.height);
        app_destroy(&app);
    }
}

// Clicks everything that is filled with the accent colour.
static void no_main_button_rewinds_a_live_game(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        const Tab *tab = open_board(&app, "checkers", "4-17 116-103 6-14", SIZES[i]);
        const Scene *scene = &app.host.ui.scene;
        for (size_t k = 0; k < scene->shapes.count; k++) {
            const Shape *shape = &scene->shapes.items[k];
            if (shape->kind == SHAPE_MARK && color_equal(shape->color, app.host.ui.theme->accent) &&
                shape->outline.half_size.y > GRID) {
                const vec2s pixel = camera_project(&scene->camera, shape->pose.origin);
                hidden_app_send_pointer(&app, EVENT_PRESS, pixel);
                hidden_app_send_pointer(&app, EVENT_RELEASE, pixel);
            }
        }
        assert_true(tab->game.playback.time == 3 && cursor_of(tab) == 3);
        app_destroy(&app);
    }
}

static void the_move_text_shows_only_while_it_is_typed_in(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_board(&app, "checkers", "4-17 116-103", SIZES[0]);
    const Rect viewport = app.host.viewport.rect;
    assert_false(hidden_app_has_text(&app, "4-17 116-103"));
    const vec2s button = {{viewport.width - 3 * GRID, (float)SIZES[0][1] - 20}};
    hidden_app_send_pointer(&app, EVENT_PRESS, button);
    hidden_app_send_pointer(&app, EVENT_RELEASE, button);
    hidden_app_layout(&app);
    assert_ptr_equal(tab->focus, &tab->moves);
    assert_true(hidden_app_has_text(&app, "4-17 116-103"));
    assert_same_viewport(&app, viewport);
    app_destroy(&app);
}

static void a_game_ends_on_a_card_that_closes_opens_and_starts_a_rematch(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SIZES) - 1; i++) {
        App app;
        Tab *tab = open_board(&app, "checkers", "", SIZES[i]);
        tabs_paste(&app.tabs, str(BLUE_WINS_IN_ONE));
        seats_set(tab, 0, PERSON, str("Ann"));
        seats_set(tab, 1, 2, str(""));
        hidden_app_layout(&app);
        const Rect viewport = app.host.viewport.rect;
        board_game_play(&app, BLUES_LAST_MOVE);
        assert_true(hidden_app_says(&app, "Ann wins") &&
                    hidden_app_says(&app, "1 10 / 10 Ann 2 0 / 10 Yellow"));
        if (app.host.arrangement != ARRANGEMENT_TALL) {
            assert_same_viewport(&app, viewport);
        }
        assert_false(
            rect_contains(app.host.viewport.rect, hidden_app_pixel_of_text(&app, "Rematch")));
        hidden_app_press(&app, KEY_ESCAPE, 0);
        assert_false(hidden_app_has_text(&app, "Rematch"));
        hidden_app_click(&app, "Hint");
        assert_false(app.host.search.job.is_running || board_can_hint(tab));
        hidden_app_click(&app, "Result");
        hidden_app_click(&app, "Rematch");
        assert_true(document_is_blank(&tab->game.committed));
        assert_true(hidden_app_has_text(&app, "Ann's turn") && seats_level(tab, 1) == 2);
        app_destroy(&app);
    }
}

static void assert_ranking(const char *puzzle, int players, Standing standing, const char *wanted) {
    Options options = {0};
    const Rules *rules = rules_find(&PUZZLES, str(puzzle), &options, NULL);
    options.values[rules_find_option(rules, str("players")) - rules->options] = players;
    const Ranking ranking = board_ranking(rules, &options, standing);
    Buffer text = {0};
    for (const RankedSeat *each = ranking.seats; each < ranking.seats + ranking.count; each++) {
        buffer_printf(&text, "%d.%c=%d ", each->place, 'a' + each->seat, (int)each->score);
    }
    assert_string_equal(text.data, wanted);
    buffer_free(&text);
}

static void seats_rank_by_places_and_then_by_scores(void **state) {
    (void)state;
    assert_ranking("trigon", 4, (Standing){0, 4, {80, 95, 80, 70}, .has_won = {false, true}},
                   "1.b=95 2.a=80 2.c=80 4.d=70 ");
    assert_ranking("trigon", 2, (Standing){0, 4, {80, 95, 90, 70}, .has_won = {true}},
                   "1.a=170 2.b=165 ");
    assert_ranking("checkers", 3, (Standing){0, 3, {7, 9, 1}, .has_won = {false, false, true}},
                   "1.c=1 2.b=9 3.a=7 ");
    assert_ranking("checkers", 4, (Standing){0, 4, {9, 10, 8, 10}, .places = {2, 1, 2, 1}},
                   "1.b=10 1.d=10 2.a=9 2.c=8 ");
    assert_ranking("checkers", 6,
                   (Standing){0, 6, {10, 5, 6, 10, 5, 4}, .places = {1, 2, 2, 1, 2, 2}},
                   "1.a=10 1.d=10 2.b=5 2.e=5 2.c=6 2.f=4 ");
}

static void the_banner_tells_who_had_to_pass(void **state) {
    (void)state;
    App app;
    Tab *tab = open_board(&app, "trigon", "", SIZES[0]);
    board_game_play_out(&app);
    const Timeline *timeline = &tab->game.timeline;
    size_t count = 1;
    while (move_tree_node(&timeline->tree, timeline->nodes.items[count])->side == count % 4 + 1) {
        count++;
    }
    while (timeline->moves.count > count) {
        assert_true(game_undo(&tab->game));
    }
    hidden_app_layout(&app);
    assert_true(tab->board.recent.has_passed[count % 4] && hidden_app_says(&app, " had to pass"));
    game_undo(&tab->game);
    hidden_app_layout(&app);
    assert_false(hidden_app_says(&app, " had to pass"));
    assert_int_equal(tab->overlay.recent_count, 3);
    app_destroy(&app);
}

static void scroll_to(App *app, const char *text) {
    Scroll *scroll = &app->host.dialog.scroll;
    while (!hidden_app_has_text(app, text) ||
           hidden_app_pixel_of_last_text(app, text).y > (float)app->metrics.height - 3 * GRID) {
        assert_true(scroll->offset + (float)app->metrics.height < scroll->content_height + 200);
        scroll->offset += 2 * GRID;
        hidden_app_layout(app);
    }
}

static void the_menu_reaches_all_of_a_board_at_every_size(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        open_board(&app, "trigon", "r15", SIZES[i]);
        for (const char *const *item = ARGS("Results and high scores", "Seats and levels",
                                            "Players and date", "How to play", "New game");
             *item; item++) {
            menu_open(&app);
            const Dialog menu = app.host.dialog;
            hidden_app_layout(&app);
            scroll_to(&app, *item);
            hidden_app_click_last(&app, *item);
            assert_true(app.host.dialog.layout && app.host.dialog.layout != menu.layout);
        }
        assert_true(hidden_app_pixel_of_last_text(&app, "Start").y < (float)SIZES[i][1] - 2 * GRID);
        app_destroy(&app);
    }
}

static void enter_takes_the_caret_to_a_fault(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_board(&app, "checkers", "4-17 116-103 6-14", SIZES[0]);
    hidden_app_press(&app, KEY_ENTER, 0);
    for (size_t i = 0; i < strlen(" 6-14"); i++) {
        hidden_app_press(&app, KEY_LEFT, 0);
    }
    hidden_app_type(&app, "9");
    hidden_app_press(&app, KEY_END, 0);
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_true(tab->moves.has_error);
    assert_int_equal(tab->moves.text.editor.caret, strlen("4-17 116-1039"));
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replay_controls_come_and_go_and_the_board_stays),
        cmocka_unit_test(a_long_text_makes_room_for_itself_and_a_short_one_needs_none),
        cmocka_unit_test(no_main_button_rewinds_a_live_game),
        cmocka_unit_test(the_move_text_shows_only_while_it_is_typed_in),
        cmocka_unit_test(a_game_ends_on_a_card_that_closes_opens_and_starts_a_rematch),
        cmocka_unit_test(seats_rank_by_places_and_then_by_scores),
        cmocka_unit_test(the_banner_tells_who_had_to_pass),
        cmocka_unit_test(the_menu_reaches_all_of_a_board_at_every_size),
        cmocka_unit_test(enter_takes_the_caret_to_a_fault),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
