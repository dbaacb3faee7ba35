// Whether an algorithm does for a case what its first algorithm does, so that a list may give it as
// an alternative.
#pragma once

#include "puzzles/polyhedra/rules/polyhedron.h"

// What is done to a puzzle before an algorithm: a rotation about the top, and then a turn of U.
typedef struct PolyhedronAlignment {
    Symmetry rotation;
    LayerTurn top_turn; // its amount may be 0
} PolyhedronAlignment;

// Whether `moves`, after any rotation about the top and any turn of U, finish the next step of
// `start`. If U turns a face, that is the pieces below it, or else the colour of that face, or else
// the whole puzzle but for a turn of U. Other puzzles have only the last of these steps, and a
// solved one has none. `moves` is what they make of a solved puzzle.
// If so, `alignment` is the first that does, and has no rotation unless one is needed.
bool polyhedron_finishes_step(const Polyhedron *start, const Polyhedron *moves,
                              PolyhedronAlignment *alignment);
