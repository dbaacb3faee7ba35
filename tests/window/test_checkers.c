// Chinese checkers in the real window, by pointer and by keys.
#include "puzzles/checkers/rules/board.h"
#include "puzzles/checkers/view/view.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "window/board/new_game.h"

// Player 1 is walled in at home.
static const char WALLED_IN[] = "1111111111....22222.......222223........................333333333"
                                "........................................................ 1\n";

typedef struct Places {
    vec2s holes[HOLE_COUNT];
} Places;

static Places find_places(int32_t players) {
    App app;
    hidden_app_create(&app, "checkers", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    board_start_game(app.tabs.shown, (Options){.values[CHECKERS_PLAYERS] = players});
    hidden_app_layout(&app);
    Places places;
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        places.holes[hole] =
            camera_project(&app.host.viewport.scene.camera, hole_position((Hole)hole));
    }
    app_destroy(&app);
    return places;
}

static void click_hole(const Driver *driver, const Places *places, Str name) {
    uint64_t hole = 0;
    assert_true(str_to_number(name, &hole) && hole < HOLE_COUNT);
    driver_click(driver, places->holes[hole], LEFT_BUTTON);
}

// Clicks the two ends of each move, without waiting for the one before to land.
static void click_moves(const Driver *driver, const Places *places, Str moves) {
    for (moves = str_trim(moves); moves.length > 0;) {
        Str path = str_cut(&moves, " ");
        click_hole(driver, places, str_cut(&path, "-"));
        while (str_contains(path, "-")) {
            str_cut(&path, "-");
        }
        click_hole(driver, places, path);
    }
}

static void the_crossing_is_played_by_clicks(void **state) {
    const Places places = find_places(1);
    Buffer moves = read_file(TEST_DATA "/checkers-crossing.txt");
    driver_open(*state, ARGS("-p", "checkers", "--players", "1", "--jumps", "short"));
    click_moves(*state, &places, buffer_str(&moves));
    driver_await_state(ARGS("-p", "checkers", "--players", "1", "--jumps", "short", moves.data));
    driver_quit(*state);
    buffer_free(&moves);
}

static void a_wrong_click_keeps_the_marble_and_a_second_puts_it_back(void **state) {
    const Places places = find_places(2);
    driver_open(*state, ARGS("-p", "checkers"));
    click_moves(*state, &places, str("111-102 6-6 14-14 4-60 111-17"));
    driver_await_moves("4-17");
    driver_quit(*state);
}

static void a_marble_is_dragged_to_its_landing(void **state) {
    const Places places = find_places(2);
    driver_open(*state, ARGS("-p", "checkers"));
    driver_drag(*state, places.holes[6], places.holes[60], LEFT_BUTTON);
    driver_drag(*state, places.holes[4], places.holes[17], LEFT_BUTTON);
    driver_drag(*state, places.holes[116], places.holes[103], LEFT_BUTTON);
    driver_await_moves("4-17 116-103");
    driver_quit(*state);
}

// Blue is nearest, so the screen's left is the east of the board.
static void the_keys_alone_play(void **state) {
    driver_open(*state, ARGS("-p", "checkers"));
    driver_press("Down Left space Left Return");
    driver_await_moves("7-16");
    driver_press("Down space Escape Left space space");
    driver_await_moves("7-16 112-103");
    driver_type("6-14");
    driver_press("Return");
    driver_await_moves("7-16 112-103 6-14");
    driver_press("Return");
    driver_type("113-104");
    driver_press("Return");
    driver_await_moves("7-16 112-103 6-14 113-104");
    driver_press("shift+p");
    driver_await_state(ARGS("-p", "checkers", "--players", "3"));
    driver_quit(*state);
}

static vec2s find_pass_button(void) {
    App app;
    hidden_app_create(&app, "checkers", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    Tab *tab = app.tabs.shown;
    board_start_game(tab, (Options){.values[CHECKERS_PLAYERS] = 3});
    hidden_app_layout(&app);
    assert_false(hidden_app_has_text(&app, "Pass"));
    Document document = document_clone(&tab->game.committed);
    buffer_set(&document.position, str(WALLED_IN));
    tab_change(tab, &document);
    hidden_app_layout(&app);
    const vec2s pixel = hidden_app_pixel_of_text(&app, "Pass");
    app_destroy(&app);
    return pixel;
}

static void passing_has_a_button_and_a_key(void **state) {
    const vec2s pass = find_pass_button();
    driver_open(*state, ARGS("-p", "checkers"));
    driver_paste(WALLED_IN);
    driver_await_state(ARGS("-p", "checkers", "--players", "3", "--from", WALLED_IN));
    driver_click(*state, pass, LEFT_BUTTON);
    driver_await_moves("pass");
    driver_press("ctrl+z");
    driver_await_state(ARGS("-p", "checkers", "--players", "3", "--from", WALLED_IN));
    driver_press("p p");
    driver_await_moves("pass");
    driver_quit(*state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_crossing_is_played_by_clicks),
        cmocka_unit_test(a_wrong_click_keeps_the_marble_and_a_second_puts_it_back),
        cmocka_unit_test(a_marble_is_dragged_to_its_landing),
        cmocka_unit_test(the_keys_alone_play),
        cmocka_unit_test(passing_has_a_button_and_a_key),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
