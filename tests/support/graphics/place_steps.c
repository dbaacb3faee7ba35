#include "support/graphics/place_steps.h"

#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/rules.h"
#include "support/graphics/board_games.h"
#include "support/graphics/timer_user.h"
#include "support/process.h"
#include "support/test.h"
#include "window/twisty/practice/practice_mode.h"
#include "window/twisty/practice/sessions/session_dialog.h"
#include "window/twisty/practice/trainer/trainer_state.h"

// A second passes before the key is released, which starts a stopwatch.
static void hold_key(RandomUser *user, Shortcut shortcut) {
    App *app = &user->app;
    user_send(user,
              (Event){EVENT_KEY, shortcut.key, shortcut.key, .modifiers = shortcut.modifiers});
    app_advance(app, app->host.now + 1);
    user_send(user, (Event){EVENT_KEY_UP, shortcut.key, shortcut.key, .modifiers = 0});
    app_advance(app, app->host.now + 1);
}

static void await_job(App *app, Job *job) {
    app_poll_jobs(app);
    if (job->is_running) {
        job_wait(job);
    }
    app_poll_jobs(app);
}

static void await_jobs(App *app) {
    Tab *tab = app->tabs.shown;
    await_job(app, &app->host.search.job);
    if (practice_mode_page(tab)) {
        timer_user_await_scramble(app);
        await_job(app, &trainer_state(tab)->drill.job);
    }
    playback_jump(&tab->game.playback, tab->game.playback.goal);
}

// The games are short, and people have every seat.
static void open_board_game(RandomUser *user, size_t move_count) {
    static const char *const OPTIONS[] = {
        [ON_TRIGON] = "players=3", [ON_CHECKERS] = "players=2", [ON_HEX_2048] = "rings=1"};
    Tab *tab = user->app.tabs.shown;
    const char *options = move_count == 0 ? OPTIONS[group_of_tab(tab)] : NULL;
    Document game = board_game_create(
        (BoardGame){tab->name, options, user_below(user, 100), .move_count = move_count}, NULL);
    tab_open(tab, &game);
    document_free(&game);
}

static void drop_table(RandomUser *user) {
    write_file("cases.csv", str("name,alg\nFirst,R U R' U'\nSecond,R U' R' U\nThird,R U R'\n"));
    user_send(user, (Event){EVENT_DROP, .path = "cases.csv"});
}

static void take_step(RandomUser *user, Str step) {
    App *app = &user->app;
    Shortcut shortcut;
    if (str_is(step, STEP_PANEL)) {
        host_show_panel(&app->host);
    } else if (str_is(step, STEP_PAD)) {
        app->host.pad = PAD_SHOWN;
    } else if (str_is(step, STEP_SESSIONS)) {
        if (practice_mode_page(app->tabs.shown)) {
            session_dialog_open(app->tabs.shown);
        }
    } else if (str_is(step, STEP_MENU)) {
        menu_open(app);
    } else if (str_is(step, STEP_BEGUN_GAME) || str_is(step, STEP_FINISHED_GAME)) {
        open_board_game(user, str_is(step, STEP_BEGUN_GAME) ? 8 : 0);
    } else if (str_is(step, STEP_TABLE)) {
        drop_table(user);
    } else if (str_is(step, STEP_WAIT)) {
        await_jobs(app);
    } else if (shortcut_parse(step, &shortcut)) {
        hold_key(user, shortcut);
    } else {
        user_click_text(user, step);
    }
    app->host.sheet.openness = app->host.sheet.is_open ? 1 : 0;
    app_poll_jobs(app);
    hidden_app_layout(app);
}

static void walk(RandomUser *user, const char *steps) {
    user->is_walking = true;
    for (Str rest = str(steps); rest.length > 0;) {
        take_step(user, str_cut(&rest, "|"));
    }
    user->is_walking = false;
}

void user_visit_place(RandomUser *user) {
    App *app = &user->app;
    const WindowPlace *place = &PLACES[user_below(user, PLACE_COUNT)];
    Tab *tab = NULL;
    do {
        tab = &app->tabs.items[user_one_in(user, 4) ? 0 : user_below(user, app->tabs.count)];
    } while (!(place->groups & group_of_tab(tab)));
    if (user->is_pressing) {
        user_press_or_release(user);
    }
    walk(user, "Esc");
    tabs_show(&app->tabs, tab);
    walk(user, "Esc|Esc");
    if (group_of_tab(tab) == ON_CUBE && tab_cube_size(tab) != 3 && !user_one_in(user, 4)) {
        tab_new_game(tab, (Options){.values[CUBE_SIZE] = 3});
    }
    walk(user, place->steps);
}

bool user_try_place(RandomUser *user, size_t index, size_t *next_tab) {
    App *app = &user->app;
    const WindowPlace *place = &PLACES[index];
    user->random.state = 0;
    user_open_window(user);
    do {
        tabs_show(&app->tabs, &app->tabs.items[(*next_tab)++ % app->tabs.count]);
    } while (!(place->groups & group_of_tab(app->tabs.shown)));
    hidden_app_layout(app);
    walk(user, place->steps);
    if (place->dialog_text && hidden_app_has_text(app, place->dialog_text)) {
        user->dialogs[index] = app->host.dialog;
    }
    const bool is_there = user_is_at(user, index);
    if (!is_there) {
        print_error("on %s, the steps do not lead to %s\n", app->tabs.shown->name, place->name);
    }
    app_destroy(app);
    return is_there;
}
