// Positions of the pyraminx, the skewb and the others, for tests. The caller frees each.
#pragma once

#include "base/random.h"
#include "puzzles/polyhedra/rules/polyhedron.h"

Options polyhedron_options(PolyhedronKind kind);

// The moves must be valid.
Polyhedron *polyhedron_after(PolyhedronKind kind, const char *moves);
void polyhedron_play_text(Polyhedron *position, const char *moves);

// After turns of any layers, rotations too.
Polyhedron *polyhedron_at_random(PolyhedronKind kind, Random *random);

bool polyhedra_look_alike(const Polyhedron *a, const Polyhedron *b);
