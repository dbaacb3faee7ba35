#include "api/handles.h"

static Standing standing_of(const cubehex_puzzle *puzzle) {
    return puzzle->rules->standing ? puzzle->rules->standing(puzzle->state) : (Standing){0};
}

int cubehex_board_to_move(const cubehex_puzzle *puzzle) {
    return standing_of(puzzle).to_move;
}

int cubehex_board_score_count(const cubehex_puzzle *puzzle) {
    return standing_of(puzzle).score_count;
}

int64_t cubehex_board_score(const cubehex_puzzle *puzzle, int player) {
    const Standing standing = standing_of(puzzle);
    return player >= 1 && player <= standing.score_count ? standing.scores[player - 1] : 0;
}

bool cubehex_board_has_won(const cubehex_puzzle *puzzle, int player) {
    return player >= 1 && player <= MAX_PLAYERS && standing_of(puzzle).has_won[player - 1];
}
