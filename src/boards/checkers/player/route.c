#include "boards/checkers/player/route.h"
#include <stdlib.h>

// `offset` is from the middle of the row, in half holes. Rows cost more the further back they are,
// which brings stragglers along, and the middle costs least, which keeps ladders within reach.
static int cost_of(int row, int offset) {
    const int along = 24 * row + row * row;
    return row < GOAL_ROWS ? along : along + 8 + 3 * offset * offset / 4;
}

Route route_to(int goal) {
    const Rotation to_top = hex_turn(-goal);
    Route route;
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        const Point axes = rotation_apply(to_top, star()->axes[hole]);
        route.rows[hole] = (uint8_t)(axes.y + STAR_REACH);
        route.costs[hole] = (int16_t)cost_of(route.rows[hole], abs(axes.x - axes.z));
    }
    return route;
}

int route_last_row(const Route *route, const Side *side) {
    int last = 0;
    for (int marble = 0; marble < MARBLES; marble++) {
        last = MAX(last, route->rows[side->marbles[marble]]);
    }
    return last;
}
