// The program's answer as JSON.
#pragma once

#include <jansson.h>

#include "support/process.h"
#include "support/test.h"

// Runs cubehex, which must succeed and print JSON. The caller frees the result.
static inline json_t *json_output(const char *const *arguments) {
    Buffer text = cubehex_output(arguments);
    json_t *json = json_loads(text.data, 0, NULL);
    buffer_free(&text);
    assert_non_null(json);
    return json;
}
