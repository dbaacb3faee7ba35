// The Moves and Cases modes and the settings, on the twisty puzzles other than the cube.
#include <string.h>

#include "puzzles/polyhedra/notation/alphabets.h"
#include "puzzles/polyhedra/panel/panel_data.h"
#include "puzzles/polyhedra/view/look.h"
#include "support/graphics/driver.h"
#include "support/graphics/twisty_app.h"
#include "support/test.h"
#include "window/twisty/cases/case_hooks.h"
#include "window/twisty/moves/alg_stats.h"

#define SKEWB_LIST                                                                                 \
    "{\"puzzle\": \"Skewb\", \"cases\": {\"Sledge\": {\"algs\": [\"F' R F R'\"]}, "                \
    "\"Hedge\": {\"algs\": [\"R F' R' F\"]}}}"

static const PolyhedronLook *look_of(const Tab *tab) {
    return LOOK_OF(const PolyhedronLook, &tab->view);
}

static const char *mask_of(Tab *tab) {
    return buffer_str(&tab_frame(tab).document->extras[POLYHEDRON_MASK]).data;
}

static void every_puzzle_has_an_example_that_plays(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "3", "");
    for (PolyhedronKind kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        Tab *tab = twisty_app_choose(&app, model_of(kind)->title);
        const vec2s heading = hidden_app_pixel_of_text(&app, "Try an example");
        for (int column = 0; column < 2; column++) {
            const vec2s button = {{heading.x + (float)column * 30 * GRID, heading.y + 4 * GRID}};
            hidden_app_send_pointer(&app, EVENT_PRESS, button);
            hidden_app_send_pointer(&app, EVENT_RELEASE, button);
            hidden_app_press(&app, KEY_END, 0);
            assert_false(polyhedron_is_solved((const Polyhedron *)game_state(&tab->game)));
            assert_int_equal(tab_model(tab)->kind, kind);
            hidden_app_press(&app, (Key)'Z', WITH_CTRL);
        }
    }
    app_destroy(&app);
}

static void the_figures_are_those_of_the_puzzle(void **state) {
    (void)state;
    App app;
    const Tab *tab = twisty_app_launch(&app, "megaminx", "R2 y");
    hidden_app_click(&app, "Counts, order and cycles");
    const AlgStats *stats = twisty_data(tab)->stats;
    assert_string_equal(stats->metrics[METRIC_HTM].value.data, "1");
    assert_string_equal(stats->metrics[METRIC_ETM].value.data, "2");
    tabs_paste(&app.tabs, str("R"));
    hidden_app_press(&app, KEY_END, 0);
    assert_string_equal(stats->order.data, "5");
    hidden_app_assert_says(&app, "Corners (");
    app_destroy(&app);
}

static void the_tools_rewrite_by_the_puzzles_own_rules(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "pyraminx", "R R u");
    hidden_app_click(&app, "Rewrite and share");
    hidden_app_click(&app, "Simplify");
    assert_string_equal(hidden_app_moves(&app), "R' u");
    hidden_app_click(&app, "Mirror M");
    assert_string_equal(hidden_app_moves(&app), "L u'");
    hidden_app_click(&app, "Invert");
    assert_string_equal(hidden_app_moves(&app), "u L'");
    assert_false(hidden_app_has_text(&app, "Mirror E"));
    assert_false(hidden_app_has_text(&app, "alg.cubing.net"));
    hidden_app_click(&app, "Twizzle");
    assert_contains(app.host.status.text.data, "Copied the link");
    app_destroy(&app);
}

static void a_list_opens_on_its_own_puzzle_and_stays_there(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "skewb", "L U");
    twisty_app_choose(&app, "Megaminx");
    hidden_app_press(&app, KEY_TAB, 0);
    write_file("list.json", str(SKEWB_LIST));
    hidden_app_drop(&app, "list.json");
    assert_string_equal(app.tabs.shown->name, "skewb");
    hidden_app_click(&app, "Hedge");
    assert_string_equal(hidden_app_moves(&app), "R F' R' F");
    hidden_app_press(&app, KEY_END, 0);
    assert_true(polyhedron_is_solved((const Polyhedron *)game_state(&app.tabs.shown->game)));
    hidden_app_quit(&app);

    twisty_app_launch(&app, "3", NULL);
    assert_string_equal(hidden_app_moves(&app), "L U");
    hidden_app_click(&app, "Cases");
    assert_true(hidden_app_has_text(&app, "Sledge"));
    twisty_app_choose(&app, "Cube");
    assert_false(hidden_app_has_text(&app, "list.json"));
    twisty_app_choose(&app, "FTO");
    hidden_app_assert_says(&app, "Open or drop a table");
    app_destroy(&app);
}

