// The guide: its words, the pieces that it lights, its steps and its buttons.
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/position.h"
#include "support/cubes.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/graphics/state_files.h"
#include "support/test.h"

static const char SCRAMBLE[] = "D2 F' R2 U2 B' L2 F D2 R2 F2 U' L' B D R' F2 U2 L D' B2";

static void await_search(App *app) {
    job_wait(&app->host.search.job);
    app_poll_jobs(app);
    hidden_app_layout(app);
}

static void open_solve_mode(App *app, const char *size, const char *moves, int width, int height) {
    hidden_app_create(app, size, moves, width, height);
    hidden_app_click(app, "Solve");
    hidden_app_wait(app);
}

static void open_guide(App *app, const char *size, const char *setup, const char *moves) {
    hidden_app_create(app, size, moves, DRIVER_WIDTH, DRIVER_HEIGHT);
    Tab *tab = app->tabs.shown;
    Document document = document_clone(game_document(&tab->game));
    document_add_setup(&document, str(setup));
    tab_change(tab, &document);
    guide_open(tab, GUIDE_STEPS);
    hidden_app_layout(app);
}

static void click_and_wait(App *app, const char *text) {
    hidden_app_click(app, text);
    hidden_app_wait(app);
    playback_jump(&app->tabs.shown->game.playback, app->tabs.shown->game.playback.goal);
    hidden_app_layout(app);
}

// What a person does on reading the words, worked out by hand.
static const char *const MEANINGS[][2] = {
    {"right side up, away from you", "R"},
    {"right side down, towards you", "R'"},
    {"right side half way round", "R2"},
    {"left side down, towards you", "L"},
    {"left side up, away from you", "L'"},
    {"left side half way round", "L2"},
    {"top layer so that its front goes left", "U"},
    {"top layer so that its front goes right", "U'"},
    {"top layer half way round", "U2"},
    {"bottom layer so that its front goes right", "D"},
    {"bottom layer so that its front goes left", "D'"},
    {"bottom layer half way round", "D2"},
    {"front side so that its top goes right", "F"},
    {"front side so that its top goes left", "F'"},
    {"front side half way round", "F2"},
    {"back side so that its top goes left", "B"},
    {"back side so that its top goes right", "B'"},
    {"back side half way round", "B2"},
};

static const char *center_name(const Cube *cube, Face face) {
    return FACES[cube_color(cube, (size_t)face * 9 + 4)].color_name;
}

// Turns the person's cube as the screen's words say, without a look at the notation.
static void obey_words(const App *app, Buffer *moves) {
    static const char *const TOPS[] = {"", "x", "x2", "x'", "z", "z'"};
    Buffer words = {0};
    const char *meant = NULL;
    for (size_t i = 0; i < COUNT_OF(MEANINGS) && !meant; i++) {
        buffer_resize(&words, 0);
        buffer_printf(&words, "Turn the %s", MEANINGS[i][0]);
        meant = hidden_app_says(app, words.data) ? MEANINGS[i][1] : NULL;
    }
    for (size_t i = 0; i < ORIENTATION_COUNT && !meant; i++) {
        const size_t length = moves->length;
        buffer_printf(moves, " %s y%zu", TOPS[i / 4], i % 4);
        Cube *cube = cube_after(3, moves->data);
        buffer_resize(&words, 0);
        buffer_printf(&words, "Turn the whole cube: %s on top, %s in front",
                      center_name(cube, FACE_U), center_name(cube, FACE_F));
        meant = hidden_app_says(app, words.data) ? "" : NULL;
        buffer_resize(moves, meant ? moves->length : length);
        free(cube);
    }
    assert_non_null(meant);
    buffer_printf(moves, " %s", meant);
    buffer_free(&words);
}

static void the_words_of_a_lesson_alone_solve_the_cube_on_a_phone(void **state) {
    (void)state;
    App app;
    open_solve_mode(&app, "3", SCRAMBLE, 390, 800);
    hidden_app_click(&app, "Teach me");
    await_search(&app);
    hidden_app_click(&app, "Start");
    const Rect viewport = app.host.viewport.rect;
    Buffer moves = {0};
    buffer_add(&moves, str(SCRAMBLE));
    size_t check_count = 0;
    while (!hidden_app_says(&app, "Your cube is solved")) {
        Cube *cube = cube_after(3, moves.data);
        Buffer holding = {0};
        buffer_printf(&holding, " %s on top %s in front", center_name(cube, FACE_U),
                      center_name(cube, FACE_F));
        assert_true(hidden_app_says(&app, holding.data));
        assert_memory_equal(&app.host.viewport.rect, &viewport, sizeof viewport);
        buffer_free(&holding);
        free(cube);
        if (hidden_app_says(&app, "Does your cube look like this?")) {
            check_count++;
            assert_true(hidden_app_says(&app, "I went wrong Yes"));
            click_and_wait(&app, "Yes");
        } else {
            obey_words(&app, &moves);
            click_and_wait(&app, "Next");
        }
    }
    Cube *cube = cube_after(3, moves.data);
    assert_true(cube_is_solved(cube));
    assert_int_equal(check_count, cube_data(app.tabs.shown)->guide.steps.stages.count - 1);
    free(cube);
    buffer_free(&moves);
    assert_true(hidden_app_says(&app, "Scramble it and solve it again"));
    hidden_app_click(&app, "Finish");
    assert_true(hidden_app_has_text(&app, "Enter my cube"));
    app_destroy(&app);
}

