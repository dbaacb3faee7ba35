// The file of solves: its first version, and one that is cut, broken, newer or replaced.
#include "os/file.h"
#include "support/process.h"
#include "support/stores.h"
#include "support/test.h"

#define LOG "solves.txt"
#define SAMPLE TEST_DATA "/solves-v1/solves.txt"
#define START "cubehex solves 1\nsession\t000000000000000a\tMain\t3x3\t\n"
#define SOLVE(id, time)                                                                            \
    "solve\t000000000000000a\t000000000000000" id "\t0\t5\t" time "\tok\tR\t\t\t\n"

static void write_log(const char *text) {
    store_close(new_store(LOG));
    write_file(LOG, str(text));
}

static void the_sample_of_version_1_opens(void **state) {
    (void)state;
    Store *store = opened_store(SAMPLE);
    assert_store(store, "Évening: 12340+ 9870 (PLL skip) 15020 DNF; Clock: 8100 (two\nlines)");
    const History *history = store_history(store);
    const Solve *solve = &history->sessions.items[0]->solves.items[1];
    assert_true(solve->date == INT64_C(1798750060000));
    assert_true(str_equal(solve->scramble, str("U' R'")));
    assert_true(str_equal(solve->moves, str("R@0 U@9870")));
    assert_string_equal(history->sessions.items[1]->puzzle.data, "Clock");
    assert_int_equal(store_attempts(store)->count, 2);
    assert_true(store_attempts(store)->items[1].is_missed);
    store_close(store);

    Buffer text = read_file(SAMPLE);
    History read = {0};
    assert_true(store_is_log(buffer_str(&text)) && store_read_log(buffer_str(&text), &read, NULL));
    assert_int_equal(read.sessions.count, 2);
    history_free(&read);
    buffer_free(&text);
}

static size_t length_of_log(void) {
    Buffer text = read_file(LOG);
    const size_t length = text.length;
    buffer_free(&text);
    return length;
}

// Gives the file's length after each change.
static void write_changes(size_t lengths[3]) {
    Store *store = new_store(LOG);
    const RecordId session = added_session(store, "A");
    lengths[0] = length_of_log();
    added_solve(store, session, 1);
    lengths[1] = length_of_log();
    History additions = {0};
    Session *other = history_add_session(&additions, 7, str("é"), str("3x3"));
    history_insert_solve(&additions, other, 0, &(Solve){.id = 1, .milliseconds = 2});
    history_insert_solve(&additions, other, 1, &(Solve){.id = 2, .milliseconds = 3});
    assert_true(store_import(store, &additions, NULL));
    lengths[2] = length_of_log();
    history_free(&additions);
    store_close(store);
}

static void a_log_cut_at_any_byte_has_its_whole_changes(void **state) {
    (void)state;
    static const char *const OUTLINES[] = {"", "A:", "A: 1", "A: 1; é: 2 3"};
    static const char *const CONTINUED[] = {"Z:", "A:; Z:", "A: 1; Z:", "A: 1; é: 2 3; Z:"};
    size_t lengths[3];
    write_changes(lengths);
    Buffer whole = read_file(LOG);
    size_t changes = 0;
    for (size_t length = 0; length <= whole.length; length++) {
        changes += changes < COUNT_OF(lengths) && length == lengths[changes];
        write_file(LOG, (Str){whole.data, length});
        Store *store = opened_store(LOG);
        assert_store(store, OUTLINES[changes]);
        assert_int_equal(length_of_log(), length);
        added_session(store, "Z");
        store_close(store);
        assert_log(LOG, CONTINUED[changes]);
    }
    assert_int_equal(changes, COUNT_OF(lengths));
    buffer_free(&whole);
}

static void zeros_from_a_power_cut_are_left_out_with_a_notice(void **state) {
    (void)state;
    static const char TEXT[] = START SOLVE("1", "100") "sol\0\0\0\0";
    write_file(LOG, (Str){TEXT, sizeof TEXT});
    Report report = {0};
    Store *store = store_open(LOG, &report);
    assert_int_equal(report.status, STATUS_OK);
    assert_contains(report.notices[0].text, "cut short");
    added_solve(store, 0xa, 200);
    assert_log(LOG, "Main: 100 200");
    store_close(store);
}

