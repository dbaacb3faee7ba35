// The timer's error while every core is busy, and its share of a core while it runs.
//
// The real window runs on a private Xvfb. Another thread presses its keys through the XTEST
// extension, and notes when.
#include <signal.h>
#include <stdio.h>
#include <sys/uio.h>
#include <unistd.h>
#include <xcb/xcb.h>
#include <xcb/xcbext.h>

#include "base/pack.h"
#include "bench/timing.h"
#include "os/clock.h"
#include "support/graphics/driver.h"
#include "support/graphics/timer_user.h"
#include "window/twisty/practice/timer/last_solve.h"
#include "window/twisty/practice/timer/timer_state.h"

enum { SOLVES = 41, SPACE_KEYCODE = 65, BUSY_PER_CORE = 1, MOST_BUSY = 256, RUNNING_SECONDS = 10 };

static const double PAUSE_SECONDS = 0.5;
static const double SOLVE_SECONDS = 0.6;
static const double STEP_SECONDS = 0.0073; // so that the stops fall all over the frames

// XTEST's FakeInput request, of which a key needs only the start.
typedef struct FakeInput {
    uint8_t header[4];
    uint8_t type;
    uint8_t keycode;
    uint8_t unused[30];
} FakeInput;

// The server stamps a key somewhere between these two moments.
typedef struct SentKey {
    double sent_at;
    double answered_at;
} SentKey;

static SentKey send_space(xcb_connection_t *connection, xcb_extension_t *xtest, uint8_t type) {
    enum { FAKE_INPUT = 2, RESERVED_PARTS = 2 };
    FakeInput input = {.type = type, .keycode = SPACE_KEYCODE};
    struct iovec parts[RESERVED_PARTS + 1] = {[RESERVED_PARTS] = {&input, sizeof input}};
    xcb_send_request(connection, 0, parts + RESERVED_PARTS,
                     &(xcb_protocol_request_t){1, xtest, FAKE_INPUT, .isvoid = 1});
    const double time = clock_seconds();
    free(xcb_get_input_focus_reply(connection, xcb_get_input_focus(connection), NULL));
    return (SentKey){time, clock_seconds()};
}

// Its input is the length of a solve, and it sends the keys that started and stopped that.
static void press_keys(Str input, JobOutput *output, Progress *progress) {
    (void)progress;
    double seconds = 0;
    UNPACK(&input, seconds);
    xcb_extension_t xtest = {"XTEST", 0};
    xcb_connection_t *connection = xcb_connect(NULL, NULL);
    clock_sleep(PAUSE_SECONDS);
    send_space(connection, &xtest, XCB_KEY_PRESS);
    clock_sleep(PAUSE_SECONDS);
    const SentKey start = send_space(connection, &xtest, XCB_KEY_RELEASE);
    clock_sleep(seconds);
    const SentKey stop = send_space(connection, &xtest, XCB_KEY_PRESS);
    send_space(connection, &xtest, XCB_KEY_RELEASE);
    xcb_disconnect(connection);
    job_send(output, BYTES_OF(start));
    job_send(output, BYTES_OF(stop));
}

// In seconds.
typedef struct Trial {
    SentKey start;
    SentKey stop;
    double stored;    // as the solve's time
    double seen;      // between the steps of the loop that got those keys
    double processor; // used by this process in between
} Trial;

static Trial time_one_solve(App *app, double seconds) {
    Tab *tab = app->tabs.shown;
    Trial trial = {0};
    Buffer input = {0};
    Job keys = {0};
    timer_user_await_scramble(app);
    PACK(&input, seconds);
    job_start(&keys, press_keys, &input);
    for (bool was_running = false, has_stopped = false; !has_stopped;) {
        const double now = clock_seconds();
        const double processor = processor_seconds();
        const double due = app_step(app, now);
        const bool is_running = timer_state(tab)->watch.phase == STOPWATCH_RUNNING;
        if (is_running != was_running) {
            trial.seen = now - trial.seen;
            trial.processor = processor - trial.processor;
        }
        has_stopped = was_running && !is_running;
        was_running = is_running;
        window_wait(app->host.window, has_stopped ? 0 : due - clock_seconds());
    }
    job_wait(&keys);
    job_collect(&keys);
    Str output = buffer_str(&keys.output);
    UNPACK(&output, trial.start);
    UNPACK(&output, trial.stop);
    job_cancel(&keys);
    trial.stored = (double)last_solve(tab)->milliseconds / 1000;
    return trial;
}

static void print_errors(const char *label, double errors[SOLVES]) {
    sort_times(errors, SOLVES);
    printf("%-36s median %5.1f ms, 9 in 10 within %5.1f ms, worst %5.1f ms\n", label,
           1000 * errors[SOLVES / 2], 1000 * errors[SOLVES * 9 / 10], 1000 * errors[SOLVES - 1]);
}

static void measure_errors(App *app) {
    const size_t count = MIN(BUSY_PER_CORE * (size_t)sysconf(_SC_NPROCESSORS_ONLN), MOST_BUSY);
    pid_t busy[MOST_BUSY];
    for (size_t i = 0; i < count; i++) {
        busy[i] = process_start(ARGS("sh", "-c", "while kill -0 $PPID; do :; done"), -1);
    }
    double stored[SOLVES];
    double beyond[SOLVES];
    double seen[SOLVES];
    for (int i = 0; i < SOLVES; i++) {
        const Trial trial = time_one_solve(app, SOLVE_SECONDS + i * STEP_SECONDS);
        const double sent = trial.stop.sent_at - trial.start.sent_at;
        const double least = trial.stop.sent_at - trial.start.answered_at;
        const double most = trial.stop.answered_at - trial.start.sent_at;
        stored[i] = fabs(trial.stored - sent);
        beyond[i] = fmax(fmax(least - trial.stored, trial.stored - most), 0);
        seen[i] = fabs(trial.seen - sent);
    }
    for (size_t i = 0; i < count; i++) {
        kill(busy[i], SIGKILL);
        process_wait(busy[i]);
    }
    printf("%d solves beside %zu busy processes\n", SOLVES, count);
    print_errors("error of the stored time:", stored);
    print_errors("beyond the server's own delay:", beyond);
    print_errors("error if the loop's time were used:", seen);
}

int main(void) {
    void *driver = NULL;
    if (driver_enter(&driver) != 0) {
        return 1;
    }
    App app;
    hidden_app_create(&app, "3", "", 1280, 800);
    app_draw(&app);
    timer_user_enter(&app);
    const Trial trial = time_one_solve(&app, RUNNING_SECONDS);
    printf("a running timer uses %.1f%% of a core\n", 100 * trial.processor / trial.seen);
    measure_errors(&app);
    app_destroy(&app);
    return driver_leave(&driver);
}
