#include "support/checkers_positions.h"

#include <string.h>

#include "support/test.h"

CheckersText checkers_text_with(const char *const *marbles_by_player, int turn) {
    CheckersText position = {{0}};
    memset(position.text, '.', HOLE_COUNT);
    for (int player = 1; marbles_by_player[player - 1]; player++) {
        for (Str rest = str(marbles_by_player[player - 1]); rest.length > 0;) {
            uint64_t hole = 0;
            assert_true(str_to_number(str_cut(&rest, " "), &hole));
            position.text[hole] = (char)('0' + player);
        }
    }
    position.text[HOLE_COUNT] = ' ';
    position.text[HOLE_COUNT + 1] = (char)('0' + turn);
    return position;
}

CheckersText checkers_text_of(const State *state) {
    Buffer text = {0};
    CHECKERS_RULES.write_position(state, &text);
    CheckersText position = {{0}};
    assert_true(text.length < sizeof position.text);
    memcpy(position.text, text.data, text.length);
    buffer_free(&text);
    return position;
}

Checkers checkers_after(Options options, const char *position, const char *moves) {
    Report report = {0};
    State *state = CHECKERS_RULES.start(&options, str(position), &report);
    if (!state ||
        !rules_run(&CHECKERS_RULES, state, (MoveText){str(moves), &options, ALL_MOVES}, &report)) {
        fail_msg("%s: %s", moves, report.error.text);
        return (Checkers){0};
    }
    const Checkers game = *(const Checkers *)state;
    free(state);
    return game;
}
