// Solving the Timer page's scramble on screen, with given event times, and explaining a solve.
#include "notation/notation.h"
#include "puzzles/cube/panel/practice/solve_stages.h"
#include "support/graphics/driver.h"
#include "support/graphics/twisty_app.h"
#include "support/test.h"
#include "window/twisty/practice/current_session.h"
#include "window/twisty/practice/on_screen/on_screen.h"
#include "window/twisty/practice/timer/last_solve.h"
#include "window/twisty/practice/timer/scrambles.h"
#include "window/twisty/practice/timer/timer_state.h"

#define OWN_GAME "F2 B2"
#define SCRAMBLE "R U2 R' U' R U' R' L U' L' R' U2 R U2 L' U' L U R U R' U' B2 L' D2 R F'"
#define CROSS_AND_PAIRS                                                                            \
    "F@0 R'@200 D2@400 L@600 B2@1000 U@1700 R@1800 U'@1900 R'@2000 U'@2500 L'@2600 U@2700 L@3000 " \
    "U2@3200 R'@3300 U2@3400 R@4000 L@4100 U@4200 L'@5000 "
#define QUICK_SOLVE CROSS_AND_PAIRS "R@5500 U@5600 R'@5700 U@5800 R@5900 U2@6000 R'@7000"
#define SLOW_SOLVE CROSS_AND_PAIRS "R@6500 U@6600 R'@6700 U@6800 R@6900 U2@7000 R'@8500"

static Tab *launch(App *app, const char *puzzle, const char *own_game) {
    Tab *tab = twisty_app_launch(app, puzzle, own_game);
    hidden_app_press(app, (Key)'4', WITH_CTRL);
    hidden_app_await_jobs(app);
    return tab;
}

static void use_scramble(App *app, const char *scramble) {
    buffer_set(&timer_state(app->tabs.shown)->scrambles.shown, str(scramble));
    hidden_app_await_jobs(app);
}

static Tab *launch_on_screen(App *app, const char *puzzle, const char *own_game,
                             const char *scramble) {
    Tab *tab = launch(app, puzzle, own_game);
    hidden_app_click(app, "On screen");
    use_scramble(app, scramble);
    return tab;
}

// No frame comes between the keys. The time counts from an hour after the window's own.
static void press(App *app, Key key, unsigned modifiers, double seconds) {
    app_handle_event(app, &(Event){.kind = EVENT_KEY,
                                   .key = key,
                                   .physical = key,
                                   .modifiers = modifiers,
                                   .time = app->host.now + 3600 + seconds});
}

static void assert_last_solve(App *app, int64_t milliseconds, Penalty penalty, const char *moves) {
    hidden_app_await_jobs(app);
    const Solve *solve = last_solve(app->tabs.shown);
    assert_non_null(solve);
    assert_int_equal(solve->milliseconds, milliseconds);
    assert_int_equal(solve->penalty, penalty);
    assert_string_equal(solve->moves.data, moves);
}

static void assert_own_game_is_back(App *app, const char *moves) {
    hidden_app_press(app, (Key)'1', WITH_CTRL);
    assert_string_equal(hidden_app_moves(app), moves);
    assert_int_equal(app->tabs.shown->game.committed.setup.length, 0);
}

static void add_solve(Tab *tab, const char *scramble, const char *moves) {
    Solve solve = {.milliseconds = 7000, .scramble = str(scramble), .moves = str(moves)};
    assert_true(store_add_solve(practice_store(tab), practice_make_session(tab), &solve, NULL));
}

