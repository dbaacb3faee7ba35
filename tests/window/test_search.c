// The Search section of the cube's Solve mode: its goals, options, answers and proofs.
#include "os/clock.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/solver/permutation.h"
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"

enum { WIDTH = 1280, HEIGHT = 1200 };
enum { UF_TOP = 7, UR_TOP = 5, URF_TOP_OF_2X2 = 3 };

static const char SCRAMBLE[] = "F2 R' U2 B L' D F U' R2 B' // scramble";

// Proving a solution of this one shortest takes far longer than any test runs.
static const char LONG_SCRAMBLE[] = "D2 F' R2 U B2 L' F D' R B U2 L2 F' D R' U' B L2 D F2 R U' B";

static SearchSection *section_of(const App *app) {
    return &cube_data(app->tabs.shown)->search;
}

static Game *game_of(const App *app) {
    return &app->tabs.shown->game;
}

static const Cube *cube_of(const App *app) {
    return (const Cube *)game_state(game_of(app));
}

static void open_search(App *app, const char *puzzle, const char *moves) {
    hidden_app_create(app, puzzle, moves, WIDTH, HEIGHT);
    hidden_app_click(app, "Solve");
}

static void choose_goal(App *app, const char *title) {
    const Goal *goal = search_form_goal(&section_of(app)->form, app->tabs.shown);
    hidden_app_click(app, goal ? goal->title : "Chosen pieces");
    hidden_app_click_last(app, title);
}

static void search(App *app) {
    hidden_app_click_last(app, "Search");
    hidden_app_await_jobs(app);
}

// By the line under its moves. No other row may have the same.
static void click_answer(App *app, size_t index) {
    const Answer *answer = &section_of(app)->job.answers.items[index];
    Buffer label = {0};
    buffer_printf(&label, "%d move%s", answer->length, answer->length == 1 ? "" : "s");
    if (answer->color != FACE_COUNT) {
        buffer_printf(&label, " · %s", FACES[answer->color].color_name);
    }
    if (answer->part) {
        buffer_printf(&label, " · %s", answer->part);
    }
    hidden_app_click_last(app, label.data);
    buffer_free(&label);
}

static void assert_text_ends_with_answer(const App *app, const char *before, size_t index) {
    Buffer wanted = {0};
    buffer_add(&wanted, str(before));
    answer_write(&section_of(app)->job.answers.items[index], &wanted);
    assert_text(wanted, game_of(app)->committed.moves.data);
}

static bool is_solved_at(const Cube *cube, size_t facelet) {
    const Slot slot = cube->geometry->facelet_slots[facelet];
    return cube->slots[slot].orientation == cube_held(cube);
}

static void assert_cross(const Cube *cube, Face color) {
    for (size_t edge = 1; edge < 9; edge += 2) {
        assert_int_equal(cube_color(cube, FACE_D * (size_t)9 + edge), color);
        assert_true(is_solved_at(cube, FACE_D * (size_t)9 + edge));
    }
}

static void each_colours_cross_replaces_the_last_and_is_undone(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", SCRAMBLE);
    search(&app);
    const Answers *answers = &section_of(&app)->job.answers;
    assert_int_equal(answers->count, FACE_COUNT);
    hidden_app_assert_says(&app, "6 moves · white");
    Buffer before = {0};
    buffer_printf(&before, "%s\n", SCRAMBLE);
    for (size_t i = 0; i < FACE_COUNT; i++) {
        click_answer(&app, i);
        assert_true(game_of(&app)->playback.is_playing);
        assert_cross(cube_of(&app), answers->items[i].color);
        assert_text_ends_with_answer(&app, before.data, i);
    }
    for (size_t i = FACE_COUNT; i-- > 0;) {
        assert_text_ends_with_answer(&app, before.data, i);
        assert_int_equal(section_of(&app)->list.played, i);
        hidden_app_press(&app, 'Z', WITH_CTRL);
    }
    assert_string_equal(game_of(&app)->committed.moves.data, SCRAMBLE);
    buffer_free(&before);
    app_destroy(&app);
}

