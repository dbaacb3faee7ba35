// Reads whole links, where fuzz_notation makes up only their ends.
#include "fuzz/fuzz.h"
#include "support/laws.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *broken_law = link_broken_law((Str){(const char *)data, size});
    insist(!broken_law, broken_law);
    return 0;
}