static void a_solve_is_timed_from_its_first_turn_and_replays_after_reopening(void **state) {
    (void)state;
    App app;
    Tab *tab = launch_on_screen(&app, "3", OWN_GAME, "R U F");
    press(&app, (Key)'Y', 0, 0);
    press(&app, (Key)'L', WITH_SHIFT, 4);
    press(&app, (Key)'U', WITH_SHIFT, 4.25);
    press(&app, (Key)'F', WITH_SHIFT, 5.234);
    press(&app, (Key)'R', 0, 5.3);
    assert_last_solve(&app, 1234, PENALTY_NONE, "y@0 L'@0 U'@250 F'@1234");
    assert_string_equal(last_solve(tab)->scramble.data, "R U F");
    assert_false(on_screen_is_solving(tab));
    hidden_app_quit(&app);

    tab = twisty_app_launch(&app, "3", NULL);
    hidden_app_await_jobs(&app);
    app.host.pace.speed = 4;
    hidden_app_click(&app, "Replay");
    for (int step = 0; step < 140; step++) {
        app_advance(&app, app.host.now + 0.01);
    }
    assert_true(tab->game.playback.time == 3); // the last turn comes a second after the third
    hidden_app_assert_says(&app, "y L' U' F'");
    hidden_app_press(&app, KEY_ESCAPE, 0);
    hidden_app_await_jobs(&app);
    assert_true(app.host.pace.speed == 4);
    hidden_app_assert_says(&app, "The first turn starts the timer");
    assert_own_game_is_back(&app, OWN_GAME);
    app_destroy(&app);
}

static void cstimers_keys_keep_up_and_space_brings_the_next_scramble(void **state) {
    (void)state;
    App app;
    Tab *tab = launch_on_screen(&app, "3", "", "(R U)10");
    hidden_app_click(&app, "csTimer keys");
    for (int i = 0; i < 20; i++) {
        press(&app, (Key)(i % 2 ? 'K' : 'F'), 0, i * 0.05);
        assert_true(tab->game.playback.time > i);
    }
    press(&app, KEY_SPACE, 0, 1);
    hidden_app_await_jobs(&app);
    assert_int_equal(last_solve(tab)->milliseconds, 950);
    assert_true(scramble_is_on_puzzle(tab));
    app_destroy(&app);
}

static void the_inspection_has_the_wcas_penalties(void **state) {
    (void)state;
    static const double SECONDS[] = {
        [PENALTY_NONE] = 14.9, [PENALTY_PLUS_TWO] = 15.1, [PENALTY_DNF] = 17.1};
    App app;
    Tab *tab = launch_on_screen(&app, "3", "", "R2");
    hidden_app_click(&app, "Inspection");
    for (size_t i = 0; i < COUNT_OF(SECONDS); i++) {
        use_scramble(&app, "R2");
        assert_true(tab->rules->twisty->notation->is_solved(game_state(&tab->game)));
        press(&app, KEY_SPACE, 0, 0);
        press(&app, (Key)'X', 0, 1);
        press(&app, (Key)'R', 0, SECONDS[i]);
        press(&app, (Key)'R', 0, SECONDS[i] + 3);
        assert_last_solve(&app, 3000, (Penalty)i, "x@0 R@0 R@3000");
    }
    press(&app, KEY_SPACE, 0, 0);
    press(&app, KEY_ESCAPE, 0, 1);
    assert_int_equal(practice_session(tab)->solves.count, 3);
    assert_int_equal(tab->game.committed.setup.length, 0);
    app_destroy(&app);
}

static void only_turns_by_hand_solve_the_puzzle(void **state) {
    (void)state;
    App app;
    Tab *tab = launch_on_screen(&app, "3", OWN_GAME, "R U F");
    press(&app, (Key)'F', WITH_SHIFT, 0);
    press(&app, (Key)'D', 0, 1);
    static const Shortcut KEYS[] = {{(Key)'Z', WITH_CTRL}, {KEY_F(6), 0}, {(Key)'V', WITH_CTRL},
                                    {KEY_ENTER, 0},        {KEY_HOME, 0}, {KEY_SPACE, 0},
                                    {KEY_LEFT, 0},         {KEY_F(5), 0}};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        press(&app, KEYS[i].key, KEYS[i].modifiers, 2);
        hidden_app_await_jobs(&app);
        assert_string_equal(hidden_app_moves(&app), "F' D");
        assert_true(game_is_at_end(&tab->game) && on_screen_is_solving(tab));
    }
    assert_true(game_commit(&tab->game, str("F' U'"), false, NULL));
    press(&app, (Key)'R', WITH_SHIFT, 3);
    hidden_app_await_jobs(&app);
    assert_string_equal(hidden_app_moves(&app), "F' D R'");
    assert_false(hidden_app_has_text(&app, "DNF"));
    assert_own_game_is_back(&app, OWN_GAME);
    hidden_app_press(&app, (Key)'4', WITH_CTRL);
    assert_null(last_solve(tab));
    press(&app, KEY_ESCAPE, 0, 9);
    assert_last_solve(&app, 9000, PENALTY_DNF, "F'@0 D@1000 R'@3000");
    app_destroy(&app);
}

