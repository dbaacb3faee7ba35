// Hex 2048 in the real window, by pointer and by keys.
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/hex2048.h"
#include "support/test.h"
#include "window/tab.h"

#define CLICK_GAME "-p", "hex2048", "--rings", "1", "--seed", "7"
#define SLIDE_GAME CLICK_GAME, "--mode", "slide"

enum { CELLS = 7 };

typedef struct BoardPixels {
    Rect viewport;
    vec2s cells[CELLS];
    vec2s south_button;
} BoardPixels;

static void open_hidden_app(App *app, Options options, const char *position, const char *moves) {
    hidden_app_create(app, "hex2048", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    Document document = hex2048_document(options, position, moves);
    assert_true(tab_open(app->tabs.shown, &document));
    document_free(&document);
    hidden_app_layout(app);
}

static BoardPixels find_geometry(Mode mode) {
    App app;
    open_hidden_app(
        &app,
        (Options){.seed = 7, .values[HEX2048_MODE] = (int32_t)mode, .values[HEX2048_RINGS] = 1}, "",
        "");
    BoardPixels geometry = {.viewport = app.host.viewport.rect};
    for (int32_t cell = 0; cell < CELLS; cell++) {
        geometry.cells[cell] = hidden_app_pixel_of_pick(&app, pick_of_cell(cell));
    }
    if (mode == MODE_SLIDE) {
        geometry.south_button = hidden_app_pixel_of_text(&app, "S");
    }
    app_destroy(&app);
    return geometry;
}

static void click_cells(const Driver *driver, const BoardPixels *geometry, const char *digits) {
    for (; *digits; digits++) {
        if (*digits >= '0' && *digits <= '9') {
            driver_click(driver, geometry->cells[*digits - '0'], LEFT_BUTTON);
        }
    }
}

// The game starts as 32,4,2,2,4,2,2, where cells 0, 1 and 4 have no equal neighbour.
static void clicks_select_let_go_and_play_to_the_end(void **state) {
    static const char MOVES[] = "3-2 2-3 5-6 1-2 6-1 3-2 6-5 6-1 5-4 2-1 0-1 6-1 4-5 5-4 6-5";
    const BoardPixels geometry = find_geometry(MODE_CLICK);
    driver_open(*state, ARGS(CLICK_GAME));
    for (const char *cell = "014"; *cell; cell++) {
        driver_click(*state, geometry.cells[*cell - '0'], LEFT_BUTTON);
        driver_await_patch(*state, HUE_RED, geometry.viewport, geometry.cells[*cell - '0']);
    }
    click_cells(*state, &geometry, "4");
    driver_await_no_patch(*state, HUE_RED, geometry.viewport);
    click_cells(*state, &geometry, MOVES);
    driver_await_moves(MOVES);
    driver_await_state(ARGS(CLICK_GAME, MOVES));
    driver_quit(*state);
    App app;
    open_hidden_app(&app, (Options){.values[HEX2048_RINGS] = 1}, "", "");
    assert_int_equal(settings_integer(&app.host.settings, "hex2048_best_click_1", 0), 232);
    app_destroy(&app);
}

static void keys_alone_merge(void **state) {
    driver_open(*state, ARGS(CLICK_GAME));
    driver_press("z s d s shift+a");
    driver_await_moves("3-2 2-3");
    driver_press("ctrl+z");
    driver_await_state(ARGS(CLICK_GAME, "3-2"));
    driver_quit(*state);
}

static void a_button_swipes_and_keys_slide_to_the_end(void **state) {
    static const char MOVES[] = "s n se sw se nw n nw n s se nw se n ne ne se n sw nw n se sw se "
                                "sw se se ne sw ne se s nw nw ne s nw s";
    const BoardPixels geometry = find_geometry(MODE_SLIDE);
    driver_open(*state, ARGS(SLIDE_GAME));
    driver_click(*state, geometry.south_button, LEFT_BUTTON);
    for (const char *cell = "513"; *cell; cell++) {
        driver_drag(*state, geometry.cells[0], geometry.cells[*cell - '0'], LEFT_BUTTON);
    }
    driver_await_moves("s n se sw");
    driver_type("dqwqwsdqdweedwaqwdadaddeaedsqqesqs");
    driver_press("q w e a s d");
    driver_await_moves(MOVES);
    driver_await_state(ARGS(SLIDE_GAME, MOVES));
    driver_quit(*state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_select_let_go_and_play_to_the_end),
        cmocka_unit_test(keys_alone_merge),
        cmocka_unit_test(a_button_swipes_and_keys_slide_to_the_end),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
