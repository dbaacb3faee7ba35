// Seeded keys, clicks, drags, touches, pastes, exports and resizes, given straight to the window's
// loop. Now and then the user walks to one of the window's places, so that the random events meet
// them all. A long run prints how many met each, and fails if a place was missed.
//
// For a long run: build-sanitize/tests/window_random_events 100000 SEED
#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "os/clock.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/rules.h"
#include "puzzles/cube/solver/solve.h"
#include "puzzles/list.h"
#include "support/graphics/board_games.h"
#include "support/graphics/driver.h"
#include "support/graphics/places.h"
#include "support/graphics/timer_user.h"
#include "support/test.h"
#include "window/app.h"
#include "window/twisty/practice/practice_mode.h"
#include "window/twisty/practice/sessions/session_dialog.h"
#include "window/twisty/practice/sessions/times_state.h"
#include "window/twisty/practice/trainer/trainer_state.h"

enum { DEFAULT_EVENTS = 4000, EVENTS_A_FRAME = 25, LIST_HEIGHT = 200, MAX_TABS = 16 };

// A run of this many events must send some to every place and every puzzle.
enum { LONG_RUN_EVENTS = 50000 };

static const double LONGEST_PAUSE_SECONDS = 0.1;
static const double SEARCH_SECONDS = 0.02;

typedef struct RandomUser {
    void *driver;
    App app;
    Random random;
    uint64_t events_left;
    vec2s pointer;
    bool is_pressing;
    size_t search_count; // of the times that a search was left running
    bool is_on_phone;    // so the pointer is mostly a finger, and the window small
    bool is_walking;     // so the pointer is a finger exactly if the user is on a phone

    // Only random events are counted, and not the steps that lead somewhere.
    bool is_counting;
    uint64_t place_counts[MAX_WINDOW_PLACES];
    uint64_t tab_counts[MAX_TABS];
    Dialog dialogs[MAX_WINDOW_PLACES]; // of those places that are one
} RandomUser;

static uint32_t below(RandomUser *user, size_t bound) {
    return random_below(&user->random, (uint32_t)bound);
}

static bool one_in(RandomUser *user, size_t count) {
    return below(user, count) == 0;
}

// No file outside the scratch folder may be opened or written.
static void keep_to_scratch(Host *host, FileChooser *chooser) {
    const Str folder = buffer_str(&chooser->folder.path);
    if (folder.length > 0 && !str_starts(folder, getenv("XDG_CONFIG_HOME"))) {
        host_close_dialog(host);
        file_chooser_free(chooser);
        *chooser = (FileChooser){0};
    }
}

static bool is_at(RandomUser *user, size_t index) {
    const WindowPlace *place = &PLACES[index];
    Tab *tab = user->app.tabs.shown;
    const Dialog *dialog = &user->app.host.dialog;
    if (!(place->groups & group_of_tab(tab))) {
        return false;
    }
    return dialog->layout ? dialog->layout == user->dialogs[index].layout
                          : place->is_at && place->is_at(tab);
}

static void send(RandomUser *user, Event event) {
    App *app = &user->app;
    Tab *tab = app->tabs.shown;
    for (size_t i = 0; user->is_counting && i < PLACE_COUNT; i++) {
        user->place_counts[i] += is_at(user, i);
    }
    user->tab_counts[tab - app->tabs.items] += user->is_counting;
    event.x = user->pointer.x;
    event.y = user->pointer.y;
    event.is_touch = user->is_on_phone && (user->is_walking || !one_in(user, 20));
    app_handle_event(app, &event);
    keep_to_scratch(&app->host, &app->files.chooser);
    if (practice_mode_page(tab) && practice_data(tab)->times) {
        keep_to_scratch(&app->host, &practice_data(tab)->times->export_chooser);
    }
    user->events_left -= user->events_left > 0;
}

static unsigned some_modifiers(RandomUser *user) {
    static const unsigned CHOICES[] = {WITH_SHIFT, WITH_CTRL, WITH_ALT, WITH_CTRL | WITH_SHIFT};
    return one_in(user, 4) ? CHOICES[below(user, COUNT_OF(CHOICES))] : 0;
}

