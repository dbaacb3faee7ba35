// The wording of errors and notices about cube move text.
#include "notation/parser.h"
#include "puzzles/cube/notation/moves.h"
#include "puzzles/cube/rules/options.h"
#include "support/messages.h"
#include "support/test.h"

typedef struct ErrorCase {
    const char *text;
    size_t column;
    const char *says;
} ErrorCase;

static void assert_messages(const ErrorCase *cases, size_t count, int size, bool is_error) {
    for (const ErrorCase *expected = cases; expected < cases + count; expected++) {
        Report report = {0};
        Alg alg;
        const bool is_read = alg_parse(
            &CUBE_NOTATION,
            (MoveText){str(expected->text), &(Options){.values[CUBE_SIZE] = size}, ALL_MOVES}, &alg,
            &report);
        const Message *message = is_error ? &report.error : &report.notices[0];
        if (is_read == is_error || message->place.column != expected->column ||
            !str_contains(str(message_with_flags(message)), expected->says)) {
            fail_msg("\"%s\" gave %zu: %s", expected->text, message->place.column,
                     message_with_flags(message));
        }
        alg_free(&alg);
    }
}

#define ASSERT_ERRORS(cases, size) assert_messages(cases, COUNT_OF(cases), size, true)
#define ASSERT_NOTICES(cases, size) assert_messages(cases, COUNT_OF(cases), size, false)

static void what_is_pasted_with_moves_is_named(void **state) {
    (void)state;
    static const ErrorCase CASES[] = {
        {"\"R U\"", 1, "quotes"},
        {"“R U”", 1, "quotes"},
        {"1. 'R U'", 4, "quotes"},
        {"```\nR U\n```", 1, "backticks"},
        {"R `U F`", 3, "backticks"},
        {"R\nScramble: R U", 2, "\"Scramble:\" looks like a label"},
        {"Setup: R\nU\nSolution: F", 2, "\"Solution:\" looks like a label"},
        {"R\n2. T perm: R U", 4, "\"T perm:\""},
        {"F2L 1: R", 5, "label"},
        {"Ub:\nR", 3, "label"},
        {"Try this: https://alg.cubing.net/?alg=R", 1, "give the link alone"},
        {"R (alg.cubing.net/?alg=R)", 4, "give the link alone"},
        {"• R U", 1, "bullet"},
        {"R\n * U", 2, "bullet"},
        {"R U 🔥", 5, "emoji"},
        {"R U (12 STM) F", 6, "\"(12 STM)\" looks like a count"},

        {"R [12 HTM] U", 4, "count"},
        {"R (12h, 14q) U", 4, "count"},
        {"R 12.34s", 3, "time"},
        {"**R U**", 1, "bold"},
        {"R 12stm", 3, "count"},
        {"R (18f*) U", 4, "count"},
        {"12.34 R U", 4, "\"12.34\" looks like a time"},
        {"R U (1:02.50)", 6, "time"},
        {"R DNF(9.10)", 4, "time"},
        {"R&#39; U", 2, "\"&#39;\" is a web page's code"},
        {"(R U)^3", 6, "(R U)3"},
        {"U+D'", 2, "U D'"},
        {"1. 9.87 R U @2024-05-01 10:00:00", 13, "date"},
    };
    ASSERT_ERRORS(CASES, 3);
}

static void a_typing_error_is_not_taken_for_pasted_text(void **state) {
    (void)state;
    static const ErrorCase CASES[] = {
        {"R ' U", 3, "must touch"},
        {"R\" U", 2, "one prime"},
        {"R U 2", 5, "belongs to no move"},
        {"Rw Q: U", 4, "use R L U"},
        {"Ub: R Q", 7, "use R L U"},
        {"R:", 2, "no move comes after"},
        {"Q // https://alg.cubing.net", 1, "use R L U"},
    };
    ASSERT_ERRORS(CASES, 3);
}

static void a_shorthand_out_of_place_is_explained(void **state) {
    (void)state;
    static const ErrorCase CASES[] = {
        {"U/M", 2, "--commas commutator"},
        {"F; R U", 2, "inside square brackets"},
        {"[(R U)/M]", 7, "no bracket or slash"},
        {"[U/M/D]", 5, "no bracket or slash"},
        {"R * 2 U", 3, "last move of a line"},
        {"[R, ^(U)]", 5, "a line of their own"},
        {"@412 R", 1, "date"},
    };
    ASSERT_ERRORS(CASES, 3);
}

static void the_moves_of_other_puzzles_are_named(void **state) {
    (void)state;
    static const ErrorCase CASES[] = {
        {"(1,0) / (-3,3) / (0,-1)", 1, "no Square-1"},
        {"/ (3, 0) / (-3, -3) /", 1, "no Square-1"},
        {"1,0/-1,-1/0,1", 1, "no Square-1"},
        {"2. 21.50 (-5,0)/ (2,-1)/", 10, "no Square-1"},
        {"R++ D-- R++ D++ U'", 1, "is a megaminx move"},
        {"U\n  R-- D++", 3, "is a megaminx move"},
        {"UR3+ DR2- ALL4+ y2", 11, "no clock"},
        {"R Q // (1,0) / R++", 3, "use R L U"},
    };
    ASSERT_ERRORS(CASES, 3);
}

static void a_missing_layer_names_the_cube_that_has_it(void **state) {
    (void)state;
    static const ErrorCase CASES[] = {
        {"R 4Rw", 3, "-p 4x4"},
        {"2-5r", 1, "-p 5x5"},
        {"M", 1, "-p 3x3"},
        {"65R", 1, "limit of 64"},
    };
    ASSERT_ERRORS(CASES, 2);
}

static void a_position_is_recognised_with_two_mistakes(void **state) {
    (void)state;
    static const ErrorCase READ[] = {
        {"UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB", 1, "use --from"},
        {"UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBU", 1, "use --from"},
        {"UUFUUFUUF RRRRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB", 1, "use --from"},
        {"UUUURRRRFFFFDDDDLLLLBBBB", 1, "use -p 2x2 --from"},
    };
    static const ErrorCase REFUSED[] = {
        {"WWWWWWWWWRRRRRRRRRGGGGGGGGGYYYYYYYYYOOOOOOOOOBBBBBBBBB", 1, "use --from"},
        {"UUQUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB", 3, "use --from"},
    };
    ASSERT_NOTICES(READ, 3);
    ASSERT_ERRORS(REFUSED, 3);
}

static void a_notice_shows_the_reading_and_a_remedy_that_can_be_typed(void **state) {
    (void)state;
    static const ErrorCase CASES[] = {
        {"y3Rw", 1, "\"y3 Rw\""},
        {"y3Rw2'U", 1, "\"y3 Rw2'\""},
        {"R,U", 2, "type a space"},
        {"R, U", 2, "type '"},
        {"U2, R' D R", 3, "--commas commutator"},
        {"U2, R D R", 3, "--commas commutator"},
        {"U Rs", 3, "\"R s\""},
        {"R U (FB)", 5, "label"},
    };
    ASSERT_NOTICES(CASES, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_pasted_with_moves_is_named),
        cmocka_unit_test(a_typing_error_is_not_taken_for_pasted_text),
        cmocka_unit_test(a_shorthand_out_of_place_is_explained),
        cmocka_unit_test(the_moves_of_other_puzzles_are_named),
        cmocka_unit_test(a_missing_layer_names_the_cube_that_has_it),
        cmocka_unit_test(a_position_is_recognised_with_two_mistakes),
        cmocka_unit_test(a_notice_shows_the_reading_and_a_remedy_that_can_be_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
