// Says what to write when input seems to have been offered in a way that a verb does not read.
#pragma once

#include "cli/request.h"

// For after the verb has run. It never reads standard input, and never waits for it.
void print_input_hint(const Verb *verb, const Request *request, Status status);