static void press_printing_key(RandomUser *user) {
    static const char KEYS[] = "abcdefghijklmnopqrstuvwxyzrluf=0123456789   ',.:;-[]()/";
    const char character = KEYS[below(user, strlen(KEYS))];
    const Key key = (Key)toupper(character);
    const unsigned modifiers = some_modifiers(user);
    if (user->app.host.dialog.layout && (key == '/' || key == 'V')) {
        return; // it could make a path
    }
    send(user, (Event){EVENT_KEY, key, key, .modifiers = modifiers});
    if (!(modifiers & (WITH_CTRL | WITH_ALT))) {
        send(user,
             (Event){EVENT_CHARACTER, .character = one_in(user, 30) ? U'’' : (Codepoint)character});
    }
    if (key == KEY_SPACE) {
        app_advance(&user->app, user->app.host.now + below(user, 2));
        send(user, (Event){EVENT_KEY_UP, key, key, .modifiers = 0});
    }
}

static void press_other_key(RandomUser *user) {
    const Key key =
        one_in(user, 4) ? KEY_ESCAPE : (Key)(KEY_ENTER + below(user, KEY_F(11) - KEY_ENTER));
    if (key != KEY_TAB || one_in(user, 4)) {
        send(user, (Event){EVENT_KEY, key, key, .modifiers = some_modifiers(user)});
    }
}

static void move_pointer(RandomUser *user) {
    enum { OUTSIDE = 20 };
    const WindowMetrics *metrics = &user->app.metrics;
    user->pointer.x = (float)below(user, (size_t)metrics->width + OUTSIDE) - OUTSIDE / 2.0F;
    user->pointer.y = (float)below(user, (size_t)metrics->height + OUTSIDE) - OUTSIDE / 2.0F;
    send(user, (Event){.kind = EVENT_MOVE});
}

static void press_or_release(RandomUser *user) {
    user->is_pressing = !user->is_pressing;
    send(user, (Event){user->is_pressing ? EVENT_PRESS : EVENT_RELEASE,
                       .modifiers = user->is_walking ? 0 : some_modifiers(user),
                       .is_main_button = user->is_walking || !one_in(user, 8)});
}

// Few pixels are on a control, so a blind click would seldom get far into a panel.
static void aim_at_control(RandomUser *user) {
    const Scene *scene = &user->app.host.ui.scene;
    const Shape *shape = &scene->shapes.items[below(user, scene->shapes.count)];
    user->pointer = camera_project(&scene->camera, shape->pose.origin);
    send(user, (Event){.kind = EVENT_MOVE});
}

// The same goes for the cells of a board, and the stickers of a net.
static void aim_at_puzzle(RandomUser *user) {
    const Rect viewport = user->app.host.viewport.rect;
    user->pointer = (vec2s){{viewport.x + viewport.width * (float)(20 + below(user, 60)) / 100,
                             viewport.y + viewport.height * (float)(20 + below(user, 60)) / 100}};
    send(user, (Event){.kind = EVENT_MOVE});
}

static void click(RandomUser *user) {
    (one_in(user, 2) ? aim_at_control : one_in(user, 2) ? aim_at_puzzle : move_pointer)(user);
    press_or_release(user);
    if (user->is_pressing) {
        press_or_release(user);
    }
}

static void click_at(RandomUser *user, vec2s pixel) {
    user->pointer = pixel;
    send(user, (Event){.kind = EVENT_MOVE});
    press_or_release(user);
    if (user->is_pressing) {
        press_or_release(user);
    }
    hidden_app_layout(&user->app);
}

// It first scrolls the control to just above the foot of the panel, where a small window shows it
// too.
static void click_text(RandomUser *user, const char *text) {
    App *app = &user->app;
    if (hidden_app_has_text(app, text)) {
        app->tabs.shown->panel_scroll.offset +=
            hidden_app_pixel_of_last_text(app, text).y - (float)app->metrics.height + 16 * GRID;
        hidden_app_layout(app);
    }
    if (hidden_app_has_text(app, text)) {
        click_at(user, hidden_app_pixel_of_last_text(app, text));
    }
}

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
    click_text(user, text);
}

