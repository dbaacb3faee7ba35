// A solved 3x3 and a report, for each test of the C API that `WITH_CUBE` lists.
#pragma once

#include <cubehex/cubehex.h>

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
