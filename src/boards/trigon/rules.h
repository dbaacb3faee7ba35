// The hexagon of triangles behind the puzzle interface.
#pragma once

#include "boards/trigon/grid.h"
#include "puzzle/puzzle.h"

typedef struct Trigon {
    State state;
    int tiers;
} Trigon;

extern const Rules TRIGON_RULES;
