// Times the solver beside min2phase, on the same random states, in at most 20 moves, on one thread.
//
//     bench_solve [CLASSES]
//
// CLASSES is min2phase's jar or folder of classes. Without it, cubehex runs alone. Then the
// large and the small tables are compared, by processor time.
#include <math.h>
#include <stdio.h>

#include "base/random.h"
#include "bench/timing.h"
#include "os/clock.h"
#include "puzzles/cube/rules/position.h"
#include "puzzles/cube/solver/small_tables.h"
#include "puzzles/cube/solver/solve.h"
#include "puzzles/cube/solver/two_phase.h"
#include "support/process.h"

enum { STATES = 3000, MIXING_TURNS = 501, LAUNCHES = 11 };

static const char DRIVER[] = BENCH_FOLDER "/Min2phaseTimes.java";

typedef struct Times {
    double each[STATES];
    double launches[LAUNCHES];
} Times;

typedef struct Summary {
    double mean;
    double percentile_99;
    double launch;
} Summary;

// It leaves the line open.
static Summary summarize_solves(const char *name, double each[STATES]) {
    sort_times(each, STATES);
    Summary summary = {.percentile_99 = each[STATES * 99 / 100]};
    for (int i = 0; i < STATES; i++) {
        summary.mean += each[i] / STATES;
    }
    printf("%-12s mean %.2f ms, median %.2f, 99th percentile %.1f, longest %.0f", name,
           summary.mean * 1e3, each[STATES / 2] * 1e3, summary.percentile_99 * 1e3,
           each[STATES - 1] * 1e3);
    return summary;
}

static Summary summarize(const char *name, Times *times) {
    Summary summary = summarize_solves(name, times->each);
    sort_times(times->launches, LAUNCHES);
    summary.launch = times->launches[LAUNCHES / 2];
    printf("; launch to answer %.0f ms\n", summary.launch * 1e3);
    return summary;
}

// The states owe nothing to the solver: they come from long random walks.
static bool time_solver(Times *times, Buffer *positions) {
    Random random = {1};
    bool is_right = true;
    for (int i = 0; is_right && i < STATES; i++) {
        Cube *cube = cube_create(3);
        for (int turn = 0; turn < MIXING_TURNS; turn++) {
            cube_turn(cube, face_turn_written((FaceTurn)random_below(&random, FACE_TURN_COUNT)));
        }
        position_write(cube, positions);
        buffer_add_char(positions, '\n');
        Moves solution = {0};
        const double start = clock_seconds();
        cube_solve(cube, (SolveOptions){.longest = DEFAULT_LONGEST_SOLUTION}, &solution, NULL);
        times->each[i] = clock_seconds() - start;
        for (size_t k = 0; k < solution.count; k++) {
            cube_turn(cube, turn_from_move(solution.items[k]));
        }
        is_right = cube_is_solved(cube) && solution.count <= DEFAULT_LONGEST_SOLUTION;
        ARRAY_FREE(&solution);
        free(cube);
    }
    return is_right;
}

static bool time_tables(const char *name, SolverTables (*tables_for)(int size), Str positions,
                        double each[STATES]) {
    const SearchLimits limits = {.longest = DEFAULT_LONGEST_SOLUTION, .deadline = INFINITY};
    const double before = processor_seconds();
    const SolverTables tables = tables_for(3);
    const double building = processor_seconds() - before;
    bool is_found = true;
    for (int i = 0; i < STATES; i++) {
        Cube *cube = position_read(str_cut(&positions, "\n"), 3, NULL);
        const Permutation permutation = permutation_of_cube(cube);
        Sequence answer = {0};
        const double start = processor_seconds();
        is_found &= search_two_phase(tables, &permutation, limits, &answer) == SEARCH_FOUND;
        each[i] = processor_seconds() - start;
        free(cube);
    }
    summarize_solves(name, each);
    printf("; building %.0f ms\n", building * 1e3);
    return is_found;
}

static bool run_peer(const char *const *arguments, double *seconds, int count) {
    Outcome outcome = run_program(arguments, NULL);
    char *rest = outcome.out.data;
    for (int i = 0; i < count; i++) {
        seconds[i] = strtod(rest, &rest);
    }
    fputs(outcome.err.data, stderr);
    const bool has_run = outcome.status == 0;
    outcome_free(&outcome);
    return has_run;
}

static bool time_launches(const char *const *arguments, Str positions, Times *times) {
    bool has_run = true;
    for (int i = 0; has_run && i < LAUNCHES; i++) {
        write_file("one.txt", str_cut(&positions, "\n"));
        const double start = clock_seconds();
        has_run = run_peer(arguments, NULL, 0);
        times->launches[i] = clock_seconds() - start;
    }
    return has_run;
}

static bool compare_with_peer(const char *classes, Str positions, Summary own, Times *times) {
    Buffer path = {0};
    buffer_printf(&path, "%s:.", classes);
    write_file("all.txt", positions);
    const bool has_run =
        run_peer(ARGS("javac", "-cp", classes, "-d", ".", DRIVER), NULL, 0) &&
        run_peer(ARGS("java", "-cp", path.data, "Min2phaseTimes", "all.txt", "500"), times->each,
                 STATES) &&
        time_launches(ARGS("java", "-cp", path.data, "Min2phaseTimes", "one.txt", "0"), positions,
                      times);
    if (has_run) {
        const Summary peer = summarize("min2phase", times);
        printf(
            "cubehex is %.1f times as fast (wanted: 2), %.1f at the 99th percentile (1), and %.1f "
            "from launch (5)\n",
            peer.mean / own.mean, peer.percentile_99 / own.percentile_99, peer.launch / own.launch);
    }
    buffer_free(&path);
    return has_run;
}

int main(int argc, char **argv) {
    char *classes = argc > 1 ? realpath(argv[1], NULL) : NULL;
    if ((argc > 1 && !classes) || scratch_enter(NULL) != 0) {
        fputs("usage: bench_solve [MIN2PHASE_CLASSES]\n", stderr);
        free(classes);
        return EXIT_FAILURE;
    }
    static Times times;
    Buffer positions = {0};
    bool has_run = time_solver(&times, &positions) &&
                   time_launches(ARGS(CUBEHEX_PROGRAM, "solve", "-f", "one.txt"),
                                 buffer_str(&positions), &times);
    if (has_run) {
        const Summary own = summarize("cubehex", &times);
        has_run = !classes || compare_with_peer(classes, buffer_str(&positions), own, &times);
    }
    has_run = has_run &&
              time_tables("large tables", solver_tables, buffer_str(&positions), times.each) &&
              time_tables("small tables", small_tables, buffer_str(&positions), times.each);
    buffer_free(&positions);
    free(classes);
    return scratch_leave(NULL) == 0 && has_run ? EXIT_SUCCESS : EXIT_FAILURE;
}
