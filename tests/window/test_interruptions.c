// Keys and changes of layout that come in the middle of something else.
#include "app/cube/cube_desk.h"
#include "app/desk.h"
#include "app/loop.h"
#include "app/panel.h"
#include "base/paths.h"
#include "support/graphics/driver.h"
#include "support/graphics/twin.h"
#include "support/test.h"

static vec2s pixel_of_front(const App *twin, int32_t size, int32_t row, int32_t column) {
    return twin_pixel_of_pick(twin, pick_of_cell((FACE_F * size + row) * size + column));
}

static vec2s begin_turning(App *twin, int32_t size) {
    const vec2s end = pixel_of_front(twin, size, 0, size - 1);
    twin_send_pointer(twin, EVENT_PRESS, pixel_of_front(twin, size, size - 1, size - 1));
    twin_send_pointer(twin, EVENT_MOVE, end);
    assert_true(cube_desk_of(twin->desk)->grip.quarters != 0);
    return end;
}

static void a_drag_into_paint_mode_meets_only_the_net(void **state) {
    (void)state;
    App twin;
    twin_create(&twin, "6", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    const vec2s end = begin_turning(&twin, 6);
    twin_send_key(&twin, KEY_F(7), 0);
    twin_send_pointer(&twin, EVENT_MOVE, end);
    assert_in_range(cube_desk_of(twin.desk)->painting.cursor, 0, MOST_CANVAS_STICKERS);
    app_destroy(&twin);
}

static void a_layer_of_a_cube_that_has_gone_is_not_turned(void **state) {
    (void)state;
    App twin;
    twin_create(&twin, "5", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    desk_new_game(&twin, (Options){.size = 6});
    twin_compose(&twin);
    const vec2s end = begin_turning(&twin, 6);
    twin_send_key(&twin, 'Z', WITH_CTRL);
    twin_send_pointer(&twin, EVENT_RELEASE, end);
    assert_int_equal(desk_options(&twin)->size, 5);
    assert_int_equal(twin.desk->game.timeline.plays.count, 0);
    assert_int_not_equal(twin.status.tone, TONE_ERROR);
    app_destroy(&twin);
}

static void a_dialog_lets_go_of_a_held_layer(void **state) {
    (void)state;
    App twin;
    twin_create(&twin, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    begin_turning(&twin, 3);
    twin_send_key(&twin, KEY_F(1), 0);
    twin_compose(&twin);
    assert_false(cube_desk_of(twin.desk)->grip.is_held);
    app_destroy(&twin);
}

static void a_drag_outlasts_a_long_message(void **state) {
    (void)state;
    App twin;
    twin_create(&twin, "checkers", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    const float usual_height = twin.stage.height;
    app_say(&twin, TONE_ERROR, "One row\nand another");
    twin_compose(&twin);
    assert_true(twin.stage.height < usual_height);
    twin_send_pointer(&twin, EVENT_PRESS, twin_pixel_of_pick(&twin, pick_of_cell(4)));
    twin_compose(&twin);
    const vec2s landing = twin_pixel_of_pick(&twin, pick_of_cell(17));
    twin_send_pointer(&twin, EVENT_MOVE, landing);
    twin_send_pointer(&twin, EVENT_RELEASE, landing);
    assert_string_equal(buffer_str(&twin.desk->game.committed.moves).data, "4-17");
    app_destroy(&twin);
}

static void a_character_without_a_key_may_follow_enter(void **state) {
    (void)state;
    App twin;
    twin_create(&twin, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    twin_send_key(&twin, KEY_ENTER, 0);
    loop_take_event(&twin, &(Event){.kind = EVENT_CHARACTER, .character = '('});
    assert_string_equal(field_text(&twin.desk->moves.field).data, "(");
    app_destroy(&twin);
}

static void a_look_at_paint_mode_keeps_the_hold(void **state) {
    (void)state;
    App twin;
    twin_create(&twin, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    paintwork_hold(&twin, "yellow", "blue");
    twin_send_key(&twin, KEY_F(7), 0);
    twin_send_key(&twin, KEY_ESCAPE, 0);
    const Palette *palette = &twin.desk->view.cube.palette;
    assert_true(color_equal(palette_color(palette, FACE_U), FACES[FACE_D].color));
    assert_true(color_equal(palette_color(palette, FACE_F), FACES[FACE_B].color));
    app_destroy(&twin);
}

static void a_double_click_on_a_folder_keeps_the_name(void **state) {
    (void)state;
    assert_true(path_make_folder(str("a games"), NULL));
    write_file("a games/old.cubehex", str(""));
    App twin;
    twin_create(&twin, "3", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    twin_send_key(&twin, 'S', WITH_CTRL);
    twin_compose(&twin);
    const vec2s pixel = twin_pixel_of_text(&twin, "a games");
    for (int click = 0; click < 2; click++) {
        twin_send_pointer(&twin, EVENT_PRESS, pixel);
        twin_send_pointer(&twin, EVENT_RELEASE, pixel);
    }
    assert_true(str_ends(buffer_str(&twin.chooser.folder.path), "a games"));
    assert_string_equal(field_text(&twin.chooser.name).data, "3x3.cubehex");
    app_destroy(&twin);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_into_paint_mode_meets_only_the_net),
        cmocka_unit_test(a_layer_of_a_cube_that_has_gone_is_not_turned),
        cmocka_unit_test(a_dialog_lets_go_of_a_held_layer),
        cmocka_unit_test(a_drag_outlasts_a_long_message),
        cmocka_unit_test(a_character_without_a_key_may_follow_enter),
        cmocka_unit_test(a_look_at_paint_mode_keeps_the_hold),
        cmocka_unit_test(a_double_click_on_a_folder_keeps_the_name),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
