// The cube's masks in the window go by how it is held, and by the colour that is being solved.
#include "puzzles/cube/panel/masks/mask_editor.h"
#include "puzzles/cube/panel/masks/mask_groups.h"
#include "puzzles/cube/panel/panel_data.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"

enum { WIDTH = 1280, HEIGHT = 1200 };

static void choose_mask(App *app, const char *stage) {
    hidden_app_click(app, "Settings");
    hidden_app_click(app, "Masks");
    hidden_app_click(app, stage);
}

static const char *mask_of(App *app) {
    return buffer_str(&tab_frame(app->tabs.shown).document->extras[CUBE_MASK]).data;
}

// The stickers that the mask shows on the cube on screen.
static Buffer shown_stickers(App *app) {
    const Cube *cube = shown_cube(app->tabs.shown);
    Mask mask;
    assert_true(mask_read(str(mask_of(app)), cube->geometry->size, &mask, NULL));
    Buffer letters = {0};
    for (size_t i = 0; i < cube->geometry->facelet_count; i++) {
        buffer_add_char(&letters,
                        MASK_LETTERS[mask_visibility(&mask, cube->geometry, cube_origin(cube, i))]);
    }
    return letters;
}

static void a_stage_lies_on_the_cube_as_it_is_held_in_every_way(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", WIDTH, HEIGHT);
    choose_mask(&app, "Last slot");
    Buffer upright = shown_stickers(&app);
    for (const char *const *top = ARGS("y4", "x", "x'", "x2", "z", "z'"); *top; top++) {
        tabs_paste(&app.tabs, str(*top));
        for (int i = 0; i < 4; i++) {
            hidden_app_send_key(&app, 'Y', 0);
            hidden_app_send_key(&app, KEY_END, 0);
            Buffer turned = shown_stickers(&app);
            assert_string_equal(turned.data, upright.data);
            buffer_free(&turned);
        }
    }
    buffer_free(&upright);
    app_destroy(&app);
}

static void a_stage_goes_by_the_top_that_the_solver_means(void **state) {
    (void)state;
    static const struct {
        const char *size;
        const char *moves;
        double place;
        const char *mask;
    } CASES[] = {
        {"3", "R U", 2, "oll"},
        {"3", "x2 R U y R'", 4, "oll-x2"},
        {"3", "x2 y R U", 0, "oll-x2"},
        {"4", "z2 Rw U", 3, "oll-x2"},
        {"4", "Rw2 Lw2 U", 3, "oll-x2"},
        {"3", "R U F z2 R", 2, "oll"},
        {"3", "R U F z2 R", 4, "oll-x2"},
        {"3", "x2 r U R' U R U2 r'", 4, "oll-x2"},
        {"3", "x2 M' U M", 2, "oll-x2"},
        {"3", "r U R'", 3, "oll-x'"},
        {"3", "x R' U R' D2 R U' R' D2 R2 x'", 0, "oll"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        App app;
        hidden_app_create(&app, CASES[i].size, CASES[i].moves, WIDTH, HEIGHT);
        playback_jump(&app.tabs.shown->game.playback, CASES[i].place);
        choose_mask(&app, "OLL");
        assert_string_equal(mask_of(&app), CASES[i].mask);
        hidden_app_send_key(&app, KEY_HOME, 0);
        assert_string_equal(mask_of(&app), CASES[i].mask);
        assert_string_equal(app.tabs.shown->game.committed.extras[CUBE_MASK].data, CASES[i].mask);
        app_destroy(&app);
    }
}

static void a_chosen_stage_turns_with_the_next_solve_and_a_given_one_stays(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "x2 R", WIDTH, HEIGHT);
    choose_mask(&app, "OLL");
    hidden_app_send_key(&app, 'N', WITH_CTRL);
    assert_string_equal(mask_of(&app), "oll");
    hidden_app_send_key(&app, KEY_ENTER, 0);
    bound_field_replace_text(app.tabs.shown, str("z2 U"));
    assert_string_equal(mask_of(&app), "oll-x2");
    hidden_app_send_key(&app, KEY_ESCAPE, 0);
    assert_string_equal(mask_of(&app), "oll");
    hidden_app_send_key(&app, 'Z', WITH_CTRL);
    assert_string_equal(mask_of(&app), "oll-x2");
    tabs_paste(&app.tabs, str("{\"format\": \"cubehex\", \"version\": 1, \"puzzle\": \"3x3\","
                              " \"moves\": \"x2 R\", \"mask\": \"pll\"}"));
    hidden_app_send_key(&app, 'U', 0);
    assert_string_equal(mask_of(&app), "pll");
    app_destroy(&app);
}

static void every_stage_is_listed_once(void **state) {
    (void)state;
    assert_int_equal(LISTED_MASK_COUNT, STAGE_COUNT);
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        size_t count = 0;
        for (size_t k = 0; k < LISTED_MASK_COUNT; k++) {
            count += str_is(str(LISTED_MASKS[k].name), STAGES[i].name);
        }
        assert_int_equal(count, 1);
    }
}

// Whether the mask shows the four edges of a colour, which a cross has.
static bool shows_cross(const Tab *tab, Face color) {
    const Mask mask = mask_editor_mask(tab);
    bool is_shown = true;
    for (size_t edge = 1; edge < 9; edge += 2) {
        is_shown &= mask_visibility(&mask, geometry_of(3), 9 * (size_t)color + edge) == SHOWN;
    }
    return is_shown;
}

static void a_mask_goes_to_the_chosen_colour(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "y R", WIDTH, HEIGHT);
    Tab *tab = app.tabs.shown;
    choose_mask(&app, "Cross");
    assert_true(shows_cross(tab, FACE_D));
    hidden_app_click_beside(&app, "Auto", 7 * GRID);
    assert_true(shows_cross(tab, FACE_U) && !shows_cross(tab, FACE_D));
    for (Face color = 0; color < FACE_COUNT; color++) {
        cube_data(tab)->held_mask.color = color;
        hidden_app_click(&app, "Cross");
        assert_true(shows_cross(tab, color));
    }
    hidden_app_click(&app, "Auto");
    assert_true(shows_cross(tab, FACE_D));
    app_destroy(&app);
}

static void a_mask_goes_to_the_colour_that_the_moves_solve(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "", WIDTH, HEIGHT);
    Tab *tab = app.tabs.shown;
    // The moves make a cross on top.
    tabs_paste(&app.tabs, str("Setup: R' D R L D' L' F' D F B D B' F R U\nU' R' F'"));
    choose_mask(&app, "Cross");
    assert_true(shows_cross(tab, FACE_U));
    hidden_app_press(&app, (Key)'N', WITH_CTRL);
    assert_true(shows_cross(tab, FACE_D));
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_lies_on_the_cube_as_it_is_held_in_every_way),
        cmocka_unit_test(a_stage_goes_by_the_top_that_the_solver_means),
        cmocka_unit_test(a_chosen_stage_turns_with_the_next_solve_and_a_given_one_stays),
        cmocka_unit_test(every_stage_is_listed_once),
        cmocka_unit_test(a_mask_goes_to_the_chosen_colour),
        cmocka_unit_test(a_mask_goes_to_the_colour_that_the_moves_solve),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