static void a_low_window_shows_all_six_crosses(void **state) {
    (void)state;
    enum { MOVE_FIELD_TOP = 515 };
    App app;
    hidden_app_create(&app, "3", "", 800, 600);
    tabs_paste(&app.tabs, str("Scramble: U F' L2 R2 D2 B' D2 B' F2 U2 L' B' U L2 F2 U R' D' B'"));
    hidden_app_layout(&app);
    hidden_app_click(&app, "Solve");
    hidden_app_await_jobs(&app);
    hidden_app_assert_says(&app, "Teach me CFOP Shortest");
    const Answer *last = &section_of(&app)->job.answers.items[FACE_COUNT - 1];
    Buffer moves = {0};
    answer_write(last, &moves);
    assert_true(hidden_app_pixel_of_last_text(&app, moves.data).y < MOVE_FIELD_TOP);
    buffer_free(&moves);
    app_destroy(&app);
}

static void answers_are_not_played_on_another_cube(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", "(R U F)3");
    search(&app);
    click_answer(&app, 0);
    hidden_app_press(&app, 'L', 0);
    hidden_app_assert_says(&app, "These are for another position.");
    const uint64_t changes = game_of(&app)->change_count;
    click_answer(&app, 1);
    assert_int_equal(game_of(&app)->change_count, changes);
    hidden_app_press(&app, 'Z', WITH_CTRL);
    click_answer(&app, 1);
    assert_text_ends_with_answer(&app, "(R U F)3 ", 1);
    hidden_app_press(&app, 'N', WITH_CTRL);
    assert_null(section_of(&app)->list.cube);
    assert_false(hidden_app_has_text(&app, "These are for another position."));
    app_destroy(&app);
}

static void an_answer_at_the_cursor_says_what_it_replaced(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", "R U F D L B");
    playback_jump(&game_of(&app)->playback, 3);
    search(&app);
    click_answer(&app, 0);
    assert_text_ends_with_answer(&app, "R U F ", 0);
    hidden_app_assert_says(&app, "That replaced the 3 moves after it.");
    app_destroy(&app);
}

// Returns how many stickers the frame shows plainly. Each must be solved.
static size_t count_bright_stickers(const App *app) {
    const Frame frame = tab_frame(app->tabs.shown);
    Mask mask;
    assert_true(mask_read(buffer_str(&frame.document->extras[CUBE_MASK]), 3, &mask, NULL));
    const Cube *cube = cube_of(app);
    size_t count = 0;
    for (size_t facelet = 0; facelet < cube->geometry->facelet_count; facelet++) {
        const bool is_bright =
            mask_visibility(&mask, cube->geometry, cube_origin(cube, facelet)) == SHOWN;
        assert_true(!is_bright || facelet % 9 == 4 || is_solved_at(cube, facelet));
        count += is_bright;
    }
    return count;
}

static void a_played_answer_shows_the_pieces_that_it_builds(void **state) {
    (void)state;
    static const struct {
        const char *title;
        size_t stickers;
    } CASES[] = {
        {"Cross", 5 + 8}, {"X-cross", 5 + 8 + 5}, {"2x2x2 block", 12}, {"Roux first block", 13}};
    App app;
    open_search(&app, "3", "y F2 R' U2 B L' D F U' R2 B' x");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        choose_goal(&app, CASES[i].title);
        search(&app);
        for (size_t k = 0; k < FACE_COUNT; k++) {
            click_answer(&app, k);
            assert_int_equal(count_bright_stickers(&app), CASES[i].stickers);
            hidden_app_press(&app, 'Z', WITH_CTRL);
        }
    }
    assert_int_equal(game_of(&app)->committed.extras[CUBE_MASK].length, 0);
    app_destroy(&app);
}

static void start_proof(App *app) {
    choose_goal(app, "Solved cube");
    hidden_app_click(app, "Options");
    hidden_app_click(app, "Prove shortest");
    section_of(app)->form.time_step++; // ten minutes, which even a slow machine does not reach
    hidden_app_click_last(app, "Search");
    const QueryJob *job = &section_of(app)->job;
    while (job->finished_length < 2) {
        assert_true(query_job_is_running(job));
        clock_sleep(0.002);
        app_poll_jobs(app);
    }
    hidden_app_layout(app);
}

