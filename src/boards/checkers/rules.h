// Chinese checkers behind the puzzle interface.
#pragma once

#include "boards/checkers/marbles.h"

extern const Rules CHECKERS_RULES;
