// Reading and writing csTimer's JSON.
#include "base/random.h"
#include "notation/links/link_document.h"
#include "practice/statistics.h"
#include "practice/timers/raw_json.h"
#include "practice/timers/splits.h"
#include "support/test.h"
#include "support/timer_files.h"

static const char EXPORT[] =
    "{\"session1\":[[[0,9040],\"R U\",\"first \\\"one\\\"\",1700000000],"
    "[[4000,10000,7000,2500],\"F2\\nD\",\"\",1700000060],"
    "[[-1,5000],\"L\",\"\",1700000120,[\"L'@0 2-2Rw@150\",\"333\",2],{\"more\":[1.50]}]],"
    "\"session2\":[[[0,1323],\"UR5+ y2\",\"\",1700000200]],\"session3\":[],"
    "\"properties\":{\"sessionData\":\"{\\\"1\\\":{\\\"name\\\":1,\\\"opt\\\":{\\\"phases\\\":3},"
    "\\\"rank\\\":2,"
    "\\\"stat\\\":[3,1,11520],\\\"date\\\":[1700000000,1700000120]},"
    "\\\"2\\\":{\\\"name\\\":\\\"A &amp; "
    "B\\\",\\\"opt\\\":{\\\"scrType\\\":\\\"clkwca\\\"},\\\"rank\\\":1,"
    "\\\"stat\\\":[1,0,1320],\\\"date\\\":[1700000200,1700000200]},"
    "\\\"3\\\":{\\\"name\\\":\\\"3\\\",\\\"opt\\\":{\\\"scrType\\\":\\\"new\\\"},\\\"rank\\\":3}}"
    "\","
    "\"useMilli\":true,\"session\":3,\"sessionN\":3},\"other\":[null]}";

static void assert_session(const History *history, size_t index, const char *name,
                           const char *puzzle, size_t count) {
    assert_true(index < history->sessions.count);
    const Session *session = history->sessions.items[index];
    assert_str(buffer_str(&session->name), name);
    assert_str(buffer_str(&session->puzzle), puzzle);
    assert_int_equal(session->solves.count, count);
}

static void sessions_come_in_the_order_of_their_ranks(void **state) {
    (void)state;
    History history = timer_history(EXPORT);
    assert_int_equal(history.sessions.count, 3);
    assert_session(&history, 0, "A & B", "Clock", 1);
    assert_session(&history, 1, "1", "3x3", 3);
    assert_session(&history, 2, "3", "csTimer's new", 0);
    history_free(&history);
}

static void a_solve_has_its_texts_penalty_and_phases(void **state) {
    (void)state;
    History history = timer_history(EXPORT);
    int64_t phases[MAX_PHASES];
    assert_str(solve_at(&history, 1, 0)->comment, "first \"one\"");
    assert_int_equal(solve_at(&history, 1, 0)->date, 1700000000000);
    assert_int_equal(solve_at(&history, 1, 0)->imported.length, 0);
    assert_int_equal(solve_find_phases(solve_at(&history, 1, 0), phases), 0);
    assert_str(solve_at(&history, 1, 1)->scramble, "F2\nD");
    assert_int_equal(solve_time(solve_at(&history, 1, 1)), 14000);
    assert_int_equal(solve_find_phases(solve_at(&history, 1, 1), phases), 3);
    assert_memory_equal(phases, ((int64_t[]){2500, 4500, 3000}), 3 * sizeof *phases);
    assert_int_equal(solve_at(&history, 1, 2)->penalty, PENALTY_DNF);
    assert_str(solve_at(&history, 1, 2)->moves, "L'@0 2-2Rw@150");
    history_free(&history);
}

static void an_export_comes_back_byte_for_byte(void **state) {
    (void)state;
    History history = timer_history(EXPORT);
    assert_export_has(&history, EXPORT);
    history_free(&history);
}

