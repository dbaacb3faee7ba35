// `cubehex review` on a cube, and the ways of giving a scramble that `memo` shares with it.
#include "support/process.h"
#include "support/test.h"

#define SCRAMBLE "R U2 R' U' R U' R' L U' L' R' U2 R U2 L' U' L U R U R' U' B2 L' D2 R F'"
#define TWO_LAYERS "F R' D2 L B2 U R U' R' U' L' U L U2 R' U2 R L U L'"
#define SOLVE TWO_LAYERS " R U R' U R U2 R'"

static void the_table_has_a_row_for_each_stage(void **state) {
    (void)state;
    Outcome outcome =
        run_cubehex(ARGS("review", "-f", "-"),
                    "Scramble: " SCRAMBLE "\nSolution: F@0 R'@200 D2@500 L@600 B2@1000\n"
                    "U@1700 R U' R'@2000 U' L' U L U2 R' U2 R L U L'@5000 R U R' U R U2 R'@6000");
    assert_contains(outcome.out.data,
                    "CFOP on yellow: 27 turns in 6.00 s, 4.5 TPS\n\n"
                    "Stage      Turns   Time  Pause    TPS  Case                 Moves\n"
                    "Cross          5   1.00   0.00    5.0  yellow               F R' D2 L B2\n"
                    "  shortest     4                                            F D2 L B2\n"
                    "Pair 1         4   1.00   0.70    4.0  green-red, F2L 1     U R U' R'\n");
    assert_contains(outcome.out.data, " green-orange         U2 L' U2 L\n");
    assert_contains(outcome.out.data, "\nPLL            0                       skip\n");
    assert_string_equal(outcome.err.data, "");
    outcome_free(&outcome);
}

static void json_tells_what_is_not_finished(void **state) {
    (void)state;
    Outcome outcome =
        run_cubehex(ARGS("review", "--json", "--setup", SCRAMBLE, (TWO_LAYERS " R U")), NULL);
    assert_contains(outcome.out.data,
                    "{\"method\": \"cfop\", \"color\": \"yellow\", \"solved\": false, ");
    assert_contains(
        outcome.out.data,
        "\"unfinished\": {\"stage\": \"oll\", \"title\": \"OLL\", \"start\": 20, \"end\": null, "
        "\"moves\": \"R U\", \"skipped\": false, \"colors\": [], "
        "\"case\": {\"set\": \"oll\", \"name\": \"27\"}, \"turns\": 2, ");
    assert_outcome(outcome, 0,
                   "does not finish: the last complete stage is Pair 4, after 20 moves");
    assert_outcome(run_cubehex(ARGS("review", "--setup", SCRAMBLE, "U"), NULL), 0, "no stage");
    assert_outcome(run_cubehex(ARGS("review", "--setup", SCRAMBLE, (SOLVE " U")), NULL), 0,
                   "solved before this move");
}

static void each_line_may_be_a_link(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(ARGS("review", "--lines", "--method", "roux", "-f", "-"),
                                  "https://alg.cubing.net/?setup=M_U2&alg=U2_M-\nR\n");
    assert_contains(outcome.out.data, "\tEO: 2\tUL/UR: 0 (skip)\tLast four edges: 0 (skip)\nerror: "
                                      "2:1: the cube is solved before");
    assert_outcome(outcome, 1, "");
}

static void what_cannot_be_reviewed_is_refused(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("review", "R U"), NULL), 1, "give the scramble with --setup");
    assert_outcome(run_cubehex(ARGS("review", "-p", "4x4", "--setup", "R", "R'"), NULL), 2,
                   "a 4x4");
    assert_outcome(run_cubehex(ARGS("review", "--level", "2", "--setup", "R"), NULL), 2,
                   "--level is for");
    assert_outcome(run_cubehex(ARGS("review", "--method", "zz"), NULL), 2, "no method \"zz\"");
    assert_outcome(run_cubehex(ARGS("review", "--method", "ortega", "--setup", "R"), NULL), 2,
                   "cfop and roux");
    assert_outcome(run_cubehex(ARGS("review", "--setup", "R", "(U)10001"), NULL), 1, "10,000");
    static const char FLIPPED[] = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    assert_outcome(run_cubehex(ARGS("review", "--from", FLIPPED), NULL), 1, "flipped");
    assert_outcome(run_cubehex(ARGS("memo", "--from", FLIPPED), NULL), 1, "flipped");
}

static void a_first_line_is_the_scramble_for_review_and_memo(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(ARGS("review", "-f", "-"), SCRAMBLE "\n\n" SOLVE);
    assert_contains(outcome.out.data, "CFOP on yellow: 27 turns");
    assert_outcome(outcome, 0, "taken as the scramble");
    Buffer memo = cubehex_output(ARGS("memo", SCRAMBLE));
    static const char *const TEXTS[] = {SCRAMBLE "\n" SOLVE, "Scramble: " SCRAMBLE "\n" SOLVE};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        outcome = run_cubehex(ARGS("memo", "-f", "-"), TEXTS[i]);
        assert_contains(outcome.out.data, memo.data);
        assert_outcome(outcome, 0, "memo of the scramble");
    }
    buffer_free(&memo);
    assert_text(cubehex_output(ARGS("memo", "--setup", "U2", "--at", "1", "U'")),
                "Corners UFR  BA D\nEdges UF     BA D\nParity       yes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_has_a_row_for_each_stage),
        cmocka_unit_test(json_tells_what_is_not_finished),
        cmocka_unit_test(each_line_may_be_a_link),
        cmocka_unit_test(what_cannot_be_reviewed_is_refused),
        cmocka_unit_test(a_first_line_is_the_scramble_for_review_and_memo),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
