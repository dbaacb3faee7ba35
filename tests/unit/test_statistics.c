// A session's statistics and its search by id, against known results and a plain recount.
#include "base/random.h"
#include "practice/solve_batch.h"
#include "practice/statistics.h"
#include "support/test.h"

static void add(History *history, Session *session, int64_t milliseconds, Penalty penalty) {
    const size_t count = session->solves.count;
    const Solve solve = {.id = count + 1, .milliseconds = milliseconds, .penalty = penalty};
    history_insert_solve(history, session, count, &solve);
}

static void an_average_drops_its_best_and_its_worst(void **state) {
    (void)state;
    History history = {0};
    Session *session = history_add_session(&history, 1, str("Main"), str("3x3"));
    assert_int_equal(session_summary(session).mean, TIME_NONE);
    assert_int_equal(session_summary(session).best[MEASURE_SINGLE], TIME_NONE);
    add(&history, session, 1000, PENALTY_DNF);
    assert_int_equal(session_summary(session).mean, TIME_DNF);
    assert_int_equal(session_summary(session).best[MEASURE_SINGLE], TIME_DNF);
    add(&history, session, 10000, PENALTY_NONE);
    add(&history, session, 9000, PENALTY_PLUS_TWO);
    add(&history, session, 9500, PENALTY_NONE);
    assert_int_equal(session_summary(session).current[MEASURE_AO5], TIME_NONE);
    add(&history, session, 15000, PENALTY_NONE);
    const SessionSummary summary = session_summary(session);
    assert_int_equal(summary.current[MEASURE_AO5], 12000);
    assert_int_equal(summary.mean, 11375);
    assert_int_equal(summary.best_index[MEASURE_SINGLE], 3);
    bool dropped[MAX_AVERAGE_SIZE];
    session_find_dropped(session, MEASURE_AO5, 4, dropped);
    assert_memory_equal(dropped, ((bool[]){true, false, false, true, false}), 5 * sizeof(bool));
    history_free(&history);
}

static void an_ao100_allows_five_dnfs_but_not_six(void **state) {
    (void)state;
    History history = {0};
    Session *session = history_add_session(&history, 1, str("Main"), str("3x3"));
    for (int i = 0; i < 101; i++) {
        add(&history, session, 7000, i < 95 ? PENALTY_NONE : PENALTY_DNF);
    }
    assert_int_equal(session_time_at(session, MEASURE_AO100, 99), 7000);
    assert_int_equal(session_time_at(session, MEASURE_AO100, 100), TIME_DNF);
    assert_int_equal(session_time_at(session, MEASURE_AO12, 95), 7000);
    assert_int_equal(session_time_at(session, MEASURE_AO12, 96), TIME_DNF);
    history_free(&history);
}

static int compare_times(const void *a, const void *b) {
    const SolveTime first = *(const SolveTime *)a;
    const SolveTime second = *(const SolveTime *)b;
    return (first > second) - (first < second);
}

static SolveTime recount(const Session *session, Measure measure, size_t index) {
    static const size_t DROPPED[MEASURE_COUNT] = {0, 1, 1, 5};
    static const int64_t KEPT[MEASURE_COUNT] = {1, 3, 10, 90};
    const size_t size = measure_size(measure);
    if (index + 1 < size) {
        return TIME_NONE;
    }
    SolveTime times[MAX_AVERAGE_SIZE] = {0};
    for (size_t i = 0; i < size; i++) {
        times[i] = solve_time(&session->solves.items[index - i]);
    }
    qsort(times, size, sizeof *times, compare_times);
    int64_t sum = 0;
    for (size_t i = DROPPED[measure]; i < size - DROPPED[measure]; i++) {
        if (times[i] == TIME_DNF) {
            return TIME_DNF;
        }
        sum += times[i];
    }
    return sum / KEPT[measure];
}

static void check_dropped(const Session *session, Measure measure, size_t index) {
    const SolveTime average = session_time_at(session, measure, index);
    if (average >= TIME_DNF) {
        return;
    }
    const size_t size = measure_size(measure);
    bool dropped[MAX_AVERAGE_SIZE];
    session_find_dropped(session, measure, index, dropped);
    int64_t sum = 0;
    int64_t kept = 0;
    for (size_t i = 0; i < size; i++) {
        sum += dropped[i] ? 0 : solve_time(&session->solves.items[index + 1 - size + i]);
        kept += !dropped[i];
    }
    assert_in_range(sum, average * kept, (average + 1) * kept - 1);
}

static void check_measure(const Session *session, Measure measure) {
    const SessionSummary summary = session_summary(session);
    SolveTime time = TIME_NONE;
    SolveTime best = TIME_NONE;
    size_t best_index = 0;
    for (size_t i = 0; i < session->solves.count; i++) {
        time = recount(session, measure, i);
        assert_int_equal(session_time_at(session, measure, i), time);
        assert_int_equal(session_is_personal_best(session, measure, i),
                         time < best && best != TIME_NONE);
        best_index = time < best ? i : best_index;
        best = MIN(best, time);
    }
    assert_int_equal(summary.current[measure], time);
    assert_int_equal(summary.best[measure], best);
    assert_int_equal(summary.best_index[measure], best_index);
    check_dropped(session, measure, best_index);
}