// A search takes several right clicks in a row. What follows it then meets it running or listed.
static void search(RandomUser *user) {
    static const char *const CONTROLS[] = {
        "Cross", "Solved cube",    "Chosen pieces",         "Next pair", "All", "Options", "RU",
        "Faces", "Prove shortest", "Easiest to turn first", "Cancel"};
    App *app = &user->app;
    if (app->host.dialog.layout) {
        return;
    }
    tabs_show(&app->tabs, tabs_find_named(&app->tabs, str("cube")));
    send(user, (Event){EVENT_KEY, KEY_ESCAPE, KEY_ESCAPE, .modifiers = 0});
    if (tab_cube_size(app->tabs.shown) > LARGEST_SOLVED_SIZE) {
        tab_new_game(app->tabs.shown, (Options){.values[CUBE_SIZE] = LARGEST_SOLVED_SIZE});
    }
    app->host.is_panel_hidden = false;
    app->host.sheet = (ControlSheet){.is_open = true, .openness = 1};
    hidden_app_layout(app);
    send(user, (Event){EVENT_KEY, (Key)'2', (Key)'2', .modifiers = WITH_CTRL});
    for (uint32_t left = below(user, 4); left > 0; left--) {
        click_in_solve_mode(user, CONTROLS[below(user, COUNT_OF(CONTROLS))]);
    }
    click_in_solve_mode(user, "Search");
    const SearchSection *section = &cube_data(tabs_find_named(&app->tabs, str("cube")))->search;
    user->search_count += section->is_asked_for;
    clock_sleep(SEARCH_SECONDS);
    app_poll_jobs(app);
    hidden_app_layout(app);
    if (hidden_app_has_text(app, "Search")) {
        const vec2s button = hidden_app_pixel_of_last_text(app, "Search");
        click_at(user, (vec2s){{button.x, button.y + (float)below(user, LIST_HEIGHT)}});
    }
}

// What follows meets a game with variations, and its tree, its notes or the players' dialog.
static void browse_lines(RandomUser *user) {
    static const char *const CONTROLS[] = {"Tree", "Moves", "Notes", "1/3", "!?", "Start"};
    static const Key KEYS[] = {KEY_UP,   KEY_DOWN,   KEY_DOWN, KEY_LEFT, KEY_RIGHT,
                               KEY_HOME, KEY_DELETE, 'B',      '/',      'I'};
    App *app = &user->app;
    if (app->host.dialog.layout) {
        return;
    }
    tabs_show(&app->tabs, tabs_find_named(&app->tabs, str("checkers")));
    if (one_in(user, 2)) {
        tabs_paste(&app->tabs, str("// A game\n4-17! (6-15 // A line\n111-102 (116-103)) (9-18)"));
    }
    host_show_panel(&app->host);
    for (uint32_t left = 1 + below(user, 4); left > 0; left--) {
        const Key key = KEYS[below(user, COUNT_OF(KEYS))];
        const unsigned shift = key == KEY_UP && one_in(user, 2) ? WITH_SHIFT : 0;
        send(user, (Event){EVENT_KEY, key, key, .modifiers = WITH_CTRL | shift});
        hidden_app_layout(app);
        click_text(user, CONTROLS[below(user, COUNT_OF(CONTROLS))]);
    }
}

static void click_first_text(RandomUser *user, const char *text) {
    if (hidden_app_has_text(&user->app, text)) {
        click_at(user, hidden_app_pixel_of_text(&user->app, text));
    }
}

static void press_key(RandomUser *user, Key key, unsigned modifiers) {
    send(user, (Event){EVENT_KEY, key, key, .modifiers = modifiers});
    app_poll_jobs(&user->app);
    hidden_app_layout(&user->app);
}

