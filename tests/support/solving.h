// For tests of the solver, which must link it. Every answer is replayed on the cubie model.
#pragma once

#include "puzzles/cube/solver/solve.h"
#include "puzzles/cube/solver/two_phase.h"

#define DEFAULT_SOLVING ((SolveOptions){.longest = DEFAULT_LONGEST_SOLUTION})

// Fails the test unless face turns within the options' limit reach the goal, held in some way.
int solved_length(const Cube *cube, SolveOptions options);

// The same, for the cube after some moves.
int solved_length_after(int size, const char *moves, SolveOptions options);

void assert_same_turns(const Sequence *a, const Sequence *b);

Permutation permutation_of_turn(FaceTurn turn);

// What must be solved to get from the cube to a goal that is held the same way.
Permutation permutation_between(const Cube *cube, const Cube *goal);
