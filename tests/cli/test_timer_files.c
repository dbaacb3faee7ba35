// Timers' files in other encodings, and given to other verbs.
#include "support/process.h"
#include "support/test.h"
#include "support/timer_files.h"

static const char CSV[] = CSV_HEADER "1;9.10;;R U F;2024-01-01 10:00:00;9.10\r\n";

static void other_verbs_point_to_times(void **state) {
    (void)state;
    write_file("a.csv", str(CSV));
    write_file("a.txt", str("{\"session1\":[]}"));
    assert_outcome(run_cubehex(ARGS("state", "-f", "a.csv"), NULL), 1, "`cubehex times`");
    assert_outcome(run_cubehex(ARGS("state", "-f", "a.txt"), NULL), 1, "`cubehex times`");
    assert_outcome(run_cubehex(ARGS("sheet", "a.csv", "-o", "page"), NULL), 1, "`cubehex times`");
    assert_outcome(run_cubehex(ARGS("sheet", "a.csv", "-o", "page"), NULL), 1, "their scrambles");
}

static void a_csv_may_be_in_utf16(void **state) {
    (void)state;
    Buffer bytes = {0};
    buffer_add(&bytes, str("\xFF\xFE"));
    for (const char *byte = CSV; *byte; byte++) {
        buffer_add(&bytes, (Str){(char[]){*byte, 0}, 2});
    }
    write_file("wide.csv", buffer_str(&bytes));
    buffer_free(&bytes);
    Outcome outcome = run_cubehex(ARGS("times", "--json", "wide.csv"), NULL);
    assert_contains(outcome.out.data, "\"name\": \"wide\", \"puzzle\": \"3x3\", \"count\": 1");
    assert_outcome(outcome, 0, "taken as 3x3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_verbs_point_to_times),
        cmocka_unit_test(a_csv_may_be_in_utf16),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