static void odd_solves_come_back_as_they_were(void **state) {
    (void)state;
    static const char *const SOLVES[] = {
        "[[0,1234.5],\"R\",\"\",1700000000.25]",
        "[[1000,800],\"R\",\"\",1700000000000]",
        "[[0,25000],\"R\",25,0]",
        "[[-1,null],null,null,null]",
        "[[0,1000],\"R\"]",
        "[[0,1000]]",
        "[[0,1000],\"R\",\"\"]",
        "[[0,1000],\"R\",\"half \\ud83d\",1]",
        "[[0,1000],\"R\",\"\",1,null,7]",
        "[[0,1000],\"R\",\"\",1,[]]",
        "[[0,3599000],\"1) R\\n2) U\",\"9/10\\u0001\",1]",
    };
    for (size_t i = 0; i < COUNT_OF(SOLVES); i++) {
        Buffer text = {0};
        buffer_printf(&text, "{\"session1\":[%s]}", SOLVES[i]);
        History history = timer_history(text.data);
        buffer_resize(&text, text.length - 1);
        assert_export_has(&history, text.data);
        history_free(&history);
        buffer_free(&text);
    }
}

static void edit(History *history, size_t index, Penalty penalty, const char *comment) {
    Solve solve = *solve_at(history, 1, index);
    solve.penalty = penalty;
    solve.comment = str(comment);
    history_replace_solve(history, history->sessions.items[1], index, &solve);
}

static void an_edit_keeps_all_else(void **state) {
    (void)state;
    History history = timer_history(EXPORT);
    edit(&history, 1, PENALTY_DNF, "pop");
    assert_export_has(&history, "[[-1,10000,7000,2500],\"F2\\nD\",\"pop\",1700000060]");
    edit(&history, 1, PENALTY_PLUS_TWO, "");
    assert_export_has(&history, "[[4000,10000,7000,2500],\"F2\\nD\",\"\",1700000060]");
    edit(&history, 2, PENALTY_PLUS_TWO, "é");
    assert_export_has(
        &history,
        "[[2000,5000],\"L\",\"é\",1700000120,[\"L'@0 2-2Rw@150\",\"333\",2],{\"more\":[1.50]}]");
    buffer_set(&history.sessions.items[1]->name, str("<b>"));
    assert_export_has(&history, "{\\\"name\\\":\\\"&lt;b&gt;\\\",\\\"opt\\\":{\\\"phases\\\":3},"
                                "\\\"rank\\\":2,\\\"stat\\\":[3,0,10013]");
    history_remove_session(&history, history.sessions.items[2]);
    assert_export_has(&history, "\"useMilli\":true,\"sessionN\":2}");
    history_free(&history);
}

static void old_exports_hold_their_json_in_strings(void **state) {
    (void)state;
    History history = timer_history(
        "{\"session1\":\"[[[2000,1500],\\\"R\\\",\\\"\\\\ud83d\\\\ude00\\\"]]\",\"session2\":\"[]"
        "\","
        "\"properties\":\"{\\\"sessionData\\\":\\\"{\\\\\\\"1\\\\\\\":{\\\\\\\"name\\\\\\\":"
        "\\\\\\\"Old\\\\\\\",\\\\\\\"scr\\\\\\\":\\\\\\\"pyrso\\\\\\\"}}\\\"}\"}");
    assert_session(&history, 0, "Old", "pyraminx", 1);
    assert_session(&history, 1, "2", "3x3", 0);
    assert_export_has(&history, "{\"session1\":[[[2000,1500],\"R\",\"😀\"]],\"session2\":[],");
    history_free(&history);
    history = timer_history(
        "{\"session1\":\"[]\",\"properties\":{\"sessionName\":\"{\\\"1\\\":\\\"Oldest\\\"}\","
        "\"sessionScr\":\"[null,\\\"444wca\\\"]\"}}");
    assert_session(&history, 0, "Oldest", "4x4", 0);
    history_free(&history);
}