// Each whole scramble is undone, so the stamps must follow every kind of move.
static void every_puzzle_is_solved_and_replayed(void **state) {
    (void)state;
    App app;
    twisty_app_launch(&app, "3", "");
    const size_t count = app.tabs.count;
    for (size_t index = 0; index < count; index++) {
        Tab *tab = &app.tabs.items[index];
        if (tab_is_board(tab)) {
            continue;
        }
        tabs_show(&app.tabs, tab);
        hidden_app_press(&app, (Key)'4', WITH_CTRL);
        timer_set_input(tab, INPUT_ON_SCREEN);
        hidden_app_await_jobs(&app);
        SourceMoves moves = {0};
        const MoveText scramble = {scramble_shown(tab), tab_options(tab), ALL_MOVES};
        assert_true(tab->rules->read(tab->rules, NULL, scramble, &moves, NULL));
        for (size_t i = moves.count; i-- > 0;) {
            AlgMove move = alg_move_unpack(moves.items[i].move);
            move.amount = -move.amount;
            app.host.event_time = (double)(moves.count - i);
            tab_play(tab, alg_move_pack(move));
        }
        hidden_app_await_jobs(&app);
        hidden_app_click(&app, "Replay");
        const SourceMoves *replayed = &tab->game.timeline.moves;
        assert_true(replayed->count > 1 && replayed->count <= moves.count);
        assert_int_equal(ARRAY_LAST(replayed).stamp, last_solve(tab)->milliseconds);
        assert_true(tab->rules->twisty->notation->is_solved(game_state(&tab->game)));
        ARRAY_FREE(&moves);
    }
    app_destroy(&app);
}

static void a_review_and_a_session_give_the_times_of_the_stages(void **state) {
    (void)state;
    App app;
    Tab *tab = launch(&app, "3", OWN_GAME);
    add_solve(tab, SCRAMBLE, SLOW_SOLVE);
    add_solve(tab, SCRAMBLE, "");
    add_solve(tab, SCRAMBLE, QUICK_SOLVE);
    hidden_app_await_jobs(&app);
    hidden_app_click(&app, "Review");
    hidden_app_await_jobs(&app);
    hidden_app_assert_says(&app, "3.5 2.00 7 OLL 27 Pause 0.50 s");
    hidden_app_assert_says(&app, "Shortest 4: F D2 L B2");
    hidden_app_click(&app, "Back");
    hidden_app_click(&app, "Times");
    hidden_app_await_jobs(&app);
    hidden_app_assert_says(&app, "CFOP, 2 solves 1.00 0.00 5.0 Cross 4.00 1.50 15.0 F2L "
                                 "2.75 1.00 7.0 OLL 0.00 0.00 0.0 PLL");
    const vec2s stages = hidden_app_pixel_of_text(&app, "Stages");
    app_handle_event(&app,
                     &(Event){.kind = EVENT_WHEEL, .x = stages.x, .y = stages.y, .wheel = -20});
    hidden_app_wait(&app);
    hidden_app_assert_says(&app, "OLL 27 2.75 ×2");
    hidden_app_click(&app, "OLL 27");
    assert_string_equal(hidden_app_moves(&app), SLOW_SOLVE);
    assert_own_game_is_back(&app, OWN_GAME);
    app_destroy(&app);
}

