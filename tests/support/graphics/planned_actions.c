#include "support/graphics/planned_actions.h"

#include <inttypes.h>

#include "os/clock.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/rules.h"
#include "puzzles/cube/solver/solve.h"
#include "support/graphics/timer_user.h"
#include "support/test.h"
#include "window/twisty/practice/trainer/trainer_state.h"

enum { LIST_HEIGHT = 200 };

static const double SEARCH_SECONDS = 0.02;

// Scrolls down the panel until the control is drawn, and then a little further.
static void click_in_solve_mode(RandomUser *user, const char *text) {
    enum { STEP = 40, STEP_COUNT = 20 };
    App *app = &user->app;
    bool is_found = false;
    for (int i = 0; i < STEP_COUNT && !is_found; i++) {
        is_found = i > 0 && hidden_app_has_text(app, text);
        app->tabs.shown->panel_scroll.offset = (float)(STEP * i);
        hidden_app_layout(app);
    }
    user_click_text(user, str(text));
}

void user_start_search(RandomUser *user) {
    static const char *const CONTROLS[] = {
        "Cross", "Solved cube",    "Chosen pieces",         "Next pair", "All", "Options", "RU",
        "Faces", "Prove shortest", "Easiest to turn first", "Cancel"};
    App *app = &user->app;
    if (app->host.dialog.layout) {
        return;
    }
    tabs_show(&app->tabs, tabs_find_named(&app->tabs, str("cube")));
    user_send(user, (Event){EVENT_KEY, KEY_ESCAPE, KEY_ESCAPE, .modifiers = 0});
    if (tab_cube_size(app->tabs.shown) > LARGEST_SOLVED_SIZE) {
        tab_new_game(app->tabs.shown, (Options){.values[CUBE_SIZE] = LARGEST_SOLVED_SIZE});
    }
    app->host.is_panel_hidden = false;
    app->host.sheet = (ControlSheet){.is_open = true, .openness = 1};
    hidden_app_layout(app);
    user_send(user, (Event){EVENT_KEY, (Key)'2', (Key)'2', .modifiers = WITH_CTRL});
    for (uint32_t left = user_below(user, 4); left > 0; left--) {
        click_in_solve_mode(user, CONTROLS[user_below(user, COUNT_OF(CONTROLS))]);
    }
    click_in_solve_mode(user, "Search");
    const SearchSection *section = &cube_data(tabs_find_named(&app->tabs, str("cube")))->search;
    user->search_count += section->is_asked_for;
    clock_sleep(SEARCH_SECONDS);
    app_poll_jobs(app);
    hidden_app_layout(app);
    if (hidden_app_has_text(app, "Search")) {
        const vec2s button = hidden_app_pixel_of_last_text(app, "Search");
        user_click_at(user, (vec2s){{button.x, button.y + (float)user_below(user, LIST_HEIGHT)}});
    }
}

void user_browse_lines(RandomUser *user) {
    static const char *const CONTROLS[] = {"Tree", "Moves", "Notes", "1/3", "!?", "Start"};
    static const Key KEYS[] = {KEY_UP,   KEY_DOWN,   KEY_DOWN, KEY_LEFT, KEY_RIGHT,
                               KEY_HOME, KEY_DELETE, 'B',      '/',      'I'};
    App *app = &user->app;
    if (app->host.dialog.layout) {
        return;
    }
    tabs_show(&app->tabs, tabs_find_named(&app->tabs, str("checkers")));
    if (user_one_in(user, 2)) {
        tabs_paste(&app->tabs, str("// A game\n4-17! (6-15 // A line\n111-102 (116-103)) (9-18)"));
    }
    host_show_panel(&app->host);
    for (uint32_t left = 1 + user_below(user, 4); left > 0; left--) {
        const Key key = KEYS[user_below(user, COUNT_OF(KEYS))];
        const unsigned shift = key == KEY_UP && user_one_in(user, 2) ? WITH_SHIFT : 0;
        user_send(user, (Event){EVENT_KEY, key, key, .modifiers = WITH_CTRL | shift});
        hidden_app_layout(app);
        user_click_text(user, str(CONTROLS[user_below(user, COUNT_OF(CONTROLS))]));
    }
}

static void click_first_text(RandomUser *user, const char *text) {
    if (hidden_app_has_text(&user->app, text)) {
        user_click_at(user, hidden_app_pixel_of_text(&user->app, text));
    }
}

static void press_key(RandomUser *user, Key key, unsigned modifiers) {
    user_send(user, (Event){EVENT_KEY, key, key, .modifiers = modifiers});
    app_poll_jobs(&user->app);
    hidden_app_layout(&user->app);
}

void user_leave_practice(RandomUser *user) {
    static const char *const DRILLS[] = {"Real puzzle", "On screen", "Name it"};
    static const char *const EXITS[] = {"Moves", "Solve", "Cases",   "Practice", "Settings",
                                        "Timer", "Times", "Trainer", "Trigon"};
    App *app = &user->app;
    host_close_dialog(&app->host);
    tabs_show(&app->tabs, tabs_find_named(&app->tabs, str("cube")));
    Tab *tab = app->tabs.shown;
    press_key(user, '4', WITH_CTRL);
    const bool drills = user_one_in(user, 2);
    click_first_text(user, drills ? "Trainer" : "Timer");
    click_first_text(user, drills ? DRILLS[user_below(user, COUNT_OF(DRILLS))] : "On screen");
    if (app->tabs.shown != tab || twisty_data(tab)->mode != MODE_PRACTICE) {
        return;
    }
    if (!drills) {
        timer_user_await_scramble(app);
    }
    press_key(user, drills ? KEY_ENTER : KEY_SPACE, 0);
    if (drills && trainer_state(tab)->drill.job.is_running) {
        job_wait(&trainer_state(tab)->drill.job);
        app_poll_jobs(app);
    }
    press_key(user, 'R', 0);
    if (!drills && user_one_in(user, 2)) {
        press_key(user, KEY_ESCAPE, 0);
        click_first_text(user, user_one_in(user, 2) ? "Replay" : "Review");
    }
    click_first_text(user, EXITS[user_below(user, COUNT_OF(EXITS))]);
    assert_true(twisty_data(tab)->mode != MODE_MOVES || !tab->sample.is_shown);
}

void user_export_picture(RandomUser *user) {
    if (user->app.host.dialog.layout) {
        return;
    }
    user_send(user, (Event){EVENT_KEY, 'E', 'E', .modifiers = WITH_CTRL});
    user_send(user, (Event){EVENT_KEY, 'A', 'A', .modifiers = WITH_CTRL});
    Buffer name = {0};
    buffer_printf(&name, "%" PRIu64 ".%s", user->events_left,
                  user_one_in(user, 20) ? "png" : "svg");
    window_copy(user->app.host.window, name.data);
    buffer_free(&name);
    user_send(user, (Event){EVENT_KEY, 'V', 'V', .modifiers = WITH_CTRL});
    user_send(user, (Event){EVENT_KEY, KEY_ENTER, KEY_ENTER, .modifiers = 0});
}
