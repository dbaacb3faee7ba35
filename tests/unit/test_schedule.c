// The trainer's schedule.
#include "practice/schedule.h"
#include "support/test.h"

enum { CASE_COUNT = 5, DRAWS = 5000 };

static const bool ALL[CASE_COUNT] = {true, true, true, true, true};

static void add(CaseProgress *progress, int count, int64_t milliseconds, bool is_missed) {
    for (int i = 0; i < count; i++) {
        case_progress_add(progress,
                          &(Attempt){.milliseconds = milliseconds, .is_missed = is_missed});
    }
}

static void count_draws(const CaseProgress *progress, const bool *is_ticked, int *counts) {
    Random random = {1};
    for (size_t i = 0, previous = NO_CASE; i < DRAWS; i++) {
        const size_t next = schedule_next(progress, is_ticked, CASE_COUNT, previous, &random);
        assert_true(next < CASE_COUNT && next != previous);
        counts[next]++;
        previous = next;
    }
}

static void slow_missed_and_new_cases_come_more_often(void **state) {
    (void)state;
    for (int odd = 0; odd < 3; odd++) {
        CaseProgress progress[CASE_COUNT] = {0};
        for (size_t i = 1; i < CASE_COUNT; i++) {
            add(&progress[i], 3, 2000, false);
        }
        add(&progress[0], odd == 0 ? 0 : 3, odd == 1 ? 4000 : 2000, false);
        add(&progress[0], odd == 2, 0, true);
        int counts[CASE_COUNT] = {0};
        count_draws(progress, ALL, counts);
        for (size_t i = 1; i < CASE_COUNT; i++) {
            assert_true(counts[0] > 2 * counts[i] && counts[i] > DRAWS / 10);
        }
    }
}

static void only_ticked_cases_come(void **state) {
    (void)state;
    const CaseProgress progress[CASE_COUNT] = {0};
    int counts[CASE_COUNT] = {0};
    count_draws(progress, (bool[CASE_COUNT]){[1] = true, [3] = true}, counts);
    assert_true(counts[1] == DRAWS / 2 && counts[3] == DRAWS / 2);
    Random random = {2};
    const bool one[CASE_COUNT] = {[2] = true};
    assert_int_equal(schedule_next(progress, one, CASE_COUNT, 2, &random), 2);
    assert_true(schedule_next(progress, (bool[CASE_COUNT]){0}, CASE_COUNT, 2, &random) == NO_CASE);
}

static void a_seed_repeats_its_order(void **state) {
    (void)state;
    const CaseProgress progress[CASE_COUNT] = {0};
    static const uint64_t SEEDS[] = {1, 1, 2};
    size_t orders[COUNT_OF(SEEDS)][50];
    for (size_t run = 0; run < COUNT_OF(SEEDS); run++) {
        Random random = {SEEDS[run]};
        for (size_t i = 0, previous = NO_CASE; i < COUNT_OF(orders[run]); i++) {
            previous = schedule_next(progress, ALL, CASE_COUNT, previous, &random);
            orders[run][i] = previous;
        }
    }
    assert_memory_equal(orders[0], orders[1], sizeof orders[0]);
    assert_memory_not_equal(orders[0], orders[2], sizeof orders[0]);
}

static void a_case_is_learnt_after_three_in_a_row_until_a_miss(void **state) {
    (void)state;
    CaseProgress progress = {0};
    assert_int_equal(case_learning(&progress), LEARNING_NEW);
    add(&progress, 2, 1500, false);
    assert_int_equal(case_learning(&progress), LEARNING_BEGUN);
    add(&progress, 1, 90000, false);
    assert_int_equal(case_learning(&progress), LEARNING_DONE);
    add(&progress, 1, 10, true);
    assert_int_equal(case_learning(&progress), LEARNING_BEGUN);
    assert_int_equal(case_recent_time(&progress), 1500);
}

static void progress_is_by_key_and_kind(void **state) {
    (void)state;
    Attempts attempts = {0};
    ARRAY_PUSH(&attempts, (Attempt){.key = str("a"), .kind = DRILL_NAMING, .milliseconds = 700});
    ARRAY_PUSH(&attempts, (Attempt){.key = str("a"), .kind = DRILL_ON_SCREEN, .milliseconds = 30});
    ARRAY_PUSH(&attempts, (Attempt){.key = str("gone"), .kind = DRILL_NAMING, .milliseconds = 1});
    ARRAY_PUSH(&attempts, (Attempt){.key = str("a"), .kind = DRILL_NAMING, .milliseconds = 900});
    CaseProgress progress[2];
    case_progress_find(&attempts, DRILL_NAMING, (Str[]){str("b"), str("a")}, 2, progress);
    assert_int_equal(progress[0].attempt_count, 0);
    assert_int_equal(progress[1].attempt_count, 2);
    assert_int_equal(case_recent_time(&progress[1]), 800);
    ARRAY_FREE(&attempts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slow_missed_and_new_cases_come_more_often),
        cmocka_unit_test(only_ticked_cases_come),
        cmocka_unit_test(a_seed_repeats_its_order),
        cmocka_unit_test(a_case_is_learnt_after_three_in_a_row_until_a_miss),
        cmocka_unit_test(progress_is_by_key_and_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