static void a_solve_without_a_method_has_stages_or_a_reason(void **state) {
    (void)state;
    App app;
    Tab *tab = launch(&app, "3", OWN_GAME);
    add_solve(tab, "L2 B2 D2 B2 F2 R' D2 F2 L U2 F' U' R F2 D R2 D' B' U2 R'",
              "R U U B' B B D R R D' F F R' U F U U L' F F D D R F F B B D D B B L L");
    hidden_app_await_jobs(&app);
    hidden_app_click(&app, "Review");
    hidden_app_assert_says(&app, "20 Two layers");
    hidden_app_click(&app, "Back");
    add_solve(tab, "R", "(U)1004 R'");
    hidden_app_await_jobs(&app);
    hidden_app_click(&app, "Review");
    hidden_app_assert_says(&app, "over 1000 moves");
    app_destroy(&app);
}

static void a_replay_has_its_buttons_in_the_order_of_moves(void **state) {
    (void)state;
    App app;
    Tab *tab = launch(&app, "3", OWN_GAME);
    add_solve(tab, SCRAMBLE, QUICK_SOLVE);
    hidden_app_await_jobs(&app);
    hidden_app_click(&app, "Review");
    playback_jump(&tab->game.playback, 5);
    hidden_app_layout(&app);
    const vec2s first = {
        {GRID + app.host.ui.control_height / 2, hidden_app_pixel_of_text(&app, "5 / 27").y}};
    hidden_app_send_pointer(&app, EVENT_PRESS, first);
    hidden_app_send_pointer(&app, EVENT_RELEASE, first);
    assert_true(tab->game.playback.time == 0);
    app_destroy(&app);
}

static void one_click_plays_the_best_moves_for_a_real_puzzle(void **state) {
    (void)state;
    static const char *const CASES[][4] = {{"3", SCRAMBLE, "Best cross", "F D2 L B2"},
                                           {"2", "R U F", "Shortest solution", "F' U' R'"},
                                           {"pyraminx", "R U L", "Shortest solution", "L' U' R'"},
                                           {"skewb", "R U L", "Shortest solution", "L' U' R'"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        App app;
        Tab *tab = launch(&app, CASES[i][0], "R");
        add_solve(tab, CASES[i][1], "");
        hidden_app_await_jobs(&app);
        hidden_app_click(&app, CASES[i][2]);
        hidden_app_await_jobs(&app);
        hidden_app_assert_says(&app, CASES[i][3]);
        assert_string_equal(tab->game.committed.setup.data, CASES[i][1]);
        assert_true(tab->game.playback.is_playing);
        hidden_app_click(&app, "Back");
        assert_true(hidden_app_has_text(&app, CASES[i][2]));
        assert_own_game_is_back(&app, "R");
        app_destroy(&app);
    }
}

static void the_pad_turns_the_puzzle_at_the_times_of_its_clicks(void **state) {
    (void)state;
    App app;
    launch_on_screen(&app, "3", "", "R U");
    hidden_app_press(&app, KEY_F(10), 0);
    static const char *const BUTTONS[] = {"U'", "R'"};
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        const vec2s pixel = hidden_app_pixel_of_last_text(&app, BUTTONS[i]);
        Event event = {EVENT_PRESS, .is_main_button = true, .x = pixel.x, .y = pixel.y,
                       .time = 10 + 0.75 * (double)i};
        app_handle_event(&app, &event);
        event.kind = EVENT_RELEASE;
        app_handle_event(&app, &event);
    }
    assert_last_solve(&app, 750, PENALTY_NONE, "U'@0 R'@750");
    app_destroy(&app);
}

