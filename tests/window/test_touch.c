// Small windows and fingers: the menu, the sheet, the pads and each scene's gestures.
#include "support/graphics/driver.h"
#include "support/graphics/trigon_app.h"
#include "support/test.h"

#include "puzzles/hex2048/panel/panel_data.h"
#include "puzzles/trigon/panel/piece_aim.h"
#include "window/board/new_game.h"
#include "window/board/rows.h"

enum { WIDTH = 390, HEIGHT = 800 };

static Tab *open_sized(App *app, const char *puzzle, const char *moves, int width, int height) {
    hidden_app_create(app, puzzle, moves, width, height);
    app->host.ui.is_touch = true;
    hidden_app_layout(app);
    return app->tabs.shown;
}

static Tab *open_phone(App *app, const char *puzzle, const char *moves) {
    return open_sized(app, puzzle, moves, WIDTH, HEIGHT);
}

static vec2s moved(vec2s pixel, float x, float y) {
    return (vec2s){{pixel.x + x, pixel.y + y}};
}

static vec2s pixel_of_cell(const App *app, int32_t cell) {
    return hidden_app_pixel_of_pick(app, pick_of_cell(cell));
}

static void tap_each(App *app, const char *const *texts) {
    for (; *texts; texts++) {
        hidden_app_tap_text(app, *texts);
        hidden_app_wait(app);
    }
}

static void tap_menu(App *app) {
    hidden_app_tap(app, (vec2s){{(float)app->metrics.width - 24, 24}});
}

static void the_tabs_and_the_pad_fit_and_leave_the_puzzle_room(void **state) {
    (void)state;
    static const int SIZES[][2] = {{390, 800}, {360, 640}, {320, 568}, {800, 390}, {560, 420}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        open_sized(&app, "3", "", SIZES[i][0], SIZES[i][1]);
        for (size_t k = tabs_bar_count(&app.tabs); k-- > 0;) {
            hidden_app_tap_text(&app, tabs_in_bar(&app.tabs, k)->title);
            assert_ptr_equal(app.tabs.shown, &app.tabs.items[k]);
            const Rect viewport = app.host.viewport.rect;
            assert_in_range(viewport.width, 240, SIZES[i][0]);
            assert_in_range(viewport.height, 230, SIZES[i][1]);
            const vec2s button = hidden_app_pixel_of_text(&app, k == 0 ? "Solve" : "Hint");
            assert_true(rect_contains(app.host.ui.bounds, moved(button, 0, k == 0 ? GRID : 20)));
            assert_false(rect_contains(viewport, button));
        }
        app_destroy(&app);
    }
}

static void the_menu_has_the_commands_and_tabs_that_do_not_fit(void **state) {
    (void)state;
    App app;
    open_sized(&app, "3", "R", 220, 800);
    assert_false(hidden_app_has_text(&app, "Hex 2048"));
    tap_menu(&app);
    hidden_app_tap_text(&app, "Hex 2048");
    assert_string_equal(app.tabs.shown->rules->title, "Hex 2048");
    assert_null(app.host.dialog.layout);
    assert_true(hidden_app_has_text(&app, "Hex 2048"));
    app_destroy(&app);

    const Tab *tab = open_phone(&app, "3", "R");
    tap_menu(&app);
    assert_false(hidden_app_has_text(&app, "Copy a link"));
    hidden_app_tap_text(&app, "Start again from solved");
    assert_move_text(tab, "");
    app_destroy(&app);
}

static void the_sheet_opens_and_closes_by_tap_or_drag(void **state) {
    (void)state;
    App app;
    open_phone(&app, "3", "");
    const float closed = app.host.viewport.rect.height;
    tap_each(&app, ARGS("More"));
    assert_true(hidden_app_has_text(&app, "Scramble or setup moves"));
    assert_true(app.host.viewport.rect.height < closed - 100);
    vec2s handle = hidden_app_pixel_of_text(&app, "Less");
    hidden_app_swipe(&app, handle, moved(handle, 0, 80));
    hidden_app_wait(&app);
    assert_false(hidden_app_has_text(&app, "Scramble or setup moves"));
    handle = hidden_app_pixel_of_text(&app, "More");
    hidden_app_hold(&app, handle, moved(handle, 0, -60));
    assert_float_equal(app.host.viewport.rect.height, closed - 60, 1);
    hidden_app_lift(&app);
    assert_true(app.host.sheet.is_open);
    app_destroy(&app);
}

