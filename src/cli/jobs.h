// Takes a verb from its input to its output: arguments or a file, whole or line by line.
#pragma once

#include "cli/request.h"

// Writes the answer for one document, without a final line break. If it leaves `out` untouched,
// there are no lines at all.
typedef bool (*Answer)(const Request *request, const Document *document, Buffer *out,
                       Report *report);

Status jobs_run(const Request *request, Answer answer);

// The same, but lines are answered side by side. They are still printed in order.
Status jobs_run_on_every_core(const Request *request, Answer answer);

// The request's one document. The caller frees it, after a failure too.
bool jobs_load(const Request *request, Document *document, Report *report);

void print_note(const Message *message);

// Prints a report's notices and its error, if any, and returns its status.
Status print_report(const Report *report);

// A JSON object that holds a text of moves and its length. The second replaces the text with it.
json_t *facts_of_moves(Str moves, size_t length);
void wrap_moves_in_json(size_t length, Buffer *moves);

// Writes JSON on one line, and releases it.
void write_json(json_t *value, Buffer *out);
