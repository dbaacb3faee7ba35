// Every verb, in the order of the help.
#pragma once

#include "cli/verb.h"

extern const Verb *const VERBS[]; // the first opens the window, and NULL ends them
