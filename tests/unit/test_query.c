// Queries for goals, colours, kinds of move, ease and proofs, and the undoing of known moves.
// Answers are replayed on the cubie model.
#include "puzzles/cube/rules/ease.h"
#include "puzzles/cube/rules/stages.h"
#include "puzzles/cube/solver/history.h"
#include "puzzles/cube/solver/query.h"
#include "support/cubes.h"
#include "support/messages.h"
#include "support/solving.h"
#include "support/test.h"

static const char SCRAMBLE[] = "D2 F' R2 U2 B' L2 F D2 R2 F2 U' L' B D R' F2 U2 L D' B2";
static const char SUPERFLIP[] = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
static const char SUNE_CASE[] = "R U2 R' U' R U' R'";

// The time is so long that no answer depends on the machine's load.
enum { MAX_KEPT = 400, AMPLE_SECONDS = 600 };

typedef struct Results {
    bool is_answered;
    Report report;
    int count;
    Answer answers[MAX_KEPT];
    int length_done;
    int cancels_after; // this length is done; 0 never does
    Progress progress;
} Results;

// Each query replaces the last one's.
static Results results;

static void keep_answer(void *context, const Answer *answer) {
    (void)context;
    results.answers[MIN(results.count, MAX_KEPT - 1)] = *answer;
    results.count++;
}

static void note_length(void *context, int length) {
    (void)context;
    results.length_done = length;
    atomic_store(&results.progress.is_cancelled, length > 0 && length == results.cancels_after);
}

static void ask_of_cube(const Cube *cube, Query query, int cancels_after) {
    memset(&results, 0, sizeof results);
    results.cancels_after = cancels_after;
    query.seconds = query.seconds > 0 ? query.seconds : AMPLE_SECONDS;
    const QueryListener listener = {keep_answer, note_length, .progress = &results.progress};
    results.is_answered = query_run(cube, &query, &listener, &results.report);
    assert_int_equal(results.is_answered, results.count > 0);
    assert_in_range(results.count, 0, MAX_KEPT);
}

static void ask(const char *moves, Query query) {
    Cube *cube = cube_after(3, moves);
    ask_of_cube(cube, query, 0);
    free(cube);
}

static Cube *replay(int size, const char *moves, const Answer *answer) {
    Cube *cube = cube_after(size, moves);
    cube_play_turns(cube, answer->turns, answer->turn_count);
    return cube;
}

static void assert_answer(int index, const char *text) {
    assert_in_range(index, 0, results.count - 1);
    Buffer written = {0};
    answer_write(&results.answers[index], &written);
    assert_text(written, text);
}

static void assert_refused(Status status, const char *message) {
    assert_false(results.is_answered);
    assert_int_equal(results.report.status, status);
    assert_contains(message_with_flags(&results.report.error), message);
}

// A letter is the colour of that face's centre, a small one that or its opposite, and a dot any.
static bool looks_like(const Cube *cube, const char *picture) {
    for (size_t facelet = 0; facelet < 54; facelet++) {
        const char letter = picture[facelet + facelet / 9];
        const bool allows_opposite = letter >= 'a';
        const Face face = face_with_letter((uint32_t)(allows_opposite ? letter - 32 : letter));
        const Face shown =
            (Face)cube->geometry->face_after[cube_held(cube)][cube_color(cube, facelet)];
        if (letter != '.' && shown != face && !(allows_opposite && shown == face_opposite(face))) {
            return false;
        }
    }
    return true;
}

#define CROSS_PICTURE "......... .......R. .......F. .D.D.D.D. .......L. .......B."
#define BLOCK_PICTURE "......... ......... ...F..F.. D..D..D.. ...LLLLLL .....B..B"

