// A board's review in the window: its job, its graph, and its way through the mistakes.
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/test.h"
#include "window/board/new_game.h"
#include "window/board/review/review_actions.h"
#include "window/board/review/review_colors.h"

// The top player crosses the board while the bottom one steps out and back.
#define WASTEFUL "4-17 111-102 3-16 102-111 6-15 111-102 1-3 102-111"

static Tab *review(App *app, int width, int height) {
    hidden_app_create(app, "checkers", WASTEFUL, width, height);
    hidden_app_send_key(app, KEY_F(7), 0);
    board_game_settle(app);
    assert_true(review_is_open(app->tabs.shown));
    return app->tabs.shown;
}

static size_t cursor_of(const Tab *tab) {
    return playback_cursor(&tab->game.playback);
}

static bool compare_verdict(void *context, const State *position, const ReviewedMove *wanted) {
    (void)position;
    const ReviewedMove *found = &((const GameReview *)context)->verdicts.items[wanted->index];
    assert_int_equal(found->index, wanted->index);
    assert_int_equal(found->loss, wanted->loss);
    assert_true(move_equal(found->best.move, wanted->best.move));
    assert_memory_equal(found->heights, wanted->heights, sizeof found->heights);
    return true;
}

static void assert_complete(Tab *tab) {
    GameReview *found = tab->board.review;
    assert_int_equal(found->verdicts.count, tab->game.timeline.moves.count);
    const ReviewLine line = {tab->rules, timeline_state(&tab->game.timeline, 0), found->line.items,
                             found->line.count};
    assert_true(
        review_line((Computer){.level = DEFAULT_LEVEL}, line, compare_verdict, found, NULL));
}

static void it_agrees_with_the_library_for_any_number_of_players(void **state) {
    (void)state;
    static const BoardGame GAMES[] = {{"trigon", "players=2", 2, .move_count = 2},
                                      {"checkers", "players=1", 2, .move_count = 3},
                                      {"checkers", "players=6", 2, .move_count = 7},
                                      {"hex2048", "rings=1", .seed = 2}};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        App app;
        Document document = board_game_create(GAMES[i], NULL);
        board_game_launch(&app, &document, 800, 600, false);
        hidden_app_send_key(&app, KEY_F(7), 0);
        hidden_app_layout(&app);
        hidden_app_assert_says(&app, "Reviewing move 1 of");
        hidden_app_send_key(&app, KEY_HOME, 0);
        board_game_settle(&app);
        assert_complete(app.tabs.shown);
        app_destroy(&app);
    }
}

static void it_can_be_stopped_and_continued(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "checkers", WASTEFUL, 1280, 800);
    Tab *tab = app.tabs.shown;
    hidden_app_send_key(&app, KEY_F(7), 0);
    hidden_app_layout(&app);
    hidden_app_click(&app, "Stop");
    board_game_settle(&app);
    assert_int_equal(tab->board.review->verdicts.count, 0);
    hidden_app_click(&app, "Go on");
    board_game_settle(&app);
    assert_complete(tab);
    app_destroy(&app);
}

static void the_keys_go_through_the_mistakes_in_order(void **state) {
    (void)state;
    App app;
    Tab *tab = review(&app, 1280, 800);
    assert_true(review_severity_at(tab, 3) >= SEVERITY_MISTAKE);
    const Mistakes mistakes = review_list_mistakes(tab->board.review);
    assert_true(mistakes.count >= 2);
    hidden_app_send_key(&app, KEY_HOME, 0);
    for (size_t i = 0; i < mistakes.count; i++) {
        hidden_app_send_key(&app, KEY_DOWN, WITH_SHIFT);
        assert_int_equal(cursor_of(tab), mistakes.items[i]);
        const Overlay overlay = tab_frame(tab).overlay;
        assert_true(overlay.has_suggestion);
        assert_true(move_equal(overlay.suggestion,
                               tab->board.review->verdicts.items[mistakes.items[i]].best.move));
    }
    hidden_app_send_key(&app, KEY_UP, WITH_SHIFT);
    assert_int_equal(cursor_of(tab), mistakes.items[mistakes.count - 2]);
    assert_string_equal(hidden_app_moves(&app), WASTEFUL);
    app_destroy(&app);
}

