// Times the real window on a private Xvfb: each scene's frame beside an empty one, the first
// picture after launch, memory, and the work done while idle.
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/app.h"
#include "base/clock.h"
#include "play/puzzles.h"
#include "support/display.h"
#include "support/process.h"

enum { WIDTH = 1280, HEIGHT = 800, FRAMES = 61, LAUNCHES = 7, IDLE_SECONDS = 2 };

typedef struct Case {
    const char *title;
    const char *puzzle;
    const char *moves; // the last is shown in progress
    int32_t players;   // 0 for the usual number
} Case;

static const Case CASES[] = {
    {"3x3, turning", "3x3", "R U F", 0},
    {"17x17, turning", "17x17", "5Rw 9U 3-8Fw", 0},
    {"64x64, turning", "64x64", "5Rw 9U 3-30Fw", 0},
    {"trigon, empty", "trigon", "", 0},
    {"checkers, six players", "checkers",
     "3-16 20-14 85-83 117-64 75-77 35-102 5-43 21-15 108-104 64-3 98-37 102-85 0-117 45-98 110-35 "
     "115-0 100-20 25-48 16-115 22-75 83-56 112-92 99-80 24-49",
     6},
};

static int compare_seconds(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *seconds, size_t count) {
    qsort(seconds, count, sizeof *seconds, compare_seconds);
    return seconds[count / 2];
}

static void draw_empty(App *app) {
    renderer_clear(app->renderer, app->metrics.width, app->metrics.height, DARK_THEME.stage);
    window_present(app->window);
}

static double time_frame(App *app, void (*draw)(App *app)) {
    Game *game = &app->desk->game;
    double seconds[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        playback_jump(&game->playback,
                      fmax((double)game->timeline.plays.count - (double)frame / FRAMES, 0));
        const double start = clock_seconds();
        draw(app);
        renderer_finish(app->renderer);
        seconds[frame] = clock_seconds() - start;
    }
    return median(seconds, FRAMES);
}

static bool time_case(const Case *shown) {
    Report report = {0};
    Options options = {.players = shown->players};
    const Rules *rules = puzzle_find(str(shown->puzzle), &options, &report);
    puzzle_settle(rules, &options, &report);
    Document document = document_create(rules, &options);
    buffer_add(&document.moves, str(shown->moves));
    const Launch launch = {
        .document = &document, .pace = USUAL_PACE, .width = WIDTH, .height = HEIGHT, .scale = 1};
    App app;
    const bool is_open = app_has_display() && app_create(&app, &launch, &report);
    if (is_open) {
        const double full = time_frame(&app, app_draw);
        const double empty = time_frame(&app, draw_empty);
        printf("%-22s %6.1f ms a frame (%3.0f a second); empty frame %4.1f ms\n", shown->title,
               1e3 * full, 1 / full, 1e3 * empty);
        app_destroy(&app);
    } else {
        fprintf(stderr, "%s: %s\n", shown->title, report.error.text);
    }
    document_free(&document);
    return is_open;
}

// A number from the process's status, by the name of its line.
static double status_field(pid_t process, const char *file, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)process, file);
    Buffer text = read_file(path);
    const char *line = strstr(text.data, name);
    const double value = line ? strtod(line + strlen(name), NULL) : 0;
    buffer_free(&text);
    return value;
}

// The window is shown with its first picture. Being told of that would need a link to X, so this
// asks for the window's name until there is one, which can only overstate the time.
static double time_launch(pid_t *program) {
    const double start = clock_seconds();
    *program = process_start(ARGS(CUBEHEX_PROGRAM, "RUUR'U"), -1);
    for (bool is_shown = false; !is_shown && clock_seconds() - start < 10;) {
        Outcome found =
            run_program(ARGS("xdotool", "search", "--onlyvisible", "--name", "cubehex"), NULL);
        is_shown = found.status == 0;
        outcome_free(&found);
        usleep(is_shown ? 0 : 4000);
    }
    return clock_seconds() - start;
}

static void stop(pid_t program) {
    kill(program, SIGTERM);
    process_wait(program);
    usleep(100000);
}

static void time_process(void) {
    pid_t program = 0;
    setenv("XDG_CACHE_HOME", str(getenv("XDG_STATE_HOME")).data, 1);
    const double cold = time_launch(&program);
    double seconds[LAUNCHES];
    sleep(1);
    for (int i = 0; i < LAUNCHES; i++) {
        stop(program);
        seconds[i] = time_launch(&program);
    }
    printf("first picture          %6.0f ms; %.0f ms with an empty shader cache\n",
           1e3 * median(seconds, LAUNCHES), 1e3 * cold);
    sleep(IDLE_SECONDS);
    const double busy_before = status_field(program, "schedstat", "");
    sleep(IDLE_SECONDS);
    printf("idle                   %6.2f ms of work in %d s\n",
           (status_field(program, "schedstat", "") - busy_before) / 1e6, IDLE_SECONDS);
    printf("peak memory            %6.0f MB\n",
           status_field(program, "status", "VmHWM:") * 1024 / 1e6);
    stop(program);
}

int main(void) {
    if (scratch_enter(NULL) != 0) {
        return EXIT_FAILURE;
    }
    const pid_t server = display_start();
    time_process();
    bool is_done = true;
    for (size_t i = 0; is_done && i < COUNT_OF(CASES); i++) {
        is_done = time_case(&CASES[i]);
    }
    display_stop(server);
    scratch_leave(NULL);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