// Enters a drill, a solve on screen or a replay, and clicks a way out of it.
static void leave_practice(RandomUser *user) {
    static const char *const DRILLS[] = {"Real puzzle", "On screen", "Name it"};
    static const char *const EXITS[] = {"Moves", "Solve", "Cases",   "Practice", "Settings",
                                        "Timer", "Times", "Trainer", "Trigon"};
    App *app = &user->app;
    host_close_dialog(&app->host);
    tabs_show(&app->tabs, tabs_find_named(&app->tabs, str("cube")));
    Tab *tab = app->tabs.shown;
    press_key(user, '4', WITH_CTRL);
    const bool drills = one_in(user, 2);
    click_first_text(user, drills ? "Trainer" : "Timer");
    click_first_text(user, drills ? DRILLS[below(user, COUNT_OF(DRILLS))] : "On screen");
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
    if (!drills && one_in(user, 2)) {
        press_key(user, KEY_ESCAPE, 0);
        click_first_text(user, one_in(user, 2) ? "Replay" : "Review");
    }
    click_first_text(user, EXITS[below(user, COUNT_OF(EXITS))]);
    assert_true(twisty_data(tab)->mode != MODE_MOVES || !tab->sample.is_shown);
}

static void turn_wheel(RandomUser *user) {
    send(user, (Event){EVENT_WHEEL, .wheel = (float)below(user, 7) - 3});
}

static void pinch(RandomUser *user) {
    user->is_pressing = false;
    send(user, (Event){.kind = EVENT_CANCEL});
    send(user, (Event){EVENT_PINCH, .spread = (float)below(user, 9) / 4 - 1,
                       .slide = {(float)below(user, 81) - 40, (float)below(user, 81) - 40}});
}

static void paste(RandomUser *user) {
    static const char *const TEXTS[] = {"[R U R', D]3 // cycle",
                                        "(R U)500",
                                        "3Rw (2L",
                                        "4-17 116-103",
                                        "r4 r15",
                                        "1-0",
                                        "n s",
                                        "u R' l [R, L]",
                                        "R++ D-- BR2",
                                        "https://alpha.twizzle.net/edit/?puzzle=skewb&alg=R+UL",
                                        "WWWWRRRRGGGGYYYYOOOOBBBB",
                                        "https://alg.cubing.net/?puzzle=5x5x5&setup=Rw&alg=U_M2"};
    if (!user->app.host.dialog.layout) {
        window_copy(user->app.host.window, TEXTS[below(user, COUNT_OF(TEXTS))]);
        send(user, (Event){EVENT_KEY, 'V', 'V', .modifiers = WITH_CTRL});
        window_copy(user->app.host.window, "R");
    }
}

static void export(RandomUser *user) {
    if (user->app.host.dialog.layout) {
        return;
    }
    send(user, (Event){EVENT_KEY, 'E', 'E', .modifiers = WITH_CTRL});
    send(user, (Event){EVENT_KEY, 'A', 'A', .modifiers = WITH_CTRL});
    Buffer name = {0};
    buffer_printf(&name, "%" PRIu64 ".%s", user->events_left, one_in(user, 20) ? "png" : "svg");
    window_copy(user->app.host.window, name.data);
    buffer_free(&name);
    send(user, (Event){EVENT_KEY, 'V', 'V', .modifiers = WITH_CTRL});
    send(user, (Event){EVENT_KEY, KEY_ENTER, KEY_ENTER, .modifiers = 0});
}