static void a_running_search_lists_plays_and_is_cancelled(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", LONG_SCRAMBLE);
    start_proof(&app);
    hidden_app_assert_says(&app, "Ruled out up to");
    click_answer(&app, 0);
    assert_true(cube_is_solved(cube_of(&app)));
    hidden_app_click(&app, "Cancel");
    hidden_app_assert_says(&app, "· cancelled");
    hidden_app_await_jobs(&app);
    const Answers *answers = &section_of(&app)->job.answers;
    for (size_t i = 1; i < answers->count; i++) { // a slow machine has had time to improve it
        assert_true(answers->items[i - 1].length < answers->items[i].length);
    }
    hidden_app_press(&app, 'Z', WITH_CTRL);
    click_answer(&app, 0);
    assert_true(cube_is_solved(cube_of(&app)));
    app_destroy(&app);
}

static void a_search_that_follows_a_cancelled_one_has_only_its_own_answers(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", LONG_SCRAMBLE);
    start_proof(&app);
    hidden_app_press(&app, KEY_ESCAPE, 0);
    choose_goal(&app, "Cross");
    search(&app);
    hidden_app_assert_says(&app, "Cross: 6 answers.");
    assert_int_equal(section_of(&app)->job.report.notice_count, 0);
    app_destroy(&app);
}

static void a_new_game_cancels_the_search(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", LONG_SCRAMBLE);
    start_proof(&app);
    hidden_app_press(&app, 'N', WITH_CTRL);
    assert_false(hidden_app_has_text(&app, "Cancel") ||
                 query_job_is_running(&section_of(&app)->job));
    hidden_app_await_jobs(&app);
    app_destroy(&app);
}

static void a_proof_says_that_it_is_one(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", "R2 L2 U2 D2 F2 B2");
    start_proof(&app);
    hidden_app_await_jobs(&app);
    hidden_app_assert_says(&app, "Proven shortest.");
    assert_int_equal(section_of(&app)->job.answers.items[0].length, 6);
    app_destroy(&app);
}

static void options_reach_the_search(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", "R U2 R' U' R U' R' U");
    choose_goal(&app, "Solved cube");
    hidden_app_click(&app, "Options");
    hidden_app_click(&app, "RU");
    hidden_app_click(&app, "Free U turns before and after");
    hidden_app_click_beside(&app, "Answers",
                            WIDTH - 4 * GRID - hidden_app_pixel_of_text(&app, "Answers").x);
    hidden_app_click(&app, "Options");
    hidden_app_assert_says(&app, "Options: RU, 3 answers, free U");
    search(&app);
    hidden_app_assert_says(&app, "3 answers. Click to play. (U') R U R' U R U2 R' 7 moves");
    click_answer(&app, 0);
    assert_true(cube_is_solved(cube_of(&app)));
    app_destroy(&app);
}

static void errors_are_shown_in_words(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", "F");
    choose_goal(&app, "Solved cube");
    hidden_app_click(&app, "Options");
    hidden_app_click(&app, "RU");
    search(&app);
    hidden_app_assert_says(&app, "No number of turns of U and R can solve this position");
    hidden_app_click(&app, "Options: RU");
    hidden_app_click_beside(&app, "Moves", 200);
    app_handle_event(&app, &(Event){EVENT_CHARACTER, .character = 'Q'});
    hidden_app_click_last(&app, "Search");
    assert_true(section_of(&app)->form.move_kinds_field.has_error);
    assert_false(section_of(&app)->job.job.is_running);
    hidden_app_click(&app, "Settings"); // that would hide the field
    hidden_app_assert_says(&app, "Time limit");
    hidden_app_press(&app, KEY_ESCAPE, 0);
    hidden_app_click(&app, "Solved cube");
    hidden_app_press(&app, KEY_ESCAPE, 0);
    assert_false(section_of(&app)->form.lists_goals);
    app_destroy(&app);
}

// Returns the facelet at which the sticker began.
static size_t click_sticker(App *app, size_t facelet) {
    const vec2s pixel = hidden_app_pixel_of_pick(app, pick_of_cell((int32_t)facelet));
    hidden_app_send_pointer(app, EVENT_PRESS, pixel);
    hidden_app_send_pointer(app, EVENT_RELEASE, pixel);
    hidden_app_layout(app);
    return cube_origin(cube_of(app), facelet);
}

static const Cubie *cubie_from(const Cube *cube, size_t origin) {
    const Cubie *cubie = cube->slots;
    while (cubie->home != cube->geometry->facelet_slots[origin]) {
        cubie++;
    }
    return cubie;
}