static void each_method_solves_the_cube_from_its_own_start(void **state) {
    (void)state;
    static const char *const METHODS[][2] = {
        {"3", "Teach me"}, {"3", "CFOP"}, {"3", "Shortest"}, {"2", "Teach me"}, {"2", "Shortest"}};
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        App app;
        open_solve_mode(&app, METHODS[i][0], "R U2 F' D", DRIVER_WIDTH, DRIVER_HEIGHT);
        Game *game = &app.tabs.shown->game;
        hidden_app_click(&app, METHODS[i][1]);
        await_search(&app);
        assert_string_equal(game->committed.setup.data, "R U2 F' D");
        assert_int_equal(playback_cursor(&game->playback), 0);
        assert_true(cube_is_solved(
            (const Cube *)timeline_state(&game->timeline, game->timeline.moves.count)));
        hidden_app_send_key(&app, 'Z', WITH_CTRL);
        assert_string_equal(game->committed.moves.data, "R U2 F' D");
        assert_int_equal(cube_data(app.tabs.shown)->guide.page, GUIDE_CLOSED);
        app_destroy(&app);
    }
}

static void keys_follow_a_lesson_to_its_end_in_a_real_window(void **state) {
    driver_open(*state, ARGS("--speed", "100", "--setup", "R U F"));
    driver_press("F7");
    Buffer letters = cubehex_output(ARGS("state", "R U F"));
    driver_type(letters.data);
    buffer_free(&letters);
    Buffer lesson = cubehex_output(ARGS("solve", "--method", "beginner", "R U F"));
    driver_press("Return Return");
    state_file_await("cube.cubehex", "White cross"); // before that, there are no moves to copy
    driver_await_moves(lesson.data);
    driver_press("Return");
    for (Str rest = buffer_str(&lesson); rest.length > 0; str_cut(&rest, "\n")) {
        driver_press("Next");
    }
    driver_await_state(ARGS("--setup", "R U F", lesson.data));
    buffer_free(&lesson);
    driver_quit(*state);
}

static void a_stray_key_or_drag_changes_nothing(void **state) {
    (void)state;
    static const Key STRAY[] = {'R', 'X', '2', KEY_TAB, KEY_END, KEY_HOME, KEY_F(5), KEY_F(7)};
    App app;
    open_guide(&app, "3", "U' R'", "R U");
    Tab *tab = app.tabs.shown;
    click_and_wait(&app, "Next");
    for (size_t i = 0; i < COUNT_OF(STRAY); i++) {
        hidden_app_send_key(&app, STRAY[i], 0);
    }
    const vec2s sticker = hidden_app_pixel_of_pick(&app, pick_of_cell(22));
    hidden_app_swipe(&app, sticker, (vec2s){{sticker.x + 150, sticker.y}});
    assert_ptr_equal(app.tabs.shown, tab);
    assert_string_equal(tab->game.committed.moves.data, "R U");
    assert_true(hidden_app_says(&app, "Turn the top layer"));
    click_and_wait(&app, "Back");
    assert_true(hidden_app_says(&app, "Turn the right side up"));
    assert_false(tab->view.has_angle);
    app_destroy(&app);
}

static void assert_lit(App *app, const char *mask, uint64_t outlined) {
    const Frame frame = tab_frame(app->tabs.shown);
    assert_string_equal(frame.document->extras[CUBE_MASK].data, mask);
    assert_int_equal(cube_look(&frame)->outlined, outlined);
}

