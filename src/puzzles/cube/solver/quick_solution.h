// One solution by face turns, which need not be a shortest one: the two-phase search's, or the
// query's history undone if that is shorter.
#pragma once

#include "puzzles/cube/solver/query_types.h"

// It heeds only the query's `to`, limits, `improves`, `needs_answer` and `history`. The cube must
// be solvable.
bool quick_solution(const Cube *cube, const Query *query, const Progress *progress, Answer *answer,
                    Report *report);
