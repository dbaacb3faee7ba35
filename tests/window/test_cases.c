// The Cases mode, the user's tables in it, and the card of the current case in the Moves mode.
#include <stdio.h>
#include <stdlib.h>

#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/rules.h"
#include "support/cubes.h"
#include "support/graphics/driver.h"
#include "support/graphics/twisty_app.h"
#include "support/test.h"

#define OWN_GAME "R U F D"
#define SUNE "R U R' U R U2 R'"
#define H_PERM "M2 U M2 U2 M2 U M2"
#define UA_PERM "M2 U M U2 M' U M2"
#define TABLE                                                                                      \
    "name,alg,group,notes\nMine," SUNE ",Corners,Easy\nBad,R Q,Corners,\nPair,L U L',F2L,\n"

static const char *shown_mask(Tab *tab) {
    return buffer_str(&tab_frame(tab).document->extras[CUBE_MASK]).data;
}

static size_t count_recent_games(void) {
    RecentGames games = recent_games_list(&PUZZLES);
    const size_t count = games.count;
    recent_games_free(&games);
    return count;
}

static void play_pll(App *app, const char *name) {
    hidden_app_click(app, "Cases");
    hidden_app_click(app, "PLL");
    hidden_app_click(app, name);
}

static void a_click_plays_a_case_with_its_mask_and_lists_its_algorithms(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3", OWN_GAME);
    play_pll(&app, "H");
    assert_move_text(tab, H_PERM);
    assert_string_equal(shown_mask(tab), "pll");
    assert_true(tab->game.playback.is_playing && tab->game.playback.time == 0);
    assert_false(cube_is_solved(shown_cube(tab)));
    const Frame frame = tab_frame(tab);
    assert_true(
        color_equal(palette_color(&cube_look(&frame)->palette, FACE_U), FACES[FACE_D].color));
    hidden_app_click(&app, "M2 U' M2 U2 M2 U' M2");
    assert_move_text(tab, "M2 U' M2 U2 M2 U' M2");
    for (int second = 0; second < 6; second++) {
        hidden_app_wait(&app);
    }
    assert_true(cube_is_solved(shown_cube(tab)));
    app_destroy(&app);
}

static void the_users_game_comes_back_by_every_way_out_with_its_file(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3", OWN_GAME);
    tab_set_file(tab, "mine.cubehex");
    hidden_app_press(&app, KEY_LEFT, 0);
    for (int way = 0; way < 4; way++) {
        play_pll(&app, "H");
        hidden_app_press(&app, (Key)'R', 0);
        hidden_app_click(&app, "Ua");
        assert_move_text(tab, UA_PERM);
        assert_int_equal(tab->path.length, 0);
        if (way < 2) {
            hidden_app_click(&app, way == 0 ? "Back to my moves" : "Moves");
        } else {
            hidden_app_press(&app, way == 2 ? KEY_ESCAPE : (Key)'Z', way == 2 ? 0 : WITH_CTRL);
        }
        assert_move_text(tab, OWN_GAME);
        assert_int_equal(playback_cursor(&tab->game.playback), 3);
        assert_int_equal(tab->game.undo_stack.count, 0);
        assert_string_equal(shown_mask(tab), "");
        assert_string_equal(tab->path.data, "mine.cubehex");
    }
    hidden_app_press(&app, (Key)'Z', WITH_CTRL | WITH_SHIFT);
    assert_move_text(tab, UA_PERM);
    assert_int_equal(tab->path.length, 0);
    app_destroy(&app);
}

static void the_autosave_keeps_the_users_game_until_a_case_is_kept(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "3", OWN_GAME);
    play_pll(&app, "H");
    hidden_app_click(&app, "Ua");
    hidden_app_quit(&app);
    assert_int_equal(count_recent_games(), 0);
    assert_move_text(twisty_app_launch(&app, "3", NULL), OWN_GAME);
    play_pll(&app, "H");
    hidden_app_click(&app, "Open in Moves");
    hidden_app_quit(&app);
    assert_int_equal(count_recent_games(), 1);
    Tab *tab = twisty_app_launch(&app, "3", NULL);
    assert_move_text(tab, H_PERM);
    assert_string_equal(shown_mask(tab), "pll");
    app_destroy(&app);
}

static void a_new_game_takes_no_mask_from_a_case_and_keeps_the_users_game(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3", OWN_GAME);
    play_pll(&app, "H");
    command_run(&app, COMMAND_NEW);
    hidden_app_click(&app, "Moves");
    assert_move_text(tab, "");
    assert_string_equal(shown_mask(tab), "");
    assert_int_equal(tab->replaced.waiting.count, 1);
    assert_string_equal(tab->replaced.waiting.items[0].moves.data, OWN_GAME);
    app_destroy(&app);
}

