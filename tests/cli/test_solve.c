// `cubehex solve` and `cubehex scramble`, through the program.
#include <string.h>

#include "support/cubes.h"
#include "support/process.h"
#include "support/test.h"
#include "support/tsv.h"

static const char SOLVED[] = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
static const char SOLVED_2X2[] = "UUUURRRRFFFFDDDDLLLLBBBB";

static void a_cube_is_moves_or_a_position(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("solve", "R U")), "U' R'");
    assert_text(cubehex_output(ARGS("solve", "x")), "");
    assert_text(cubehex_output(ARGS("solve", "--json", "R U")),
                "{\"moves\": \"U' R'\", \"length\": 2}");
    assert_text(cubehex_output(ARGS("solve", "WWGWWGWWG", "RRRRRRRRR", "GGYGGYGGY", "YYBYYBYYB",
                                    "OOOOOOOOO", "WBBWBBWBB")),
                "R'");
    assert_text(cubehex_output(ARGS("solve", "-p", "2", "UFUFRRRRFDFDDBDBLLLLUBUB")), "R'");
    assert_text(cubehex_output(ARGS("solve", "--improve", "R U R'")), "R U' R'");
}

static void what_cannot_be_done_is_refused(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("solve", "-p", "4", "R"), NULL), 2, "only a 2x2 or a 3x3");
    assert_outcome(run_cubehex(ARGS("solve", "-p", "trigon"), NULL), 2, "cubehex play");
    assert_outcome(run_cubehex(ARGS("solve", "--setup", "R", SOLVED), NULL), 2, "leave out");
    assert_outcome(run_cubehex(ARGS("solve", "--max", "2", "R U F"), NULL), 1, "at most 2 moves");
    assert_outcome(run_cubehex(ARGS("solve", "--to", "UUU", "R"), NULL), 1, "--to");
    assert_outcome(run_cubehex(ARGS("scramble", "-p", "trigon"), NULL), 2, "only a twisty puzzle");
}

static void a_goal_held_another_way_is_noted(void **state) {
    (void)state;
    static const struct {
        const char *size;
        const char *moves;
        const char *note;
    } CASES[] = {
        {"3", "L", ""},   {"3", "M", "leave the centres alone"},
        {"2", "R", ""},   {"2", "L", "leave the DBL corner alone"},
        {"2", "L x", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *goal = CASES[i].size[0] == '2' ? SOLVED_2X2 : SOLVED;
        Outcome outcome =
            run_cubehex(ARGS("solve", "-p", CASES[i].size, "--to", goal, CASES[i].moves), NULL);
        assert_int_equal(outcome.err.length > 0, CASES[i].note[0] != '\0');
        assert_non_null(strstr(outcome.err.data, CASES[i].note));
        assert_int_equal(outcome.status, 0);
        outcome_free(&outcome);
    }
}

// The pattern is words with | between them, and the text must hold one of them.
static void assert_matches(const char *text, const char *pattern) {
    bool is_found = false;
    Buffer word = {0};
    for (Str rest = str(pattern); rest.length > 0 && !is_found;) {
        buffer_set(&word, str_cut(&rest, "|"));
        is_found = str_contains(str(text), word.data);
    }
    buffer_free(&word);
    if (!is_found) {
        fail_msg("\"%s\" does not match \"%s\"", text, pattern);
    }
}

static void every_impossible_cube_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const CULPRITS[] = {
        "corner at URF", "edge at UF",  "UR and UF",   "URF and UFL", "corner at URF",
        "(red)",         "53 stickers", "55 stickers", "\"Q\"",       "corner at URF",
    };
    Tsv table = tsv_read("impossible.tsv");
    assert_int_equal(table.rows.count, COUNT_OF(CULPRITS));
    for (size_t i = 0; i < COUNT_OF(CULPRITS); i++) {
        const TsvRow *row = &table.rows.items[i];
        const Outcome outcome = run_cubehex(ARGS("solve", row->cells[0]), NULL);
        assert_string_equal(outcome.out.data, "");
        assert_matches(outcome.err.data, row->cells[1]);
        assert_outcome(outcome, 1, CULPRITS[i]);
    }
    tsv_free(&table);
}

