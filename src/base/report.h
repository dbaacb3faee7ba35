// How errors and notices travel back to the caller.
//
// A function that can fail returns false and fills in the `Report` it was given. A message says
// what is wrong and then how to mend it. It copies its place out of the text, so it outlives that
// text. A caller that needs no explanation may pass NULL.
#pragma once

#include "base/str.h"

// The values are the program's exit statuses.
typedef enum Status {
    STATUS_OK = 0,
    STATUS_BAD_INPUT = 1,
    STATUS_BAD_USAGE = 2,
    STATUS_SYSTEM = 3,
} Status;

enum { MESSAGE_BYTES = 512, EXCERPT_BYTES = 320, MAX_NOTICES = 6 };

typedef struct Place {
    Span span;
    size_t line;   // from 1; 0 when the message has no place
    size_t column; // in characters, from 1
    char excerpt[EXCERPT_BYTES];
    int caret_start; // in terminal columns of the excerpt
    int caret_width;
} Place;

typedef struct Message {
    char text[MESSAGE_BYTES];
    Place place;
} Message;

typedef struct Report {
    Status status;
    Message error;
    size_t notice_count;
    Message notices[MAX_NOTICES];
} Report;

PRINTF_LIKE(3) void report_error(Report *report, Status status, const char *format, ...);
PRINTF_LIKE(4) void report_error_at(Report *report, Str text, Span span, const char *format, ...);
PRINTF_LIKE(2) void report_notice(Report *report, const char *format, ...);
PRINTF_LIKE(4) void report_notice_at(Report *report, Str text, Span span, const char *format, ...);

// For `return FAIL(...)`.
#define FAIL(...) (report_error(__VA_ARGS__), false)
#define FAIL_AT(...) (report_error_at(__VA_ARGS__), false)

// Names the text that the error lies in, such as "the setup", when it is not the moves.
void report_within(Report *report, const char *source);

// Adds "LINE:COLUMN: text", without a line break.
void message_write(const Message *message, Buffer *out);

// Adds the text as a sentence, for a window that marks the place in its own way.
void message_write_sentence(const Message *message, Buffer *out);

// Adds two lines: the text around the place, and a caret under it.
void message_write_caret(const Message *message, Buffer *out);
