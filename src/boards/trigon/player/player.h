// Trigon's computer player.
#pragma once

#include "boards/trigon/position.h"
#include "puzzle/effort.h"

// Takes a game that is not over.
Step trigon_choose(const Trigon *board, Effort effort);
