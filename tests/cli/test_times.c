// `cubehex times`, through the program.
#include "os/environment.h"
#include "os/file.h"
#include "support/process.h"
#include "support/test.h"

#define FIVE_SOLVES                                                                                \
    "[[0,10009],\"R U\",\"\",1600000000],[[2000,9000],\"F\",\"\",1600000060],"                     \
    "[[-1,8000],\"D\",\"popped\",1600000120],[[0,9507],\"L\",\"\",1600000180],"                    \
    "[[0,62000],\"B\",\"\",1600000240]"

// The name is quoted twice over, as csTimer does.
#define EXPORT(solves, name)                                                                       \
    "{\"session1\":[" solves "],\"session2\":[],\"properties\":{\"sessionData\":\"{\\\"1\\\":{"    \
    "\\\"name\\\":\\\"" name "\\\",\\\"opt\\\":{},\\\"rank\\\":1}}\"}}"

static void the_table_has_two_rows_for_each_session(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(ARGS("times", "-"), EXPORT(FIVE_SOLVES, "Três 日本"));
    assert_string_equal(
        outcome.out.data,
        "Session    Puzzle  Solves  DNFs   Mean            Single    ao5  ao12  ao100\n"
        "Três 日本  3x3          5     1  23.13  current  1:02.00  27.67     –      –\n"
        "                                           best     9.50  27.67     –      –\n"
        "\n1 other session has no solves.\n");
    assert_outcome(outcome, 0, "");
}

static void a_name_stays_on_its_line_and_has_no_escape_codes(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(ARGS("times", "-"), EXPORT(FIVE_SOLVES, "a\\\\nb\\\\u001b[2J%s"));
    assert_contains(outcome.out.data, "\na b\uFFFD[2J%s  3x3 ");
    assert_outcome(outcome, 0, "");
}

static void the_table_names_the_event_and_marks_a_plus_two(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(
        ARGS("times", "-"),
        "{\"session1\":[[[2000,1000],\"R\",\"\",1600000000]],\"properties\":{\"sessionData\":"
        "\"{\\\"1\\\":{\\\"opt\\\":{\\\"scrType\\\":\\\"444bld\\\"}}}\"}}");
    assert_contains(outcome.out.data, "  4x4 BLD  ");
    assert_contains(outcome.out.data, "current   3.00+");
    assert_contains(outcome.out.data, "best   3.00+");
    assert_outcome(outcome, 0, "");
}

static void json_has_seconds_dnfs_and_nulls(void **state) {
    (void)state;
    Outcome outcome = run_cubehex(ARGS("times", "--json", "-"),
                                  EXPORT(FIVE_SOLVES ",[[-1,1],\"\",\"\",1600000300]", "Main"));
    assert_contains(outcome.out.data,
                    "{\"sessions\": [{\"name\": \"Main\", \"puzzle\": \"3x3\", \"count\": 6, "
                    "\"dnfs\": 2, \"best\": 9.507, \"mean\": 23.129, \"ao5\": \"DNF\", "
                    "\"ao12\": null, \"ao100\": null, \"best_ao5\": 27.669, \"best_ao12\": null, "
                    "\"best_ao100\": null}, ");
    assert_contains(outcome.out.data, "\"count\": 0, \"dnfs\": 0, \"best\": null, \"mean\": null");
    assert_outcome(outcome, 0, "");
}

static void an_import_adds_each_solve_once_and_comes_back(void **state) {
    (void)state;
    assert_text(cubehex_output(ARGS("times")), "There are no solves.");
    write_file("old.txt", str(EXPORT(FIVE_SOLVES, "Main")));
    write_file("new.txt", str(EXPORT(FIVE_SOLVES ",[[0,7000],\"U\",\"\",1600000300]", "Main")));
    write_file("half.txt", str("{\"session1\":[[[0,5000],\"R\",\"\",1700000000],[[0,"));
    assert_outcome(run_cubehex(ARGS("times", "--import", "old.txt"), NULL), 0, "added 5 solves");
    assert_outcome(run_cubehex(ARGS("times", "--import", "old.txt"), NULL), 0, "added 0 of");
    assert_outcome(run_cubehex(ARGS("times", "--import", "new.txt"), NULL), 0, "added 1 of");
    assert_outcome(run_cubehex(ARGS("times", "--import", "half.txt"), NULL), 1, "1:");
    assert_same_output(ARGS("times", "new.txt"), ARGS("times", "-o", "back.txt"));
    Buffer back = read_file("back.txt");
    assert_contains(back.data, FIVE_SOLVES);
    buffer_free(&back);

    Buffer log = {0};
    user_file_path(FOLDER_DATA, "solves.txt", &log);
    assert_same_output(ARGS("times", "--json", "back.txt"), ARGS("times", "--json", log.data));
    assert_int_equal(file_remove(log.data), 0);
    buffer_free(&log);
}

static void mistakes_are_explained(void **state) {
    (void)state;
    assert_outcome(run_cubehex(ARGS("times", "a", "b"), NULL), 2, "reads one file");
    assert_outcome(run_cubehex(ARGS("times", "--import"), NULL), 2, "needs a file");
    assert_outcome(run_cubehex(ARGS("times", "-o", "a.csv"), NULL), 2, "must end in .txt");
    assert_outcome(run_cubehex(ARGS("times", "-p", "2x2"), NULL), 2, "has no use for --puzzle");
    assert_outcome(run_cubehex(ARGS("times", "absent.txt"), NULL), 1, "absent.txt");
    assert_outcome(run_cubehex(ARGS("times", "-", "-o", "b.txt"), "R U R'"), 1, "csTimer");
    assert_int_equal(count_files("b.txt"), 0);
    assert_outcome(run_cubehex(ARGS("times", "-o", "absent/a.txt"), NULL), 3, "absent");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_has_two_rows_for_each_session),
        cmocka_unit_test(a_name_stays_on_its_line_and_has_no_escape_codes),
        cmocka_unit_test(the_table_names_the_event_and_marks_a_plus_two),
        cmocka_unit_test(json_has_seconds_dnfs_and_nulls),
        cmocka_unit_test(an_import_adds_each_solve_once_and_comes_back),
        cmocka_unit_test(mistakes_are_explained),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
