// The store keeps each kind of change, alone and beside a second window.
#include "base/random.h"
#include "os/environment.h"
#include "os/file.h"
#include "support/process.h"
#include "support/stores.h"
#include "support/test.h"

#define LOG "solves.txt"

static void the_users_log_is_made_by_the_first_change(void **state) {
    (void)state;
    Buffer path = {0};
    user_file_path(FOLDER_DATA, LOG, &path);
    Store *store = opened_store(NULL);
    assert_true(store_catch_up(store, NULL));
    assert_int_equal(path_kind("cubehex"), PATH_ABSENT);
    added_solve(store, added_session(store, "Main"), 100);
    assert_int_equal(path_kind("cubehex/" LOG), PATH_FILE);
    assert_log(path.data, "Main: 100");
    store_close(store);
    buffer_free(&path);
}

static void any_text_comes_back_unchanged(void **state) {
    (void)state;
    static const char AWKWARD[] = "+a\tb\nend\r\n\\n \0 \x1b 魔方\\";
    const Str text = {AWKWARD, sizeof AWKWARD - 1};
    Store *store = new_store(LOG);
    RecordId id = 0;
    assert_true(store_add_session(store, text, text, &id, NULL));
    Solve solve = {0, 12345, -7, PENALTY_DNF, text, str("a\xff"), str("R@0 U@180"), text};
    assert_true(store_add_solve(store, id, &solve, NULL));
    assert_true(store_add_attempt(store, (Attempt){0, text, DRILL_NAMING, 950, true, 8}, NULL));
    store_close(store);

    store = opened_store(LOG);
    const Session *session = history_find_session(store_history(store), id);
    const Solve *kept = session_find_solve(session, solve.id);
    assert_true(kept->milliseconds == 12345 && kept->date == -7 && kept->penalty == PENALTY_DNF);
    assert_true(str_equal(buffer_str(&session->name), text));
    assert_true(str_equal(buffer_str(&session->puzzle), text));
    assert_true(str_equal(kept->scramble, text));
    assert_true(str_equal(kept->imported, text));
    assert_true(str_equal(kept->moves, solve.moves));
    assert_true(str_equal(kept->comment, str("a\xef\xbf\xbd")));
    assert_int_equal(store_attempts(store)->count, 1);
    const Attempt attempt = store_attempts(store)->items[0];
    assert_true(str_equal(attempt.key, text));
    assert_true(attempt.kind == DRILL_NAMING && attempt.milliseconds == 950 && attempt.is_missed &&
                attempt.date == 8);
    store_close(store);
}

static void a_change_only_adds_to_the_file(void **state) {
    (void)state;
    Store *store = new_store(LOG);
    const RecordId session = added_session(store, "Main");
    const RecordId first = added_solve(store, session, 100);
    Buffer before = read_file(LOG);
    const RecordId second = added_solve(store, session, 200);
    assert_true(store_set_penalty(store, session, first, PENALTY_PLUS_TWO, NULL));
    assert_true(store_set_comment(store, session, second, str("skip"), NULL));
    assert_true(store_rename_session(store, session, str("Home"), NULL));
    assert_log(LOG, "Home: 100+ 200 (skip)");
    Buffer after = read_file(LOG);
    assert_true(str_starts(buffer_str(&after), before.data));
    buffer_free(&before);
    buffer_free(&after);
    store_close(store);
}

static void deletes_are_undone_in_turn(void **state) {
    (void)state;
    Store *store = new_store(LOG);
    const RecordId session = added_session(store, "Main");
    added_solve(store, session, 100);
    const RecordId middle = added_solve(store, session, 200);
    added_solve(store, session, 300);
    assert_false(store_can_undo_delete(store));
    assert_true(store_delete_solve(store, session, middle, NULL));
    assert_true(store_delete_session(store, session, NULL));
    assert_log(LOG, "");
    assert_true(store_undo_delete(store, NULL));
    assert_log(LOG, "Main: 100 300");
    assert_true(store_undo_delete(store, NULL));
    assert_log(LOG, "Main: 100 200 300");
    assert_non_null(session_find_solve(store_history(store)->sessions.items[0], middle));
    assert_false(store_can_undo_delete(store));
    store_close(store);
}

static Session *session_of(History *history, RecordId id, const char *name, const int *times) {
    Session *session = history_add_session(history, id, str(name), str("clock"));
    for (size_t i = 0; times[i]; i++) {
        const Solve solve = {.id = i + 1, .milliseconds = times[i], .date = times[i]};
        history_insert_solve(history, session, i, &solve);
    }
    return session;
}

