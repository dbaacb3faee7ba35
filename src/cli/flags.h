// The table of command-line options.
#pragma once

#include "cli/request.h"

typedef struct Flag Flag;

struct Flag {
    const char *name;
    char letter; // 0 if it has none
    unsigned verbs;
    const char *argument; // NULL if it takes none
    const char *help;
    bool (*take)(const Flag *flag, Str value, Request *request, Report *report);
    size_t target; // for `take`: an offset into the request, or an OptionId
};

extern const Flag FLAGS[];
extern const size_t FLAG_COUNT;
