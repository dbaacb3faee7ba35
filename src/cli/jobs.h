// Takes a verb from its input to its output: arguments or a file, whole or line by line.
#pragma once

#include "cli/print.h"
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
