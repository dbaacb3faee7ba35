// What the benchmarks share for taking times and ranking them.
#pragma once

#include <stdlib.h>
#include <time.h>

// What this process has used so far, on all its threads.
static inline double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static inline double processor_milliseconds(void) {
    return 1e3 * processor_seconds();
}

static inline int compare_times(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

// The shortest comes first.
static inline void sort_times(double *times, size_t count) {
    qsort(times, count, sizeof *times, compare_times);
}
