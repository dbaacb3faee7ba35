// Reads whole links, where fuzz_notation makes up only their ends.
#include "fuzz/fuzz.h"
#include "support/laws.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Str text = {(const char *)data, size};
    insist_unbroken(link_broken_law(text));
    insist_unbroken(polyhedron_link_broken_law(text));
    return 0;
}