static void a_list_that_names_no_puzzle_is_for_the_chosen_one(void **state) {
    (void)state;
    App app;
    const Tab *tab = twisty_app_launch(&app, "pyraminx", "");
    write_file("mine.csv", str("name,alg\nFirst,R' L R L' u\nSecond,R U R' U'\n"));
    hidden_app_drop(&app, "mine.csv");
    assert_ptr_equal(app.tabs.shown, tab);
    hidden_app_click(&app, "First");
    hidden_app_click(&app, "Open in Moves");
    assert_false(tab->sample.is_shown);
    assert_string_equal(hidden_app_moves(&app), "R' L R L' u");
    assert_int_equal(twisty_data(tab)->mode, MODE_MOVES);
    hidden_app_click(&app, "Cases");
    const vec2s name = hidden_app_pixel_of_text(&app, "mine.csv");
    hidden_app_tap(&app, (vec2s){{1280 - 4 * GRID, name.y - GAP}});
    hidden_app_assert_says(&app, "Open or drop a table");
    app_destroy(&app);
}

static void a_list_on_the_command_line_opens_in_the_window(void **state) {
    write_file("list.json", str(SKEWB_LIST));
    driver_open(*state, ARGS("list.json"));
    driver_quit(*state);
    App app;
    assert_string_equal(twisty_app_launch(&app, "3", NULL)->name, "skewb");
    hidden_app_click(&app, "Cases");
    assert_true(hidden_app_has_text(&app, "Hedge"));
    app_destroy(&app);
}

static void a_list_takes_the_place_of_the_painting_and_of_the_guide(void **state) {
    (void)state;
    static const char *const NAMES[] = {"skewb", "3"};
    write_file("mine.csv", str("name,alg\nFirst,R' L R L'\n"));
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        App app;
        Tab *tab = twisty_app_launch(&app, NAMES[i], "R U");
        Buffer before = {0};
        Buffer after = {0};
        hidden_app_press(&app, (Key)(KEY_F1 + 6), 0);
        hidden_app_press(&app, (Key)'G', 0);
        tab->panel->write_unfinished(tab, &before);
        hidden_app_drop(&app, "mine.csv");
        assert_true(hidden_app_has_text(&app, "First"));
        tab->panel->write_unfinished(tab, &after);
        assert_true(before.length > 0 && str_equal(buffer_str(&before), buffer_str(&after)));

        hidden_app_click(&app, "Solve");
        hidden_app_click(&app, "Guide me through the moves");
        assert_false(hidden_app_has_text(&app, "Cases"));
        hidden_app_drop(&app, "mine.csv");
        assert_true(hidden_app_has_text(&app, "First"));
        buffer_free(&before);
        buffer_free(&after);
        app_destroy(&app);
    }
}

static void a_group_of_long_names_is_a_grid_seen_from_above(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "pyraminx", "");
    write_file("mine.csv", str("group,name,alg\nA,a,R\nA,b,R\nA,c,R\nA,d,R\nA,e,R\n"
                               "B,Bottom edge flipped 1,L\nB,Bottom edge flipped 2,U\n"));
    hidden_app_drop(&app, "mine.csv");
    assert_float_equal(hidden_app_pixel_of_text(&app, "Bottom edge flipped 1").y,
                       hidden_app_pixel_of_text(&app, "Bottom edge flipped 2").y, 0.5);
    Frame frame = tab_frame(tab);
    POLYHEDRON_CASES.choose_view(tab, &(Sheet){.diagram = DIAGRAM_ANY}, &frame);
    assert_int_equal(frame.view.kind, VIEW_PLAN);
    app_destroy(&app);
}

static void every_line_of_a_megaminx_scramble_is_in_sight(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "megaminx", "");
    hidden_app_press(&app, (Key)(KEY_F1 + 4), 0);
    hidden_app_wait(&app);
    hidden_app_press(&app, (Key)'2', WITH_CTRL);
    const char *scramble = app.tabs.shown->game.committed.setup.data;
    assert_int_equal(twisty_data(app.tabs.shown)->setup.text.rows.count, 7);
    assert_true(hidden_app_has_text(&app, strrchr(scramble, '\n') + 1));
    app_destroy(&app);
}

static void each_puzzle_keeps_its_own_look(void **state) {
    (void)state;
    App app;
    const Tab *tab = twisty_app_launch(&app, "skewb", "");
    hidden_app_click(&app, "Settings");
    hidden_app_click(&app, "Net");
    assert_int_equal(tab->view.kind, VIEW_NET);
    hidden_app_click(&app, "Back view");
    hidden_app_click(&app, "Piece arrows");
    palette_editor_orient(app.tabs.shown, "yellow", "blue");
    hidden_app_click(&app, "Custom");
    hidden_app_assert_says(&app, "For U R F D L B:");
    hidden_app_quit(&app);

    Tab *skewb = twisty_app_launch(&app, "3", NULL);
    assert_true(look_of(skewb)->has_back_view && !look_of(skewb)->has_hint_stickers);
    assert_true(str_is(look_of(skewb)->arrows, "auto"));
    const Model *model = tab_model(skewb);
    assert_string_equal(model->faces[3].color_name, "yellow");
    assert_true(color_equal(look_of(skewb)->palette.colors[0], model->faces[3].color));
    hidden_app_click(&app, "Settings");
    assert_false(look_of(twisty_app_choose(&app, "Pyraminx"))->has_back_view);
    assert_true(hidden_app_has_text(&app, "Front") && !hidden_app_has_text(&app, "Top"));
    assert_false(settings_flag(&app.host.settings, "back_view", false));
    app_destroy(&app);
}

