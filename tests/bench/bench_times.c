// Times opening a session with all its statistics, and changing it, at three sizes.
#include <stdio.h>

#include "base/random.h"
#include "bench/timing.h"
#include "os/clock.h"
#include "os/output.h"
#include "practice/statistics.h"
#include "practice/store.h"
#include "practice/timers/timer_file.h"
#include "puzzles/list.h"
#include "support/process.h"

enum { OPENINGS = 5, CHANGES = 200, SCRAMBLE_TURNS = 20 };

static const char LOG_PATH[] = "./solves.txt";
static const char EXPORT_PATH[] = "./export.txt";

static void require(bool is_done, const Report *report) {
    if (!is_done) {
        fprintf(stderr, "bench_times: %s\n", report->error.text);
        exit(EXIT_FAILURE);
    }
}

// Its scramble is kept in `scramble`.
static Solve random_solve(Random *random, size_t index, Buffer *scramble) {
    static const char *const ENDINGS[] = {" ", "' ", "2 "};
    static const Penalty PENALTIES[50] = {PENALTY_DNF, PENALTY_PLUS_TWO, PENALTY_PLUS_TWO};
    buffer_resize(scramble, 0);
    for (int i = 0; i < SCRAMBLE_TURNS; i++) {
        buffer_add_char(scramble, "URFDLB"[random_below(random, 6)]);
        buffer_add(scramble, str(ENDINGS[random_below(random, 3)]));
    }
    Solve solve = {.id = index + 1, .scramble = str_trim(buffer_str(scramble))};
    solve.date = INT64_C(1600000000000) + 60000 * (int64_t)index;
    solve.milliseconds = 8000 + (int64_t)random_below(random, 12000);
    solve.penalty = PENALTIES[random_below(random, COUNT_OF(PENALTIES))];
    return solve;
}

// Every other solve goes in later, between the rest, as when two devices' histories are merged.
static void import_in_halves(const Session *whole) {
    Report report = {0};
    file_remove(LOG_PATH);
    Store *store = store_open(LOG_PATH, &report);
    for (size_t first = 0; first < 2; first++) {
        History history = {0};
        Session *half = history_add_session(&history, whole->id, str("Main"), str("3x3"));
        for (size_t i = first; i < whole->solves.count; i += 2) {
            history_insert_solve(&history, half, i / 2, &whole->solves.items[i]);
        }
        require(store_import(store, &history, &report), &report);
        history_free(&history);
    }
    store_close(store);
}

static void write_files(size_t count) {
    Random random = {1};
    Report report = {0};
    History history = {0};
    Buffer text = {0};
    Session *session = history_add_session(&history, 1, str("Main"), str("3x3"));
    for (size_t i = 0; i < count; i++) {
        const Solve solve = random_solve(&random, i, &text);
        history_insert_solve(&history, session, i, &solve);
    }
    buffer_resize(&text, 0);
    timer_file_write(&history, &PUZZLES, &text);
    require(output_write(EXPORT_PATH, buffer_str(&text), &report), &report);
    import_in_halves(session);
    printf("%zu solves, %.1f MB as csTimer's JSON\n", count, (double)text.length / 1e6);
    buffer_free(&text);
    history_free(&history);
}

static void count_statistics(const History *history, size_t count) {
    if (history->sessions.count != 1 ||
        session_summary(history->sessions.items[0]).count != count) {
        fputs("bench_times: some solves were not read\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static double median(double *values, size_t count) {
    sort_times(values, count);
    return values[count / 2];
}

static void time_opening(const char *name, bool is_export, size_t count) {
    double totals[OPENINGS];
    double countings[OPENINGS];
    for (int i = 0; i < OPENINGS; i++) {
        Report report = {0};
        History history = {0};
        const double start = processor_milliseconds();
        Store *store = is_export ? NULL : store_open(LOG_PATH, &report);
        require(store ? report.status == STATUS_OK
                      : timer_file_load(EXPORT_PATH, &PUZZLES, &history, &report),
                &report);
        const double read = processor_milliseconds();
        count_statistics(store ? store_history(store) : &history, count);
        totals[i] = processor_milliseconds() - start;
        countings[i] = totals[i] - (read - start);
        store_close(store);
        history_free(&history);
    }
    printf("  %-28s %9.1f, of which statistics %.1f\n", name, median(totals, OPENINGS),
           median(countings, OPENINGS));
}

typedef enum Change { ADD_SOLVE, PENALISE_RECENT, DELETE_RECENT, PENALISE_FIRST } Change;

static bool make_change(Store *store, Change change, Solve *solve, Report *report) {
    const Session *session = store_history(store)->sessions.items[0];
    if (change == ADD_SOLVE) {
        return store_add_solve(store, session->id, solve, report);
    }
    const Solve *old =
        &session->solves.items[change == PENALISE_FIRST ? 0 : session->solves.count - 10];
    if (change == DELETE_RECENT) {
        return store_delete_solve(store, session->id, old->id, report);
    }
    const Penalty penalty = old->penalty == PENALTY_NONE ? PENALTY_DNF : PENALTY_NONE;
    return store_set_penalty(store, session->id, old->id, penalty, report);
}

// Each change is put on disk, and the statistics are asked for again.
static void time_change(const char *name, Store *store, Change change) {
    const size_t count = change == PENALISE_FIRST ? OPENINGS : CHANGES;
    Random random = {2};
    Report report = {0};
    Buffer scramble = {0};
    double times[CHANGES];
    double elapsed[CHANGES];
    for (size_t i = 0; i < count; i++) {
        Solve solve = random_solve(&random, i, &scramble);
        const double start = processor_milliseconds();
        const double start_seconds = clock_seconds();
        require(make_change(store, change, &solve, &report), &report);
        session_summary(store_history(store)->sessions.items[0]);
        elapsed[i] = 1e3 * (clock_seconds() - start_seconds);
        times[i] = processor_milliseconds() - start;
    }
    printf("  %-28s %9.3f, and %.3f by the clock\n", name, median(times, count),
           median(elapsed, count));
    buffer_free(&scramble);
}

int main(void) {
    scratch_enter(NULL);
    puts("Median milliseconds of processor time");
    for (size_t count = 10000; count <= 1000000; count *= 10) {
        write_files(count);
        time_opening("open our own log", false, count);
        time_opening("open csTimer's JSON", true, count);
        Store *store = store_open(LOG_PATH, NULL);
        time_change("add a solve", store, ADD_SOLVE);
        time_change("change the tenth last", store, PENALISE_RECENT);
        time_change("delete the tenth last", store, DELETE_RECENT);
        time_change("change the first", store, PENALISE_FIRST);
        store_close(store);
    }
    return scratch_leave(NULL);
}