static void an_import_continues_sessions_by_date(void **state) {
    (void)state;
    Store *store = new_store(LOG);
    const RecordId own = added_session(store, "Main");
    added_solve(store, own, 200);
    added_solve(store, own, 500);
    History additions = {0};
    session_of(&additions, own, "Theirs", (const int[]){100, 300, 400, 600, 0});
    buffer_set(&session_of(&additions, 7, "New", (const int[]){9, 8, 0})->imported, str("[1]"));
    buffer_set(&additions.imported, str("{}"));
    assert_true(store_import(store, &additions, NULL));
    store_close(store);
    store = opened_store(LOG);
    assert_store(store, "Main: 100 200 300 400 500 600; New: 9 8");
    assert_string_equal(history_find_session(store_history(store), 7)->imported.data, "[1]");
    assert_string_equal(store_history(store)->imported.data, "{}");
    history_free(&additions);
    store_close(store);
}

static void an_import_with_a_bad_time_changes_nothing(void **state) {
    (void)state;
    Store *store = new_store(LOG);
    History additions = {0};
    session_of(&additions, 7, "New", (const int[]){100, -5, 0});
    Report report = {0};
    assert_false(store_import(store, &additions, &report));
    assert_int_equal(report.status, STATUS_BAD_INPUT);
    assert_store(store, "");
    assert_int_equal(path_kind(LOG), PATH_ABSENT);
    history_free(&additions);
    store_close(store);
}

static void two_windows_change_one_solve(void **state) {
    (void)state;
    Store *left = new_store(LOG);
    const RecordId session = added_session(left, "Main");
    const RecordId solve = added_solve(left, session, 100);
    Store *right = opened_store(LOG);
    assert_true(store_set_penalty(left, session, solve, PENALTY_DNF, NULL));
    assert_true(store_set_comment(right, session, solve, str("pop"), NULL));
    assert_store(right, "Main: 100 DNF (pop)");

    assert_true(store_delete_solve(right, session, solve, NULL));
    assert_true(store_delete_solve(left, session, solve, NULL));
    assert_true(store_set_penalty(left, session, solve, PENALTY_NONE, NULL));
    assert_log(LOG, "Main:");
    assert_true(store_undo_delete(right, NULL));
    assert_true(store_undo_delete(left, NULL));
    assert_store(left, "Main: 100 DNF (pop)");
    store_close(left);
    store_close(right);
}

static void deleting_a_session_spares_the_other_windows_solves(void **state) {
    (void)state;
    Store *left = new_store(LOG);
    const RecordId session = added_session(left, "Main");
    added_solve(left, session, 100);
    Store *right = opened_store(LOG);
    added_solve(right, session, 200);
    assert_true(store_delete_session(left, session, NULL));
    assert_log(LOG, "Main: 200");

    assert_true(store_delete_session(left, session, NULL));
    assert_log(LOG, "");
    added_solve(right, session, 300);
    assert_log(LOG, "Main: 300");
    store_close(left);
    store_close(right);
}

static void change_at_random(Store *store, Random *random) {
    const History *history = store_history(store);
    if (history->sessions.count == 0 || random_below(random, 30) == 0) {
        added_session(store, "New");
        return;
    }
    const Session *session =
        history->sessions.items[random_below(random, (uint32_t)history->sessions.count)];
    const uint32_t count = (uint32_t)session->solves.count;
    const RecordId solve = count > 0 ? session->solves.items[random_below(random, count)].id : 1;
    const uint32_t choice = random_below(random, 20);
    if (choice < 10) {
        added_solve(store, session->id, random_below(random, 1000));
    } else if (choice < 13) {
        assert_true(store_set_penalty(store, session->id, solve, (Penalty)(choice - 10), NULL));
    } else if (choice < 16) {
        assert_true(store_delete_solve(store, session->id, solve, NULL));
    } else if (choice < 19) {
        assert_true(store_undo_delete(store, NULL));
    } else {
        assert_true(store_delete_session(store, session->id, NULL));
    }
}

static void windows_agree_after_any_changes(void **state) {
    (void)state;
    Store *stores[] = {new_store(LOG), opened_store(LOG), opened_store(LOG)};
    Random random = {1};
    for (int i = 0; i < 400; i++) {
        change_at_random(stores[random_below(&random, COUNT_OF(stores))], &random);
    }
    for (size_t i = 0; i < COUNT_OF(stores); i++) {
        assert_true(store_catch_up(stores[i], NULL));
        Buffer outline = store_outline(stores[i]);
        assert_true(outline.length > 100);
        assert_log(LOG, outline.data);
        buffer_free(&outline);
        store_close(stores[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_users_log_is_made_by_the_first_change),
        cmocka_unit_test(any_text_comes_back_unchanged),
        cmocka_unit_test(a_change_only_adds_to_the_file),
        cmocka_unit_test(deletes_are_undone_in_turn),
        cmocka_unit_test(an_import_continues_sessions_by_date),
        cmocka_unit_test(an_import_with_a_bad_time_changes_nothing),
        cmocka_unit_test(two_windows_change_one_solve),
        cmocka_unit_test(deleting_a_session_spares_the_other_windows_solves),
        cmocka_unit_test(windows_agree_after_any_changes),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
