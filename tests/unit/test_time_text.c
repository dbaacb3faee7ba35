// Writing times, and reading typed ones.
#include "base/random.h"
#include "practice/time_text.h"
#include "support/test.h"

static void assert_shown(TimeText actual, const char *wanted) {
    assert_string_equal(actual.text, wanted);
}

static void singles_are_cut_and_averages_are_rounded(void **state) {
    (void)state;
    assert_shown(single_text(12678), "12.67");
    assert_shown(average_text(12674), "12.67");
    assert_shown(average_text(12675), "12.68");
    assert_shown(mean_text(12675, 1), "12.67");
    assert_shown(mean_text(12675, 2), "12.68");
    assert_shown(single_text(9), "0.00");
    assert_shown(measure_text(MEASURE_SINGLE, 59999), "59.99");
    assert_shown(measure_text(MEASURE_AO5, 59999), "1:00.00");
    assert_shown(single_text(3723450), "1:02:03.45");
    assert_shown(average_text(TIME_DNF), "DNF");
    assert_shown(average_text(TIME_NONE), "–");
}

static void a_solve_shows_its_penalty(void **state) {
    (void)state;
    assert_shown(solve_text(&(Solve){.milliseconds = 58500, .penalty = PENALTY_PLUS_TWO}),
                 "1:00.50+");
    const Solve dnf = {.milliseconds = 12340, .penalty = PENALTY_DNF};
    assert_shown(solve_text(&dnf), "DNF");
    assert_shown(solve_full_text(&dnf), "DNF(12.34)");
    assert_shown(solve_full_text(&(Solve){.penalty = PENALTY_DNF}), "DNF");
}

static void typed_times_are_read(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int64_t milliseconds;
        Penalty penalty;
    } CASES[] = {
        {"1234", 12340, PENALTY_NONE},
        {"7", 70, PENALTY_NONE},
        {"7500", 75000, PENALTY_NONE},
        {"10250", 62500, PENALTY_NONE},
        {"1020345", 3723450, PENALTY_NONE},
        {" 12.34\n", 12340, PENALTY_NONE},
        {"12,34", 12340, PENALTY_NONE},
        {"12.", 12000, PENALTY_NONE},
        {".5", 500, PENALTY_NONE},
        {"9.87654", 9876, PENALTY_NONE},
        {"1:02.5", 62500, PENALTY_NONE},
        {"1:02", 62000, PENALTY_NONE},
        {"75.5", 75500, PENALTY_NONE},
        {"1:02:03.45", 3723450, PENALTY_NONE},
        {"12.34+", 10340, PENALTY_PLUS_TWO},
        {"1234+", 10340, PENALTY_PLUS_TWO},
        {"12.34 +2", 12340, PENALTY_PLUS_TWO},
        {"dnf", 0, PENALTY_DNF},
        {"DNF(12.34)", 12340, PENALTY_DNF},
        {"DNF 12.34", 12340, PENALTY_DNF},
        {"(12.34)", 12340, PENALTY_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Solve solve = {0};
        assert_true(read_typed_time(str(CASES[i].text), &solve, NULL));
        assert_int_equal(solve.milliseconds, CASES[i].milliseconds);
        assert_int_equal(solve.penalty, CASES[i].penalty);
    }
}

static void a_bad_time_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {" ", "type a time"},
        {"fast", "\"fast\" is not a time"},
        {"-3", "not a time"},
        {".", "not a time"},
        {"1:", "not a time"},
        {"1.2.3", "not a time"},
        {"12 34", "not a time"},
        {"12. 34", "not a time"},
        {"12.34+4", "not a time"},
        {"DNF(12.34", "not a time"},
        {"1:2:3:4", "not a time"},
        {"1:75.00", "less than 60"},
        {"0.00", "more than 0"},
        {"1.50+", "includes the penalty"},
        {"99999999999999999999999", "less than 1000 hours"},
        {"99999999999999999999:59:59.9", "less than 1000 hours"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Solve solve = {.milliseconds = 1};
        Report report = {0};
        assert_false(read_typed_time(str(CASES[i][0]), &solve, &report));
        assert_contains(report.error.text, CASES[i][1]);
        assert_int_equal(solve.milliseconds, 1);
    }
}

static void what_is_written_reads_back(void **state) {
    (void)state;
    Random random = {3};
    for (int i = 0; i < 3000; i++) {
        const uint32_t hundredths = 1 + random_below(&random, 1U << (1 + i % 24));
        const Solve solve = {.milliseconds = 10 * (int64_t)hundredths,
                             .penalty = (Penalty)random_below(&random, 3)};
        const TimeText written = solve_full_text(&solve);
        Solve read = {0};
        assert_true(read_typed_time(str(written.text), &read, NULL));
        assert_int_equal(read.milliseconds, solve.milliseconds);
        assert_int_equal(read.penalty, solve.penalty);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(singles_are_cut_and_averages_are_rounded),
        cmocka_unit_test(a_solve_shows_its_penalty),
        cmocka_unit_test(typed_times_are_read),
        cmocka_unit_test(a_bad_time_is_refused_with_its_cause),
        cmocka_unit_test(what_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
