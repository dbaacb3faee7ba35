// Drives src/notation with a made-up puzzle, to show that it needs nothing of the cube's.
//
// The puzzle has 14 tokens. A cycles the first five, BR the five from the fifth on, and C the last
// five, so C commutes with both. As on a megaminx, "A++" is A2 and "A--" is A2'.
#include "notation/lexer.h"
#include "notation/move_text.h"
#include "support/test.h"

enum { TOKEN_COUNT = 14, CYCLE_LENGTH = 5, MOVE_A = 0, MOVE_BR, MOVE_C, MOVE_COUNT };

static const char *const NAMES[MOVE_COUNT] = {"A", "BR", "C"};
static const int FIRST_TOKENS[MOVE_COUNT] = {0, 4, 9};
static const Options OPTIONS;

typedef struct Tokens {
    State state;
    char at[TOKEN_COUNT + 1];
} Tokens;

static MoveScan read_move(Lexer *lexer, Token *token) {
    Cursor *cursor = &lexer->cursor;
    if (cursor->current < 'A' || cursor->current > 'C') {
        return SCAN_NO_MOVE;
    }
    token->move.code[0] = (uint8_t)(cursor->current - 'A');
    const Span letter = lexer_take(lexer);
    if (token->move.code[0] == MOVE_BR && !cursor_take(cursor, 'R')) {
        (void)LEXER_FAIL(lexer, letter, "B needs an R");
        return SCAN_ERROR;
    }
    const Codepoint sign = cursor->current;
    if ((cursor_take(cursor, '+') || cursor_take(cursor, '-')) && cursor_take(cursor, sign)) {
        token->move.amount = sign == '+' ? 2 : -2;
        return SCAN_MOVE;
    }
    return lexer_read_amount(lexer, token, true) ? SCAN_MOVE : SCAN_ERROR;
}

static void write_move(AlgMove move, Buffer *out) {
    buffer_add(out, str(NAMES[move.code[0]]));
    write_amount(move.amount, out);
}

static MoveRelation relate(const Options *options, AlgMove earlier, AlgMove later) {
    (void)options;
    if (earlier.code[0] == later.code[0]) {
        return MOVES_ADD;
    }
    return earlier.code[0] == MOVE_C || later.code[0] == MOVE_C ? MOVES_COMMUTE : MOVES_CONFLICT;
}

static AlgMove mirror(AlgMove move, int plane) {
    (void)plane;
    const uint8_t code = move.code[0];
    return (AlgMove){-move.amount, {code == MOVE_C ? code : (uint8_t)(MOVE_BR - code)}};
}

static State *create_solved(const Options *options) {
    (void)options;
    Tokens *tokens = (Tokens *)state_create(sizeof *tokens);
    memcpy(tokens->at, "abcdefghijklmn", sizeof tokens->at);
    return &tokens->state;
}

static void apply(State *state, AlgMove move) {
    const Tokens before = *(Tokens *)state;
    const int first = FIRST_TOKENS[move.code[0]];
    for (int i = 0; i < CYCLE_LENGTH; i++) {
        const int from = (i + move.amount % CYCLE_LENGTH + CYCLE_LENGTH) % CYCLE_LENGTH;
        ((Tokens *)state)->at[first + i] = before.at[first + from];
    }
}

static void repeat(State *state, const State *effect, int64_t count) {
    enum { COMMON_ORDER = 360360 }; // of every permutation of 14 tokens
    const Tokens before = *(Tokens *)state;
    for (int i = 0; i < TOKEN_COUNT; i++) {
        int from = i;
        for (int64_t k = (count % COMMON_ORDER + COMMON_ORDER) % COMMON_ORDER; k > 0; k--) {
            from = ((const Tokens *)effect)->at[from] - 'a';
        }
        ((Tokens *)state)->at[i] = before.at[from];
    }
}

static const char *list_moves(const Options *options) {
    (void)options;
    return "A, BR or C";
}

static int32_t full_turn(AlgMove move) {
    (void)move;
    return CYCLE_LENGTH;
}

static const Notation NOTATION = {
    .list_moves = list_moves,
    .full_turn = full_turn,
    .read_move = read_move,
    .write_move = write_move,
    .relate = relate,
    .mirror = mirror,
    .create_solved = create_solved,
    .apply = apply,
    .repeat = repeat,
};

