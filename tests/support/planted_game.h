// Games of the computer against itself with one bad move planted in them, and their reviews. The
// review's tests and bench_review share them.
#pragma once

#include "game/review/move_review.h"

typedef ARRAY(ReviewedMove) ReviewedMoves;

// Plays up to `length` moves, of which the one at the index `planted` is bad.
Moves planted_game(const Rules *rules, const State *start, Computer computer, size_t length,
                   size_t planted);

// A listener for `review_line`, whose context is a `ReviewedMoves`.
bool keep_reviewed(void *context, const State *state, const ReviewedMove *move);

ReviewedMoves review_moves(const Rules *rules, const State *start, Moves moves, Computer computer);

// Whether no other move lost as much.
bool is_largest_loss(const ReviewedMoves *reviewed, size_t index);
