#include "lattice/hex.h"

#include <stdlib.h>

// (x, y, z) → (-y, -z, -x)
static const Rotation SIXTH_TURN = {{{0, -1, 0}, {0, 0, -1}, {-1, 0, 0}}};

const Rotation HEX_MIRROR = {{{0, 0, 1}, {0, 1, 0}, {1, 0, 0}}};

Rotation hex_turn(int sixths) {
    return rotation_power(SIXTH_TURN, floor_modulo(sixths, HEX_DIRECTIONS));
}

Point hex_direction(int direction) {
    return rotation_apply(hex_turn(direction), (Point){1, 0, -1});
}

int32_t hex_length(Point point) {
    return (abs(point.x) + abs(point.y) + abs(point.z)) / 2;
}