static MoveText whole(const char *text) {
    return (MoveText){str(text), &OPTIONS, ALL_MOVES};
}

static void assert_rewrites(const char *text, Rewrites rewrites, const char *wanted) {
    Buffer out = {0};
    assert_true(notation_rewrite(&NOTATION, whole(text), rewrites, PRINT_AS_WRITTEN, &out, NULL));
    assert_string_equal(buffer_str(&out).data, wanted);
    buffer_free(&out);
}

static Tokens tokens_after(const char *text) {
    State *state = create_solved(&OPTIONS);
    assert_true(notation_run(&NOTATION, whole(text), state, NULL));
    const Tokens tokens = *(Tokens *)state;
    free(state);
    return tokens;
}

static void brackets_repeats_and_comments_work_for_any_notation(void **state) {
    (void)state;
    const Rewrites none = {0};
    assert_rewrites("1. A++BR--{C’}x2 . # c", none, "A2 BR2' (C')2 . // c");
    assert_rewrites("A,BR,", none, "A' BR'");
    assert_rewrites("C: [A, BR]", none, "[C: [A, BR]]");
    assert_rewrites("[C: [A, BR]] (A C)*2'", (Rewrites){.expand = true},
                    "C A BR A' BR' C' C' A' C' A'");
}

static void rewrites_use_the_puzzles_own_moves(void **state) {
    (void)state;
    assert_rewrites("[A, BR] (C A2)3", (Rewrites){.invert = true}, "(A2' C')3 [BR, A]");
    assert_rewrites("[A, BR2] C", (Rewrites){.mirror = true}, "[BR', A2'] C'");
    assert_rewrites("A2 C A BR (C)4 BR' A5", (Rewrites){.simplify = true}, "A2'");
    assert_rewrites("A BR A'", (Rewrites){.simplify = true}, "A BR A'");
}

static void composing_powers_equals_applying_each_move(void **state) {
    (void)state;
    const char *text = "([A2, BR] C)41' [(A BR)20: [BR, (A C)17]]2";
    State *tokens = create_solved(&OPTIONS);
    SourceMoves moves = {0};
    assert_true(notation_read(&NOTATION, NULL, whole(text), &moves, NULL));
    assert_int_equal(moves.count, 5 * 41 + 2 * (80 + 70));
    for (size_t i = 0; i < moves.count; i++) {
        apply(tokens, alg_move_unpack(moves.items[i].move));
    }
    assert_string_equal(((Tokens *)tokens)->at, tokens_after(text).at);
    ARRAY_FREE(&moves);
    free(tokens);
    // A BR is a cycle of nine tokens, and a billion leaves 1 when divided by 9.
    assert_string_equal(tokens_after("((A BR)1000000000)1000000000").at, "bcdefghiajklmn");
}

static void a_move_joins_the_text_inside_a_bracket(void **state) {
    (void)state;
    Buffer out = {0};
    const MoveText text = {str("C, (A BR)9 // c"), &OPTIONS, 4};
    notation_join(&NOTATION, text, (AlgMove){-2, {MOVE_C}}, &out);
    assert_string_equal(out.data, "C' A BR A C2'");
    buffer_free(&out);
}

static void assert_error(const char *text, size_t column, const char *wanted) {
    Report report = {0};
    SourceMoves moves = {0};
    assert_false(notation_read(&NOTATION, NULL, whole(text), &moves, &report));
    assert_int_equal(report.error.place.column, column);
    assert_string_equal(report.error.text, wanted);
}

static void errors_list_the_puzzles_own_moves(void **state) {
    (void)state;
    assert_error("A U", 3, "\"U\" is not a move; use A, BR or C, or put // before a comment");
    assert_error("A, B", 4, "B needs an R");
    assert_error("A (C", 3, "this \"(\" is never closed; add \")\", or remove it");
    assert_error("A 9.58", 3, "\"9.58\" looks like a time; remove it, or put it between /* and */");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brackets_repeats_and_comments_work_for_any_notation),
        cmocka_unit_test(rewrites_use_the_puzzles_own_moves),
        cmocka_unit_test(composing_powers_equals_applying_each_move),
        cmocka_unit_test(a_move_joins_the_text_inside_a_bracket),
        cmocka_unit_test(errors_list_the_puzzles_own_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