static void the_named_piece_and_its_place_are_lit(void **state) {
    (void)state;
    enum { U7 = 7, R1 = 10, F1 = 19, L1 = 37 };
    App app;
    open_guide(&app, "3", "F2", "y L2 // Cross: Take the White-Green edge past the red-blue edge.");
    static const char EDGE[] = "ddddxddxd"
                               "ddddddddd"
                               "dxddxdddd"
                               "ddddddddd"
                               "ddddddddd"
                               "ddddddddd";
    assert_lit(&app, EDGE, 1ULL << U7 | 1ULL << F1);
    assert_true(tab_frame(app.tabs.shown).overlay.has_preview);
    click_and_wait(&app, "Next");
    assert_lit(&app, EDGE, 1ULL << 3 | 1ULL << L1);
    app_destroy(&app);

    open_guide(&app, "3", "R2 F2", "F2 R2 // OLL: The yellow edges, then the yellow corners.");
    assert_lit(&app,
               "ddddddddd"
               "ddddxdxxx"
               "ddddxdxxx"
               "xxxxxxxxx"
               "ddddxdxxx"
               "ddddxdxxx",
               0);
    app_destroy(&app);

    // No piece is named, and the first line puts back the edge and the corner of one pair.
    open_guide(&app, "3", "U R U R'", "R U' R' // pair\nU'");
    const Frame frame = tab_frame(app.tabs.shown);
    assert_int_equal(cube_look(&frame)->outlined & (1ULL << 23 | 1ULL << 26 | 1ULL << R1),
                     1ULL << 23 | 1ULL << 26);
    app_destroy(&app);
}

static void lines_are_steps_and_titles_are_stages(void **state) {
    (void)state;
    App app;
    open_guide(&app, "3", "",
               "// only a comment\n(R U)2 // Cross: first\nF # Cross: second\nD\n"
               "[L, B] /* 1st pair */\nR // This has no title, being a sentence: as you see");
    const Guide *guide = &cube_data(app.tabs.shown)->guide;
    const Str text = buffer_str(&app.tabs.shown->game.committed.moves);
    Buffer found = {0};
    for (size_t i = 0; i < guide->steps.steps.count; i++) {
        const GuideStep step = guide->steps.steps.items[i];
        buffer_printf(&found, "%zu %zu-%zu ", step.stage, step.first, step.end);
        buffer_add(&found, str_span(text, step.title));
        buffer_add_char(&found, '/');
        buffer_add(&found, str_span(text, step.reason));
        buffer_add_char(&found, '|');
    }
    assert_text(found, "0 0-4 Cross/first|0 4-5 Cross/second|0 5-6 /|1 6-10 1st pair/|"
                       "1 10-11 /This has no title, being a sentence: as you see|");
    click_and_wait(&app, "1st pair");
    assert_int_equal(playback_cursor(&app.tabs.shown->game.playback), 6);
    app_destroy(&app);
}

static void any_move_of_any_cube_has_words(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"3", "M", "Turn the layer between right and left down, towards you"},
        {"3", "r'", "Turn the 2 right layers down, towards you"},
        {"3", "U3", "Turn the top layer so that its front goes right"},
        {"2", "y", "Turn the whole cube so that its front goes left"},
        {"2", "y", "top front right white on top green in front"},
        {"5", "2L", "Turn layer 2 from the left down, towards you"},
        {"7", "2-3Fw2", "Turn layers 2 to 3 from the front half way round"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        App app;
        open_guide(&app, CASES[i][0], "", CASES[i][1]);
        Buffer text = hidden_app_all_text(&app);
        assert_contains(text.data, CASES[i][2]);
        buffer_free(&text);
        app_destroy(&app);
    }
}

static void a_move_of_the_notation_page_plays_on_a_cube_of_its_own(void **state) {
    (void)state;
    App app;
    open_guide(&app, "3", "U' R'", "R U");
    hidden_app_click(&app, "Notation");
    hidden_app_click(&app, "F'");
    app.host.now += 1;
    assert_true(tab_frame(app.tabs.shown).moment.progress > 0);
    app.host.now += 1;
    Buffer position = {0};
    position_write((const Cube *)tab_frame(app.tabs.shown).moment.before, &position);
    assert_text(cubehex_output(ARGS("state", "F'")), position.data);
    buffer_free(&position);
    hidden_app_click(&app, "Start");
    assert_true(hidden_app_says(&app, "Turn the right side up"));
    app_destroy(&app);
}

static void going_wrong_returns_to_entering_the_cube(void **state) {
    (void)state;
    App app;
    open_guide(&app, "3", "U' R'", "R U");
    hidden_app_click(&app, "I went wrong");
    assert_true(painting_of(app.tabs.shown)->is_on);
    for (int face = 1; face < FACE_COUNT; face++) {
        hidden_app_click(&app, "Next face");
    }
    assert_true(hidden_app_has_text(&app, "Solve this cube"));
    hidden_app_press_in_panel(&app, KEY_ESCAPE);
    assert_true(hidden_app_says(&app, "Turn the right side up"));
    assert_false(painting_is_unfinished(painting_of(app.tabs.shown)));
    app_destroy(&app);
}

