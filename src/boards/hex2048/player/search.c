#include "boards/hex2048/player/search.h"

#include "boards/hex2048/rules.h"

Move hex2048_search(const State *state, Effort effort) {
    Moves moves = {0};
    HEX2048_RULES.legal(state, &moves);
    const size_t tries = effort.level == LOWEST_LEVEL ? 1 : 64;
    Hex2048 *trial = (Hex2048 *)state_clone(state);
    Move best = moves.items[0];
    int32_t best_room = -1;
    for (size_t i = 0; i < tries; i++) {
        const Move move = moves.items[random_below(&effort.random, (uint32_t)moves.count)];
        state_copy(&trial->state, state);
        trial->random = effort.random;
        HEX2048_RULES.apply(&trial->state, move);
        const int32_t room = trial->mode == MODE_SLIDE ? trial->empty_count : trial->pair_count;
        if (room > best_room) {
            best_room = room;
            best = move;
        }
    }
    free(trial);
    ARRAY_FREE(&moves);
    return best;
}
