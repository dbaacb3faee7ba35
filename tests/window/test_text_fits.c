// At each size of the window, no text of the cube's modes and screens, or of a board, is cut short,
// outside the window or on top of another.
#include "puzzles/cube/cases/library.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/rules.h"
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/graphics/timer_user.h"
#include "support/test.h"

static const int SIZES[][2] = {{1280, 800}, {800, 600}, {1920, 1080}, {PHONE_WIDTH, 800}};

static const char SCRAMBLE[] = "D2 F' R2 U2 B' L2 F D2 R2 F2 U' L' B D R' F2 U2 L D' B2";

// The parts of labels that can be seen, in pixels.
typedef ARRAY(Rect) SeenTexts;

static void assert_text_is(const App *app, bool holds, Str text, const char *fault) {
    if (!holds) {
        fail_msg("at %dx%d, \"%.*s\" is %s", app->metrics.width, app->metrics.height,
                 (int)text.length, text.data, fault);
    }
}

// From the top of its capitals to its baseline.
static Rect rect_of_label(App *app, const ScenePart *part, const Shape *shape, Str text) {
    const Label *label = &shape->label;
    const float size = label->size * app->host.ui.scale;
    const float width = size * fonts_width(app->host.ui.fonts, label->face, text);
    const vec2s anchor = camera_project(&part->camera, shape->pose.origin);
    return (Rect){anchor.x - width * (float)label->align / 2, anchor.y - 0.35F * size, width,
                  0.7F * size};
}

// Only what scrolls may be above or below its clip. The guide shows a long step a part at a time,
// with an ellipsis of its own, and so has the button for the next page of a pad.
static void check_label(App *app, const ScenePart *part, const Shape *shape, SeenTexts *seen) {
    const Str text = str_span(buffer_str(&app->host.ui.scene.text), shape->label.text);
    const Rect window = {0, 0, (float)app->metrics.width, (float)app->metrics.height};
    const Rect rect = rect_of_label(app, part, shape, text);
    const Rect shown = rect_intersect(rect, rect_intersect(part->clip, window));
    const bool scrolls = part->clip.height < window.height;
    const bool goes_on = app->tabs.shown->rules == &CUBE_RULES &&
                         cube_data(app->tabs.shown)->guide.page == GUIDE_STEPS && str_is(text, "…");
    const bool turns_page = app->tabs.shown->panel->puzzle_count > 0 &&
                            tab_has_pad(app->tabs.shown) && shape->label.face == TYPE_MONO &&
                            text.length <= sizeof "DBR …" && str_contains(text, " …");
    assert_text_is(app, goes_on || turns_page || !str_contains(text, "…"), text, "cut short");
    if (rect.width == 0 || (scrolls && shown.height <= 0)) {
        return;
    }
    assert_text_is(app, shown.width > rect.width - 1 && (scrolls || shown.height > rect.height - 1),
                   text, "outside the window or its area");
    for (size_t i = 0; i < seen->count; i++) {
        const Rect shared = rect_intersect(shown, seen->items[i]);
        assert_text_is(app, shared.width < 1 || shared.height < 1, text, "on top of another text");
    }
    ARRAY_PUSH(seen, shown);
}

static void assert_text_fits(App *app) {
    hidden_app_send_pointer(app, EVENT_MOVE, (vec2s){{-1, -1}}); // so that there is no tooltip
    hidden_app_layout(app);
    const Scene *scene = &app->host.ui.scene;
    SeenTexts seen = {0};
    for (size_t i = 0; i < scene->parts.count; i++) {
        const ScenePart *part = &scene->parts.items[i];
        const bool is_on_top = !app->host.dialog.layout || part->depth <= -LAYER_DIALOG;
        for (size_t k = part->first; is_on_top && k < part->first + part->count; k++) {
            if (scene->shapes.items[k].kind == SHAPE_LABEL) {
                check_label(app, part, &scene->shapes.items[k], &seen);
            }
        }
    }
    assert_true(seen.count > 0);
    ARRAY_FREE(&seen);
}

// It goes from the bottom up, since what is out of sight is not drawn.
static void assert_all_fits(App *app, Scroll *scroll) {
    enum { STEP = 25 * GRID };
    hidden_app_layout(app);
    for (int page = (int)scroll->content_height / STEP; page >= 0; page--) {
        scroll->offset = (float)(page * STEP);
        assert_text_fits(app);
    }
}

