// Exploring Trigon's board in the real window: marking a cell, panning and resizing.
#include "support/documents.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"

typedef struct Target {
    Rect viewport;
    vec2s pixel;
} Target;

static Target find_cell(const char *name, int width, int height) {
    App app;
    hidden_app_create(&app, "trigon", "", width, height);
    hidden_app_press_in_panel(&app, KEY_F(4));
    const Pick pick = pick_named(&app.tabs.shown->game.committed, name);
    const Target target = {app.host.viewport.rect, hidden_app_pixel_of_pick(&app, pick)};
    app_destroy(&app);
    return target;
}

static void await_mark(const Driver *driver, Target target) {
    driver_await_patch(driver, HUE_RED, target.viewport, target.pixel);
}

static void a_triangle_is_marked_by_address_or_by_click(void **state) {
    const Target typed = find_cell("2:17", DRIVER_WIDTH, DRIVER_HEIGHT);
    const Target clicked = find_cell("5:60", DRIVER_WIDTH, DRIVER_HEIGHT);
    driver_open(*state, ARGS("-p", "trigon", "--tiers", "9"));
    driver_type("2:17\n");
    await_mark(*state, typed);
    driver_click(*state, clicked.pixel, LEFT_BUTTON);
    await_mark(*state, clicked);
    driver_press("Escape");
    driver_await_no_patch(*state, HUE_RED, clicked.viewport);
    driver_quit(*state);
}

static void a_drag_pans_and_marks_nothing_new(void **state) {
    Target target = find_cell("3:9", DRIVER_WIDTH, DRIVER_HEIGHT);
    const vec2s from = rect_center(target.viewport);
    const vec2s offset = {{70, -40}};
    driver_open(*state, ARGS("-p", "trigon", "--mark", "3:9"));
    driver_drag(*state, from, glms_vec2_add(from, offset), LEFT_BUTTON);
    target.pixel = glms_vec2_add(target.pixel, offset);
    await_mark(*state, target);
    driver_quit(*state);
}

static void drawing_and_picking_follow_a_resize(void **state) {
    const Target marked = find_cell("1:70", 1200, 900);
    const Target clicked = find_cell("4:33", 1200, 900);
    driver_open(*state, ARGS("-p", "trigon", "--mark", "1:70"));
    driver_resize(*state, 1200, 900);
    await_mark(*state, marked);
    driver_click(*state, clicked.pixel, LEFT_BUTTON);
    await_mark(*state, clicked);
    driver_quit(*state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_is_marked_by_address_or_by_click),
        cmocka_unit_test(a_drag_pans_and_marks_nothing_new),
        cmocka_unit_test(drawing_and_picking_follow_a_resize),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
