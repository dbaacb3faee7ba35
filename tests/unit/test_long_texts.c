// Long texts are read through a cache of words and applied in batches, by table. They must give the
// position and the messages that reading and applying each move does.
#include "base/random.h"
#include "notation/expand.h"
#include "notation/move_text.h"
#include "notation/parser.h"
#include "puzzles/cube/notation/moves.h"
#include "puzzles/cube/rules/options.h"
#include "puzzles/polyhedra/notation/moves.h"
#include "support/test.h"

typedef struct Puzzle {
    const Notation *notation;
    Options options;
    const char *moves; // with a space after each
} Puzzle;

#define CUBE(size, moves)                                                                          \
    { &CUBE_NOTATION, {.values[CUBE_SIZE] = (size)}, moves }
#define POLYHEDRON(kind, moves)                                                                    \
    { &POLYHEDRA_NOTATION, {.values[POLYHEDRON_KIND] = (kind)}, moves }

static const Puzzle SAMPLES[] = {
    CUBE(2, "R U' F2 x y' z2 Rw "),
    CUBE(3, "R U' F2 L2' D B M E' S2 r Uw x y' [r] R’ RU R1000001 "),
    CUBE(3, "R, U F2 L, D, B "),
    CUBE(4, "R U' 2F 3Rw2 2-3Uw' m x y U2R "),
    CUBE(5, "R U' 2F 3Rw2 2-4Uw' M m z "),
    CUBE(6, "R U' 2F 3Rw2 x "),
    POLYHEDRON(PYRAMINX, "U L' R B u b' y Rv D "),
    POLYHEDRON(SKEWB, "R U' L B x y2 z' "),
    POLYHEDRON(SKEWB, "R F' r b l y "),
    POLYHEDRON(MEGAMINX, "U F2 BR' DL2' R++ D-- +- Rw y [u] RBL "),
    POLYHEDRON(FTO, "U F' BR BL' Rw Rs T Uv "),
    POLYHEDRON(MASTER_PYRAMINX, "U Lw' r B y "),
    POLYHEDRON(KILOMINX, "U R2 R++ D-- x2 "),
};

static void add_moves(const Puzzle *puzzle, size_t count, Random *random, Buffer *text) {
    Str words[32];
    uint32_t word_count = 0;
    for (Str rest = str(puzzle->moves); rest.length > 0;) {
        words[word_count++] = str_cut(&rest, " ");
    }
    for (size_t i = 0; i < count; i++) {
        buffer_add(text, words[random_below(random, word_count)]);
        buffer_add_char(text, ' ');
    }
}

static void assert_same_place(const Message *a, const Message *b) {
    assert_int_equal(a->place.span.start, b->place.span.start);
    assert_int_equal(a->place.span.end, b->place.span.end);
}

// A tab is a space to the lexer, but keeps a word out of the cache. Returns the messages.
static Report assert_read_as_move_by_move(const Puzzle *puzzle, Str text, bool is_valid) {
    const Notation *notation = puzzle->notation;
    Buffer tabbed = {0};
    buffer_add(&tabbed, text);
    for (size_t i = 0; i < tabbed.length; i++) {
        tabbed.data[i] = (char)(tabbed.data[i] == ' ' ? '\t' : tabbed.data[i]);
    }
    State *wanted = notation->create_solved(&puzzle->options);
    assert_true(
        notation_run(notation, (MoveText){str("R L"), &puzzle->options, ALL_MOVES}, wanted, NULL));
    State *state = state_clone(wanted);
    Report wanted_report = {0};
    Alg alg;
    const MoveText uncached = {buffer_str(&tabbed), &puzzle->options, ALL_MOVES};
    assert_int_equal(alg_parse(notation, uncached, &alg, &wanted_report), is_valid);
    alg_apply(&alg, wanted);
    Report report = {0};
    assert_int_equal(
        notation_run(notation, (MoveText){text, &puzzle->options, ALL_MOVES}, state, &report),
        is_valid);
    assert_memory_equal(state, wanted, state->bytes);
    assert_same_place(&report.error, &wanted_report.error);
    assert_int_equal(report.notice_count, wanted_report.notice_count);
    for (size_t i = 0; i < report.notice_count; i++) {
        assert_same_place(&report.notices[i], &wanted_report.notices[i]);
    }
    alg_free(&alg);
    buffer_free(&tabbed);
    free(state);
    free(wanted);
    return report;
}

// In a pattern, _ is a few moves and = is more than a batch of them.
static void check_pattern(const char *pattern, bool is_valid) {
    Random random = {1};
    for (const Puzzle *puzzle = SAMPLES; puzzle < SAMPLES + COUNT_OF(SAMPLES); puzzle++) {
        Buffer text = {0};
        for (const char *mark = pattern; *mark; mark++) {
            if (*mark == '_' || *mark == '=') {
                add_moves(puzzle, *mark == '_' ? 3 : 1100 + random_below(&random, 1100), &random,
                          &text);
            } else {
                buffer_add_char(&text, *mark);
            }
        }
        assert_read_as_move_by_move(puzzle, buffer_str(&text), is_valid);
        buffer_free(&text);
    }
}

static void plain_moves_give_the_same_position(void **state) {
    (void)state;
    check_pattern("==", true);
    check_pattern("_\n=// a comment\n\n=. /* more */ =R", true);
}

static void brackets_may_lie_among_them(void **state) {
    (void)state;
    check_pattern("=(_)3 R =(=)2 R =[R, L] R =", true);
    check_pattern("_^(_) R =^(=) R =", true);
}

static void a_mark_at_the_end_applies_to_the_whole_line(void **state) {
    (void)state;
    check_pattern("=R: R L\n=", true);
    check_pattern("_\n=R * 2\n=", true);
    check_pattern("=(_\n_) R: L", true);
    check_pattern("=\nR L: =\nR L * 3", true);
}

static void a_late_error_leaves_the_position_alone(void **state) {
    (void)state;
    check_pattern("==Q", false);
    check_pattern("=R: =(", false);
}

static void a_late_rotation_still_gets_its_notice(void **state) {
    (void)state;
    for (size_t count = 1020; count < 1032; count++) {
        Buffer text = {0};
        add_moves(&(Puzzle)CUBE(3, "R "), count, &(Random){0}, &text);
        buffer_add(&text, str("x3"));
        const Report report = assert_read_as_move_by_move(&SAMPLES[1], buffer_str(&text), true);
        assert_int_equal(report.notice_count, 1);
        buffer_free(&text);
    }
}

static void there_may_be_more_different_moves_than_tables(void **state) {
    (void)state;
    Buffer text = {0};
    for (int i = 0; i < 3000; i++) {
        buffer_printf(&text, "R%d U ", i % 301);
    }
    assert_read_as_move_by_move(&SAMPLES[1], buffer_str(&text), true);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_moves_give_the_same_position),
        cmocka_unit_test(brackets_may_lie_among_them),
        cmocka_unit_test(a_mark_at_the_end_applies_to_the_whole_line),
        cmocka_unit_test(a_late_error_leaves_the_position_alone),
        cmocka_unit_test(a_late_rotation_still_gets_its_notice),
        cmocka_unit_test(there_may_be_more_different_moves_than_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
