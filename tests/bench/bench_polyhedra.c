// Times solving, scrambling and painting the pyraminx and the skewb, by processor time.
//
//     bench_polyhedra
//
// It fails if an answer does not solve its position.
#include <stdio.h>

#include "bench/timing.h"
#include "puzzles/polyhedra/solver/partial.h"
#include "puzzles/polyhedra/solver/scramble.h"
#include "puzzles/polyhedra/solver/solve.h"
#include "support/process.h"

enum { POSITIONS = 5000, MIXING_MOVES = 200, LAUNCHES = 20, SCRAMBLES = 500, PAINTINGS = 50 };

// Made without the solver, so that the first solve finds no table.
static Polyhedron *random_position(const Model *model, Random *random) {
    Polyhedron *polyhedron = polyhedron_create(model->kind);
    for (int i = 0; i < MIXING_MOVES; i++) {
        const uint32_t layer = random_below(random, (uint32_t)model->layer_count);
        polyhedron_turn(polyhedron, (LayerTurn){1, (uint8_t)model->kind, .layer = (uint8_t)layer});
    }
    return polyhedron;
}

static bool time_solves(const Model *model, const Options *options) {
    double *times = allocate(POSITIONS, sizeof(double));
    Random random = {1};
    double total = 0;
    bool is_solved = true;
    for (size_t i = 0; i < POSITIONS && is_solved; i++) {
        Polyhedron *polyhedron = random_position(model, &random);
        Moves solution = {0};
        const double start = processor_milliseconds();
        polyhedron_solve(polyhedron, options, &solution, NULL);
        total += times[i] = processor_milliseconds() - start;
        for (size_t k = 0; k < solution.count; k++) {
            polyhedron_turn(polyhedron, layer_turn_from_move(solution.items[k]));
        }
        is_solved = polyhedron_is_solved(polyhedron);
        ARRAY_FREE(&solution);
        free(polyhedron);
    }
    const double first = times[0];
    sort_times(times, POSITIONS);
    printf("  a solve: first %.3f ms, mean %.3f, 99th percentile %.3f, longest %.3f\n", first,
           total / POSITIONS, times[POSITIONS * 99 / 100], times[POSITIONS - 1]);
    free(times);
    return is_solved;
}

static bool time_launches(const Model *model, const Options *options) {
    Random random = {2};
    double longest = 0;
    bool has_run = true;
    for (int i = 0; i < LAUNCHES && has_run; i++) {
        Moves scramble = {0};
        Buffer text = {0};
        polyhedron_scramble(options, &random, &scramble);
        polyhedron_write_moves(&scramble, &text);
        const double before = children_seconds();
        Outcome outcome = run_cubehex(ARGS("solve", "-p", model->name, text.data), NULL);
        const double seconds = children_seconds() - before;
        longest = MAX(longest, seconds);
        has_run = outcome.status == 0;
        outcome_free(&outcome);
        buffer_free(&text);
        ARRAY_FREE(&scramble);
    }
    printf("  launch to the answer, longest of %d: %.1f ms\n", LAUNCHES, longest * 1e3);
    return has_run;
}

static void time_scrambles(const Options *options) {
    Random random = {3};
    Moves moves = {0};
    const double start = processor_milliseconds();
    for (int i = 0; i < SCRAMBLES; i++) {
        polyhedron_scramble(options, &random, &moves);
    }
    printf("  a scramble: mean %.2f ms\n", (processor_milliseconds() - start) / SCRAMBLES);
    ARRAY_FREE(&moves);
}

// As the window does after each sticker, with the stickers in a random order.
static void time_painting(const Model *model) {
    Random random = {4};
    double longest = 0;
    for (int i = 0; i < PAINTINGS; i++) {
        Polyhedron *polyhedron = random_position(model, &random);
        PartialPolyhedron partial = partial_polyhedron_blank(model->kind);
        while (partial_polyhedron_missing(&partial) > 0) {
            const uint32_t facelet = random_below(&random, (uint32_t)model->facelet_count);
            if (partial.colors[facelet] == NO_COLOR) {
                partial.colors[facelet] = (uint8_t)polyhedron_color(polyhedron, facelet);
                PartialPolyhedron deduced = partial;
                const double start = processor_milliseconds();
                partial_polyhedron_deduce(&deduced);
                const double time = processor_milliseconds() - start;
                longest = MAX(longest, time);
            }
        }
        free(polyhedron);
    }
    printf("  deducing stickers: longest %.2f ms\n", longest);
}

int main(void) {
    bool is_right = scratch_enter(NULL) == 0;
    for (int kind = PYRAMINX; kind <= LAST_POLYHEDRON && is_right; kind++) {
        if (polyhedron_has_solver((PolyhedronKind)kind)) {
            const Model *model = model_of((PolyhedronKind)kind);
            const Options options = {.values[POLYHEDRON_KIND] = kind};
            printf("%s\n", model->name);
            is_right = time_solves(model, &options) && time_launches(model, &options);
            time_scrambles(&options);
            time_painting(model);
        }
    }
    scratch_leave(NULL);
    return is_right ? 0 : 1;
}