static void add_own_solve(History *history, const char *puzzle, const char *moves) {
    const RecordId id = history->sessions.count + 1;
    Session *session = history_add_session(history, id, str("Mine"), str(puzzle));
    const Solve solve = {
        id, 8120, 1700000000999, PENALTY_PLUS_TWO, str("R U"), .moves = str(moves)};
    history_insert_solve(history, session, 0, &solve);
}

static void our_sessions_are_written_as_cstimer_opens_them(void **state) {
    (void)state;
    History history = timer_history("{\"session2\":[]}");
    add_own_solve(&history, "3x3", "r@0 M'@90 U2'@200 2R@310 y@400");
    add_own_solve(&history, "megaminx", "");
    add_own_solve(&history, "17x17", "");
    assert_export_has(&history,
                      "{\"session1\":[[[2000,8120],\"R U\",\"\",1700000000,"
                      "[\"Rw@0 2-2Lw'@90 U2@200 2-2Rw@310 y@400\",\"333\",5]]],\"session2\":[],");
    assert_export_has(&history, "\\\"3\\\":{\\\"name\\\":\\\"Mine\\\",\\\"opt\\\":{\\\"scrType\\\":"
                                "\\\"mgmp\\\"},\\\"rank\\\":3,"
                                "\\\"stat\\\":[1,0,10120],\\\"date\\\":[1700000000,1700000000]}");
    assert_export_has(&history, "{\\\"scrType\\\":\\\"input\\\"},\\\"rank\\\":4");
    assert_export_has(&history, "\"sessionN\":4}}");
    history_free(&history);
}

static void our_puzzles_have_the_names_that_timers_codes_give(void **state) {
    (void)state;
    size_t count = 0;
    for (size_t i = 0; i < PUZZLES.count; i++) {
        const Rules *rules = PUZZLES.items[i];
        const TimerPuzzle *puzzle = rules->twisty ? rules->twisty->links->timer_puzzles : NULL;
        for (; puzzle && puzzle->name; puzzle++, count++) {
            Options options = {0};
            Buffer name = {0};
            assert_ptr_equal(rules_find(&PUZZLES, str(puzzle->name), &options, NULL), rules);
            rules_write_name(rules, &options, &name);
            assert_str(buffer_str(&name), puzzle->name);
            buffer_free(&name);
        }
    }
    assert_true(count >= 16);
}

static Str random_text(Random *random) {
    static const char *const TEXTS[] = {"", "R U", "\"\\", "a\r\nb\t", "é😀", "<&amp;>", "\x01]},"};
    return str(TEXTS[random_below(random, COUNT_OF(TEXTS))]);
}

static void what_is_written_is_read_back(void **state) {
    (void)state;
    Random random = {7};
    History ours = {0};
    for (RecordId id = 1; id <= 20; id++) {
        Session *session = history_add_session(&ours, id, str("<\"é\" &lt;>"), str("skewb"));
        for (size_t i = 0; i < 10; i++) {
            Solve solve = {.id = 100 * id + i, .milliseconds = random_below(&random, 9000000)};
            solve.date = INT64_C(1000) * random_below(&random, 3);
            solve.penalty = (Penalty)random_below(&random, 3);
            solve.scramble = random_text(&random);
            solve.comment = random_text(&random);
            solve.moves = random_text(&random);
            history_insert_solve(&ours, session, i, &solve);
        }
    }
    Buffer text = {0};
    timer_file_write(&ours, &PUZZLES, &text);
    History back = timer_history(text.data);
    for (size_t i = 0; i < 200; i++) {
        const Solve *a = solve_at(&ours, i / 10, i % 10);
        const Solve *b = solve_at(&back, i / 10, i % 10);
        assert_session(&back, i / 10, "<\"é\" &lt;>", "skewb", 10);
        assert_true(a->milliseconds == b->milliseconds && a->date == b->date &&
                    a->penalty == b->penalty);
        assert_true(str_equal(a->scramble, b->scramble) && str_equal(a->comment, b->comment) &&
                    str_equal(a->moves, b->moves));
    }
    assert_export_has(&back, text.data);
    history_free(&back);
    history_free(&ours);
    buffer_free(&text);
}

