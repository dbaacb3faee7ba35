#include "cli/watch.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"

enum { BAR_WIDTH = 24, LOOKS_A_SECOND = 200 };

static const double FIRST_SHOWN_SECONDS = 0.3;
static const double REDRAW_SECONDS = 0.1;
static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

// A signal handler can reach nothing but globals.
static struct {
    Progress work;
    atomic_int signal_number;
    struct sigaction before[COUNT_OF(SIGNALS)];
    const char *unit;
    Task meter;
} watch;

static void cancel(int signal_number) {
    atomic_store(&watch.signal_number, signal_number);
    atomic_store(&watch.work.is_cancelled, true);
}

static void draw_meter(void) {
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = (float)i < progress_share(&watch.work) * BAR_WIDTH ? '#' : '.';
    }
    fprintf(stderr, "\r[%s] %zu of %zu %s", bar, atomic_load(&watch.work.done),
            atomic_load(&watch.work.total), watch.unit);
}

static void run_meter(void *context) {
    (void)context;
    bool is_shown = false;
    double due = clock_seconds() + FIRST_SHOWN_SECONDS;
    while (!progress_is_cancelled(&watch.meter.progress)) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / LOOKS_A_SECOND}, NULL);
        if (clock_seconds() >= due && atomic_load(&watch.work.total) > 0) {
            draw_meter();
            is_shown = true;
            due = clock_seconds() + REDRAW_SECONDS;
        }
    }
    fputs(is_shown ? "\r\033[K" : "", stderr);
}

Progress *watch_begin(const char *unit) {
    watch.unit = unit;
    // A second signal ends the process at once.
    const struct sigaction action = {.sa_handler = cancel, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &watch.before[i]);
        if (watch.before[i].sa_handler != SIG_IGN) {
            sigaction(SIGNALS[i], &action, NULL);
        }
    }
    if (isatty(STDERR_FILENO)) {
        task_try_start(&watch.meter, run_meter, NULL);
    }
    return &watch.work;
}

void watch_end(void) {
    task_cancel(&watch.meter);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], &watch.before[i], NULL);
    }
    if (progress_is_cancelled(&watch.work)) {
        raise(atomic_load(&watch.signal_number));
    }
}