static void check_session(const Session *session) {
    int64_t sum = 0;
    size_t finished = 0;
    for (size_t i = 0; i < session->solves.count; i++) {
        const Solve *solve = &session->solves.items[i];
        sum += solve->penalty == PENALTY_DNF ? 0 : solve_time(solve);
        finished += solve->penalty != PENALTY_DNF;
        assert_ptr_equal(session_find_solve(session, solve->id), solve);
    }
    const SessionSummary summary = session_summary(session);
    assert_int_equal(summary.count, session->solves.count);
    assert_int_equal(summary.dnfs, session->solves.count - finished);
    if (finished > 0) {
        assert_int_equal(summary.mean, sum / (int64_t)finished);
    }
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        check_measure(session, (Measure)measure);
    }
}

// There are few times, so that many are equal.
static Solve random_solve(Random *random) {
    static const Penalty PENALTIES[25] = {PENALTY_DNF, PENALTY_PLUS_TWO, PENALTY_PLUS_TWO};
    Solve solve = {.id = random_next(random) | 1};
    solve.milliseconds = 8000 + 125 * (int64_t)random_below(random, 60);
    solve.penalty = PENALTIES[random_below(random, COUNT_OF(PENALTIES))];
    return solve;
}

static void edit_at_random(History *history, Session *session, Random *random) {
    const Solve solve = random_solve(random);
    const size_t count = session->solves.count;
    const uint32_t choice = random_below(random, 8);
    if (count == 0 || choice < 3) {
        history_insert_solve(history, session, count, &solve);
        return;
    }
    const size_t index = random_below(random, (uint32_t)count);
    const RecordId old_id = session->solves.items[index].id;
    if (choice == 3) {
        history_insert_solve(history, session, index, &solve);
    } else if (choice < 6) {
        history_replace_solve(history, session, index, &solve);
    } else {
        history_remove_solve(history, session, index);
    }
    assert_int_equal(session_find_solve(session, old_id) != NULL, choice == 3);
}

static void random_edits_agree_with_a_recount(void **state) {
    (void)state;
    Random random = {20};
    History history = {0};
    Session *session = history_add_session(&history, 1, str("Main"), str("3x3"));
    for (int i = 0; i < 900; i++) {
        const uint64_t revision = history.revision;
        edit_at_random(&history, session, &random);
        assert_true(history.revision > revision);
        if (random_below(&random, 3) == 0) {
            check_session(session);
        }
    }
    assert_true(session->solves.count > (size_t)MAX_AVERAGE_SIZE + 50);
    history_free(&history);
}

static void a_long_session_agrees_with_a_recount(void **state) {
    (void)state;
    Random random = {21};
    History history = {0};
    Session *session = history_add_session(&history, 1, str("Main"), str("3x3"));
    for (size_t i = 0; i < 9000; i++) {
        const Solve solve = random_solve(&random);
        history_insert_solve(&history, session, i, &solve);
    }
    check_session(session);
    history_free(&history);
}

static void a_batch_ends_as_single_insertions_do(void **state) {
    (void)state;
    Random random = {22};
    History history = {0};
    for (RecordId id = 1; id <= 4; id++) {
        history_add_session(&history, id, str("Main"), str("3x3"));
    }
    Session *const *batched = history.sessions.items;
    Session *const *plain = history.sessions.items + 2;
    SolveBatch batch = {0};
    size_t which = 0;
    size_t index = 0;
    for (int i = 1; i <= 1200; i++) {
        which ^= random_below(&random, 30) == 0;
        const size_t count = plain[which]->solves.count;
        index = random_below(&random, 10) == 0 ? random_below(&random, (uint32_t)count + 1)
                                               : index + random_below(&random, 6);
        index = MIN(index, count);
        const Solve solve = random_solve(&random);
        solve_batch_insert(&batch, &history, batched[which], index, &solve);
        history_insert_solve(&history, plain[which], index, &solve);
        if (i % 50 == 0) {
            solve_batch_finish(&batch, &history);
            check_session(batched[which]);
        }
    }
    for (size_t k = 0; k < 2; k++) {
        assert_int_equal(batched[k]->solves.count, plain[k]->solves.count);
        for (size_t i = 0; i < plain[k]->solves.count; i++) {
            assert_int_equal(batched[k]->solves.items[i].id, plain[k]->solves.items[i].id);
        }
    }
    history_free(&history);
}

static void texts_outlast_their_solve_and_its_session(void **state) {
    (void)state;
    History history = {0};
    Session *first = history_add_session(&history, 1, str("First"), str("3x3"));
    Session *second = history_add_session(&history, 2, str("Second"), str("2x2"));
    Buffer comment = {0};
    buffer_printf(&comment, "%100000s", "end");
    history_insert_solve(
        &history, first, 0,
        &(Solve){.id = 7, .scramble = str("R U"), .comment = buffer_str(&comment)});
    buffer_free(&comment);
    const Solve deleted = first->solves.items[0];
    history_remove_solve(&history, first, 0);
    history_remove_session(&history, first);
    assert_null(history_find_session(&history, 1));
    assert_ptr_equal(history_find_session(&history, 2), second);
    assert_null(session_find_solve(second, 7));
    history_insert_solve(&history, second, 0, &deleted);
    const Solve *restored = session_find_solve(second, 7);
    assert_string_equal(restored->scramble.data, "R U");
    assert_int_equal(restored->comment.length, 100000);
    assert_true(str_ends(restored->comment, " end"));
    history_free(&history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_average_drops_its_best_and_its_worst),
        cmocka_unit_test(an_ao100_allows_five_dnfs_but_not_six),
        cmocka_unit_test(random_edits_agree_with_a_recount),
        cmocka_unit_test(a_long_session_agrees_with_a_recount),
        cmocka_unit_test(a_batch_ends_as_single_insertions_do),
        cmocka_unit_test(texts_outlast_their_solve_and_its_session),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
