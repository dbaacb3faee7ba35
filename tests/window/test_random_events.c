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

#include "support/graphics/driver.h"
#include "support/graphics/place_steps.h"
#include "support/graphics/planned_actions.h"
#include "support/test.h"

enum { DEFAULT_EVENTS = 4000, EVENTS_A_FRAME = 25 };

// A run of this many events must send some to every place and every puzzle.
enum { LONG_RUN_EVENTS = 50000 };

static const double LONGEST_PAUSE_SECONDS = 0.1;

// From the command line.
static uint64_t event_count = DEFAULT_EVENTS;
static uint64_t seed;

static void press_printing_key(RandomUser *user) {
    static const char KEYS[] = "abcdefghijklmnopqrstuvwxyzrluf=0123456789   ',.:;-[]()/";
    const char character = KEYS[user_below(user, strlen(KEYS))];
    const Key key = (Key)toupper(character);
    const unsigned modifiers = user_some_modifiers(user);
    if (user->app.host.dialog.layout && (key == '/' || key == 'V')) {
        return; // it could make a path
    }
    user_send(user, (Event){EVENT_KEY, key, key, .modifiers = modifiers});
    if (!(modifiers & (WITH_CTRL | WITH_ALT))) {
        user_send(user, (Event){EVENT_CHARACTER,
                                .character = user_one_in(user, 30) ? U'’' : (Codepoint)character});
    }
    if (key == KEY_SPACE) {
        app_advance(&user->app, user->app.host.now + user_below(user, 2));
        user_send(user, (Event){EVENT_KEY_UP, key, key, .modifiers = 0});
    }
}

static void press_other_key(RandomUser *user) {
    const Key key = user_one_in(user, 4)
                        ? KEY_ESCAPE
                        : (Key)(KEY_ENTER + user_below(user, KEY_F(11) - KEY_ENTER));
    if (key != KEY_TAB || user_one_in(user, 4)) {
        user_send(user, (Event){EVENT_KEY, key, key, .modifiers = user_some_modifiers(user)});
    }
}

static void move_pointer(RandomUser *user) {
    enum { OUTSIDE = 20 };
    const WindowMetrics *metrics = &user->app.metrics;
    user->pointer.x = (float)user_below(user, (size_t)metrics->width + OUTSIDE) - OUTSIDE / 2.0F;
    user->pointer.y = (float)user_below(user, (size_t)metrics->height + OUTSIDE) - OUTSIDE / 2.0F;
    user_send(user, (Event){.kind = EVENT_MOVE});
}

// Few pixels are on a control, so a blind click would seldom get far into a panel.
static void aim_at_control(RandomUser *user) {
    const Scene *scene = &user->app.host.ui.scene;
    const Shape *shape = &scene->shapes.items[user_below(user, scene->shapes.count)];
    user->pointer = camera_project(&scene->camera, shape->pose.origin);
    user_send(user, (Event){.kind = EVENT_MOVE});
}

// The same goes for the cells of a board, and the stickers of a net.
static void aim_at_puzzle(RandomUser *user) {
    const Rect viewport = user->app.host.viewport.rect;
    user->pointer =
        (vec2s){{viewport.x + viewport.width * (float)(20 + user_below(user, 60)) / 100,
                 viewport.y + viewport.height * (float)(20 + user_below(user, 60)) / 100}};
    user_send(user, (Event){.kind = EVENT_MOVE});
}

static void click(RandomUser *user) {
    (user_one_in(user, 2)   ? aim_at_control
     : user_one_in(user, 2) ? aim_at_puzzle
                            : move_pointer)(user);
    user_press_or_release(user);
    if (user->is_pressing) {
        user_press_or_release(user);
    }
}

static void turn_wheel(RandomUser *user) {
    user_send(user, (Event){EVENT_WHEEL, .wheel = (float)user_below(user, 7) - 3});
}

