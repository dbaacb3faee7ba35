// What shares a board's window: messages and trays, the review and the notes, a setup and the menu.
#include "support/graphics/board_games.h"
#include "support/graphics/board_lines.h"
#include "support/graphics/driver.h"
#include "support/test.h"

#include "window/board/review/review_actions.h"

// The place in the order of painting of the last text that has these words.
static size_t painted_at(const App *app, const char *words) {
    const Scene *scene = &app->host.ui.scene;
    size_t found = 0;
    for (size_t part = 0, place = 1; part < scene->parts.count; part++) {
        for (size_t i = 0; i < scene->parts.items[part].count; i++, place++) {
            const Shape *shape = &scene->shapes.items[scene->parts.items[part].first + i];
            if (shape->kind == SHAPE_LABEL &&
                str_contains(str_span(buffer_str(&scene->text), shape->label.text), words)) {
                found = place;
            }
        }
    }
    assert_true(found > 0);
    return found;
}

// With the panel hidden, only its tray names Green.
static void messages_are_painted_over_the_trays(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "trigon", "", 1280, 800);
    app.host.is_panel_hidden = true;
    hidden_app_press(&app, KEY_ENTER, 0);
    hidden_app_type(&app, "t4,t5");
    assert_true(painted_at(&app, "starting cell") > painted_at(&app, "Green"));
    app_destroy(&app);
}

static void the_panel_shows_the_move_that_the_caret_goes_to(void **state) {
    (void)state;
    App app;
    Tab *tab = open_checkers(&app, "4-17 /* First */ 116-103 /* Second */");
    hidden_app_press(&app, KEY_ENTER, 0);
    editor_move(&tab->moves.text.editor, 4, false);
    hidden_app_layout(&app);
    assert_played(tab, "4-17");
    assert_true(hidden_app_has_text(&app, "First"));
    app_destroy(&app);
}

static size_t count_texts(const App *app, const char *words) {
    const Scene *scene = &app->host.ui.scene;
    size_t count = 0;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        count += shape->kind == SHAPE_LABEL &&
                 str_contains(str_span(buffer_str(&scene->text), shape->label.text), words);
    }
    return count;
}

static Tab *open_with_long_comment(App *app, int width, int height) {
    Buffer moves = {0};
    buffer_add(&moves, str("r15 r4 j12 z7 (z12) /*"));
    for (int i = 0; i < 20; i++) {
        buffer_add(&moves, str("A remark\n"));
    }
    buffer_add(&moves, str("*/"));
    hidden_app_create(app, "trigon", moves.data, width, height);
    buffer_free(&moves);
    hidden_app_layout(app);
    return app->tabs.shown;
}

static void a_short_window_has_room_for_the_whole_review_and_a_comment(void **state) {
    (void)state;
    App app;
    Tab *tab = open_with_long_comment(&app, 800, 600);
    review_start(tab);
    board_game_settle(&app);
    hidden_app_press(&app, KEY_END, 0);
    const float list_top = hidden_app_pixel_of_text(&app, "Moves").y - 2 * GRID;
    assert_true(TOP_BAR_HEIGHT + tab->panel_scroll.content_height <= list_top);
    assert_true(count_texts(&app, "A remark") >= 3);
    hidden_app_press(&app, '/', WITH_CTRL);
    assert_true(hidden_app_has_text(&app, "!!"));
    app_destroy(&app);

    open_with_long_comment(&app, 1280, 800);
    assert_true(count_texts(&app, "A remark") >= 8);
    assert_true(hidden_app_has_text(&app, "!!"));
    app_destroy(&app);
}

static void hints_come_before_notes_in_a_short_window(void **state) {
    (void)state;
    App app;
    open_with_long_comment(&app, 800, 600);
    hidden_app_press(&app, KEY_F(6), 0);
    board_game_settle(&app);
    hidden_app_click(&app, "Play");
    assert_int_equal(app.tabs.shown->game.timeline.moves.count, 5);
    app_destroy(&app);
}

static void click_command(App *app, CommandId id) {
    app->host.clicked_command = id;
    hidden_app_layout(app);
}

static void assert_setup(const Tab *tab, const Buffer *wanted, bool is_same) {
    Buffer text = {0};
    assert_true(board_is_away_from_game(tab));
    tab->panel->write_unfinished(tab, &text);
    assert_int_equal(str_equal(buffer_str(&text), buffer_str(wanted)), is_same);
    buffer_free(&text);
}

static void the_menus_undo_takes_back_a_change_of_a_setup_as_its_key_does(void **state) {
    (void)state;
    static const struct {
        const char *puzzle;
        const char *change;
    } BOARDS[] = {{"trigon", "Clear"}, {"checkers", "Reset"}, {"hex2048", "Clear"}};
    for (size_t i = 0; i < 2 * COUNT_OF(BOARDS); i++) {
        App app;
        hidden_app_create(&app, BOARDS[i / 2].puzzle, "", 1280, 800);
        Tab *tab = app.tabs.shown;
        board_game_play_any(tab);
        hidden_app_wait(&app);
        hidden_app_click(&app, "Set up");
        hidden_app_wait(&app);
        Buffer before = {0};
        tab->panel->write_unfinished(tab, &before);
        hidden_app_click(&app, BOARDS[i / 2].change);
        assert_setup(tab, &before, false);
        for (int again = 0; again < 2; again++) {
            if (i % 2) {
                hidden_app_press(&app, 'Z', WITH_CTRL);
            } else {
                click_command(&app, COMMAND_UNDO);
            }
            assert_setup(tab, &before, true);
        }
        click_command(&app, COMMAND_START);
        assert_int_equal(playback_cursor(&tab->game.playback), 1);
        buffer_free(&before);
        app_destroy(&app);
    }
}

static void every_setup_has_the_same_keys_and_escape_loses_no_change(void **state) {
    (void)state;
    for (const char *const *puzzle = ARGS("trigon", "checkers", "hex2048"); *puzzle; puzzle++) {
        App app;
        hidden_app_create(&app, *puzzle, "", 1280, 800);
        Tab *tab = app.tabs.shown;
        hidden_app_click(&app, "Set up");
        hidden_app_press(&app, KEY_DELETE, WITH_SHIFT);
        hidden_app_press(&app, KEY_ESCAPE, 0);
        assert_true(board_is_away_from_game(tab));
        assert_status_has(&app, "Done keeps this position");
        hidden_app_press(&app, 'Z', WITH_CTRL);
        hidden_app_press(&app, 'Z', WITH_CTRL);
        assert_status_has(&app, "There is no change to take back.");
        hidden_app_press(&app, KEY_ESCAPE, 0);
        assert_false(board_is_away_from_game(tab));
        hidden_app_press(&app, 'L', 0);
        assert_true(tab->view.has_labels && hidden_app_has_text(&app, "Labels"));
        app_destroy(&app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_are_painted_over_the_trays),
        cmocka_unit_test(the_panel_shows_the_move_that_the_caret_goes_to),
        cmocka_unit_test(a_short_window_has_room_for_the_whole_review_and_a_comment),
        cmocka_unit_test(hints_come_before_notes_in_a_short_window),
        cmocka_unit_test(the_menus_undo_takes_back_a_change_of_a_setup_as_its_key_does),
        cmocka_unit_test(every_setup_has_the_same_keys_and_escape_loses_no_change),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
