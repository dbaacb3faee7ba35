// Text: a `Str` views bytes that someone else owns, and a `Buffer` owns and grows them.
// All text inside the program is UTF-8.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// To MinGW's GCC, "printf" is Microsoft's old dialect, and not the standard one that we link.
#if defined __MINGW32__ && !defined __clang__
#define PRINTF_DIALECT gnu_printf
#else
#define PRINTF_DIALECT printf
#endif
#define PRINTF_LIKE(index) __attribute__((format(PRINTF_DIALECT, index, (index) + 1)))

typedef struct Str {
    const char *data;
    size_t length;
} Str;

// The bytes of a text from `start` up to, but not including, `end`.
typedef struct Span {
    uint32_t start;
    uint32_t end;
} Span;

// The two arguments that "%.*s" takes, with the text cut short enough for a message.
#define STR_BRIEF(text) (int)str_brief(text).length, (text).data

Str str(const char *string);
Str str_slice(Str text, size_t start, size_t end);
Str str_from(Str text, size_t start);
Str str_span(Str text, Span span);
Str str_brief(Str text);
bool str_equal(Str a, Str b);
bool str_starts(Str text, const char *prefix);

// These four ignore ASCII case.
int str_compare_nocase(Str a, Str b);
bool str_equal_nocase(Str a, Str b);
bool str_is(Str text, const char *word);
bool str_ends(Str text, const char *suffix);

// Returns the offset of `needle`, which is not empty, or the text's length if it is absent.
size_t str_find(Str text, const char *needle);
bool str_contains(Str text, const char *needle);

// Returns what precedes the first `separator`, and leaves what follows it in `rest`.
Str str_cut(Str *rest, const char *separator);

// Drops spaces, line breaks and invisible characters from both ends.
Str str_trim(Str text);

// The ending of a noun that follows a count, as in "%d move%s".
#define PLURAL(count) ((count) == 1 ? "" : "s")

// Parses a text made only of decimal digits. Fails on anything else, and on overflow.
bool str_to_number(Str text, uint64_t *number);

// Parses a finite number with a decimal point, whatever the locale.
bool str_to_decimal(Str text, double *number);

Span span_of(size_t start, size_t end);

// All zeros is an empty buffer. Once written to, `data` always ends in a NUL.
typedef struct Buffer {
    char *data;
    size_t length;
    size_t capacity;
} Buffer;

Str buffer_str(const Buffer *buffer);
void buffer_add(Buffer *buffer, Str text);
void buffer_add_char(Buffer *buffer, char character);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);

// Neither takes a `text` that points into the buffer.
void buffer_set(Buffer *buffer, Str text);
void buffer_replace(Buffer *buffer, Span span, Str text);

// Reserves `extra` more bytes and returns where they go; `buffer_resize` then adds them.
char *buffer_reserve(Buffer *buffer, size_t extra);
void buffer_resize(Buffer *buffer, size_t length);

// Frees the buffer and takes over `source`, which becomes empty.
void buffer_take(Buffer *buffer, Buffer *source);
void buffer_free(Buffer *buffer);