static void each_goal_is_what_its_name_says(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"cross", SCRAMBLE, CROSS_PICTURE},
        {"layer", "R U F' L D2 B R'",
         "......... ......RRR ......FFF DDDDDDDDD ......LLL ......BBB"},
        {"f2l", "R U R' L' U L U", "......... ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"},
        {"oll", "F R U R' U' F' U", "UUUUUUUUU ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"},
        {"fb", SCRAMBLE, BLOCK_PICTURE},
        {"sb", "R U R2 U' F R", "......... ...RRRRRR ...F.FF.F D.DD.DD.D ...LLLLLL ...B.BB.B"},
        {"cmll", "R U F' R2 B U", "U.U...U.U R.RRRRRRR F.FF.FF.F D.DD.DD.D L.LLLLLLL B.BB.BB.B"},
        {"2x2x2", SCRAMBLE, "......... ...RR.RR. ....FF.FF .DD.DD... ......... ........."},
        {"2x2x3", "R U F' L D2 B R' D",
         "......... ...RR.RR. ...FFFFFF DDDDDD... ....LL.LL ........."},
        {"dr", SCRAMBLE, "uuuuuuuuu ......... ...f.f... uuuuuuuuu ......... ...f.f..."},
        {"htr", "R U F' L D2 B R'", "uuuuuuuuu rrrrrrrrr fffffffff uuuuuuuuu rrrrrrrrr fffffffff"},
        {"eo-Line", SCRAMBLE, "......... ......... .......F. .D.....D. ......... .......B."},
        {"eocross", SCRAMBLE, CROSS_PICTURE},
        {"x........ ......... ......... ......... ......... .........", SCRAMBLE,
         "U........ ......... ......... ......... L........ ..B......"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ask(CASES[i][1], (Query){.goal = str(CASES[i][0]), .count = 2});
        assert_int_equal(results.count, 2);
        for (int k = 0; k < results.count; k++) {
            Cube *cube = replay(3, CASES[i][1], &results.answers[k]);
            assert_true(looks_like(cube, CASES[i][2]));
            for (Slot edge = 8; str_starts(str(CASES[i][0]), "eo") && edge < 20; edge++) {
                assert_int_equal(cube_twist(cube, edge), 0);
            }
            free(cube);
        }
    }
}

static void goals_have_their_known_lengths(void **state) {
    (void)state;
    static const struct {
        const char *goal;
        const char *kinds;
        const char *moves;
        int length;
    } CASES[] = {
        {"eo", "", SUPERFLIP, 7},
        {"eo", "", "R U L D F2", 0},
        {"dr", "", "U R2 D' F2 R", 1},
        {"htr", "", "U2 R2 F2 L2 U", 1},
        {"htr", "U D R2 L2 F2 B2", "U2 R2 F2 L2 U", 1},
        {"oll", "", SUNE_CASE, 7},
        {"", "M U", "R U' R U R U R U' R' U' R2", 7},
        {"", "R U", "M2 U M U2 M' U M2", 11},
        {"", "M E S", "R2 L2 U2 D2 F2 B2", 3}, // it ends held another way
        {"", "r U R", "x' L", 1},
        {"cross", "", "x2 y R U", 1},
        {"f2l", "R r U F", "r U", 2}, // these four end with the centres moved
        {"oll", "R U r", "r U R' U R U2", 6},
        {"fb", "U F R r M", "M F", 1},
        {"cross", "R U F y", "L", 2},
        {"fb", "", "M", 0}, // the block stands, whichever centres are beside it
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ask(CASES[i].moves, (Query){.goal = str(CASES[i].goal), .move_kinds = str(CASES[i].kinds)});
        assert_int_equal(results.count, 1);
        assert_int_equal(results.answers[0].length, CASES[i].length);
    }
}

static void each_next_pair_keeps_the_earlier_ones(void **state) {
    (void)state;
    Cube *cube = cube_after(3, SCRAMBLE);
    for (unsigned before = 0; before != ALL_PAIRS;) {
        ask_of_cube(cube, (Query){.goal = str("pair")}, 0);
        assert_non_null(results.answers[0].part);
        cube_play_turns(cube, results.answers[0].turns, results.answers[0].turn_count);
        const SolvedStages stages = stages_find(cube);
        assert_true(stages.has_cross && (stages.pairs & before) == before && stages.pairs > before);
        before = stages.pairs;
    }
    ask_of_cube(cube, (Query){.goal = str("pair")}, 0);
    assert_answer(0, "");
    free(cube);

    ask("R U R' L U' L' B U B' F U F' D", (Query){.goal = str("xxcross")});
    cube = replay(3, "R U R' L U' L' B U B' F U F' D", &results.answers[0]);
    assert_true(stages_find(cube).has_cross && __builtin_popcount(stages_find(cube).pairs) >= 2);
    free(cube);
}

