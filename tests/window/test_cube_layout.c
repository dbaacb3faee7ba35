// The cube's modes, its editor and its folded sections, at every size of the window.
#include "puzzles/cube/panel/panel_data.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "window/twisty/moves/alg_stats.h"

enum { WIDTH = 1280, HEIGHT = 800 };

static const char LESSON[] = "x2 R U // The white and green edge is in the top layer, at the back. "
                             "Turn it over its own centre, and then turn that face twice.\n"
                             "y (R U R' U')3 // corner\n"
                             "[R, U] F";

static Tab *open_cube(App *app, const char *moves, int width, int height) {
    hidden_app_create(app, "3", moves, width, height);
    app->host.ui.is_touch = width == PHONE_WIDTH;
    hidden_app_layout(app);
    return app->tabs.shown;
}

static void the_cube_stays_where_it_is_in_every_mode(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_cube(&app, LESSON, WIDTH, HEIGHT);
    const Rect viewport = app.host.viewport.rect;
    for (const char *const *name = ARGS("Solve", "Cases", "Settings", "Moves"); *name; name++) {
        hidden_app_click(&app, *name);
        assert_same_viewport(&app, viewport);
        assert_true(hidden_app_says(&app, "[R, U]"));
    }
    hidden_app_press(&app, (Key)'2', WITH_CTRL);
    hidden_app_press(&app, (Key)',', WITH_CTRL);
    assert_true(hidden_app_has_text(&app, "Masks"));
    hidden_app_press(&app, (Key)',', WITH_CTRL);
    assert_false(hidden_app_has_text(&app, "Masks"));
    assert_int_equal(twisty_data(tab)->mode, MODE_SOLVE);
    app_destroy(&app);
}

static void write_banner(Tab *tab, Buffer *out) {
    (void)tab;
    buffer_add(out, str("A banner"));
}

static void a_banner_or_a_long_message_leaves_the_puzzle_where_it_is(void **state) {
    (void)state;
    static const int WIDTHS[] = {WIDTH, PHONE_WIDTH};
    for (size_t i = 0; i < COUNT_OF(WIDTHS); i++) {
        App app;
        hidden_app_create(&app, "checkers", "", WIDTHS[i], HEIGHT);
        const Rect viewport = app.host.viewport.rect;
        Tab *tab = app.tabs.shown;
        const Panel *own = tab->panel;
        Panel announcing = *own;
        announcing.write_banner = write_banner;
        tab->panel = &announcing;
        host_say(&app.host, TONE_ERROR, "%s %s", LESSON, LESSON);
        hidden_app_layout(&app);
        assert_true(hidden_app_says(&app, "A banner"));
        assert_same_viewport(&app, viewport);
        app_destroy(&app);
    }
}

static void the_inspector_the_counts_and_the_tools_start_folded(void **state) {
    (void)state;
    App app;
    Tab *tab = open_cube(&app, "R U", WIDTH, HEIGHT);
    tab->overlay.hovered = pick_of_cell(0);
    hidden_app_layout(&app);
    assert_false(hidden_app_says(&app, "Matrix") || hidden_app_says(&app, "Order") ||
                 hidden_app_says(&app, "Invert"));
    hidden_app_click(&app, "Piece inspector");
    tab->overlay.hovered = pick_of_cell(0);
    hidden_app_layout(&app);
    assert_true(hidden_app_pixel_of_text(&app, "Twist").y < HEIGHT);
    hidden_app_click(&app, "Rewrite and share");
    hidden_app_click(&app, "Invert");
    assert_string_equal(tab->game.committed.moves.data, "U' R'");
    hidden_app_click(&app, "Rewrite and share");
    assert_false(hidden_app_says(&app, "Invert"));
    app_destroy(&app);
}

static void assert_cursor(const Tab *tab, size_t cursor) {
    assert_int_equal(playback_cursor(&tab->game.playback), cursor);
}