static void a_dropped_table_is_shown_with_its_bad_row_named(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3", OWN_GAME);
    write_file("mine.csv", str(TABLE));
    command_run(&app, COMMAND_NEXT_TAB);
    hidden_app_drop(&app, "mine.csv");
    assert_ptr_equal(app.tabs.shown, tab);
    assert_move_text(tab, OWN_GAME);
    hidden_app_assert_says(&app, "Opened 2 of the 3 rows of mine.csv.");
    hidden_app_assert_says(&app, "Line 3: ");
    assert_true(hidden_app_has_text(&app, "Corners") && !hidden_app_has_text(&app, "Bad"));
    hidden_app_click(&app, "Pair");
    assert_true(tab_frame(tab).view.angle.yaw < -90);
    hidden_app_click(&app, "Mine");
    assert_move_text(tab, SUNE);
    assert_true(hidden_app_has_text(&app, "Easy"));
    hidden_app_drop(&app, "mine.csv");
    assert_move_text(tab, OWN_GAME);
    app_destroy(&app);
}

static void a_table_on_the_command_line_is_opened_and_remembered(void **state) {
    write_file("mine.csv", str(TABLE));
    driver_open(*state, (const char *[]){"mine.csv", NULL});
    driver_quit(*state);
    App app;
    twisty_app_launch(&app, "3", NULL);
    hidden_app_click(&app, "Cases");
    assert_true(hidden_app_has_text(&app, "mine.csv") && hidden_app_has_text(&app, "Corners"));
    app_destroy(&app);
}

static void reopen_table(App *app) {
    hidden_app_quit(app);
    twisty_app_launch(app, "3", NULL);
    hidden_app_click(app, "Cases");
}

static void a_table_is_remembered_until_it_is_removed(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "3", "");
    write_file("mine.csv", str(TABLE));
    hidden_app_drop(&app, "mine.csv");
    write_file("mine.csv", str("name,alg\nEdited,R U\n"));
    reopen_table(&app);
    assert_true(hidden_app_has_text(&app, "Edited"));
    remove("mine.csv");
    reopen_table(&app);
    assert_true(hidden_app_has_text(&app, "Mine"));
    const vec2s name = hidden_app_pixel_of_text(&app, "mine.csv");
    hidden_app_tap(&app, (vec2s){{1280 - 4 * GRID, name.y - GAP}});
    assert_true(hidden_app_has_text(&app, "Dot") && !hidden_app_has_text(&app, "mine.csv"));
    hidden_app_quit(&app);
    twisty_app_launch(&app, "3", NULL);
    hidden_app_click(&app, "Cases");
    assert_false(hidden_app_has_text(&app, "mine.csv"));
    app_destroy(&app);
}

static void a_file_is_a_table_only_if_it_is_no_game(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3", OWN_GAME);
    write_file("empty.csv", str("name,alg\nBad,R Q\nWorse,R U\tQ\n"));
    hidden_app_drop(&app, "empty.csv");
    assert_int_equal(app.host.status.tone, TONE_ERROR);
    assert_contains(app.host.status.text.data, "empty.csv");
    write_file("typo.txt", str("R U R' U'\nR U Q\n"));
    hidden_app_drop(&app, "typo.txt");
    assert_contains(app.host.status.text.data, "typo.txt, line 2");
    assert_int_equal(twisty_data(tab)->mode, MODE_MOVES);
    write_file("game.json", str("{\"format\": \"cubehex\", \"version\": 1, \"puzzle\": \"3x3\", "
                                "\"moves\": \"F2\"}"));
    hidden_app_drop(&app, "game.json");
    assert_move_text(tab, "F2");
    write_file("list.txt", str("Sune: " SUNE "\nH perm: " H_PERM "\n"));
    hidden_app_drop(&app, "list.txt");
    assert_true(hidden_app_has_text(&app, "H perm"));
    assert_move_text(tab, "F2");
    app_destroy(&app);
}

static void on_a_phone_a_tapped_case_stays_in_sight_with_its_algorithms(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", 390, 800);
    hidden_app_tap_text(&app, "Cases");
    hidden_app_wait(&app);
    const float top = hidden_app_pixel_of_text(&app, "F2L").y - 3 * GRID;
    const float bottom = hidden_app_pixel_of_text(&app, "Cases").y - 3 * GRID;
    static const char *const NAMES[][2] = {{"2", "OLL 2"}, {"1", "OLL 1"}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        hidden_app_tap_text(&app, NAMES[i][0]);
        assert_true(hidden_app_has_text(&app, NAMES[i][1]));
        assert_true(hidden_app_pixel_of_text(&app, NAMES[i][0]).y > top);
        assert_true(hidden_app_pixel_of_text(&app, "Open in Moves").y < bottom);
    }
    app_destroy(&app);
}