static void every_colour_gets_its_best_on_the_bottom(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"cross", SCRAMBLE, CROSS_PICTURE},
        {"cross", "x y R U F' L D2 M B", CROSS_PICTURE},
        {"fb", "R U F' L D2 B R' D", BLOCK_PICTURE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ask(CASES[i][1], (Query){.goal = str(CASES[i][0]), .colors = EVERY_COLOR});
        assert_int_equal(results.count, FACE_COUNT);
        unsigned seen = 0;
        for (int k = 0; k < FACE_COUNT; k++) {
            const Answer *answer = &results.answers[k];
            Cube *cube = replay(3, CASES[i][1], answer);
            assert_true(looks_like(cube, CASES[i][2]));
            assert_int_equal(cube_color(cube, 31), answer->color);
            assert_true(k == 0 || answer[-1].length <= answer->length);
            seen |= 1U << answer->color;
            free(cube);
        }
        assert_int_equal(seen, EVERY_COLOR);
    }
    ask("F", (Query){.goal = str("eo"), .colors = 1U << FACE_D});
    assert_answer(0, "y");
    ask("M2", (Query){.goal = str("cross"), .colors = 1U << FACE_D, .move_kinds = str("M U")});
    assert_answer(0, "M2");
}

static bool has_cross_after(const Cube *cube, Turn turn) {
    Cube *after = cube_clone(cube);
    cube_turn(after, turn);
    const bool has_cross = looks_like(after, CROSS_PICTURE);
    free(after);
    return has_cross;
}

// By brute force. `before` is the cube before the last turn, which was of `last_face`.
static int count_crosses(const Cube *before, const Cube *cube, int last_face, int left) {
    if (looks_like(cube, CROSS_PICTURE) || left == 0) {
        return looks_like(cube, CROSS_PICTURE);
    }
    int count = 0;
    for (int index = 0; index < FACE_TURN_COUNT; index++) {
        const Turn turn = face_turn_written((FaceTurn)index);
        const bool is_early = turn.face == last_face + 3 && has_cross_after(before, turn);
        if (turn.face != last_face && turn.face + 3 != last_face && !is_early) {
            Cube *after = cube_clone(cube);
            cube_turn(after, turn);
            count += count_crosses(cube, after, turn.face, left - 1);
            free(after);
        }
    }
    return count;
}

static void a_list_of_answers_is_complete(void **state) {
    (void)state;
    static const char *const CASES[] = {"R", "F2 D", "R L' U", "F R D"};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Cube *cube = cube_after(3, CASES[i]);
        ask_of_cube(
            cube,
            (Query){.goal = str("cross"), .count = MAX_KEPT, .has_longest = true, .longest = 4}, 0);
        assert_int_equal(results.count, count_crosses(cube, cube, FACE_COUNT + 3, 4));
        assert_contains(results.report.notices[0].text, "no other answer of at most 4 moves");
        for (int k = 1; k < results.count; k++) {
            assert_true(results.answers[k - 1].length <= results.answers[k].length);
        }
        free(cube);
    }
    ask("U", (Query){.goal = str("cross"), .count = 3});
    assert_int_equal(results.count, 1);
    assert_contains(results.report.notices[0].text, "reached already");
    ask("D", (Query){.goal = str("xcross"), .count = 2}); // it makes all four, and is given once
    assert_answer(0, "D'");
    assert_true(results.answers[1].length > 1);
}

static void turns_of_u_may_be_free(void **state) {
    (void)state;
    static const char *const KINDS[] = {"R U", ""};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const Query query = {.move_kinds = str(KINDS[i]), .frees_auf = true};
        ask("U2 R U R' U", query);
        assert_answer(0, "(U') R U' R' (U2)");
        assert_int_equal(results.answers[0].length, 3);
        ask("U", query);
        assert_answer(0, "(U')");
    }
    ask("M2 U M2 U2 M2 U M2", // it is the same from all four sides
        (Query){.move_kinds = str("M U"),
                .frees_auf = true,
                .count = 100,
                .has_longest = true,
                .longest = 7});
    assert_int_equal(results.count, 4);
    ask("R2", (Query){.goal = str("eo"), .frees_auf = true, .count = 2});
    assert_int_equal(results.count, 1);
    ask("D", (Query){.goal = str("cross"), .frees_auf = true, .count = 2});
    assert_answer(0, "D'");
    assert_true(results.answers[1].length > 1);
}

