// The C API for searches. Every answer is played on a copy of the cube, through the API.
#include <stdio.h>
#include <string.h>

#include "os/clock.h"
#include "os/task.h"
#include "puzzles/cube/rules/position.h"
#include "puzzles/cube/rules/stages.h"
#include "support/process.h"
#include "unit/api_fixture.h"

enum { MOST_KEPT = 16, TEXT_BYTES = 160 };

static const char SCRAMBLE[] = "D2 F' U2 B R2 F2 L2 B D2 R' U' L F' D R2 B' L U2 F R";
static const char SUNE_CASE[] = "R U2 R' U' R U' R'";
static const char SUPERFLIP[] = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

// cmocka's checks are for one thread only, so the callbacks just take notes.
typedef struct Kept {
    char text[TEXT_BYTES];
    char color[TEXT_BYTES];
    char part[TEXT_BYTES];
    int length;
    double effort;
    size_t move_count;
    bool moves_match_text;
    bool is_solved;
    SolvedStages stages;
} Kept;

typedef struct Results {
    const cubehex_puzzle *cube;
    cubehex_search *search;
    Kept answers[MOST_KEPT];
    size_t count;
    size_t cancels_at_count; // 0 is never
    atomic_int length_done;
    bool has_late_answer; // no longer than a length that was done
} Results;

static void replay(const cubehex_puzzle *start, const cubehex_answer *answer, Kept *kept) {
    cubehex_puzzle *by_text = cubehex_puzzle_clone(start);
    cubehex_puzzle *by_moves = cubehex_puzzle_clone(start);
    cubehex_puzzle_apply(by_text, answer->text, NULL);
    apply_each(by_moves, answer->moves);
    char positions[2][TEXT_BYTES];
    cubehex_puzzle_position(by_text, positions[0], TEXT_BYTES);
    cubehex_puzzle_position(by_moves, positions[1], TEXT_BYTES);
    kept->moves_match_text = strcmp(positions[0], positions[1]) == 0;
    kept->is_solved = cubehex_puzzle_is_solved(by_text);
    Cube *cube = position_read(str(positions[0]), cubehex_cube_size(start), NULL);
    kept->stages = stages_find(cube);
    free(cube);
    cubehex_puzzle_destroy(by_text);
    cubehex_puzzle_destroy(by_moves);
}

static void keep_answer(void *context, const cubehex_answer *answer) {
    Results *results = context;
    results->has_late_answer |= answer->length <= atomic_load(&results->length_done);
    if (results->count < MOST_KEPT) {
        Kept *kept = &results->answers[results->count];
        snprintf(kept->text, TEXT_BYTES, "%s", answer->text);
        snprintf(kept->color, TEXT_BYTES, "%s", answer->color ? answer->color : "none");
        snprintf(kept->part, TEXT_BYTES, "%s", answer->part ? answer->part : "none");
        kept->length = answer->length;
        kept->effort = answer->effort;
        kept->move_count = cubehex_moves_count(answer->moves);
        replay(results->cube, answer, kept);
    }
    if (++results->count == results->cancels_at_count) {
        cubehex_search_cancel(results->search);
    }
}

static void keep_length(void *context, int length) {
    Results *results = context;
    atomic_store(&results->length_done, length);
}

// Fills in the results, of which only `cancels_at_count` may be set.
static bool search(const Fixture *fixture, const cubehex_option *options, size_t option_count,
                   Results *results) {
    results->cube = fixture->cube;
    atomic_store(&results->length_done, -1);
    results->search = cubehex_search_create(fixture->cube, options, option_count, fixture->report);
    if (results->search) {
        cubehex_search_set_length_callback(results->search, keep_length, results);
    }
    const bool is_found = results->search && cubehex_search_run(results->search, keep_answer,
                                                                results, fixture->report);
    cubehex_search_destroy(results->search);
    assert_int_equal(is_found, results->count > 0);
    assert_int_equal(is_found, !cubehex_report_error(fixture->report));
    for (size_t i = 0; i < MIN(results->count, (size_t)MOST_KEPT); i++) {
        assert_true(results->answers[i].moves_match_text);
    }
    return is_found;
}

static void every_color_gets_its_cross(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, SCRAMBLE, NULL));
    Results results = {0};
    assert_true(search(fixture, OPTIONS({"goal", "cross"}, {"color", "all"}), &results));
    assert_int_equal(results.count, FACE_COUNT);
    for (size_t i = 0; i < results.count; i++) {
        assert_true(results.answers[i].stages.has_cross);
        assert_in_range(results.answers[i].length, 1, 8);
        for (size_t k = 0; k < i; k++) {
            assert_string_not_equal(results.answers[i].color, results.answers[k].color);
        }
    }
}

static void an_answer_names_its_color_and_part(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, SCRAMBLE, NULL));
    Results results = {0};
    assert_true(search(fixture, OPTIONS({"goal", "xcross"}, {"color", "white"}), &results));
    const Kept *answer = &results.answers[0];
    assert_string_equal(answer->color, "white");
    assert_contains(answer->part, "pair");
    assert_true(answer->stages.has_cross && answer->stages.pairs != 0);
    assert_int_equal(answer->move_count, answer->length + 1); // a half turn puts white down
}

static void algorithms_come_shortest_first(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, SUNE_CASE, NULL));
    Results results = {0};
    assert_true(search(fixture, OPTIONS({"using", "R U"}, {"number", "3"}), &results));
    assert_int_equal(results.count, 3);
    assert_string_equal(results.answers[0].text, "R U R' U R U2 R'");
    assert_string_equal(results.answers[0].color, "none");
    assert_false(results.has_late_answer);
    assert_true(atomic_load(&results.length_done) >= 7);
    for (size_t i = 1; i < results.count; i++) {
        assert_true(results.answers[i].is_solved);
        assert_true(results.answers[i].length >= results.answers[i - 1].length);
    }
}

