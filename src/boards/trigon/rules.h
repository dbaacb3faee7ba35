// The hexagon of triangles behind the puzzle interface.
#pragma once

#include "puzzle/puzzle.h"

extern const Rules TRIGON_RULES;