static void a_mask_is_chosen_by_its_name_and_can_be_undone(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "pyraminx", "R");
    hidden_app_click(&app, "Settings");
    hidden_app_click(&app, "Masks");
    hidden_app_click(&app, "The V");
    assert_string_equal(mask_of(tab), "v");
    hidden_app_click(&app, "Every sticker");
    assert_string_equal(mask_of(tab), "");
    hidden_app_press(&app, (Key)'Z', WITH_CTRL);
    assert_string_equal(mask_of(tab), "v");
    app_destroy(&app);
}

static void a_clicked_sticker_joins_the_mask_until_escape(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "pyraminx", "");
    hidden_app_click(&app, "Settings");
    hidden_app_click(&app, "Masks");
    hidden_app_click(&app, "Click stickers");
    const vec2s sticker = hidden_app_pixel_of_pick(&app, pick_of_cell(2));
    hidden_app_tap(&app, sticker);
    assert_int_equal(strspn(mask_of(tab), "x"), 2);
    assert_int_equal(mask_of(tab)[2], '.');
    hidden_app_tap(&app, sticker);
    assert_int_equal(mask_of(tab)[2], 'd');
    hidden_app_press(&app, KEY_ESCAPE, 0);
    hidden_app_tap(&app, sticker);
    assert_int_equal(mask_of(tab)[2], 'd');
    app_destroy(&app);
}

static void the_skewbs_notation_changes_what_the_moves_mean(void **state) {
    (void)state;
    App app;
    Tab *tab = twisty_app_launch(&app, "skewb", "R");
    const Move wca = tab->game.timeline.moves.items[0].move;
    hidden_app_click(&app, "Settings");
    hidden_app_click(&app, "Turning");
    hidden_app_click(&app, "Sarah's");
    assert_int_not_equal(layer_turn_from_move(wca).layer,
                         layer_turn_from_move(tab->game.timeline.moves.items[0].move).layer);
    hidden_app_press(&app, (Key)'N', WITH_CTRL);
    hidden_app_quit(&app);
    tab = twisty_app_launch(&app, "3", NULL);
    assert_int_equal(tab_options(tab)->values[POLYHEDRON_NOTATION], NOTATION_SARAH);
    hidden_app_click(&app, "Settings");
    hidden_app_click(&app, "Turning");
    twisty_app_choose(&app, "Pyraminx");
    assert_false(hidden_app_has_text(&app, "Auto"));
    app_destroy(&app);
}

static void a_net_without_room_has_no_labels(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "pyraminx", "", 1280, 800);
    hidden_app_click(&app, "Solve");
    hidden_app_press(&app, KEY_F(7), 0);
    const size_t count = app.host.ui.scene.shapes.count;
    polyhedron_painting_layout_net(app.tabs.shown, (Rect){100, 100, 0, 0});
    assert_int_equal(app.host.ui.scene.shapes.count, count);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(every_puzzle_has_an_example_that_plays),
        TEST_IN_NEW_HOME(the_figures_are_those_of_the_puzzle),
        TEST_IN_NEW_HOME(the_tools_rewrite_by_the_puzzles_own_rules),
        TEST_IN_NEW_HOME(a_list_opens_on_its_own_puzzle_and_stays_there),
        TEST_IN_NEW_HOME(a_list_that_names_no_puzzle_is_for_the_chosen_one),
        TEST_IN_NEW_HOME(a_list_on_the_command_line_opens_in_the_window),
        TEST_IN_NEW_HOME(a_list_takes_the_place_of_the_painting_and_of_the_guide),
        TEST_IN_NEW_HOME(a_group_of_long_names_is_a_grid_seen_from_above),
        TEST_IN_NEW_HOME(every_line_of_a_megaminx_scramble_is_in_sight),
        TEST_IN_NEW_HOME(each_puzzle_keeps_its_own_look),
        TEST_IN_NEW_HOME(a_mask_is_chosen_by_its_name_and_can_be_undone),
        TEST_IN_NEW_HOME(a_clicked_sticker_joins_the_mask_until_escape),
        TEST_IN_NEW_HOME(the_skewbs_notation_changes_what_the_moves_mean),
        TEST_IN_NEW_HOME(a_net_without_room_has_no_labels),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