static vec2s pixel_of_last_dot(const App *app) {
    const Ui *ui = &app->host.ui;
    const Color color =
        severity_color(ui, ARRAY_LAST(&app->tabs.shown->board.review->verdicts).severity);
    vec2s pixel = {{-1, -1}};
    for (size_t i = 0; i < ui->scene.shapes.count; i++) {
        const Shape *shape = &ui->scene.shapes.items[i];
        if (shape->kind == SHAPE_MARK && color_equal(shape->color, color)) {
            pixel = camera_project(scene_camera_of(&ui->scene, shape), shape->pose.origin);
        }
    }
    assert_true(pixel.x >= 0);
    return pixel;
}

static void a_tap_on_the_graph_shows_a_mistake_or_goes_to_a_move(void **state) {
    (void)state;
    App app;
    Tab *tab = review(&app, 390, 800);
    hidden_app_tap(&app, (vec2s){{195, 20}}); // the first finger enlarges the controls
    board_game_settle(&app);
    const vec2s dot = pixel_of_last_dot(&app);
    hidden_app_tap(&app, dot);
    assert_int_equal(cursor_of(tab), 7);
    assert_true(review_shows_better(tab));
    hidden_app_assert_says(&app, "Yellow lost");
    hidden_app_assert_says(&app, "Before move 8");
    hidden_app_tap_text(&app, "Show played");
    assert_int_equal(cursor_of(tab), 8);
    assert_false(tab_frame(tab).overlay.has_suggestion);
    hidden_app_swipe(&app, dot, (vec2s){{0, dot.y}});
    assert_int_equal(cursor_of(tab), 0);
    app_destroy(&app);
}

static void trying_a_better_move_adds_a_variation_and_keeps_the_review(void **state) {
    (void)state;
    App app;
    Tab *tab = review(&app, 1280, 800);
    review_show_better(tab, 3);
    const Move better = tab->overlay.suggestion;
    hidden_app_layout(&app);
    hidden_app_click(&app, "Try it");
    board_game_settle(&app);
    assert_true(str_starts(str(hidden_app_moves(&app)), "4-17 111-102 3-16 102-111 ("));
    assert_true(move_equal(ARRAY_LAST(&tab->game.timeline.moves).move, better));
    assert_int_equal(tab->board.review->verdicts.count, 8);
    assert_int_equal(review_severity_at(tab, 3), SEVERITY_NONE);
    hidden_app_click(&app, "Go back");
    assert_int_equal(cursor_of(tab), 3);
    assert_true(review_shows_better(tab));
    assert_complete(tab);
    app_destroy(&app);
}

static void it_follows_new_moves_and_undo_and_closes_with_the_game(void **state) {
    (void)state;
    App app;
    Tab *tab = review(&app, 1280, 800);
    assert_true(game_commit(&tab->game, str(WASTEFUL " 0-1"), false, NULL));
    board_game_settle(&app);
    assert_complete(tab);
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    board_game_settle(&app);
    assert_int_equal(tab->board.review->line.count, 8);
    assert_complete(tab);
    board_start_game(tab, *tab_options(tab));
    hidden_app_layout(&app); // a layout may come before the next poll
    board_game_settle(&app);
    assert_false(review_is_open(tab));
    hidden_app_send_key(&app, KEY_F(7), 0);
    assert_false(review_is_open(tab));
    app_destroy(&app);
}

static void a_row_of_the_summary_shows_one_players_mistakes(void **state) {
    (void)state;
    App app;
    Tab *tab = review(&app, 1280, 800);
    assert_int_equal(review_summary(tab->board.review, 2).choice_count, 4);
    assert_true(review_summary(tab->board.review, 2).loss >
                review_summary(tab->board.review, 1).loss);
    hidden_app_click(&app, "Yellow");
    const Mistakes mistakes = review_list_mistakes(tab->board.review);
    assert_true(tab->board.review->player == 2 && mistakes.count >= 2);
    for (size_t i = 0; i < mistakes.count; i++) {
        assert_int_equal(mistakes.items[i] % 2, 1);
    }
    app_destroy(&app);
}