static int effort_of(const char *moves) {
    Alg alg = parsed(3, moves);
    Turn turns[MAX_ANSWER_LENGTH];
    for (size_t i = 0; i < alg.nodes.count; i++) {
        turns[i] = turn_from_alg_move(alg_move(&alg, i, false));
    }
    const int effort = ease_effort(turns, (int)alg.nodes.count, 3);
    alg_free(&alg);
    return effort;
}

static void easy_turns_come_first(void **state) {
    (void)state;
    assert_int_equal(effort_of("R U R' U'"), 40);
    assert_int_equal(effort_of("R U R U R2"), 55);
    assert_int_equal(effort_of("R U R U R"), 65); // the third needs a regrip
    assert_true(effort_of("R U R'") < effort_of("B U B'"));

    ask(SCRAMBLE, (Query){.goal = str("cross"), .count = 30});
    const Answer shortest = results.answers[0];
    ask(SCRAMBLE, (Query){.goal = str("cross"), .count = 30, .ranks_by_ease = true});
    assert_int_equal(results.count, 30);
    assert_true(results.answers[0].effort <= shortest.effort);
    for (int k = 1; k < results.count; k++) {
        assert_true(results.answers[k - 1].effort <= results.answers[k].effort);
    }
    ask("B' U B", (Query){.goal = str("cross"), .colors = EVERY_COLOR, .ranks_by_ease = true});
    assert_int_equal(results.count, FACE_COUNT);
}

static void a_2x2_is_solved_in_any_orientation(void **state) {
    (void)state;
    static const char MOVES[] = "L D2 B' R U' F L2 D";
    Cube *cube = cube_after(2, MOVES);
    const int shortest = solved_length(cube, DEFAULT_SOLVING);
    static const char *const KINDS[] = {"", "L D B", "R U F L D B"};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        ask_of_cube(cube, (Query){.move_kinds = str(KINDS[i]), .is_optimal = true}, 0);
        assert_int_equal(results.answers[0].length, shortest);
        Cube *end = replay(2, MOVES, &results.answers[0]);
        assert_true(cube_is_solved(end));
        free(end);
    }
    ask_of_cube(cube, (Query){.goal = str("cross")}, 0);
    assert_refused(STATUS_BAD_USAGE, "one of: solved layer oll");
    ask_of_cube(cube, (Query){.colors = EVERY_COLOR}, 0);
    assert_refused(STATUS_BAD_USAGE, "no centres");
    free(cube);
}

static void another_position_may_stand_in_for_solved(void **state) {
    (void)state;
    Cube *to = cube_after(3, "F B");
    ask("F B R U", (Query){.move_kinds = str("R U"), .to = to});
    assert_answer(0, "U' R'");
    ask("F B R U", (Query){.goal = str("cross"), .to = to});
    assert_answer(0, "R'");
    free(to);
}

static void bad_queries_say_why(void **state) {
    (void)state;
    ask("F", (Query){.move_kinds = str("<R,U>")});
    assert_refused(STATUS_BAD_INPUT, "no number of turns of U and R can solve this position");
    ask("F", (Query){.goal = str("eo"), .move_kinds = str("RUF2")});
    assert_refused(STATUS_BAD_INPUT, "turns of U, R and F2 can reach the goal");
    ask("R", (Query){.goal = str("crosss")});
    assert_refused(STATUS_BAD_USAGE, "one of: solved cross xcross");
    ask("R", (Query){.goal = str("xxxx....")});
    assert_refused(STATUS_BAD_USAGE, "the mask has 8 letters");
    ask("R", (Query){.goal = str("......... ......... ......... ......... ......... .........")});
    assert_refused(STATUS_BAD_USAGE, "chooses no piece");
    ask("R", (Query){.move_kinds = str("R Q")});
    assert_refused(STATUS_BAD_USAGE, "\"Q\" is not a move; list kinds of move");
    ask("R", (Query){.move_kinds = str("<>")});
    assert_refused(STATUS_BAD_USAGE, "name no move");
    ask(SCRAMBLE, (Query){.goal = str("cross"), .has_longest = true, .longest = 4});
    assert_refused(STATUS_BAD_INPUT, "no answer of at most 4 moves; allow more with --max");
    ask(SUPERFLIP, (Query){.goal = str("oll"), .seconds = 1e-9});
    assert_refused(STATUS_BAD_INPUT, "allow longer with --time");

    unsigned colors = 0;
    assert_true(query_read_colors(str("White, y"), &colors, NULL));
    assert_int_equal(colors, 1U << FACE_U | 1U << FACE_D);
    assert_false(query_read_colors(str("white,pink"), &colors, NULL));
    assert_false(query_read_colors(str(""), &colors, NULL));
}

