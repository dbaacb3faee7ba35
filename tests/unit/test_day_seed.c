// Dates as seeds.
#include "game/day_seed.h"
#include "game/options.h"
#include "support/test.h"

static void a_date_is_a_seed(void **state) {
    (void)state;
    uint64_t seed = 0;
    assert_true(seed_parse(str("2028-02-29"), &seed, NULL));
    assert_int_equal(seed, 20280229);
    Buffer date = {0};
    day_seed_write(seed, &date);
    assert_text(date, "2028-02-29");

    const uint64_t before = day_seed_today();
    assert_true(seed_parse(str("today"), &seed, NULL));
    assert_in_range(seed, before, day_seed_today());
    assert_true(day_seed_is_valid(seed));
}

static void other_text_is_refused(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"2027-02-29", "2100-02-29",  "2026-13-01", "2026-00-10",
                                        "2026-04-31", "2026-1-011",  "1999-12-31", "2026/12/31",
                                        "2026-12",    "2026-12-31-", "tomorrow",   ""};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Report report = {0};
        assert_false(seed_parse(str(TEXTS[i]), &(uint64_t){0}, &report));
        assert_contains(report.error.text, "a date such as");
    }
}

static void four_centuries_have_146097_days(void **state) {
    (void)state;
    int count = 0;
    for (uint64_t seed = 19990000; seed < 24000000; seed++) {
        count += day_seed_is_valid(seed);
    }
    assert_int_equal(count, 146097);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_date_is_a_seed),
        cmocka_unit_test(other_text_is_refused),
        cmocka_unit_test(four_centuries_have_146097_days),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
