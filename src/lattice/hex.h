// The plane x + y + z = 0 of the lattice, on which every board lies.
//
// Seen from above, (1, 0, -1) is one step east and (0, 1, -1) one step south-east.
#pragma once

#include "lattice/lattice.h"

enum { HEX_DIRECTIONS = 6 };

// Turns the plane clockwise about the origin by a number of 60° steps, which may be negative.
Rotation hex_turn(int sixths);

// Swaps east and west.
extern const Rotation HEX_MIRROR;

// The step to a neighbour: 0 is east, and the others follow clockwise.
Point hex_direction(int direction);

// The number of steps from the origin.
int32_t hex_length(Point point);