static void turns_of_u_can_be_free(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, "U2 R U2 R' U' R U' R' U", NULL));
    Results results = {0};
    assert_true(search(fixture, OPTIONS({"using", "R U"}, {"auf", "true"}), &results));
    assert_true(results.answers[0].is_solved);
    assert_int_equal(results.answers[0].length, 7);
    assert_int_equal(results.answers[0].move_count, 9);
}

static void answers_can_be_ranked_by_ease(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, SCRAMBLE, NULL));
    Results results = {0};
    assert_true(
        search(fixture, OPTIONS({"goal", "cross"}, {"number", "8"}, {"ease", "true"}), &results));
    assert_int_equal(results.count, 8);
    assert_true(results.answers[0].effort > 0);
    for (size_t i = 1; i < results.count; i++) {
        assert_true(results.answers[i].effort >= results.answers[i - 1].effort);
    }
}

static void a_proof_rules_out_every_shorter_length(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, SUNE_CASE, NULL));
    Results results = {0};
    assert_true(search(fixture, OPTIONS({"optimal", "true"}), &results));
    assert_int_equal(results.answers[0].length, 7);
    assert_true(atomic_load(&results.length_done) >= 6);
    assert_null(cubehex_report_notice(fixture->report, 0));
}

static void a_callback_can_cancel(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, SUNE_CASE, NULL));
    Results results = {.cancels_at_count = 1};
    assert_true(search(fixture, OPTIONS({"using", "R U"}, {"number", "10000"}), &results));
    assert_int_equal(results.count, 1);
    assert_non_null(cubehex_report_notice(fixture->report, 0));
}

static void cancel_once_begun(void *context) {
    Results *results = context;
    while (atomic_load(&results->length_done) < 0) {
        clock_sleep(0.001);
    }
    cubehex_search_cancel(results->search);
}

static void another_thread_can_cancel(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, SUPERFLIP, NULL));
    Results results = {.cube = fixture->cube, .length_done = -1};
    results.search = cubehex_search_create(
        fixture->cube, OPTIONS({"using", "R U F D L"}, {"time", "100000"}), NULL);
    cubehex_search_set_length_callback(results.search, keep_length, &results);
    Task task = {0};
    assert_true(task_try_start(&task, cancel_once_begun, &results));
    assert_false(cubehex_search_run(results.search, keep_answer, &results, fixture->report));
    task_cancel(&task);
    assert_contains(cubehex_report_error(fixture->report)->text, "cancelled");
    assert_false(cubehex_search_run(results.search, keep_answer, &results, NULL));
    cubehex_search_destroy(results.search);
}

static void a_search_keeps_no_pointer_of_the_callers(void **state) {
    const Fixture *fixture = *state;
    assert_true(cubehex_puzzle_apply(fixture->cube, "M2 U", NULL));
    cubehex_puzzle *gone = cubehex_puzzle_clone(fixture->cube);
    char kinds[] = "M U";
    cubehex_search *made = cubehex_search_create(gone, OPTIONS({"using", kinds}), NULL);
    cubehex_puzzle_destroy(gone);
    kinds[0] = 'Q';
    Results results = {.cube = fixture->cube};
    assert_true(cubehex_search_run(made, keep_answer, &results, NULL));
    assert_string_equal(results.answers[0].text, "U' M2");
    cubehex_search_destroy(made);
}

static void bad_questions_are_refused_with_their_cause(void **state) {
    const Fixture *fixture = *state;
    static const struct {
        cubehex_option option;
        const char *says;
    } CASES[] = {
        {{"depth", "3"}, "goal, color, using"},
        {{"goal", "crosss"}, "xcross"},
        {{"goal", " "}, "\"goal\" is empty"},
        {{"using", ""}, "\"using\" is empty"},
        {{"using", "R Q"}, "Q"},
        {{"using", "R U"}, "no number of turns"},
        {{"color", "pink"}, "pink"},
        {{"number", "0"}, "from 1 to 10000"},
        {{"number", "10001"}, "from 1 to 10000"},
        {{"auf", "yes"}, "true or false"},
        {{"max", "0"}, "the option \"max\""},
    };
    assert_true(cubehex_puzzle_apply(fixture->cube, "F", NULL));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Results results = {0};
        assert_false(search(fixture, &CASES[i].option, 1, &results));
        assert_contains(cubehex_report_error(fixture->report)->text, CASES[i].says);
        assert_null(strstr(cubehex_report_error(fixture->report)->text, "--"));
    }
}

static void the_example_runs(void **state) {
    (void)state;
    Outcome good = run_program(ARGS(EXAMPLE_PROGRAM, "R U"), NULL);
    assert_int_equal(good.status, 0);
    assert_contains(good.out.data, "yellow in 1: R'");
    outcome_free(&good);
    assert_outcome(run_program(ARGS(EXAMPLE_PROGRAM, "R Q"), NULL), 1, "not a move");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CUBE(every_color_gets_its_cross),
        WITH_CUBE(an_answer_names_its_color_and_part),
        WITH_CUBE(algorithms_come_shortest_first),
        WITH_CUBE(turns_of_u_can_be_free),
        WITH_CUBE(answers_can_be_ranked_by_ease),
        WITH_CUBE(a_proof_rules_out_every_shorter_length),
        WITH_CUBE(a_callback_can_cancel),
        WITH_CUBE(another_thread_can_cancel),
        WITH_CUBE(a_search_keeps_no_pointer_of_the_callers),
        WITH_CUBE(bad_questions_are_refused_with_their_cause),
        cmocka_unit_test(the_example_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
