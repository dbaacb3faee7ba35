// Reading csTimer's CSV and Twisty Timer's files.
#include "os/calendar.h"
#include "practice/timers/dates.h"
#include "support/test.h"
#include "support/timer_files.h"

static void a_csv_has_penalties_phases_and_long_times(void **state) {
    (void)state;
    History history = timer_history("No.;Time;Comment;Scramble;Date;P.1;P.2;P.3\r\n"
                                    "1;12.345;;R;N/A;12.345;;\r\n"
                                    "2;14.50+;;R;N/A;2.00;4.50;5.99\r\n"
                                    "3;16.50+;;R;N/A;12.50;;\r\n"
                                    "4;DNF(1:02:03.45);;R;N/A;1:02:03.45;;\r\n"
                                    "5;75:00.10;;R;N/A;75:00.10;;");
    assert_export_has(
        &history,
        "[[[0,12345],\"R\",\"\"],[[2000,12500,6500,2000],\"R\",\"\"],[[4000,12500],\"R\",\"\"],"
        "[[-1,3723450],\"R\",\"\"],[[0,4500100],\"R\",\"\"]]");
    assert_str(buffer_str(&history.sessions.items[0]->name), "Monday");
    history_free(&history);
}

static void cstimers_bare_quotation_marks_join_no_rows(void **state) {
    (void)state;
    History history = timer_history(CSV_HEADER "1;1.00;\"a;\"\"b\"\"\";\"R\nU\";N/A;1.00\r\n"
                                               "2;2.00;\"nice\" one;R;N/A;2.00\r\n"
                                               "3;3.00;\";R;N/A;3.00\r\n"
                                               "4;4.00;\";R;N/A;4.00\r\n"
                                               "5;5.00;\"lucky\";R;N/A;5.00\r\n");
    static const char *const COMMENTS[] = {"a;\"b\"", "\"nice\" one", "\"", "\"", "\"lucky\""};
    for (size_t i = 0; i < COUNT_OF(COMMENTS); i++) {
        assert_str(solve_at(&history, 0, i)->comment, COMMENTS[i]);
    }
    assert_str(solve_at(&history, 0, 0)->scramble, "R\nU");
    history_free(&history);
}

static void a_spreadsheets_copy_is_read_alike(void **state) {
    (void)state;
    static const char *const COPIES[] = {
        "No.,Time,Comment,Scramble,Date,P.1\n1,12,\"a, b\",R,2/3/2024 6:05 "
        "PM,12\n2,01:02.5,,U,2/13/2024 9:00,01:02.5\n,,,,,\n",
        "sep=;\n\"No.\";\"Time\";\"Comment\";\"Scramble\";\"Date\"\n2;1:02,5;;U;13.02.2024 "
        "09:00\n1;12,0;\"a, b\";R;03.02.2024 18:05\n",
        "Date\tScramble\tTime\tComment\r03/02/24 18:05\tR\t12\ta, b\r13/02/24 "
        "09:00\tU\t0:01:02.50\r",
    };
    const int64_t hour = calendar_start_of_hour((CalendarHour){2024, 2, 3, 18});
    for (size_t i = 0; i < COUNT_OF(COPIES); i++) {
        History history = timer_history(COPIES[i]);
        assert_int_equal(history.sessions.items[0]->solves.count, 2);
        assert_int_equal(solve_at(&history, 0, 0)->milliseconds, 12000);
        assert_int_equal(solve_at(&history, 0, 0)->date, (hour + 300) * 1000);
        assert_str(solve_at(&history, 0, 0)->comment, "a, b");
        assert_int_equal(solve_at(&history, 0, 1)->milliseconds, 62500);
        history_free(&history);
    }
}

static void a_guessed_date_order_and_puzzle_get_notices(void **state) {
    (void)state;
    History history = {0};
    Report report = {0};
    assert_true(timer_file_read(str(CSV_HEADER "1;1.00;;R;1/2/2024 9:00;1.00"), "-", &PUZZLES,
                                &history, &report));
    assert_int_equal(report.notice_count, 2);
    assert_true(str_contains(str(report.notices[0].text), "month first"));
    assert_true(str_contains(str(report.notices[1].text), "taken as 3x3"));
    history_free(&history);
}