static Tab *open_mode(App *app, const int *size, const char *moves, TwistyMode mode) {
    hidden_app_create(app, "3", moves, size[0], size[1]);
    app->host.ui.is_touch = size[0] == PHONE_WIDTH;
    app->host.sheet = (ControlSheet){.is_open = true, .openness = 1};
    twisty_data(app->tabs.shown)->mode = mode;
    hidden_app_layout(app);
    return app->tabs.shown;
}

static void the_solve_mode_fits(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        Tab *tab = open_mode(&app, SIZES[i], "", MODE_SOLVE);
        assert_all_fits(&app, &tab->panel_scroll);
        tabs_paste(&app.tabs, str(SCRAMBLE));
        playback_jump(&tab->game.playback, (double)tab->game.timeline.moves.count);
        hidden_app_layout(&app);
        SearchSection *search = &cube_data(tab)->search;
        job_wait(&search->job.job);
        app_poll_jobs(&app);
        assert_int_equal(search->job.answers.count, FACE_COUNT);
        search->form.shows_options = true;
        assert_all_fits(&app, &tab->panel_scroll);
        search->form.lists_goals = true;
        assert_all_fits(&app, &tab->panel_scroll);
        cube_data(tab)->asks_method = true;
        assert_text_fits(&app);
        app_destroy(&app);
    }
}

// Scrolls until the text is in the middle of what a small window shows of the panel.
static void click_in_panel(App *app, const char *text) {
    Scroll *scroll = &app->tabs.shown->panel_scroll;
    for (; !hidden_app_has_text(app, text); hidden_app_layout(app)) {
        assert_true(scroll->offset < scroll->content_height - (float)app->metrics.height / 4);
        scroll->offset += 10 * GRID;
    }
    scroll->offset += hidden_app_pixel_of_text(app, text).y - 0.7F * (float)app->metrics.height;
    hidden_app_layout(app);
    hidden_app_click(app, text);
}

static void the_other_twisty_puzzles_fit(void **state) {
    (void)state;
    enum { SETTINGS_PAGES = 3 };
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        open_mode(&app, SIZES[i], "", MODE_MOVES);
        for (Tab *tab = app.tabs.items; tab < app.tabs.items + app.tabs.count; tab++) {
            if (tab->panel->puzzle_count == 0) {
                continue;
            }
            TwistyData *data = twisty_data(tab);
            tabs_show(&app.tabs, tab);
            data->moves.open_folds = UINT32_MAX;
            assert_all_fits(&app, &tab->panel_scroll);
            data->mode = MODE_CASES;
            assert_all_fits(&app, &tab->panel_scroll);
            data->shows_settings = true;
            for (size_t page = 0; page < SETTINGS_PAGES; page++) {
                data->settings_page = page;
                assert_all_fits(&app, &tab->panel_scroll);
            }
        }
        command_run(&app, COMMAND_PUZZLE);
        assert_all_fits(&app, &app.host.dialog.scroll);
        app_destroy(&app);
    }
}

static void the_cases_mode_fits(void **state) {
    (void)state;
    static const char *const PLAYED[CASE_SET_COUNT] = {"12", "2", "Na", "Antisune", "Ua"};
    write_file("mine.csv", str("name,alg\nUFR-RDF-FDL,R U\nA name that needs several cells,R F\n"
                               "UF UB DF,R D\nH,R B\n"));
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        Tab *tab = open_mode(&app, SIZES[i], "", MODE_CASES);
        for (size_t set = 0; set < CASE_SET_COUNT; set++) {
            hidden_app_click(&app, CASE_SETS[set].title);
            click_in_panel(&app, PLAYED[set]);
            assert_true(tab->sample.is_shown);
            assert_all_fits(&app, &tab->panel_scroll);
        }
        app_handle_event(&app, &(Event){.kind = EVENT_DROP, .path = "mine.csv"});
        assert_all_fits(&app, &tab->panel_scroll);
        assert_true(hidden_app_has_text(&app, "UFR-RDF-FDL"));
        app_destroy(&app);
    }
}

static void assert_timer_fits(App *app) {
    timer_user_enter(app);
    const char *const inputs[] = {"Typed", "On screen",
                                  hidden_app_has_text(app, "Real") ? "Real" : "Real puzzle"};
    timer_user_solve(app, 754.32);
    timer_user_solve(app, 61.5);
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        hidden_app_click(app, inputs[i]);
        assert_text_fits(app);
    }
    timer_user_start(app);
    timer_user_send(app, 3725, (Event){.kind = EVENT_EXPOSE});
    assert_true(hidden_app_has_text(app, ":"));
    assert_text_fits(app);
    hidden_app_send_key(app, KEY_ESCAPE, 0);
}

