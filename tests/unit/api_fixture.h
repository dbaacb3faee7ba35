// What the tests of the C API share. Each test that `WITH_CUBE` lists gets a solved 3x3 and a
// report.
#pragma once

#include <cubehex/cubehex.h>
#include <string.h>

#include "base/memory.h"
#include "support/test.h"

typedef struct Fixture {
    cubehex_puzzle *cube;
    cubehex_report *report;
} Fixture;

static inline int set_up(void **state) {
    const Fixture fixture = {cubehex_puzzle_create("3x3", NULL, 0, NULL), cubehex_report_create()};
    *state = duplicate(&fixture, sizeof fixture);
    return 0;
}

static inline int tear_down(void **state) {
    Fixture *fixture = *state;
    cubehex_puzzle_destroy(fixture->cube);
    cubehex_report_destroy(fixture->report);
    free(fixture);
    return 0;
}

#define WITH_CUBE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

// A list of options and its length, as two arguments.
#define OPTIONS(...)                                                                               \
    (const cubehex_option[]){__VA_ARGS__}, COUNT_OF(((const cubehex_option[]){__VA_ARGS__}))

#define AFTER_R "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"

static inline void assert_shows(const cubehex_puzzle *puzzle, const char *wanted) {
    char position[sizeof AFTER_R];
    assert_int_equal(cubehex_puzzle_position(puzzle, position, sizeof position), strlen(wanted));
    assert_string_equal(position, wanted);
}

// Returns whether each was played. It asserts nothing, so any thread may call it.
static inline bool apply_each(cubehex_puzzle *puzzle, const cubehex_moves *moves) {
    bool is_played = true;
    for (size_t i = 0; i < cubehex_moves_count(moves); i++) {
        is_played &= cubehex_puzzle_apply(puzzle, cubehex_moves_at(moves, i)->text, NULL);
    }
    return is_played;
}

// Returns how many moves there were.
static inline size_t apply_and_destroy(cubehex_puzzle *puzzle, cubehex_moves *moves) {
    assert_non_null(moves);
    assert_true(apply_each(puzzle, moves));
    const size_t count = cubehex_moves_count(moves);
    cubehex_moves_destroy(moves);
    return count;
}