static void the_card_names_each_case_and_plays_its_algorithm_from_there(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3", H_PERM " (" SUNE ")' U z2");
    assert_true(hidden_app_has_text(&app, "OLL 27"));
    hidden_app_click(&app, "x2 (U) " SUNE);
    assert_true(hidden_app_has_text(&app, "H perm"));
    hidden_app_click(&app, H_PERM " (U2)");
    assert_true(cube_is_solved((const Cube *)game_state(&tab->game)));
    assert_false(hidden_app_has_text(&app, "H perm"));
    hidden_app_press(&app, (Key)'Z', WITH_CTRL);
    assert_true(hidden_app_has_text(&app, "H perm"));
    app_destroy(&app);
}

static void choosing_another_table_brings_the_users_game_back(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "3", OWN_GAME);
    play_pll(&app, "H");
    hidden_app_click(&app, "PLL");
    assert_move_text(tab, H_PERM);
    hidden_app_click(&app, "OLL");
    assert_move_text(tab, OWN_GAME);
    assert_string_equal(shown_mask(tab), "");
    app_destroy(&app);
}

static void go_to(App *app, size_t move) {
    playback_jump(&app->tabs.shown->game.playback, (double)move);
    hidden_app_layout(app);
}

static void a_solve_has_its_case_under_stages_that_stay_still(void **state) {
    (void)state;
    enum { AT_OLL = 24 };
    static const char SOLVE[] =
        "Scramble: D U F2' L2 U' B2 F2 D L2 U R' F' D R' F' U L D' F' D R2\n"
        "x2\nR' D2 R' D L' U L D R' U' R D\nL U' L'\nU' R U R' d R' U' R\n"
        "r' U' R U' R' U2 r\nU";
    static const char FIRST[] = "r' U' R U' R' U2 r";
    static const int SIZES[][2] = {{1280, 800}, {800, 600}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        hidden_app_create(&app, "3", SOLVE, SIZES[i][0], SIZES[i][1]);
        const float stages = hidden_app_pixel_of_text(&app, "CFOP").y;
        for (size_t move = 0; move <= app.tabs.shown->game.timeline.moves.count; move++) {
            go_to(&app, move);
            assert_float_equal(hidden_app_pixel_of_text(&app, "CFOP").y, stages, 0);
        }
        go_to(&app, AT_OLL);
        const vec2s name = hidden_app_pixel_of_text(&app, "OLL 8");
        const float first = hidden_app_pixel_of_last_text(&app, FIRST).y;
        assert_true(stages < name.y && name.y < first);
        assert_true(SIZES[i][1] < 800 || first < (float)SIZES[i][1] - 2 * GRID);
        app_destroy(&app);
    }
}

static void a_table_on_the_command_line_is_in_sight_in_a_narrow_window(void **state) {
    (void)state;
    write_file("mine.csv", str(TABLE));
    const Options options = cube_options(3);
    const Document document = document_create(&CUBE_RULES, &options);
    App app;
    hidden_app_launch(&app,
                      &(WindowOptions){&PUZZLES, PANELS, &document, .launched_path = "mine.csv",
                                       .width = PHONE_WIDTH, .height = PHONE_HEIGHT});
    hidden_app_wait(&app);
    assert_true(hidden_app_has_text(&app, "mine.csv"));
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(a_click_plays_a_case_with_its_mask_and_lists_its_algorithms),
        TEST_IN_NEW_HOME(the_users_game_comes_back_by_every_way_out_with_its_file),
        TEST_IN_NEW_HOME(the_autosave_keeps_the_users_game_until_a_case_is_kept),
        TEST_IN_NEW_HOME(a_new_game_takes_no_mask_from_a_case_and_keeps_the_users_game),
        TEST_IN_NEW_HOME(a_table_on_the_command_line_is_opened_and_remembered),
        TEST_IN_NEW_HOME(a_dropped_table_is_shown_with_its_bad_row_named),
        TEST_IN_NEW_HOME(a_table_is_remembered_until_it_is_removed),
        TEST_IN_NEW_HOME(a_file_is_a_table_only_if_it_is_no_game),
        TEST_IN_NEW_HOME(on_a_phone_a_tapped_case_stays_in_sight_with_its_algorithms),
        TEST_IN_NEW_HOME(the_card_names_each_case_and_plays_its_algorithm_from_there),
        TEST_IN_NEW_HOME(choosing_another_table_brings_the_users_game_back),
        TEST_IN_NEW_HOME(a_solve_has_its_case_under_stages_that_stay_still),
        TEST_IN_NEW_HOME(a_table_on_the_command_line_is_in_sight_in_a_narrow_window),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
