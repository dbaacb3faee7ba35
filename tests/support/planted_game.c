#include "support/planted_game.h"

#include "puzzles/checkers/player/distance.h"
#include "puzzles/hex2048/player/player.h"
#include "puzzles/trigon/rules/position.h"

static Move longest_retreat(const Checkers *game, const Moves *legal) {
    const Distances distances =
        distances_to(checkers_goal(game, game->turn), (DistanceWeights){1, 0, 0});
    Move worst = legal->items[0];
    for (size_t i = 1; i < legal->count; i++) {
        const Move move = legal->items[i];
        if (distances.rows[move_landing(move)] - distances.rows[move_origin(move)] >
            distances.rows[move_landing(worst)] - distances.rows[move_origin(worst)]) {
            worst = move;
        }
    }
    return worst;
}

static Move worst_looking(const Hex2048 *board) {
    const Evaluator evaluator = hex2048_evaluator(board);
    Ratings ratings;
    evaluator.rate(evaluator.weights, board, &ratings);
    ratings_keep_best(&ratings, ratings.count);
    return ratings.items[ratings.count - 1].move;
}

// Trigon's smallest piece, the longest retreat, or the move of Hex 2048 that looks worst.
static Move bad_move(const Rules *rules, const State *state) {
    Moves legal = {0};
    rules->board->legal(state, &legal);
    Move move = legal.items[0];
    if (rules == &CHECKERS_RULES) {
        move = longest_retreat((const Checkers *)state, &legal);
    } else if (rules != &TRIGON_RULES) {
        move = worst_looking(hex2048_of(state));
    }
    ARRAY_FREE(&legal);
    return move;
}

Moves planted_game(const Rules *rules, const State *start, Computer computer, size_t length,
                   size_t planted) {
    State *state = state_clone(start);
    Moves moves = {0};
    Move move;
    while (moves.count < length && computer_choose(computer, rules, state, &move, NULL)) {
        move = moves.count == planted ? bad_move(rules, state) : move;
        rules->apply(state, move);
        ARRAY_PUSH(&moves, move);
    }
    free(state);
    return moves;
}

bool keep_reviewed(void *context, const State *state, const ReviewedMove *move) {
    (void)state;
    ARRAY_PUSH((ReviewedMoves *)context, *move);
    return true;
}

ReviewedMoves review_moves(const Rules *rules, const State *start, Moves moves, Computer computer) {
    ReviewedMoves reviewed = {0};
    review_line(computer, (ReviewLine){rules, start, moves.items, moves.count}, keep_reviewed,
                &reviewed, NULL);
    return reviewed;
}

bool is_largest_loss(const ReviewedMoves *reviewed, size_t index) {
    bool is_largest = index < reviewed->count;
    for (size_t i = 0; is_largest && i < reviewed->count; i++) {
        is_largest = i == index || reviewed->items[i].loss < reviewed->items[index].loss;
    }
    return is_largest;
}
