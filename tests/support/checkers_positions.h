// Positions of Chinese checkers for tests, written as a list of holes for each player.
#pragma once

#include "puzzles/checkers/rules/board.h"

#define SEATING(...) ((const char *const[]){__VA_ARGS__, NULL})
#define TOP "0 1 2 3 4 5 6 7 8 9"
#define BOTTOM "111 112 113 114 115 116 117 118 119 120"

typedef struct CheckersText {
    char text[HOLE_COUNT + 32]; // with room for the turn, and for those who have finished
} CheckersText;

CheckersText checkers_text_with(const char *const *marbles_by_player, int turn);
CheckersText checkers_text_of(const State *state);

// `position` is empty for the usual start. It and the moves must be valid.
Checkers checkers_after(Options options, const char *position, const char *moves);