static void a_broken_export_is_refused_with_its_place(void **state) {
    (void)state;
    assert_timer_file_refused("{\"session1\":[[[0,1],\"R", 1, 23, "cut short");
    assert_timer_file_refused("{\"session1\":[\n[[0,1]] [[0,2]]]}", 2, 9, "expected ',' or ']'");
    assert_timer_file_refused("{\"session1\":[[[0,1]],\n[[0,\"x\"]]]}", 2, 5, "a time must be");
    assert_timer_file_refused("{\"session1\":[[[0,-5]]]}", 1, 18, "a time must be");
    assert_timer_file_refused("{\"session1\":[[[0,1e99]]]}", 1, 18, "a time must be");
    assert_timer_file_refused("{\"session1\":[[[true,5]]]}", 1, 16, "a penalty must be");
    assert_timer_file_refused("{\"session1\":[[[0,5],\"\",\"\",[]]]}", 1, 27, "a date must be");
    assert_timer_file_refused("{\"session1\":[7]}", 1, 14, "expected a solve");
    assert_timer_file_refused("{\"session1\":7}", 1, 13, "list of solves");
    assert_timer_file_refused("{\"session1\":[],\"session1\":[]}", 1, 17, "twice");
    assert_timer_file_refused("{\"session1\":\"[[[0,1],\\\"R\\\"],7]\"}", 1, 29,
                              "expected a solve");
    assert_timer_file_refused(
        "{\"session1\":[],\"properties\":\"{\\\"sessionData\\\":\\\"{\\\\\\\"1\\\\\\\"}\\\"}\"}", 1,
        59, "expected ':'");
    assert_timer_file_refused("{\"version\":1}", 1, 1, "not an export of csTimer");
    assert_timer_file_refused("R U R'", 1, 1, "not csTimer's JSON or CSV");
}

static void no_start_of_an_export_is_taken_for_the_whole(void **state) {
    (void)state;
    for (size_t length = 0; length < sizeof EXPORT - 1; length++) {
        History history = {0};
        assert_false(timer_file_read((Str){EXPORT, length}, "-", &PUZZLES, &history, NULL));
    }
}

static void json_is_checked_as_jansson_checks_it(void **state) {
    (void)state;
    static const char *const PIECES[] = {"[", "]", "{", "}", ",", ":", "\"a\"", "\"a\":",
                                         "0", "1", "-", ".", "e", " ", "null",  "\"\\"};
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        Buffer text = {0};
        for (uint32_t count = 1 + random_below(&random, 5); count > 0; count--) {
            buffer_add(&text, str(PIECES[random_below(&random, COUNT_OF(PIECES))]));
        }
        size_t offset;
        json_t *json = json_loads(text.data, JSON_DECODE_ANY, NULL);
        assert_int_equal(raw_json_find_error(buffer_str(&text), &offset) == NULL, json != NULL);
        json_decref(json);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sessions_come_in_the_order_of_their_ranks),
        cmocka_unit_test(a_solve_has_its_texts_penalty_and_phases),
        cmocka_unit_test(an_export_comes_back_byte_for_byte),
        cmocka_unit_test(odd_solves_come_back_as_they_were),
        cmocka_unit_test(an_edit_keeps_all_else),
        cmocka_unit_test(old_exports_hold_their_json_in_strings),
        cmocka_unit_test(our_sessions_are_written_as_cstimer_opens_them),
        cmocka_unit_test(our_puzzles_have_the_names_that_timers_codes_give),
        cmocka_unit_test(what_is_written_is_read_back),
        cmocka_unit_test(a_broken_export_is_refused_with_its_place),
        cmocka_unit_test(no_start_of_an_export_is_taken_for_the_whole),
        cmocka_unit_test(json_is_checked_as_jansson_checks_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
