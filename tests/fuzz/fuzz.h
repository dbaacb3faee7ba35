// What the fuzzers share. A broken law aborts, so that libFuzzer keeps the input.
#pragma once

#include <stdio.h>

#include "base/encoding.h"
#include "base/unicode.h"
#include "game/document.h"
#include "puzzles/list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void insist(bool holds, const char *law) {
    if (!holds) {
        fprintf(stderr, "broken law: %s\n", law);
        abort();
    }
}

// Takes what a function of support/laws.h or support/trees.h returns.
static inline void insist_unbroken(const char *broken_law) {
    insist(broken_law == NULL, broken_law ? broken_law : "");
}

// Returns `is_read`.
static inline bool accepted(bool is_read, const Report *report) {
    insist(is_read || (report->status != STATUS_OK && report->error.text[0] != '\0'),
           "a refusal has a message");
    insist(is_read || utf8_is_valid(str(report->error.text)), "a message is UTF-8");
    return is_read;
}

// The text that a file of these bytes would give, up to any that cannot be decoded.
static inline Buffer decoded(const uint8_t *data, size_t size) {
    Buffer text = {0};
    encoding_to_utf8((Str){(const char *)data, size}, &text, NULL);
    return text;
}

// Frees both.
static inline void insist_same_text(Buffer *a, Buffer *b, const char *law) {
    insist(str_equal(buffer_str(a), buffer_str(b)), law);
    buffer_free(a);
    buffer_free(b);
}