static void the_cube_follows_the_caret(void **state) {
    (void)state;
    App app;
    Tab *tab = open_cube(&app, "R U\n[F, D] L\nB", WIDTH, HEIGHT);
    hidden_app_press(&app, KEY_HOME, 0);
    hidden_app_press(&app, KEY_ENTER, 0);
    assert_cursor(tab, 0);
    hidden_app_press(&app, KEY_HOME, WITH_CTRL);
    hidden_app_press(&app, KEY_RIGHT, 0);
    assert_cursor(tab, 1);
    hidden_app_press(&app, KEY_DOWN, 0);
    assert_cursor(tab, 2);
    hidden_app_press(&app, KEY_END, 0);
    assert_cursor(tab, 7);
    app_handle_event(&app, &(Event){EVENT_CHARACTER, .character = 'M'});
    hidden_app_layout(&app);
    assert_cursor(tab, 8);
    assert_int_equal(tab->game.timeline.moves.count, 9);
    hidden_app_press(&app, KEY_ESCAPE, 0);
    assert_int_equal(tab->game.timeline.moves.count, 8);
    app_destroy(&app);
}

static void the_margin_counts_the_turns_of_each_line(void **state) {
    (void)state;
    App app;
    const Tab *tab = open_cube(&app, LESSON, WIDTH, HEIGHT);
    assert_true(hidden_app_says(&app, " 2 12 5 "));
    assert_float_equal(hidden_app_pixel_of_text(&app, "12").y,
                       hidden_app_pixel_of_text(&app, "// corner").y, 1);
    hidden_app_press(&app, KEY_ENTER, 0);
    bound_field_replace_text(app.tabs.shown, str("R U Q"));
    hidden_app_layout(&app);
    assert_true(tab->moves.has_error);
    assert_false(hidden_app_has_text(&app, "12"));
    app_destroy(&app);
}

static void a_long_comment_has_rows_of_its_own(void **state) {
    (void)state;
    App app;
    Tab *tab = open_cube(&app, LESSON, WIDTH, HEIGHT);
    const TextField *field = &tab->moves.text;
    assert_true(str_is(str_span(text_field_text(field), field->rows.items[0]), "x2 R U "));
    for (size_t row = 0; row < field->rows.count; row++) {
        const Span span = field->rows.items[row];
        assert_true(text_field_x_of(field, row, span.end - 1) <= field->rows_width);
        for (size_t offset = span.start; offset < span.end; offset++) {
            assert_int_equal(text_field_offset_at(field, row, text_field_x_of(field, row, offset)),
                             offset);
        }
    }
    app_destroy(&app);
}

static void a_phone_shows_the_modes_and_keys_for_a_finger(void **state) {
    (void)state;
    App app;
    open_cube(&app, "", PHONE_WIDTH, HEIGHT);
    const float pitch =
        hidden_app_pixel_of_text(&app, "L").x - hidden_app_pixel_of_text(&app, "R").x;
    assert_true(pitch >= 48);
    hidden_app_tap_text(&app, "Solve");
    hidden_app_wait(&app);
    assert_true(hidden_app_pixel_of_text(&app, "Teach me").y <
                hidden_app_pixel_of_text(&app, "Moves").y);
    hidden_app_tap_text(&app, "Moves");
    hidden_app_wait(&app);
    assert_true(hidden_app_has_text(&app, "Wide"));
    app_destroy(&app);
}

// Scrolls through the panel, since what is out of sight is not drawn.
static void assert_nothing_is_cut_short(App *app) {
    Scroll *scroll = &app->tabs.shown->panel_scroll;
    hidden_app_wait(app);
    for (int page = 0; (float)(page * 20 * GRID) < scroll->content_height; page++) {
        scroll->offset = (float)(page * 20 * GRID);
        hidden_app_layout(app);
        Buffer text = hidden_app_all_text(app);
        if (str_contains(buffer_str(&text), "…")) {
            fail_msg("at a width of %d, text is cut short in: %s", app->metrics.width, text.data);
        }
        buffer_free(&text);
    }
}

