// How far each hole is from one player's goal. A player's distance is the sum over their marbles.
#pragma once

#include "boards/checkers/player/field.h"

enum {
    ROW_COST = 32,    // about what a step forward gains
    GOAL_ROWS = 4,    // counted from the tip, which is row 0
    DOORSTEP_ROW = 6, // ten marbles that wait outside the goal fit within it
};

typedef struct Route {
    uint8_t rows[HOLE_COUNT];
    int16_t costs[HOLE_COUNT];
} Route;

Route route_to(int goal);

static inline int route_gain(const Route *route, Leap leap) {
    return route->costs[leap.from] - route->costs[leap.to];
}

// The row of the marble that has furthest to go.
int route_last_row(const Route *route, const Side *side);
