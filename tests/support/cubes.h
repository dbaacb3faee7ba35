// Shorthands for tests of the cube. Each fails the test if its moves cannot be read.
#pragma once

#include "base/random.h"
#include "notation/alg.h"
#include "puzzles/cube/rules/partial_cube.h"

Alg parsed(int size, const char *moves);

// The caller frees the result.
Cube *cube_after(int size, const char *moves);

// Any layers, in any form that the size allows, by up to three quarter turns either way.
Turn random_turn(Random *random, int size);

// After a hundred such turns. The caller frees the result.
Cube *random_cube(Random *random, int size);

void cube_play_text(Cube *cube, const char *moves);
void cube_play_moves(Cube *cube, const Moves *moves);
void cube_play_turns(Cube *cube, const Turn *turns, int count);

void assert_position(const Cube *cube, const char *position);
void assert_partial_cube(const PartialCube *partial, const char *letters);

// Compares every cubie and every matrix.
bool cube_equal(const Cube *a, const Cube *b);
