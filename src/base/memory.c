#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/report.h"

enum { SMALLEST_CAPACITY = 16, LARGE_BYTES = 4 << 20 };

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

// Filling a large array page by page spends a fifth of a long text's time in the kernel. The advice
// covers whole pages, since a mapping that it split could no longer grow without being copied.
static void ask_for_huge_pages(char *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (bytes >= LARGE_BYTES) {
        const size_t into_page = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
        madvise(memory - into_page, into_page + bytes, MADV_HUGEPAGE);
    }
#else
    (void)memory;
    (void)bytes;
#endif
}

void *grow(void *items, size_t *capacity, size_t wanted, size_t size) {
    *capacity = MAX(MAX(wanted, *capacity + *capacity / 2), SMALLEST_CAPACITY);
    void *grown = checked(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
    ask_for_huge_pages(grown, *capacity * size);
    return grown;
}
