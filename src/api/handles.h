// What the files of the public API share.
#pragma once

#include <cubehex/cubehex.h>

#include "puzzle/puzzle.h"

struct cubehex_puzzle {
    const Rules *rules;
    Options options; // settled
    State *state;
};

// Hands the outcome of a call to its caller. `target` may be NULL.
void api_publish(cubehex_report *target, const Report *report);

// Makes a script of a caller's text. Fails if it is too long, or a link.
bool api_script(const cubehex_puzzle *puzzle, const char *text, Script *script, Report *report);
