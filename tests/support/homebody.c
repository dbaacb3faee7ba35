#include "support/homebody.h"

static int count_away(Checkers game, Move move) {
    const int player = game.turn;
    const Hole *home = star()->points[checkers_home(&game, player)];
    checkers_apply(&game, move);
    int away = 0;
    for (int i = 0; i < POINT_HOLES; i++) {
        away += game.owners[home[i]] != player;
    }
    return away;
}

Move homebody_move(const Checkers *game, int roamers, Random *random) {
    Moves moves = {0};
    checkers_legal(game, &moves);
    Move best = {{0}};
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < moves.count; i++) {
        const int away = count_away(*game, moves.items[i]);
        const uint64_t rank = (uint64_t)MAX(away, roamers) << 32 | (uint32_t)random_next(random);
        best = rank < least ? moves.items[i] : best;
        least = MIN(least, rank);
    }
    ARRAY_FREE(&moves);
    return best;
}