static void rotations_in_a_row_are_one_instruction(void **state) {
    (void)state;
    App app;
    open_guide(&app, "3", "", "z2 y R");
    assert_true(
        hidden_app_says(&app, "Before this move, the centres are white on top green in front"));
    assert_true(hidden_app_says(&app, "Turn the whole cube: yellow on top, orange in front"));
    click_and_wait(&app, "Next");
    assert_true(hidden_app_says(&app, "with these centres yellow on top orange in front"));
    app_destroy(&app);
}

static void a_repeat_counts_its_rounds_and_a_double_tap_is_one_move(void **state) {
    (void)state;
    App app;
    open_guide(&app, "3", "", "R U R U R U");
    assert_true(hidden_app_says(&app, "1 of 3 R U "));
    for (int i = 0; i < 2; i++) {
        hidden_app_wait(&app);
        hidden_app_tap_text(&app, "Next");
        hidden_app_tap_text(&app, "Next");
    }
    hidden_app_wait(&app);
    assert_int_equal(playback_cursor(&app.tabs.shown->game.playback), 2);
    app_destroy(&app);
}

static void a_scramble_is_the_setup_and_its_crosses_are_listed(void **state) {
    (void)state;
    App app;
    open_solve_mode(&app, "3", "R", DRIVER_WIDTH, DRIVER_HEIGHT);
    Tab *tab = app.tabs.shown;
    hidden_app_send_key(&app, KEY_F(5), 0);
    hidden_app_layout(&app);
    assert_int_equal(tab->game.timeline.moves.count, 0);
    assert_false(cube_is_solved(shown_cube(tab)));
    hidden_app_await_jobs(&app);
    hidden_app_assert_says(&app, "Cross: 6 answers");
    assert_true(cube_data(tab)->search.list.fits);
    app_destroy(&app);
}

// Its steps are of the moves that the solution replaces.
static void a_solution_that_arrives_closes_the_guide_before_the_next_key(void **state) {
    (void)state;
    App app;
    open_guide(&app, "3", "R", "(U F)20");
    Tab *tab = app.tabs.shown;
    solving_solve(tab);
    job_wait(&app.host.search.job);
    app_poll_jobs(&app);
    assert_int_equal(cube_data(tab)->guide.page, GUIDE_CLOSED);
    hidden_app_send_key(&app, KEY_PAGE_DOWN, 0);
    assert_true(playback_cursor(&tab->game.playback) <= tab->game.timeline.moves.count);
    app_destroy(&app);
}

static void the_stages_keep_their_names_after_practice(void **state) {
    (void)state;
    App app;
    open_guide(&app, "3", "U' R'", "R // First: Turn it.\nU // Second: Turn it.");
    Tab *tab = app.tabs.shown;
    hidden_app_press(&app, KEY_ESCAPE, 0);
    hidden_app_press(&app, '4', WITH_CTRL);
    tab_show_sample(tab, &(Document){.rules = tab->rules, .options = *tab_options(tab)});
    hidden_app_press(&app, '2', WITH_CTRL);
    NamedMovesList stages = {0};
    tab->panel->list_stages(tab, &stages);
    assert_int_equal(stages.count, 2);
    assert_string_equal(stages.items[1].name, "Second");
    ARRAY_FREE(&stages);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_words_of_a_lesson_alone_solve_the_cube_on_a_phone),
        cmocka_unit_test(each_method_solves_the_cube_from_its_own_start),
        cmocka_unit_test(keys_follow_a_lesson_to_its_end_in_a_real_window),
        cmocka_unit_test(a_stray_key_or_drag_changes_nothing),
        cmocka_unit_test(the_named_piece_and_its_place_are_lit),
        cmocka_unit_test(lines_are_steps_and_titles_are_stages),
        cmocka_unit_test(any_move_of_any_cube_has_words),
        cmocka_unit_test(a_move_of_the_notation_page_plays_on_a_cube_of_its_own),
        cmocka_unit_test(rotations_in_a_row_are_one_instruction),
        cmocka_unit_test(a_repeat_counts_its_rounds_and_a_double_tap_is_one_move),
        cmocka_unit_test(going_wrong_returns_to_entering_the_cube),
        cmocka_unit_test(a_scramble_is_the_setup_and_its_crosses_are_listed),
        cmocka_unit_test(a_solution_that_arrives_closes_the_guide_before_the_next_key),
        cmocka_unit_test(the_stages_keep_their_names_after_practice),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
