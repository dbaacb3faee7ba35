// Trigon in the real window, by pointer and by keys.
#include "support/graphics/driver.h"
#include "support/graphics/trigon_app.h"
#include "support/test.h"

// Where things are in a new game.
typedef struct Places {
    vec2s blue_single; // in its tray
    vec2s yellow_single;
    vec2s top_start;
    vec2s bottom_start;
    vec2s middle;
    vec2s seek;
    vec2s place;
    vec2s explore;
    vec2s play;
    vec2s more_tiers;
} Places;

static Places find_places(void) {
    App app;
    hidden_app_create(&app, "trigon", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    Places places = {.blue_single = trigon_app_pieces(&app, 1).pixels[SINGLE_TRIANGLE],
                     .yellow_single = trigon_app_pieces(&app, 2).pixels[SINGLE_TRIANGLE],
                     .top_start = trigon_app_pixel_of_cell(&app, "r15"),
                     .bottom_start = trigon_app_pixel_of_cell(&app, "r4"),
                     .middle = trigon_app_pixel_of_cell(&app, "r10"),
                     .seek = hidden_app_pixel_of_text(&app, "Next fit"),
                     .place = hidden_app_pixel_of_text(&app, "Place"),
                     .explore = hidden_app_pixel_of_text(&app, "Explore")};
    hidden_app_press_in_panel(&app, KEY_F(4));
    places.play = hidden_app_pixel_of_text(&app, "Back to the game");
    places.more_tiers = (vec2s){{hidden_app_pixel_of_text(&app, "Names").x + GRID,
                                 hidden_app_pixel_of_text(&app, "Tiers").y}};
    app_destroy(&app);
    return places;
}

static void pieces_are_clicked_or_dragged_into_place(void **state) {
    const Places places = find_places();
    driver_open(*state, ARGS("-p", "trigon"));
    driver_click(*state, places.blue_single, LEFT_BUTTON);
    driver_click(*state, places.middle, LEFT_BUTTON); // refused, and the piece stays in hand
    driver_click(*state, places.top_start, LEFT_BUTTON);
    driver_await_moves("r15");
    driver_click(*state, places.yellow_single, LEFT_BUTTON);
    driver_click(*state, places.bottom_start, WHEEL_UP);
    driver_click(*state, places.bottom_start, LEFT_BUTTON);
    driver_await_moves("r15 r4");
    driver_press("ctrl+n Return");
    driver_drag(*state, places.blue_single, places.top_start, LEFT_BUTTON);
    driver_await_moves("r15");
    driver_click(*state, places.yellow_single, LEFT_BUTTON);
    driver_click(*state, places.seek, LEFT_BUTTON);
    driver_click(*state, places.place, LEFT_BUTTON);
    driver_press("Left");
    driver_await_state(ARGS("-p", "trigon", "r15"));
    driver_press("ctrl+z");
    driver_await_moves("r15");
    driver_quit(*state);
}

// The single triangle begins on r15, the one free starting cell that points up. r4 points down.
static void keys_turn_and_move_a_piece(void **state) {
    driver_open(*state, ARGS("-p", "trigon", "A2=j7 A3=z7"));
    driver_press("End q period period slash comma Right");
    for (int row = 15; row > 4; row--) {
        driver_press("Down");
    }
    driver_press("Return Left Return");
    driver_await_moves("A2=j7 A3=z7 r4");
    driver_quit(*state);
}

static void the_keyboard_alone_plays_a_game_to_its_end(void **state) {
    driver_open(*state, ARGS("-p", "trigon", "--players", "3"));
    for (int turn = 0; turn < 3 * PIECE_COUNT; turn++) {
        driver_press("e f Return Escape");
    }
    Buffer moves = driver_copy("ctrl+c");
    Buffer facts =
        cubehex_output(ARGS("state", "-p", "trigon", "--players", "3", "--json", moves.data));
    assert_true(str_contains(buffer_str(&facts), "\"over\": true"));
    buffer_free(&facts);
    buffer_free(&moves);
    driver_quit(*state);
}

static void exploring_another_size_keeps_the_game(void **state) {
    const Places places = find_places();
    driver_open(*state, ARGS("-p", "trigon", "r15"));
    driver_click(*state, places.explore, LEFT_BUTTON);
    driver_click(*state, places.more_tiers, LEFT_BUTTON);
    driver_type("1:100\n"); // on 9 tiers this would stay in the field as an error
    driver_await_moves("1:100");
    driver_paste("t11");
    driver_await_moves("1:1");
    driver_click(*state, places.play, LEFT_BUTTON);
    driver_type("\n r4\n");
    driver_await_moves("r15 r4");
    driver_quit(*state);
}

static void playing_leaves_a_board_that_has_no_game(void **state) {
    driver_open(*state, ARGS("-p", "trigon", "--tiers", "4"));
    driver_press("F4");
    driver_type("\nr15\n");
    driver_await_state(ARGS("-p", "trigon", "r15"));
    driver_quit(*state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_clicked_or_dragged_into_place),
        cmocka_unit_test(keys_turn_and_move_a_piece),
        cmocka_unit_test(the_keyboard_alone_plays_a_game_to_its_end),
        cmocka_unit_test(exploring_another_size_keeps_the_game),
        cmocka_unit_test(playing_leaves_a_board_that_has_no_game),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
