// A board on a phone: nothing is covered, cut or left without its words.
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/graphics/trigon_app.h"
#include "support/test.h"
#include "window/board/result_card.h"

static Tab *open_phone(App *app, BoardGame game) {
    Document document = board_game_create(game, NULL);
    board_game_launch(app, &document, 390, 800, false);
    app->host.ui.is_touch = true;
    board_game_settle(app);
    return app->tabs.shown;
}

static void open_more(App *app) {
    hidden_app_tap_text(app, "More");
    hidden_app_wait(app);
}

static void the_result_card_leaves_the_whole_board_in_sight(void **state) {
    (void)state;
    static const BoardGame GAMES[] = {{"checkers", "players=6", .seed = 1},
                                      {"hex2048", "rings=1", .seed = 2}};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        App app;
        Tab *tab = open_phone(&app, GAMES[i]);
        const Rect viewport = app.host.viewport.rect;
        assert_true(result_card_is_shown(tab) && viewport.height > 200);
        hidden_app_assert_says(&app, "The final position");
        assert_true(viewport.y + viewport.height < hidden_app_pixel_of_text(&app, "More").y);
        assert_true(hidden_app_pixel_of_text(&app, "Review").y < 800 - 2 * GRID);
        app_destroy(&app);
    }
}

static void partners_stand_together_and_go_by_their_names(void **state) {
    (void)state;
    App app;
    Tab *tab =
        open_phone(&app, (BoardGame){"checkers", "players=6 partners=true", 1, .move_count = 6});
    const vec2s first = hidden_app_pixel_of_text(&app, "0");
    const vec2s last = hidden_app_pixel_of_last_text(&app, "0");
    size_t boxes = 0;
    const Scene *scene = &app.host.ui.scene;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        boxes += color_equal(shape->color, app.host.ui.theme->sunken) &&
                 fabsf(camera_project(&scene->camera, shape->pose.origin).y - first.y) < 2 * GRID;
    }
    assert_true(boxes == 3 && first.y == last.y);
    seats_set(tab, 0, PERSON, str("Mum"));
    open_more(&app);
    hidden_app_assert_says(&app, "with Mum");
    hidden_app_press(&app, KEY_HOME, 0);
    hidden_app_assert_says(&app, "Mum to move");
    app_destroy(&app);
}

static void six_seats_leave_the_buttons_whole(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_phone(&app, (BoardGame){"checkers", "players=6", 1, .move_count = 6});
    open_more(&app);
    const float distance =
        hidden_app_pixel_of_text(&app, "Moves").y - hidden_app_pixel_of_text(&app, "Hint").y;
    assert_true(distance >= tab->host->ui.control_height + GRID);
    app_destroy(&app);
}

static void the_dialogs_have_their_labels_and_a_picture_is_large_enough(void **state) {
    (void)state;
    App app;
    open_phone(&app, (BoardGame){"checkers", NULL, 1, .move_count = 2});
    hidden_app_tap_text(&app, "New game");
    assert_true(hidden_app_has_text(&app, "Players"));
    hidden_app_press(&app, KEY_ESCAPE, 0);
    open_more(&app);
    hidden_app_press(&app, 'E', WITH_CTRL);
    hidden_app_tap_text(&app, ".gif");
    hidden_app_assert_says(&app, "512 × 512 pixels");
    assert_true(hidden_app_has_text(&app, "Time-lapse"));
    app_destroy(&app);
}

static void a_hint_puts_the_selection_back_and_has_a_unit(void **state) {
    (void)state;
    static const BoardGame GAMES[] = {{"trigon", NULL, 1, .move_count = 1, .left_out = 1},
                                      {"checkers", NULL, 1, .move_count = 1, .left_out = 1},
                                      {"hex2048", "mode=click", 1, .move_count = 2}};
    static const char *const UNITS[] = {" points ", " moves ", " pairs left"};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        App app;
        Tab *tab = open_phone(&app, GAMES[i]);
        hidden_app_tap(&app, i == 0 ? trigon_app_pixel_of_cell(&app, "r15")
                                    : hidden_app_pixel_of_pick(&app, pick_of_cell(4)));
        Overlay overlay = tab_frame(tab).overlay;
        assert_true(overlay.has_preview || overlay.selected != NO_PICK);
        hidden_app_tap_text(&app, "Hint");
        board_game_settle(&app);
        overlay = tab_frame(tab).overlay;
        assert_true(overlay.has_suggestion && !overlay.has_preview && overlay.selected == NO_PICK);
        hidden_app_assert_says(&app, "Best move leaves you ");
        assert_true(hidden_app_has_text(&app, "2nd") && hidden_app_has_text(&app, "3rd"));
        assert_true(hidden_app_says(&app, UNITS[i]) || hidden_app_says(&app, "then level"));
        app_destroy(&app);
    }
}

static void a_board_opens_at_full_size_after_a_mode_of_the_cube(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3x3", "", PHONE_WIDTH, 800);
    hidden_app_tap_text(&app, "Cases");
    assert_true(app.host.sheet.is_open);
    hidden_app_tap_text(&app, "Checkers");
    assert_false(app.host.sheet.is_open);
    hidden_app_tap_text(&app, "Cube");
    assert_true(app.host.sheet.is_open);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_card_leaves_the_whole_board_in_sight),
        cmocka_unit_test(partners_stand_together_and_go_by_their_names),
        cmocka_unit_test(six_seats_leave_the_buttons_whole),
        cmocka_unit_test(the_dialogs_have_their_labels_and_a_picture_is_large_enough),
        cmocka_unit_test(a_hint_puts_the_selection_back_and_has_a_unit),
        cmocka_unit_test(a_board_opens_at_full_size_after_a_mode_of_the_cube),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