static void resize(RandomUser *user) {
    const size_t shrink = one_in(user, 5) ? DRIVER_HEIGHT : DRIVER_HEIGHT / 4;
    static const int PHONES[][2] = {{390, 800}, {390, 500}, {320, 568},
                                    {320, 268}, {800, 390}, {800, 90}};
    const int any[] = {DRIVER_WIDTH - (int)below(user, shrink * 7 / 5),
                       DRIVER_HEIGHT - (int)below(user, shrink)};
    const int *size = user->is_on_phone ? PHONES[below(user, COUNT_OF(PHONES))] : any;
    glfwSetWindowSizeLimits(glfwGetCurrentContext(), 1, 1, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowSize(glfwGetCurrentContext(), size[0], size[1]);
    window_wait(user->app.host.window, 0);
    for (Event event; window_next_event(user->app.host.window, &event);) {
        send(user, event);
    }
}

// The last label that has the text, or that starts so if the text ends in "*".
static bool find_label(const App *app, Str text, vec2s *pixel) {
    const Scene *scene = &app->host.ui.scene;
    for (size_t i = scene->shapes.count; str_ends(text, "*") && i-- > 0;) {
        const Shape *shape = &scene->shapes.items[i];
        const Str label = shape->kind == SHAPE_LABEL
                              ? str_span(buffer_str(&scene->text), shape->label.text)
                              : str("");
        if (label.length >= text.length - 1 &&
            memcmp(label.data, text.data, text.length - 1) == 0) {
            text = label;
        }
    }
    return ui_find_text(&app->host.ui, text, true, pixel);
}

// It scrolls the panel until the control is clear of the bars below that.
static void click_label(RandomUser *user, Str text) {
    App *app = &user->app;
    vec2s pixel;
    if (!find_label(app, text, &pixel)) {
        return;
    }
    app->tabs.shown->panel_scroll.offset += pixel.y - (float)app->metrics.height + 16 * GRID;
    hidden_app_layout(app);
    if (find_label(app, text, &pixel)) {
        click_at(user, pixel);
    }
}

// A second passes before the key is released, which starts a stopwatch.
static void hold_key(RandomUser *user, Shortcut shortcut) {
    App *app = &user->app;
    send(user, (Event){EVENT_KEY, shortcut.key, shortcut.key, .modifiers = shortcut.modifiers});
    app_advance(app, app->host.now + 1);
    send(user, (Event){EVENT_KEY_UP, shortcut.key, shortcut.key, .modifiers = 0});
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
        (BoardGame){tab->name, options, below(user, 100), .move_count = move_count}, NULL);
    tab_open(tab, &game);
    document_free(&game);
}

