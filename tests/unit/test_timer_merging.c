// Finding what a history lacks of a timer's file.
#include "support/test.h"
#include "support/timer_files.h"

// 1700000000 is 2023-11-14 22:13:20 UTC.
static const char FIRST[] =
    "{\"session1\":[[[0,9047],\"R U\",\"\",1700000000],[[2000,8000],\"F\",\"\",1700000060]],"
    "\"session2\":[[[0,3000],\"L\",\"\",1700000100]],\"session3\":[],\"properties\":{\"font\":"
    "\"lcd\"}}";

// The first file lacks so many sessions and solves of the second.
static void assert_missing(const char *known_text, const char *imported_text, size_t session_count,
                           size_t solve_count) {
    History known = timer_history(known_text);
    History imported = timer_history(imported_text);
    History missing = {0};
    assert_int_equal(history_find_missing(&known, &imported, &missing), solve_count);
    size_t new_count = 0;
    for (size_t i = 0; i < missing.sessions.count; i++) {
        new_count += !history_find_session(&known, missing.sessions.items[i]->id);
    }
    assert_int_equal(new_count, session_count);
    history_free(&missing);
    history_free(&imported);
    history_free(&known);
}

static void an_empty_history_lacks_every_solve(void **state) {
    (void)state;
    History imported = timer_history(FIRST);
    History missing = {0};
    Buffer text = {0};
    assert_int_equal(history_find_missing(&(History){0}, &imported, &missing), 3);
    timer_file_write(&imported, &PUZZLES, &text);
    assert_export_has(&missing, text.data);
    assert_missing(FIRST, text.data, 0, 0);
    buffer_free(&text);
    history_free(&missing);
    history_free(&imported);
}

static void the_same_file_adds_nothing(void **state) {
    (void)state;
    History known = timer_history(FIRST);
    History again = timer_history(FIRST);
    History missing = {0};
    buffer_set(&known.sessions.items[2]->name, str("Renamed here"));
    assert_int_equal(history_find_missing(&known, &again, &missing), 0);
    assert_int_equal(missing.sessions.count + missing.imported.length, 0);
    history_free(&missing);
    history_free(&again);
    history_free(&known);
}

static void a_later_export_continues_renamed_and_reordered_sessions(void **state) {
    (void)state;
    History known = timer_history(FIRST);
    History later =
        timer_history("{\"session1\":[[[0,3000],\"L\",\"\",1700000100]],"
                      "\"session2\":[[[-1,9047],\"R "
                      "U\",\"oops\",1700000000],[[4000,8000],\"F\",\"\",1700000060],[[0,7000],"
                      "\"B\",\"\",1700009000]],"
                      "\"session3\":[[[0,5000],\"D\",\"\",1700009100]],"
                      "\"properties\":{\"sessionData\":{\"2\":{\"name\":\"Main\",\"opt\":{}}}}}");
    History missing = {0};
    assert_int_equal(history_find_missing(&known, &later, &missing), 2);
    assert_int_equal(missing.sessions.count, 2);
    assert_int_equal(missing.sessions.items[0]->id, known.sessions.items[0]->id);
    assert_str(solve_at(&missing, 0, 0)->scramble, "B");
    assert_int_equal(missing.sessions.items[1]->id, known.sessions.items[2]->id);
    history_free(&missing);
    history_free(&later);
    history_free(&known);
}

static void other_formats_of_the_same_solves_add_nothing(void **state) {
    (void)state;
    static const char *const COPIES[] = {
        CSV_HEADER "1;9.04;;R  U ;2023-11-14 22:13:20;9.04\n2;10.00+;;F;2023-11-14 22:14:20;8.00",
        CSV_HEADER "1;9.04;;R U;2023-11-15 03:58:20;9.04\n2;10.00+;;F;2023-11-15 03:59:20;8.00",
        CSV_HEADER "1;9.04;;R U;11/14/2023 17:13;9.04\n2;10.00+;;F;11/14/2023 17:14;8",
        BACKUP_HEADER "\"333\";\"Normal\";\"10000\";\"1700000060450\";\"F\";\"1\";\"\"",
        "{\"session1\":\"[[[0,9047],\\\"R U\\\",\\\"\\\"]]\"}",
    };
    for (size_t i = 0; i < COUNT_OF(COPIES); i++) {
        assert_missing(FIRST, COPIES[i], 0, 0);
    }
    assert_missing(COPIES[1], FIRST, 2, 1);
}

static void equal_solves_are_counted(void **state) {
    (void)state;
    static const char ONCE[] = "{\"session1\":[[[0,9000],\"\",\"\",5]]}";
    static const char THRICE[] =
        "{\"session1\":[[[0,9000],\"\",\"\",5],[[0,9000],\"\",\"\",5],[[0,9000],\"\",\"\",5]]}";
    assert_missing(FIRST, THRICE, 1, 3);
    assert_missing(ONCE, THRICE, 0, 2);
    assert_missing(THRICE, THRICE, 0, 0);
    assert_missing(THRICE, ONCE, 0, 0);
}

static void a_solve_at_another_moment_is_another_solve(void **state) {
    (void)state;
    assert_missing(FIRST, "{\"session1\":[[[0,9047],\"R U\",\"\",1700003600]]}", 1, 1);
    assert_missing(FIRST, CSV_HEADER "1;9.04;;R U;2023-11-20 22:13:20;9.04", 1, 1);
    assert_missing("{\"session1\":[[[0,9000],\"\",\"\",5]]}",
                   "{\"session1\":[[[0,9000],\"\",\"\"]]}", 1, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_history_lacks_every_solve),
        cmocka_unit_test(the_same_file_adds_nothing),
        cmocka_unit_test(a_later_export_continues_renamed_and_reordered_sessions),
        cmocka_unit_test(other_formats_of_the_same_solves_add_nothing),
        cmocka_unit_test(equal_solves_are_counted),
        cmocka_unit_test(a_solve_at_another_moment_is_another_solve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