static void a_bad_log_is_refused_with_its_place_and_left_alone(void **state) {
    (void)state;
    static const struct {
        const char *text;
        size_t line;
        size_t column;
        const char *message;
    } CASES[] = {
        {START SOLVE("1", "1x0") SOLVE("2", "200"), 3, 45,
         "milliseconds; mend or remove that line"},
        {START SOLVE("1", "100") SOLVE("g", "200"), 4, 24, "expected a solve's id"},
        {START SOLVE("1", "1000000000000"), 3, 45, "milliseconds"},
        {START "slove\n" SOLVE("1", "100"), 3, 1, "a kind of record"},
        {START "rename\t000000000000000a\n", 3, 24, "expected a name"},
        {START "rename\t000000000000000a\ta\\\n", 3, 25, "expected a name"},
        {START "rename\t000000000000000a\t\xff\n", 3, 25, "expected a name"},
        {START "rename\t000000000000000a\ta\tb\n", 3, 26, "the end of the line"},
        {"cubehex solves 2\nanything", 1, 16, "needs a newer cubehex; update cubehex"},
        {START "+\nend\n", 3, 2, "a kind of record"},
        {"cubehex solves \n", 1, 16, "expected a version"},
        {"a shopping list", 1, 1, "move the file away"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_log(CASES[i].text);
        Report report = {0};
        Store *store = store_open(LOG, &report);
        assert_int_equal(report.status, STATUS_BAD_INPUT);
        assert_int_equal(report.error.place.line, CASES[i].line);
        assert_int_equal(report.error.place.column, CASES[i].column);
        assert_contains(report.error.text, CASES[i].message);
        assert_store(store, "");
        added_solve(store, added_session(store, "New"), 300);
        assert_contains(store_problem(store)->text, "kept beside it in solves.txt.new");
        store_close(store);
        assert_text(read_file(LOG), CASES[i].text);
        assert_log(LOG ".new", "New: 300");
    }
}

static void solves_made_meanwhile_join_the_mended_log(void **state) {
    (void)state;
    write_log(START SOLVE("1", "100") "oops\n");
    Store *store = store_open(LOG, NULL);
    const RecordId session = added_session(store, "New");
    added_solve(store, session, 300);
    store_close(store);
    store = store_open(LOG, NULL);
    assert_store(store, "New: 300");

    write_file(LOG, str(START SOLVE("1", "100")));
    assert_log(LOG, "Main: 100; New: 300");
    assert_text(read_file(LOG ".new"), "");
    added_solve(store, session, 400);
    store_close(store);
    assert_log(LOG, "Main: 100; New: 300 400");
}

static void a_log_that_breaks_while_open_loses_nothing(void **state) {
    (void)state;
    write_log(START SOLVE("1", "100"));
    Store *store = opened_store(LOG);
    write_file(LOG, str(START SOLVE("1", "100") "oops\n"));
    added_solve(store, 0xa, 200);
    assert_contains(store_problem(store)->text, "line 4 of solves.txt");
    store_close(store);
    assert_log(LOG ".new", "Main: 100 200");
    write_file(LOG, str(START SOLVE("1", "100")));
    assert_log(LOG, "Main: 100 200");
}

static void a_log_that_is_removed_or_replaced_gets_the_windows_solves(void **state) {
    (void)state;
    write_log(START SOLVE("1", "100"));
    Store *store = opened_store(LOG);
    assert_int_equal(file_remove(LOG), 0);
    assert_true(store_catch_up(store, NULL));
    assert_log(LOG, "Main: 100");
    write_file(LOG, str(START SOLVE("2", "200") SOLVE("3", "300")));
    added_solve(store, 0xa, 400);
    assert_log(LOG, "Main: 200 300 100 400");
    store_close(store);
}

static void logs_that_were_edited_or_joined_by_hand_open(void **state) {
    (void)state;
    write_log(START SOLVE("1", "100") "\r\n" START SOLVE("1", "100") SOLVE("2", "200"));
    assert_log(LOG, "Main: 100 200");
    write_log("cubehex solves 1\r\n" SOLVE("1", "100"));
    assert_log(LOG, "Recovered: 100");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_version_1_opens),
        cmocka_unit_test(a_log_cut_at_any_byte_has_its_whole_changes),
        cmocka_unit_test(zeros_from_a_power_cut_are_left_out_with_a_notice),
        cmocka_unit_test(a_bad_log_is_refused_with_its_place_and_left_alone),
        cmocka_unit_test(solves_made_meanwhile_join_the_mended_log),
        cmocka_unit_test(a_log_that_breaks_while_open_loses_nothing),
        cmocka_unit_test(a_log_that_is_removed_or_replaced_gets_the_windows_solves),
        cmocka_unit_test(logs_that_were_edited_or_joined_by_hand_open),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
