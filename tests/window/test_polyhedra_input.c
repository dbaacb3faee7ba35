// Turning, entering and solving the twisty puzzles other than the cube, in the window.
#include <ctype.h>

#include "puzzles/polyhedra/panel/panel_data.h"
#include "puzzles/polyhedra/view/placement.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"

static void finish_job(App *app) {
    search_job_finish_now(app->tabs.shown);
    hidden_app_layout(app);
}

// The sticker in the middle of the front face's top row, or the first of two.
static size_t top_front_facelet(const Model *model) {
    size_t first = 0;
    while (model->faces[model->facelets[first].face].letter != 'F') {
        first++;
    }
    size_t last = first;
    while (model->facelets[last + 1].center.y > model->facelets[first].center.y - TOLERANCE) {
        last++;
    }
    return (first + last) / 2;
}

static vec2s pixel_beside(const App *app, size_t facelet, float leftwards) {
    vec3s point = world_of_vector(tab_model(app->tabs.shown)->facelets[facelet].center);
    point.x -= leftwards;
    return camera_project(&app->host.viewport.scene.camera, point);
}

static void a_finger_drags_each_puzzle_and_the_text_gets_the_move(void **state) {
    (void)state;
    static const char *const MOVES[LAST_POLYHEDRON + 1] = {
        [PYRAMINX] = "u", [SKEWB] = "L'",          [MEGAMINX] = "U",
        [FTO] = "U",      [MASTER_PYRAMINX] = "u", [KILOMINX] = "U"};
    for (int kind = PYRAMINX; kind <= LAST_POLYHEDRON; kind++) {
        const Model *model = model_of((PolyhedronKind)kind);
        const size_t facelet = top_front_facelet(model);
        App app;
        hidden_app_create(&app, model->name, "", PHONE_WIDTH, PHONE_HEIGHT);
        hidden_app_hold(&app, pixel_beside(&app, facelet, 0), pixel_beside(&app, facelet, 0.7F));
        assert_true(tab_frame(app.tabs.shown).moment.progress > 0);
        assert_string_equal(hidden_app_moves(&app), "");
        hidden_app_lift(&app);
        assert_string_equal(hidden_app_moves(&app), MOVES[kind]);
        app_destroy(&app);
    }
}

static void the_pad_has_tips_other_sides_and_scramble_moves(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "pyraminx", "", PHONE_WIDTH, PHONE_HEIGHT);
    hidden_app_tap_text(&app, "R'");
    hidden_app_tap_text(&app, "b");
    assert_string_equal(hidden_app_moves(&app), "R' b");
    app_destroy(&app);

    hidden_app_create(&app, "megaminx", "", PHONE_WIDTH, PHONE_HEIGHT);
    hidden_app_tap_text(&app, "D …");
    hidden_app_tap_text(&app, "FR2");
    hidden_app_tap_text(&app, "Uv …");
    hidden_app_tap_text(&app, "R--");
    assert_string_equal(hidden_app_moves(&app), "FR2 R--");
    app_destroy(&app);
}