// The scrambles are recorded ones, since a seed must give the same on every machine.
static void a_seed_repeats_its_scramble_and_no_seed_is_fresh(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("scramble", "--seed", "7")),
                "U' R2 B2 R2 U2 F2 U B2 L2 U2 L B2 L2 D R' D' B R2 D F'");
    assert_text(cubehex_output(ARGS("scramble", "--seed", "7", "-p", "5x5")),
                "R Lw Dw' B2 R L' F2 Fw2 L F' Lw R D2 U' Lw Bw' D Dw Lw2 Rw L2 Bw' Uw Bw2 D' L' Rw "
                "F2 Lw' R Fw2 R2 Uw2 Bw Fw L2 D2 Dw2 Lw' B2 F' L2 D L R D Rw' Uw B Lw L' B2 Bw' F "
                "L2 U2 B' Uw2 L D");
    Buffer first = cubehex_output(ARGS("scramble"));
    Buffer second = cubehex_output(ARGS("scramble"));
    assert_string_not_equal(first.data, second.data);
    buffer_free(&first);
    buffer_free(&second);
}

static void assert_solves(Str moves, Str solution) {
    Buffer both = {0};
    buffer_printf(&both, "%.*s %.*s", (int)moves.length, moves.data, (int)solution.length,
                  solution.data);
    Cube *cube = cube_after(3, both.data);
    assert_true(cube_is_solved(cube));
    free(cube);
    buffer_free(&both);
}

// There are more lines than a batch holds, and some take far longer than their neighbours.
static void lines_keep_their_order_around_bad_ones(void **state) {
    (void)state;
    enum { LINES = 2100, BAD_EVERY = 7, SLOW_EVERY = 40 };
    Random random = {1};
    Buffer input = {0};
    for (int line = 1; line <= LINES; line++) {
        for (int i = 0; i < (line % SLOW_EVERY == 0 ? 60 : line % 4); i++) {
            turn_write(random_turn(&random, 3), &input);
            buffer_add_char(&input, ' ');
        }
        buffer_add(&input, str(line % BAD_EVERY == 0 ? "Q\n" : "\n"));
    }
    Outcome outcome = run_cubehex(ARGS("solve", "--lines", "-f", "-"), input.data);
    Str questions = buffer_str(&input);
    Str answers = buffer_str(&outcome.out);
    for (int line = 1; line <= LINES; line++) {
        const Str moves = str_cut(&questions, "\n");
        Str answer = str_cut(&answers, "\n");
        if (line % BAD_EVERY == 0) {
            assert_true(str_is(str_cut(&answer, ": "), "error"));
            assert_int_equal(cell_number(str_cut(&answer, ":")), line);
        } else {
            assert_solves(moves, answer);
        }
    }
    assert_int_equal(answers.length, 0);
    assert_int_equal(outcome.status, 1);
    outcome_free(&outcome);
    buffer_free(&input);
}

static void a_bad_goal_spoils_the_whole_run_once(void **state) {
    (void)state;
    const Outcome outcome =
        run_cubehex(ARGS("solve", "--lines", "-f", "-", "--to", "UUU"), "R\nU\n");
    assert_string_equal(outcome.out.data, "");
    assert_outcome(outcome, 1, "--to");
}

static void a_position_with_a_digit_for_a_letter_is_not_taken_silently(void **state) {
    (void)state;
    assert_outcome(
        run_cubehex(ARGS("solve", "UUUU2UUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"), NULL),
        0, "looks like a position");
}

static void stickers_joined_by_commas_are_known_for_a_position(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("solve", "-p2", "WW,WW;RR,RR;GG,GG;YY,YY;OO,OO;BB,BB"), NULL),
                   1, "looks like a position");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stickers_joined_by_commas_are_known_for_a_position),
        cmocka_unit_test(a_bad_goal_spoils_the_whole_run_once),
        cmocka_unit_test(a_position_with_a_digit_for_a_letter_is_not_taken_silently),
        cmocka_unit_test(a_cube_is_moves_or_a_position),
        cmocka_unit_test(what_cannot_be_done_is_refused),
        cmocka_unit_test(a_goal_held_another_way_is_noted),
        cmocka_unit_test(every_impossible_cube_is_refused_with_its_cause),
        cmocka_unit_test(a_seed_repeats_its_scramble_and_no_seed_is_fresh),
        cmocka_unit_test(lines_keep_their_order_around_bad_ones),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