static void no_text_is_cut_short_at_any_size(void **state) {
    (void)state;
    static const int SIZES[][2] = {
        {WIDTH, HEIGHT}, {800, 600}, {1920, 1080}, {PHONE_WIDTH, HEIGHT}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        Tab *tab = open_cube(&app, "", SIZES[i][0], SIZES[i][1]);
        assert_nothing_is_cut_short(&app);
        tabs_paste(&app.tabs, str(LESSON));
        CubePanelData *data = cube_data(tab);
        app.host.sheet.is_open = true;
        data->twisty.moves.open_folds = UINT32_MAX;
        assert_nothing_is_cut_short(&app);
        data->twisty.shows_settings = true;
        for (data->twisty.settings_page = 0; data->twisty.settings_page < 3;
             data->twisty.settings_page++) {
            assert_nothing_is_cut_short(&app);
        }
        app_destroy(&app);
    }
}

// Its text has never been wrapped into rows before. The window is a phone on its side.
static void a_move_field_may_first_appear_under_the_pointer(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "R2", HEIGHT, PHONE_WIDTH);
    const vec2s field = hidden_app_pixel_of_text(&app, "R2");
    app_destroy(&app);
    hidden_app_create(&app, "checkers", "", HEIGHT, PHONE_WIDTH);
    hidden_app_send_pointer(&app, EVENT_MOVE, field);
    tabs_paste(&app.tabs, str("{\"format\": \"cubehex\", \"version\": 1, \"puzzle\": \"3x3\", "
                              "\"moves\": \"R2\"}"));
    hidden_app_layout(&app);
    assert_int_equal(app.host.ui.pointer_shape, POINTER_HAND);
    app_destroy(&app);
}

static void pieces_are_named_as_they_are_seen(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "x2 y U", WIDTH, 1200);
    hidden_app_click(&app, "Counts, order and cycles");
    const AlgStats *stats = twisty_data(app.tabs.shown)->stats;
    assert_string_equal(stats->cycles[PIECE_CORNER].value.data, "(UFR UFL UBL UBR) ");
    assert_string_equal(stats->cycles[PIECE_EDGE].value.data, "(UF UL UB UR) ");
    tab_new_game(app.tabs.shown, cube_options(4));
    tabs_paste(&app.tabs, str("Rw Lw' U"));
    hidden_app_send_key(&app, KEY_END, 0);
    hidden_app_layout(&app);
    assert_string_equal(stats->cycles[PIECE_CORNER].value.data, "(UFR UFL UBL UBR) ");
    hidden_app_click(&app, "Counts, order and cycles");
    hidden_app_click(&app, "Piece inspector");
    tab_new_game(app.tabs.shown, cube_options(3));
    tabs_paste(&app.tabs, str("z y U"));
    hidden_app_send_key(&app, KEY_END, 0);
    hidden_app_layout(&app);
    hidden_app_send_pointer(&app, EVENT_MOVE, hidden_app_pixel_of_pick(&app, pick_of_cell(7)));
    hidden_app_layout(&app);
    Buffer text = hidden_app_all_text(&app);
    assert_contains(text.data, " 0  0 -1  0  1  0  1  0  0 Matrix At UF Home UR Twist none");
    buffer_free(&text);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cube_stays_where_it_is_in_every_mode),
        cmocka_unit_test(a_banner_or_a_long_message_leaves_the_puzzle_where_it_is),
        cmocka_unit_test(the_inspector_the_counts_and_the_tools_start_folded),
        cmocka_unit_test(the_cube_follows_the_caret),
        cmocka_unit_test(the_margin_counts_the_turns_of_each_line),
        cmocka_unit_test(a_long_comment_has_rows_of_its_own),
        cmocka_unit_test(a_phone_shows_the_modes_and_keys_for_a_finger),
        cmocka_unit_test(no_text_is_cut_short_at_any_size),
        cmocka_unit_test(a_move_field_may_first_appear_under_the_pointer),
        cmocka_unit_test(pieces_are_named_as_they_are_seen),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