static void a_drag_scrolls_and_leaves_the_control_under_it_alone(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_phone(&app, "3", "");
    tap_each(&app, ARGS("More"));
    const vec2s field = moved(hidden_app_pixel_of_text(&app, "Scramble or setup moves"), 10, 0);
    hidden_app_swipe(&app, field, moved(field, 0, 15));
    const vec2s size = hidden_app_pixel_of_text(&app, "3x3");
    hidden_app_swipe(&app, size, moved(size, 0, -120));
    const vec2s button = hidden_app_pixel_of_text(&app, "Superflip");
    assert_true(button.y < HEIGHT - 80);
    hidden_app_swipe(&app, button, moved(button, 0, -40));
    assert_float_equal(hidden_app_pixel_of_text(&app, "Superflip").y, button.y - 40, 1);
    assert_move_text(tab, "");
    assert_null(tab->focus);
    app_destroy(&app);
}

static void the_pad_has_every_kind_of_move(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_phone(&app, "5", "");
    tap_each(&app, ARGS("R", "U'", "F2", "Wide", "Lw"));
    hidden_app_tap(&app, (vec2s){{WIDTH - 30, hidden_app_pixel_of_text(&app, "Depth").y}});
    tap_each(&app, ARGS("3Dw'", "Wide", "2B", "M x", "M2", "y'"));
    assert_move_text(tab, "R U' F2 Lw 3Dw' 2B M2 y'");
    app_destroy(&app);
}

static void a_desktop_gets_the_pad_by_a_key_or_a_first_finger(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    assert_false(hidden_app_has_text(&app, "Wide"));
    hidden_app_tap_text(&app, "Checkerboard");
    assert_move_text(app.tabs.shown, "M2 E2 S2");
    assert_true(hidden_app_has_text(&app, "Wide"));
    assert_int_equal(app.host.ui.hovered, 0);
    hidden_app_send_key(&app, KEY_F(10), 0);
    hidden_app_layout(&app);
    assert_false(hidden_app_has_text(&app, "Wide"));
    hidden_app_send_key(&app, KEY_F(10), 0);
    hidden_app_layout(&app);
    assert_true(hidden_app_has_text(&app, "Wide"));
    app_destroy(&app);
}

static void one_finger_turns_a_layer_and_two_zoom(void **state) {
    (void)state;
    enum { FRONT_CENTER = 22 };
    App app;
    const Tab *tab = open_phone(&app, "3", "");
    const vec2s center = pixel_of_cell(&app, FRONT_CENTER);
    hidden_app_tap(&app, center);
    assert_int_equal(tab->overlay.hovered, pick_of_cell(FRONT_CENTER));
    hidden_app_swipe(&app, center, moved(center, 140, 20));
    assert_move_text(tab, "E");
    assert_int_equal(tab->overlay.hovered, NO_PICK);
    hidden_app_hold(&app, center, moved(center, 100, 0));
    hidden_app_send_pointer(&app, EVENT_CANCEL, center);
    hidden_app_pinch(&app, center, 1);
    assert_float_equal(tab->view.zoom, 1, 0.001);
    hidden_app_pinch(&app, center, -3);
    assert_true(tab->view.zoom == 0 && tab->view.pan.x == 0);
    assert_move_text(tab, "E");
    app_destroy(&app);
}

static void buttons_end_the_typing(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_phone(&app, "3", "");
    const vec2s field = moved(hidden_app_pixel_of_text(&app, "Type moves"), 200, 0);
    hidden_app_tap(&app, field);
    assert_true(app.host.ui.focused_field.height > 0);
    hidden_app_type(&app, "R");
    hidden_app_tap_text(&app, "New line");
    hidden_app_type(&app, "U");
    hidden_app_tap_text(&app, "Done");
    assert_move_text(tab, "R\nU");
    hidden_app_tap(&app, field);
    hidden_app_type(&app, " F");
    hidden_app_tap_text(&app, "Cancel");
    assert_move_text(tab, "R\nU");
    assert_true(app.host.ui.focused_field.height == 0);
    app_destroy(&app);
}