// The verdicts are made up, since the search is not under test.
static void thousands_of_moves_have_few_shapes_and_only_the_worst_mistakes(void **state) {
    enum { COUNT = 8000, WORST = 4003 };
    (void)state;
    App app;
    Tab *tab = review(&app, 1280, 800);
    const size_t short_count = app.host.ui.scene.shapes.count;
    for (size_t i = tab->board.review->line.count; i < COUNT; i++) {
        ReviewedMove verdict = tab->board.review->verdicts.items[i % 8];
        verdict.index = i;
        verdict.loss += i == WORST ? 1000 : 0;
        ARRAY_PUSH(&tab->board.review->verdicts, verdict);
        ARRAY_PUSH(&tab->board.review->line, verdict.played.move);
    }
    hidden_app_layout(&app);
    assert_in_range(app.host.ui.scene.shapes.count, 1, short_count + 400);
    const Mistakes listed = review_list_mistakes(tab->board.review);
    assert_int_equal(listed.count, MAX_LISTED_MISTAKES);
    assert_int_equal(listed.items[listed.count - 1], WORST);
    app_destroy(&app);
}

static void a_hint_says_when_it_differs_from_the_review(void **state) {
    (void)state;
    App app;
    Tab *tab = review(&app, 1280, 800);
    review_go_to(tab, 3);
    hidden_app_send_key(&app, KEY_F(6), 0);
    board_game_settle(&app);
    const Move hinted = tab->overlay.suggestion;
    ReviewedMove *verdict = &tab->board.review->verdicts.items[3];
    assert_false(move_equal(hinted, verdict->played.move));
    for (int differs = 0; differs < 2; differs++) {
        verdict->best.move = differs ? verdict->played.move : hinted;
        hidden_app_send_key(&app, KEY_ESCAPE, 0);
        hidden_app_send_key(&app, KEY_F(6), 0);
        board_game_settle(&app);
        assert_int_equal(hidden_app_says(&app, "looks deeper than the review"), differs);
    }
    app_destroy(&app);
}

static void a_button_calls_a_move_what_its_verdict_does(void **state) {
    (void)state;
    App app;
    Tab *tab = review(&app, 1280, 800);
    GameReview *found = tab->board.review;
    for (size_t i = 0; i < found->verdicts.count; i++) {
        found->verdicts.items[i].severity = i == 3 ? SEVERITY_INACCURACY : SEVERITY_NONE;
    }
    hidden_app_layout(&app);
    hidden_app_click(&app, "First inaccuracy");
    hidden_app_assert_says(&app, "Move 4: an inaccuracy");
    hidden_app_assert_says(&app, "?? blunder");
    hidden_app_press(&app, KEY_HOME, 0);
    assert_true(hidden_app_has_text(&app, "Next inaccuracy"));
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_library_for_any_number_of_players),
        cmocka_unit_test(it_can_be_stopped_and_continued),
        cmocka_unit_test(the_keys_go_through_the_mistakes_in_order),
        cmocka_unit_test(a_tap_on_the_graph_shows_a_mistake_or_goes_to_a_move),
        cmocka_unit_test(trying_a_better_move_adds_a_variation_and_keeps_the_review),
        cmocka_unit_test(it_follows_new_moves_and_undo_and_closes_with_the_game),
        cmocka_unit_test(a_row_of_the_summary_shows_one_players_mistakes),
        cmocka_unit_test(thousands_of_moves_have_few_shapes_and_only_the_worst_mistakes),
        cmocka_unit_test(a_hint_says_when_it_differs_from_the_review),
        cmocka_unit_test(a_button_calls_a_move_what_its_verdict_does),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