static void a_csvs_puzzle_is_told_from_its_scrambles(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        int repeats;
        const char *puzzle;
    } CASES[] = {
        {"R U2 F' ", 3, "2x2"},
        {"R U2 F' D ", 5, "3x3"},
        {"Rw U2 F' D ", 11, "4x4"},
        {"Rw U2 Bw' D ", 15, "5x5"},
        {"3Rw U2 ", 40, "6x6"},
        {"3Lw U2 ", 50, "7x7"},
        {"R U' B L ", 2, "skewb"},
        {"R U' B l ", 3, "pyraminx"},
        {"R++ D-- ", 38, "megaminx"},
        {"BR U' F ", 9, "fto"},
        {"(1,0)/ (-3,3)/ ", 6, "Square-1"},
        {"UR5+ ALL1- y2 ", 5, "Clock"},
        {"", 1, "3x3"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        buffer_add(&text, str(CSV_HEADER "1;1.00;;"));
        for (int j = 0; j < CASES[i].repeats; j++) {
            buffer_add(&text, str(CASES[i].moves));
        }
        buffer_add(&text, str(";N/A;1.00"));
        History history = timer_history(text.data);
        assert_str(buffer_str(&history.sessions.items[0]->puzzle), CASES[i].puzzle);
        history_free(&history);
        buffer_free(&text);
    }
}

static void a_backup_has_a_session_for_each_puzzle_and_category(void **state) {
    (void)state;
    History history = timer_history(
        BACKUP_HEADER
        "\"333\";\"Normal\";\"14340\";\"1700000060000\";\"R\";\"1\";\"say \"hi\";\"\nand "
        "\"\"\n\"so\" on\"\n"
        "\"mega\";\"Normal\";\"61000\";\"1700000001000\";\"R++ U\nD-- U'\n\";\"2\";\"null\"\n"
        "\"333\";\"OH\";\"1\";\"0\";\"\";\"10\";\"\"\n"
        "\"sq1\";\"Normal\";\"9000\";\"1700000002000\";\"(1,0) /\";\"0\";\"\";\n"
        "\"333\";\"Normal\";\"9990\";\"1700000000123\";\"U\";\"0\";\"\"\n");
    static const char *const NAMES[] = {"3x3 Normal", "megaminx Normal", "3x3 OH",
                                        "Square-1 Normal"};
    assert_int_equal(history.sessions.count, COUNT_OF(NAMES));
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_str(buffer_str(&history.sessions.items[i]->name), NAMES[i]);
    }
    assert_int_equal(solve_at(&history, 0, 0)->date, 1700000000123);
    assert_str(solve_at(&history, 0, 1)->comment, "say \"hi\";\"\nand \"\"\n\"so\" on");
    assert_export_has(&history, "[[2000,12340],\"R\",");
    assert_export_has(
        &history,
        "\"session2\":[[[-1,61000],\"R++ U\\nD-- U'\\n\",\"\",1700000001]],\"session3\":[],");
    assert_export_has(&history, "\\\"scrType\\\":\\\"sqrs\\\"");
    history_free(&history);
}

static void a_backup_is_read_with_its_titles_in_one_cell(void **state) {
    (void)state;
    History history = timer_history(
        "\"Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\",,,,,,\n"
        "222,Normal,4000,1700000000000,R,1,\"a \"\"b\"\"\"\n");
    assert_export_has(&history, "[[[2000,2000],\"R\",\"a \\\"b\\\"\",1700000000]]");
    history_free(&history);
}

static void the_simple_export_has_no_header(void **state) {
    (void)state;
    History history = timer_history("\"1:12.77\";\"R\";\"2023-11-14T15:13:20.614-07:00\"\n"
                                    "\"1h 2:03.45\";\"U\";\"2023-11-14T22:14:20.000Z\";\"DNF\"\n");
    assert_export_has(&history,
                      "[[[0,72770],\"R\",\"\",1700000000],[[-1,3723450],\"U\",\"\",1700000060]]");
    history_free(&history);
}