static void a_corner_case_is_pictured_by_moves_that_solve_it(void **state) {
    (void)state;
    static const char *const TITLES[] = {"Sune",          "Antisune",     "H", "Pi", "L", "T", "U",
                                         "Adjacent swap", "Diagonal swap"};
    Options options = {0};
    const Rules *rules = rules_find(&PUZZLES, str("2x2"), &options, NULL);
    assert_true(options_resolve(rules, &options, NULL));
    for (size_t i = 0; i < COUNT_OF(TITLES); i++) {
        Document solve = document_create(rules, &options);
        buffer_printf(&solve.setup, "(%s)'", corner_case_algorithm(TITLES[i]));
        buffer_printf(&solve.moves, "%s@900", corner_case_algorithm(TITLES[i]));
        StageTimes times;
        assert_true(cube_find_stages(&solve, &times));
        const StageTime *stage = &times.stages[strchr(TITLES[i], ' ') ? 2 : 1];
        assert_string_equal(stage->case_title, TITLES[i]);
        assert_int_equal(stage->milliseconds, 900);
        document_free(&solve);
    }
}

static void moves_that_cannot_be_read_are_reported(void **state) {
    (void)state;
    App app;
    Tab *tab = launch(&app, "3", "");
    add_solve(tab, "R", "R@0 Q@10");
    hidden_app_await_jobs(&app);
    hidden_app_click(&app, "Replay");
    hidden_app_assert_says(&app, "cannot be shown");
    assert_int_equal(practice_data(tab)->shown_page, PRACTICE_TIMER);
    add_solve(tab, "R", "U@0");
    hidden_app_await_jobs(&app);
    hidden_app_click(&app, "Replay");
    hidden_app_assert_says(&app, "do not solve this scramble");
    app_destroy(&app);
}

static void cstimers_recorded_moves_replay_and_can_become_the_game(void **state) {
    (void)state;
    static const char *const SOLVES[][4] = {
        {"3", "R L'", "x@0 R'@0 L@80 2-2Rw@90 2-2Lw@99", "x@0 R'@0 L@80 2-2Rw@90 2-2Lw@99"},
        {"pyraminx", "U", "[u']@0 U'@0", "Uv'@0 U'@0"}};
    for (size_t i = 0; i < COUNT_OF(SOLVES); i++) {
        App app;
        Tab *tab = launch(&app, SOLVES[i][0], "");
        add_solve(tab, SOLVES[i][1], SOLVES[i][2]);
        hidden_app_await_jobs(&app);
        hidden_app_click(&app, "Replay");
        assert_true(tab->rules->twisty->notation->is_solved(game_state(&tab->game)));
        hidden_app_click(&app, "Open in Moves");
        assert_int_equal(twisty_data(tab)->mode, MODE_MOVES);
        assert_false(tab->sample.is_shown);
        assert_string_equal(hidden_app_moves(&app), SOLVES[i][3]);
        app_destroy(&app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_NEW_HOME(a_solve_is_timed_from_its_first_turn_and_replays_after_reopening),
        TEST_IN_NEW_HOME(cstimers_keys_keep_up_and_space_brings_the_next_scramble),
        TEST_IN_NEW_HOME(the_inspection_has_the_wcas_penalties),
        TEST_IN_NEW_HOME(only_turns_by_hand_solve_the_puzzle),
        TEST_IN_NEW_HOME(every_puzzle_is_solved_and_replayed),
        TEST_IN_NEW_HOME(a_review_and_a_session_give_the_times_of_the_stages),
        TEST_IN_NEW_HOME(a_solve_without_a_method_has_stages_or_a_reason),
        TEST_IN_NEW_HOME(a_replay_has_its_buttons_in_the_order_of_moves),
        TEST_IN_NEW_HOME(one_click_plays_the_best_moves_for_a_real_puzzle),
        TEST_IN_NEW_HOME(moves_that_cannot_be_read_are_reported),
        TEST_IN_NEW_HOME(cstimers_recorded_moves_replay_and_can_become_the_game),
        TEST_IN_NEW_HOME(the_pad_turns_the_puzzle_at_the_times_of_its_clicks),
        cmocka_unit_test(a_corner_case_is_pictured_by_moves_that_solve_it),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
