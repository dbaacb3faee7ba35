#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "base/report.h"

enum { SMALLEST_CAPACITY = 16 };

static void *checked(void *memory) {
    if (!memory) {
        fputs("cubehex: out of memory\n", stderr);
        _Exit(STATUS_SYSTEM);
    }
    return memory;
}

void *allocate(size_t count, size_t size) {
    return checked(calloc(MAX(count, 1), size));
}

void *duplicate(const void *bytes, size_t size) {
    return memcpy(checked(malloc(MAX(size, 1))), bytes, size);
}

void *grow(void *items, size_t *capacity, size_t wanted, size_t size) {
    *capacity = MAX(MAX(wanted, *capacity + *capacity / 2), SMALLEST_CAPACITY);
    return checked(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
}