static void a_date_may_have_a_space_and_a_scramble_spaces_round_it(void **state) {
    (void)state;
    History history = timer_history("12.77; R U ;2023-11-14 15:13:20.614-07:00\n");
    assert_export_has(&history, "[[[0,12770],\"R U\",\"\",1700000000]]");
    history_free(&history);
    assert_false(timer_file_is_recognised(str("27;R U R';2023-11-14 15:13\n")));
}

static void only_days_of_the_calendar_are_dates(void **state) {
    (void)state;
    DateReader reader = {0};
    Date date;
    assert_true(date_read(&reader, str("2024-02-29T00:00:00.5+05:30"), &date));
    assert_int_equal(date.milliseconds, 1709145000500);
    assert_false(date_read(&reader, str("2023-02-29"), &date));
    assert_false(date_read(&reader, str("2023-13-01"), &date));
    assert_false(date_read(&reader, str("2023-12-01 24:00"), &date));
}

static void a_broken_table_is_refused_with_its_place(void **state) {
    (void)state;
    assert_timer_file_refused(CSV_HEADER "1;1.00;;R;N/A;1.00\r\n2;fast;;R;N/A;1", 3, 3,
                              "'fast' is not a time");
    assert_timer_file_refused(BACKUP_HEADER "333;A;9;1.7E+12;R;0;", 2, 9,
                              "a spreadsheet has rounded");
    assert_timer_file_refused(CSV_HEADER "1;;;R;N/A;1.00", 2, 3, "empty cell");
    assert_timer_file_refused(CSV_HEADER "1;1.00;;R;today;1.00", 2, 11, "not a date");
    assert_timer_file_refused(CSV_HEADER "1;1.00;;R;2024-01-01 10:0", 2, 26, "after 5 of its 6");
    assert_timer_file_refused(CSV_HEADER "1;1.00;;R;N/A;1.00;7", 2, 20, "more cells");
    assert_timer_file_refused(BACKUP_HEADER "\"333\";\"A\";\"9\";\"1\";\"R\";\"7\";\"\"", 2, 24,
                              "not a penalty");
    assert_timer_file_refused(BACKUP_HEADER "\"333\";\"A\";\"9\";\"1\";\"R U", 2, 19,
                              "never closed");
    assert_timer_file_refused(BACKUP_HEADER "\"333\";\"A\";\"9\";\"1\";\"R\";\"0\";\"\"\n"
                                            ";;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;\"R",
                              3, 51, "never closed");
    assert_timer_file_refused(
        BACKUP_HEADER
        "\"333\";\"A\";\"9\";\"1\";\"R\";\"0\";\"cut\n\"333\";\"A\";\"9\";\"1\";\"R\";\"0\";\"\"\n",
        2, 27, "never closed");
}

static void a_list_of_algorithms_is_no_timers_file(void **state) {
    (void)state;
    assert_false(timer_file_is_recognised(str("Name,Time,Scramble,Algorithm\nSune,1.2,R,R'\n")));
    assert_false(timer_file_is_recognised(str("{\"version\":2,\"moves\":\"R\"}")));
    assert_false(timer_file_is_recognised(str("")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_csv_has_penalties_phases_and_long_times),
        cmocka_unit_test(cstimers_bare_quotation_marks_join_no_rows),
        cmocka_unit_test(a_spreadsheets_copy_is_read_alike),
        cmocka_unit_test(a_guessed_date_order_and_puzzle_get_notices),
        cmocka_unit_test(a_csvs_puzzle_is_told_from_its_scrambles),
        cmocka_unit_test(a_backup_has_a_session_for_each_puzzle_and_category),
        cmocka_unit_test(a_backup_is_read_with_its_titles_in_one_cell),
        cmocka_unit_test(the_simple_export_has_no_header),
        cmocka_unit_test(a_date_may_have_a_space_and_a_scramble_spaces_round_it),
        cmocka_unit_test(only_days_of_the_calendar_are_dates),
        cmocka_unit_test(a_broken_table_is_refused_with_its_place),
        cmocka_unit_test(a_list_of_algorithms_is_no_timers_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