static void a_proof_that_is_cancelled_gives_the_best_so_far(void **state) {
    (void)state;
    Cube *cube = cube_after(3, SCRAMBLE);
    ask_of_cube(cube, (Query){.is_optimal = true}, 6);
    assert_contains(results.report.notices[0].text, "every solution has at least 7");
    Cube *end = replay(3, SCRAMBLE, &results.answers[0]);
    assert_true(cube_is_solved(end));
    free(end);
    ask_of_cube(cube, (Query){.is_optimal = true, .count = 3, .frees_auf = true}, 4);
    assert_int_equal(results.count, 1);
    assert_contains(results.report.notices[0].text, "not proven shortest");
    free(cube);

    ask(SUNE_CASE, (Query){.is_optimal = true});
    assert_int_equal(results.answers[0].length, 7);
    assert_int_equal(results.length_done, 6);
    assert_int_equal(results.report.notice_count, 0);
}

// A slice is two face turns, and a rotation none.
static void undoing_any_turns_solves_the_cube(void **state) {
    (void)state;
    Random random = {16};
    for (int trial = 0; trial < 200; trial++) {
        Cube *cube = cube_create(3);
        Moves history = {0};
        int face_turns = 0;
        for (int i = 0; i < 12; i++) {
            const Turn turn = random_turn(&random, 3);
            face_turns += turn.first == 2 && turn.last == 2 ? 2 : turn.last - turn.first < 2;
            cube_turn(cube, turn);
            ARRAY_PUSH(&history, turn_to_move(turn));
        }
        Cube *relative = cube_relative_to(cube, NULL);
        const Permutation start = permutation_of_cube(relative);
        Sequence undo;
        assert_true(history_undo(&history, &start, &undo));
        assert_in_range(undo.length, 0, face_turns);
        for (int i = 0; i < undo.length; i++) {
            cube_turn(cube, face_turn_written(undo.turns[i]));
        }
        assert_true(cube_is_solved(cube));
        ARRAY_FREE(&history);
        free(relative);
        free(cube);
    }
}

// The guide's short solution has little time, which a slow machine may use up.
static void a_query_that_needs_an_answer_outlasts_its_time(void **state) {
    (void)state;
    Random random = {1};
    int late_count = 0;
    for (int i = 0; i < 10; i++) {
        Cube *cube = random_cube(&random, 3);
        ask_of_cube(cube, (Query){.improves = true, .seconds = 1e-9}, 0);
        late_count += !results.is_answered;
        ask_of_cube(cube, (Query){.improves = true, .needs_answer = true, .seconds = 1e-9}, 0);
        assert_int_equal(results.report.status, STATUS_OK);
        assert_in_range(results.answers[0].length, 1, 20);
        cube_play_turns(cube, results.answers[0].turns, results.answers[0].turn_count);
        assert_true(cube_is_solved(cube));
        free(cube);
    }
    assert_in_range(late_count, 1, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_goal_is_what_its_name_says),
        cmocka_unit_test(goals_have_their_known_lengths),
        cmocka_unit_test(each_next_pair_keeps_the_earlier_ones),
        cmocka_unit_test(every_colour_gets_its_best_on_the_bottom),
        cmocka_unit_test(a_list_of_answers_is_complete),
        cmocka_unit_test(turns_of_u_may_be_free),
        cmocka_unit_test(easy_turns_come_first),
        cmocka_unit_test(a_2x2_is_solved_in_any_orientation),
        cmocka_unit_test(another_position_may_stand_in_for_solved),
        cmocka_unit_test(bad_queries_say_why),
        cmocka_unit_test(a_proof_that_is_cancelled_gives_the_best_so_far),
        cmocka_unit_test(undoing_any_turns_solves_the_cube),
        cmocka_unit_test(a_query_that_needs_an_answer_outlasts_its_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