static void clicked_pieces_are_solved_however_the_cube_is_held(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", "x F2 R' U2 B L' D F U' R2 B' y");
    choose_goal(&app, "Chosen pieces");
    search(&app);
    assert_false(section_of(&app)->is_asked_for);
    const size_t origins[] = {click_sticker(&app, UF_TOP), click_sticker(&app, UR_TOP)};
    search(&app);
    click_answer(&app, 0);
    for (size_t i = 0; i < COUNT_OF(origins); i++) {
        assert_int_equal(cubie_from(cube_of(&app), origins[i])->orientation,
                         cube_held(cube_of(&app)));
    }
    choose_goal(&app, "Cross");
    assert_int_equal(game_of(&app)->committed.extras[CUBE_MASK].length, 0);
    app_destroy(&app);
}

static void a_2x2_has_its_own_goals(void **state) {
    (void)state;
    App app;
    open_search(&app, "2", "L U B' R2 D F'");
    hidden_app_click(&app, "Solved cube");
    assert_false(hidden_app_has_text(&app, "Cross"));
    hidden_app_click(&app, "First layer");
    search(&app);
    click_answer(&app, 0);
    for (size_t i = 1; i < 4; i++) {
        assert_int_equal(cube_color(cube_of(&app), FACE_D * (size_t)4 + i),
                         cube_color(cube_of(&app), FACE_D * (size_t)4));
    }
    playback_jump(&game_of(&app)->playback, game_of(&app)->playback.goal);
    choose_goal(&app, "Chosen pieces");
    const size_t origin = click_sticker(&app, URF_TOP_OF_2X2);
    search(&app);
    click_answer(&app, 0);
    assert_int_equal(cubie_from(cube_of(&app), origin)->orientation,
                     cube_of(&app)->slots[DBL_SLOT].orientation);
    app_destroy(&app);
}

static void a_larger_cube_says_why_it_has_no_search(void **state) {
    (void)state;
    App app;
    open_search(&app, "4", "R");
    hidden_app_assert_says(&app, "Only a 2x2 or a 3x3 can be solved");
    app_destroy(&app);
}

static void a_colour_is_named_as_it_is_drawn(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", SCRAMBLE);
    palette_editor_orient(app.tabs.shown, "yellow", "blue");
    search(&app);
    hidden_app_assert_says(&app, "z2 F' D2 B D' B L 6 moves · yellow");
    app_destroy(&app);
}

static void a_solve_that_is_pasted_in_cases_leads_to_its_crosses(void **state) {
    (void)state;
    App app;
    open_search(&app, "3", "L D");
    hidden_app_await_jobs(&app);
    hidden_app_click(&app, "Cases");
    tabs_paste(&app.tabs, str("Scramble: R U F\nF' U' R'"));
    assert_int_equal(twisty_data(app.tabs.shown)->mode, MODE_MOVES);
    playback_jump(&game_of(&app)->playback, 3);
    hidden_app_layout(&app);
    hidden_app_click(&app, "Solve");
    assert_false(hidden_app_has_text(&app, "These are for another position."));
    hidden_app_click(&app, "Go back to the scramble");
    hidden_app_await_jobs(&app);
    assert_true(section_of(&app)->list.fits);
    assert_int_equal(section_of(&app)->job.answers.count, FACE_COUNT);
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_colours_cross_replaces_the_last_and_is_undone),
        cmocka_unit_test(a_low_window_shows_all_six_crosses),
        cmocka_unit_test(answers_are_not_played_on_another_cube),
        cmocka_unit_test(an_answer_at_the_cursor_says_what_it_replaced),
        cmocka_unit_test(a_played_answer_shows_the_pieces_that_it_builds),
        cmocka_unit_test(a_running_search_lists_plays_and_is_cancelled),
        cmocka_unit_test(a_search_that_follows_a_cancelled_one_has_only_its_own_answers),
        cmocka_unit_test(a_new_game_cancels_the_search),
        cmocka_unit_test(a_proof_says_that_it_is_one),
        cmocka_unit_test(options_reach_the_search),
        cmocka_unit_test(errors_are_shown_in_words),
        cmocka_unit_test(clicked_pieces_are_solved_however_the_cube_is_held),
        cmocka_unit_test(a_2x2_has_its_own_goals),
        cmocka_unit_test(a_larger_cube_says_why_it_has_no_search),
        cmocka_unit_test(a_colour_is_named_as_it_is_drawn),
        cmocka_unit_test(a_solve_that_is_pasted_in_cases_leads_to_its_crosses),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