static void pinch(RandomUser *user) {
    user->is_pressing = false;
    user_send(user, (Event){.kind = EVENT_CANCEL});
    user_send(user, (Event){EVENT_PINCH, .spread = (float)user_below(user, 9) / 4 - 1,
                            .slide = {(float)user_below(user, 81) - 40,
                                      (float)user_below(user, 81) - 40}});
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
        window_copy(user->app.host.window, TEXTS[user_below(user, COUNT_OF(TEXTS))]);
        user_send(user, (Event){EVENT_KEY, 'V', 'V', .modifiers = WITH_CTRL});
        window_copy(user->app.host.window, "R");
    }
}

static void resize(RandomUser *user) {
    const size_t shrink = user_one_in(user, 5) ? DRIVER_HEIGHT : DRIVER_HEIGHT / 4;
    static const int PHONES[][2] = {{390, 800}, {390, 500}, {320, 568},
                                    {320, 268}, {800, 390}, {800, 90}};
    const int any[] = {DRIVER_WIDTH - (int)user_below(user, shrink * 7 / 5),
                       DRIVER_HEIGHT - (int)user_below(user, shrink)};
    const int *size = user->is_on_phone ? PHONES[user_below(user, COUNT_OF(PHONES))] : any;
    glfwSetWindowSizeLimits(glfwGetCurrentContext(), 1, 1, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowSize(glfwGetCurrentContext(), size[0], size[1]);
    window_wait(user->app.host.window, 0);
    for (Event event; window_next_event(user->app.host.window, &event);) {
        user_send(user, event);
    }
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
                {user_press_or_release, 7, true},
                {turn_wheel, 4, true},
                {pinch, 2, true},
                {paste, 2, true},
                {resize, 1, true},
                {user_visit_place, 5, false},
                {user_leave_practice, 1, false},
                {user_browse_lines, 1, false},
                {user_start_search, 1, false},
                {user_export_picture, 1, false}};
    size_t chosen = 0;
    for (uint32_t roll = user_below(user, 100); roll >= ACTS[chosen].percent; chosen++) {
        roll -= ACTS[chosen].percent;
    }
    user->is_counting = ACTS[chosen].is_random;
    ACTS[chosen].act(user);
    user->is_counting = false;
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

// Events can be counted in a dialog only after the user has seen which one it is.
static void learn_dialogs(RandomUser *user) {
    for (size_t i = 0, next_tab = 0; i < PLACE_COUNT; i++) {
        assert_true(!PLACES[i].dialog_text || user_try_place(user, i, &next_tab));
    }
}

static void send_random_events(RandomUser *user) {
    App *app = &user->app;
    const bool is_long = event_count >= LONG_RUN_EVENTS;
    if (is_long) {
        learn_dialogs(user);
    }
    user->random.state = seed;
    user->events_left = event_count;
    user_open_window(user);
    app->autosave.is_on = true;
    for (uint64_t drawn_at = user->events_left; user->events_left > 0;) {
        app_advance(app, app->host.now + LONGEST_PAUSE_SECONDS * user_below(user, 100) / 100);
        act(user);
        app_poll_jobs(app);
        if (drawn_at - user->events_left >= EVENTS_A_FRAME) {
            drawn_at = user->events_left;
            app_draw(app);
            assert_int_equal(glGetError(), GL_NO_ERROR);
        }
        if (user_one_in(user, 1000)) {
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

static void nothing_breaks_by_mouse_and_every_game_stays_readable(void **state) {
    send_random_events(&(RandomUser){.driver = state});
}

static void nothing_breaks_on_a_phone_and_every_game_stays_readable(void **state) {
    send_random_events(&(RandomUser){.driver = state, .is_on_phone = true});
}

int main(int count, char **arguments) {
    event_count = count > 1 ? strtoull(arguments[1], NULL, 10) : event_count;
    seed = count > 2 ? strtoull(arguments[2], NULL, 10) : seed;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_breaks_by_mouse_and_every_game_stays_readable),
        cmocka_unit_test(nothing_breaks_on_a_phone_and_every_game_stays_readable),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