static void a_dialog_raises_the_keyboard_on_a_tap_and_keeps_its_field_in_sight(void **state) {
    (void)state;
    App app;
    open_phone(&app, "3", "");
    command_run(&app, COMMAND_EXPORT);
    hidden_app_layout(&app);
    assert_true(app.host.ui.focused_field.height == 0);
    hidden_app_tap(&app, moved(hidden_app_pixel_of_text(&app, "3x3.png"), 10, 0));
    app.metrics.height = 200;
    app_layout(&app, NULL);
    app_layout(&app, NULL);
    const Rect field = app.host.ui.focused_field;
    assert_true(field.height > 0 && field.y > 0 && field.y + field.height < 200);
    app_destroy(&app);
}

static void a_trigon_piece_is_carried_above_the_finger_and_confirmed(void **state) {
    (void)state;
    App app;
    Tab *tab = open_phone(&app, "trigon", "");
    const vec2s slot = trigon_app_pieces_in(&app, 1, app.host.ui.bounds).pixels[PIECE_COUNT - 1];
    const vec2s middle = rect_center(app.host.viewport.rect);
    hidden_app_swipe(&app, slot, moved(middle, 0, 56));
    assert_true(held_piece_of(tab)->is_holding && !held_piece_fits(tab));
    const vec2s target =
        camera_project(&app.host.viewport.scene.camera, held_piece_of(tab)->target);
    assert_true(glms_vec2_distance(target, middle) < 1);
    hidden_app_tap_text(&app, "Next fit");
    const vec2s fit = camera_project(&app.host.viewport.scene.camera, held_piece_of(tab)->target);
    hidden_app_tap(&app, middle);
    assert_false(held_piece_fits(tab));
    hidden_app_tap(&app, moved(fit, 20, 0));
    assert_true(held_piece_fits(tab));
    assert_move_text(tab, "");
    hidden_app_tap_text(&app, "Place");
    assert_int_equal(tab->game.timeline.moves.count, 1);
    app_destroy(&app);
}

static void a_near_miss_moves_a_marble(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_phone(&app, "checkers", "");
    hidden_app_tap(&app, moved(pixel_of_cell(&app, 6), 17, 0));
    hidden_app_tap(&app, moved(pixel_of_cell(&app, 14), 17, 0));
    assert_move_text(tab, "6-14");
    app_destroy(&app);
}

static void a_swipe_slides_the_tiles_and_two_taps_merge_them(void **state) {
    (void)state;
    App app;
    Tab *tab = open_phone(&app, "hex2048", "");
    const Hex2048 *board = hex2048_current(tab);
    int32_t cell = 1;
    while (!click_can_merge(board, cell, cell + 1)) {
        cell++;
    }
    hidden_app_tap(&app, pixel_of_cell(&app, cell));
    hidden_app_tap(&app, pixel_of_cell(&app, cell + 1));
    assert_int_equal(tab->game.timeline.moves.count, 1);
    board_next_choice(tab, HEX2048_MODE);
    hidden_app_layout(&app);
    const vec2s middle = rect_center(app.host.viewport.rect);
    hidden_app_swipe(&app, middle, moved(middle, 60, 35));
    hidden_app_swipe(&app, middle, moved(middle, 0, -70));
    assert_move_text(tab, "se n");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tabs_and_the_pad_fit_and_leave_the_puzzle_room),
        cmocka_unit_test(the_menu_has_the_commands_and_tabs_that_do_not_fit),
        cmocka_unit_test(the_sheet_opens_and_closes_by_tap_or_drag),
        cmocka_unit_test(a_drag_scrolls_and_leaves_the_control_under_it_alone),
        cmocka_unit_test(the_pad_has_every_kind_of_move),
        cmocka_unit_test(one_finger_turns_a_layer_and_two_zoom),
        cmocka_unit_test(buttons_end_the_typing),
        cmocka_unit_test(a_dialog_raises_the_keyboard_on_a_tap_and_keeps_its_field_in_sight),
        cmocka_unit_test(a_trigon_piece_is_carried_above_the_finger_and_confirmed),
        cmocka_unit_test(a_near_miss_moves_a_marble),
        cmocka_unit_test(a_swipe_slides_the_tiles_and_two_taps_merge_them),
        cmocka_unit_test(a_desktop_gets_the_pad_by_a_key_or_a_first_finger),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