static void drop_table(RandomUser *user) {
    write_file("cases.csv", str("name,alg\nFirst,R U R' U'\nSecond,R U' R' U\nThird,R U R'\n"));
    send(user, (Event){EVENT_DROP, .path = "cases.csv"});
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
        click_label(user, step);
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

// From wherever the user is, the steps may lead elsewhere, which does no harm.
static void visit_place(RandomUser *user) {
    App *app = &user->app;
    const WindowPlace *place = &PLACES[below(user, PLACE_COUNT)];
    Tab *tab = NULL;
    do {
        tab = &app->tabs.items[one_in(user, 4) ? 0 : below(user, app->tabs.count)];
    } while (!(place->groups & group_of_tab(tab)));
    if (user->is_pressing) {
        press_or_release(user);
    }
    walk(user, "Esc");
    tabs_show(&app->tabs, tab);
    walk(user, "Esc|Esc");
    if (group_of_tab(tab) == ON_CUBE && tab_cube_size(tab) != 3 && !one_in(user, 4)) {
        tab_new_game(tab, (Options){.values[CUBE_SIZE] = 3});
    }
    walk(user, place->steps);
}

static void act(RandomUser *user) {
    static const struct {
        void (*act)(RandomUser *user);
        uint32_t percent;
        bool is_random; // and not a planned series of events
    } ACTS[] = {{press_printing_key, 21, true},
                {press_other_key, 17, true},
                {click, 28, true},
                {move_pointer, 9, true},
                {press_or_release, 7, true},
                {turn_wheel, 4, true},
                {pinch, 2, true},
                {paste, 2, true},
                {resize, 1, true},
                {visit_place, 5, false},
                {leave_practice, 1, false},
                {browse_lines, 1, false},
                {search, 1, false},
                {export, 1, false}};
    size_t chosen = 0;
    for (uint32_t roll = below(user, 100); roll >= ACTS[chosen].percent; chosen++) {
        roll -= ACTS[chosen].percent;
    }
    user->is_counting = ACTS[chosen].is_random;
    ACTS[chosen].act(user);
    user->is_counting = false;
}

static void open_window(RandomUser *user) {
    App *app = &user->app;
    driver_use_new_home(&user->driver);
    hidden_app_create(app, "3", "", user->is_on_phone ? PHONE_WIDTH : DRIVER_WIDTH,
                      user->is_on_phone ? PHONE_HEIGHT : DRIVER_HEIGHT);
    assert_in_range(app->tabs.count, 1, MAX_TABS);
    user->is_pressing = false;
}

// Each place is tried from a new window, and the puzzles take turns.
static void the_steps_lead_to_every_place(void **state) {
    RandomUser *user = *state;
    App *app = &user->app;
    const Random random = user->random;
    const uint64_t events_left = user->events_left;
    size_t failures = 0;
    for (size_t i = 0, next_tab = 0; i < PLACE_COUNT; i++) {
        const WindowPlace *place = &PLACES[i];
        user->random.state = 0;
        open_window(user);
        do {
            tabs_show(&app->tabs, &app->tabs.items[next_tab++ % app->tabs.count]);
        } while (!(place->groups & group_of_tab(app->tabs.shown)));
        hidden_app_layout(app);
        walk(user, place->steps);
        if (place->dialog_text && hidden_app_has_text(app, place->dialog_text)) {
            user->dialogs[i] = app->host.dialog;
        }
        if (!is_at(user, i)) {
            print_error("on %s, the steps do not lead to %s\n", app->tabs.shown->name, place->name);
            failures++;
        }
        app_destroy(app);
    }
    user->random = random;
    user->events_left = events_left;
    assert_int_equal(failures, 0);
}

// Prints the counts, and returns how many are zero.
static size_t print_counts(const RandomUser *user) {
    size_t missed = 0;
    for (size_t i = 0; i < PLACE_COUNT; i++) {
        print_message("%7" PRIu64 "  %s\n", user->place_counts[i], PLACES[i].name);
        missed += user->place_counts[i] == 0;
    }
    for (size_t i = 0; i < user->app.tabs.count; i++) {
        print_message("%7" PRIu64 "  %s\n", user->tab_counts[i], user->app.tabs.items[i].title);
        missed += user->tab_counts[i] == 0;
    }
    return missed;
}

static void assert_autosaves_open(App *app) {
    Report report = {0};
    assert_true(autosave_write(&app->autosave, &app->tabs, &report));
    for (size_t i = 0; i < app->tabs.count; i++) {
        Document kept = {0};
        autosave_read_game(&app->tabs.items[i], &kept, &report);
        assert_string_equal(report.error.text, "");
        document_free(&kept);
    }
}

static void nothing_breaks_and_every_game_stays_readable(void **state) {
    RandomUser *user = *state;
    App *app = &user->app;
    const bool is_long = user->events_left >= LONG_RUN_EVENTS;
    open_window(user);
    app->autosave.is_on = true;
    for (uint64_t drawn_at = user->events_left; user->events_left > 0;) {
        app_advance(app, app->host.now + LONGEST_PAUSE_SECONDS * below(user, 100) / 100);
        act(user);
        app_poll_jobs(app);
        if (drawn_at - user->events_left >= EVENTS_A_FRAME) {
            drawn_at = user->events_left;
            app_draw(app);
            assert_int_equal(glGetError(), GL_NO_ERROR);
        }
        if (one_in(user, 1000)) {
            assert_autosaves_open(app);
        }
    }
    assert_autosaves_open(app);
    if (is_long) {
        assert_int_equal(print_counts(user), 0);
        assert_true(user->search_count > 0);
    }
    app_destroy(app);
}

int main(int count, char **arguments) {
    static RandomUser user;
    user.events_left = count > 1 ? strtoull(arguments[1], NULL, 10) : DEFAULT_EVENTS;
    user.random.state = count > 2 ? strtoull(arguments[2], NULL, 10) : 0;
    // A group's own state would take the place of the test's.
    if (driver_enter(&user.driver) != 0) {
        return 1;
    }
    static RandomUser phone_user;
    phone_user = user;
    phone_user.is_on_phone = true;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_steps_lead_to_every_place, &user),
        cmocka_unit_test_prestate(the_steps_lead_to_every_place, &phone_user),
        cmocka_unit_test_prestate(nothing_breaks_and_every_game_stays_readable, &user),
        cmocka_unit_test_prestate(nothing_breaks_and_every_game_stays_readable, &phone_user),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    return driver_leave(&user.driver) || failures;
}