static void the_timer_fits(void **state) {
    driver_use_new_home(state);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        open_mode(&app, SIZES[i], "", MODE_MOVES);
        for (Tab *tab = app.tabs.items; tab < app.tabs.items + app.tabs.count; tab++) {
            if (tab->panel->twisty) {
                tabs_show(&app.tabs, tab);
                assert_timer_fits(&app);
            }
        }
        app_destroy(&app);
    }
}

static void assert_guide_fits(App *app, SolveChoice choice) {
    Tab *tab = app->tabs.shown;
    Guide *guide = &cube_data(tab)->guide;
    guide_go_to(tab, 0);
    solving_guide(tab, choice);
    search_job_finish_now(tab);
    guide_show_page(tab, GUIDE_NOTATION);
    hidden_app_press_in_panel(app, (Key)'Y');
    assert_all_fits(app, &guide->notation.scroll);
    guide_show_page(tab, GUIDE_STEPS);
    assert_true(guide->steps.stages.count > 3);
    for (size_t move = 0; move <= tab->game.timeline.moves.count; move++) {
        guide_go_to(tab, move);
        assert_text_fits(app);
    }
    guide->lists_stages = true;
    assert_all_fits(app, &guide->scroll);
}

static void every_move_of_the_guide_fits(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        Tab *tab = open_mode(&app, SIZES[i], "", MODE_SOLVE);
        Document document = document_clone(game_document(&tab->game));
        document_add_setup(&document, str(SCRAMBLE));
        tab_change(tab, &document);
        assert_guide_fits(&app, SOLVE_BEGINNER);
        assert_guide_fits(&app, SOLVE_CFOP);
        app_destroy(&app);
    }
}

static void assert_entry_fits(App *app, int size, const char *letters) {
    Painting *painting = painting_of(app->tabs.shown);
    painting_begin(painting, size);
    for (; *letters; letters++) {
        assert_text_fits(app);
        hidden_app_press_in_panel(app, (Key)*letters);
    }
    assert_all_fits(app, &painting->message_scroll);
}

static void entering_a_cube_fits(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        App app;
        painting_enter(open_mode(&app, SIZES[i], "", MODE_SOLVE));
        assert_entry_fits(&app, 3, "DLFDURRUUFBRURURBUDFLRFBBRDLDBDDLBRRLBFDLFLFDUFFLBLBUU");
        assert_entry_fits(&app, 3, "DLFDURRFUFBRURURBUDULRFBBRDLDBDDLBRRLBFDLFLFDUFFLBLBUU");
        assert_true(hidden_app_has_text(&app, "Try another"));
        assert_entry_fits(&app, 2, "WWWGWRRRGRGGYYYYOOOOBBBB");
        app_destroy(&app);
    }
}

static void assert_board_fits(App *app) {
    Tab *tab = app->tabs.shown;
    for (int open = 0; open < 2; open++) {
        app->host.sheet = (ControlSheet){.is_open = open, .openness = (float)open};
        hidden_app_press(app, KEY_END, 0);
        assert_all_fits(app, &tab->panel_scroll);
        hidden_app_press(app, KEY_HOME, 0);
        assert_all_fits(app, &tab->panel_scroll);
    }
    hidden_app_press(app, 'N', WITH_CTRL);
    assert_all_fits(app, &app->host.dialog.scroll);
}

static void a_board_fits_with_its_result_and_its_new_game_dialog(void **state) {
    (void)state;
    static const BoardGame GAMES[] = {{.puzzle = "trigon", .options = "players=2"},
                                      {.puzzle = "checkers", .options = "players=6"},
                                      {.puzzle = "hex2048", .options = "mode=slide rings=1"}};
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        Document played = board_game_create(GAMES[game], NULL);
        for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
            App app;
            Document document = document_clone(&played);
            board_game_launch(&app, &document, SIZES[i][0], SIZES[i][1], false);
            app.host.ui.is_touch = SIZES[i][0] == PHONE_WIDTH;
            assert_board_fits(&app);
            app_destroy(&app);
        }
        document_free(&played);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solve_mode_fits),
        cmocka_unit_test(the_other_twisty_puzzles_fit),
        cmocka_unit_test(the_cases_mode_fits),
        cmocka_unit_test(the_timer_fits),
        cmocka_unit_test(every_move_of_the_guide_fits),
        cmocka_unit_test(entering_a_cube_fits),
        cmocka_unit_test(a_board_fits_with_its_result_and_its_new_game_dialog),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