static void keys_keep_to_the_notation_of_the_text(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "skewb", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_press_in_panel(&app, 'F');
    hidden_app_press_in_panel(&app, 'R');
    assert_string_equal(hidden_app_moves(&app), "UFR R");
    hidden_app_press_in_panel(&app, 'U');
    hidden_app_press_in_panel(&app, 'F');
    assert_string_equal(hidden_app_moves(&app), "UFR R U UFR");
    app_destroy(&app);

    hidden_app_create(&app, "skewb", "r' R r", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_press_in_panel(&app, 'R');
    assert_string_equal(hidden_app_moves(&app), "r' R r R");
    app_destroy(&app);
}

static void type_sticker(App *app, const Polyhedron *real, size_t facelet) {
    const char *name = real->model->faces[polyhedron_color(real, facelet)].color_name;
    hidden_app_press_in_panel(app, (Key)toupper(name[0]));
}

// It is the position after the moves, which the window no longer shows. The caller frees it.
static Polyhedron *begin_entering(App *app, const char *puzzle, const char *moves) {
    hidden_app_create(app, puzzle, moves, PHONE_WIDTH, PHONE_HEIGHT);
    Polyhedron *real = polyhedron_clone(shown_polyhedron(app->tabs.shown));
    tab_new_game(app->tabs.shown, *tab_options(app->tabs.shown));
    hidden_app_press_in_panel(app, PAINTING_KEY.key);
    return real;
}

static void assert_entered_and_solved(const char *puzzle, const char *moves, size_t length) {
    App app;
    Polyhedron *real = begin_entering(&app, puzzle, moves);
    const PolyhedronPainting *painting = &polyhedron_data(app.tabs.shown)->painting;
    hidden_app_press_in_panel(&app, KEY_ENTER);
    assert_true(painting->is_on);
    while (partial_polyhedron_missing(&painting->filled) > 0) {
        type_sticker(&app, real, painting->entry.cursor);
    }
    assert_true(painting->entry.cursor < real->model->facelet_count);
    hidden_app_assert_says(&app, "Stickers with a dot");
    hidden_app_press_in_panel(&app, KEY_ENTER);
    finish_job(&app);
    const Timeline *timeline = &app.tabs.shown->game.timeline;
    assert_int_equal(timeline->moves.count, length);
    hidden_app_assert_says(&app, "Begin with this corner");
    for (size_t i = 0; i < length; i++) {
        hidden_app_assert_says(&app, "so that its");
        polyhedron_turn(real, layer_turn_from_move(timeline->moves.items[i].move));
        hidden_app_press_in_panel(&app, 'R'); // a stray key
        hidden_app_tap_text(&app, "Next");
        for (int second = 0; second < 4; second++) {
            hidden_app_wait(&app);
        }
    }
    assert_true(polyhedron_is_solved(real));
    hidden_app_assert_says(&app, "is solved. Well done!");
    free(real);
    app_destroy(&app);
}

static void a_typed_puzzle_is_solved_move_by_move_however_it_is_held(void **state) {
    (void)state;
    assert_entered_and_solved("pyraminx", "y R U' L b", 4);
    assert_entered_and_solved("skewb", "x R U' L", 3);
}

static void a_tap_paints_and_an_impossible_piece_is_marked(void **state) {
    (void)state;
    App app;
    free(begin_entering(&app, "skewb", ""));
    const PolyhedronPainting *painting = &polyhedron_data(app.tabs.shown)->painting;
    const Model *model = tab_model(app.tabs.shown);
    const ModelSlot *corner = &model->slots[model->facelets[4].slot]; // UFR, which is in sight
    hidden_app_tap_text(&app, "Red");
    for (size_t i = 0; i < 2; i++) {
        hidden_app_tap(&app, hidden_app_pixel_of_pick(&app, pick_of_cell(corner->facelets[i])));
    }
    assert_false(painting->is_possible);
    assert_true(painting->is_wrong[corner->facelets[0]] && painting->is_wrong[corner->facelets[1]]);
    hidden_app_assert_says(&app, "red");
    hidden_app_tap_text(&app, "Undo");
    assert_true(painting->is_possible);
    assert_int_equal(partial_polyhedron_missing(&painting->entry.partial), 29);
    app_destroy(&app);
}

static void type_faces(App *app, const char *colors) {
    for (; *colors; colors++) {
        for (size_t i = 0; i < tab_model(app->tabs.shown)->facelets_per_face; i++) {
            hidden_app_press_in_panel(app, (Key)*colors);
        }
    }
}

static void the_painter_names_the_faces_and_knows_a_mirror_image(void **state) {
    (void)state;
    App app;
    free(begin_entering(&app, "pyraminx", ""));
    hidden_app_assert_says(&app, "Bottom");
    hidden_app_press_in_panel(&app, KEY_LEFT);
    hidden_app_assert_says(&app, "To read the bottom");
    hidden_app_press_in_panel(&app, KEY_RIGHT);
    type_faces(&app, "GRBY");
    hidden_app_assert_says(&app, "Two faces may be swapped");
    app_destroy(&app);
}

static void the_help_has_only_the_keys_of_the_shown_puzzle(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "fto", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    help_dialog_open(app.tabs.shown);
    hidden_app_layout(&app);
    Buffer text = hidden_app_all_text(&app);
    assert_contains(text.data, "S first");
    assert_null(strstr(text.data, "T first"));
    assert_null(strstr(text.data, "++"));
    buffer_free(&text);
    app_destroy(&app);
}

// The net is among the controls, with a camera of its own.
static vec2s pixel_on_net(const App *app, int32_t facelet) {
    const Scene *scene = &app->host.ui.scene;
    const Shape *shape = scene->shapes.items;
    while (shape->pick != pick_of_cell(facelet)) {
        assert_true(++shape < scene->shapes.items + scene->shapes.count);
    }
    return camera_project(scene_camera_of(scene, shape), shape->pose.origin);
}

static void a_tap_on_the_net_paints_the_sticker_that_is_drawn_there(void **state) {
    (void)state;
    App app;
    free(begin_entering(&app, "pyraminx", ""));
    const PolyhedronPainting *painting = &polyhedron_data(app.tabs.shown)->painting;
    hidden_app_tap_text(&app, "Blue");
    for (int32_t facelet = 0; facelet < 36; facelet += 5) {
        hidden_app_tap(&app, pixel_on_net(&app, facelet));
        assert_int_equal(painting->entry.partial.colors[facelet], painting->color);
    }
    app_destroy(&app);
}

// The window notes its screen when it draws it.
static bool has_noted_the_screen(const void *unused) {
    (void)unused;
    Settings settings;
    settings_load(&settings);
    const bool is_noted = str_is(str(settings_text(&settings, "screen", "")), "pyraminx entry");
    settings_free(&settings);
    return is_noted;
}

// The window opens again on the same screen, with its cursor after the last sticker.
static void unfinished_stickers_survive_a_restart(void **state) {
    driver_open(*state, ARGS("-p", "pyraminx"));
    driver_press("F7");
    driver_type("bbbbggggg"
                "rrrr");
    await_condition(has_noted_the_screen, NULL);
    driver_quit(*state);
    driver_reopen(*state, NULL);
    driver_type("bbbbb"
                "ggggrrrrr"
                "yyyyyyyyy\n");
    driver_await_state(ARGS("-p", "pyraminx", "U"));
    driver_quit(*state);
}

static void a_puzzle_without_a_solver_is_scrambled_and_says_so(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "megaminx", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_click(&app, "Solve");
    hidden_app_assert_says(&app, "There is no solver");
    hidden_app_click(&app, "Scramble");
    assert_contains(app.tabs.shown->game.committed.setup.data, "D");
    assert_false(polyhedron_is_solved(shown_polyhedron(app.tabs.shown)));
    hidden_app_press_in_panel(&app, PAINTING_KEY.key);
    assert_false(polyhedron_painting_is_on(app.tabs.shown));
    app_destroy(&app);
}

// The moves join the setup, where R is another corner.
static void moves_in_another_notation_than_the_setup_are_solved(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "skewb", "r' R r R'", DRIVER_WIDTH, DRIVER_HEIGHT);
    Tab *tab = app.tabs.shown;
    Document edited = document_clone(game_document(&tab->game));
    buffer_set(&edited.setup, str("R U L"));
    tab_change(tab, &edited);
    hidden_app_layout(&app);
    hidden_app_click(&app, "Solve");
    hidden_app_click_last(&app, "In the fewest moves, one at a time");
    finish_job(&app);
    assert_true(polyhedron_data(tab)->guide.is_open);
    assert_true(polyhedron_is_solved(
        (const Polyhedron *)timeline_state(&tab->game.timeline, tab->game.timeline.moves.count)));
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_drags_each_puzzle_and_the_text_gets_the_move),
        cmocka_unit_test(the_pad_has_tips_other_sides_and_scramble_moves),
        cmocka_unit_test(keys_keep_to_the_notation_of_the_text),
        cmocka_unit_test(a_typed_puzzle_is_solved_move_by_move_however_it_is_held),
        cmocka_unit_test(a_tap_paints_and_an_impossible_piece_is_marked),
        cmocka_unit_test(a_tap_on_the_net_paints_the_sticker_that_is_drawn_there),
        cmocka_unit_test(the_painter_names_the_faces_and_knows_a_mirror_image),
        cmocka_unit_test(the_help_has_only_the_keys_of_the_shown_puzzle),
        TEST_IN_NEW_HOME(unfinished_stickers_survive_a_restart),
        cmocka_unit_test(a_puzzle_without_a_solver_is_scrambled_and_says_so),
        cmocka_unit_test(moves_in_another_notation_than_the_setup_are_solved),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
