// No solve is lost to a kill, a full disk or another process.
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"
#include "os/log_file.h"
#include "support/process.h"
#include "support/stores.h"
#include "support/test.h"

#define LOG "solves.txt"

enum { KILLS = 12, SOLVES_EACH = 150, SECOND_FIRST_TIME = 1000 };

// On a busy machine the lock may not be had at once.
static RecordId add_until_saved(Store *store, RecordId session, int64_t milliseconds) {
    Solve solve = {.milliseconds = milliseconds};
    bool is_saved = store_add_solve(store, session, &solve, NULL);
    while (!is_saved) {
        is_saved = store_catch_up(store, NULL);
    }
    return solve.id;
}

// Sends a byte for each solve that is saved, until nobody listens.
static void add_for_ever(RecordId session, int output) {
    Store *store = store_open(LOG, NULL);
    int64_t time = (int64_t)history_find_session(store_history(store), session)->solves.count;
    do {
        add_until_saved(store, session, time++);
    } while (write(output, "", 1) == 1);
    _exit(1);
}

// Returns how many solves the child had reported.
static size_t kill_while_adding(RecordId session, size_t after_count) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        add_for_ever(session, ends[1]);
    }
    close(ends[1]);
    size_t count = 0;
    for (char byte = 0; read(ends[0], &byte, 1) == 1;) {
        if (++count == after_count) {
            kill(child, SIGKILL);
        }
    }
    close(ends[0]);
    assert_int_equal(process_wait(child), 128 + SIGKILL);
    return count;
}

static void a_kill_loses_no_solve_that_was_reported(void **state) {
    (void)state;
    Store *store = new_store(LOG);
    const RecordId id = added_session(store, "Main");
    store_close(store);
    size_t count = 0;
    for (size_t i = 1; i <= KILLS; i++) {
        count += kill_while_adding(id, i);
        store = opened_store(LOG);
        const Session *session = history_find_session(store_history(store), id);
        assert_in_range(session->solves.count, count, count + 1);
        count = session->solves.count;
        for (size_t j = 0; j < count; j++) {
            assert_int_equal(session->solves.items[j].milliseconds, j);
        }
        store_close(store);
    }
}

// The limit would stop the test's own output too, so it is set only for the call.
static bool add_with_room(Store *store, RecordId session, Solve solve, rlim_t room,
                          Report *report) {
    struct stat info;
    struct rlimit usual;
    assert_int_equal(stat(LOG, &info), 0);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    const struct rlimit limit = {(rlim_t)info.st_size + room, usual.rlim_max};
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    const bool is_saved = store_add_solve(store, session, &solve, report);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    return is_saved;
}

static void a_full_disk_keeps_solves_until_there_is_room(void **state) {
    (void)state;
    Store *store = new_store(LOG);
    const RecordId session = added_session(store, "Main");
    added_solve(store, session, 100);
    Buffer before = read_file(LOG);
    Report report = {0};
    assert_false(add_with_room(store, session, (Solve){.milliseconds = 200}, 0, &report));
    assert_false(add_with_room(store, session, (Solve){.milliseconds = 300}, 70, &report));
    assert_int_equal(report.status, STATUS_SYSTEM);
    assert_true(str_starts(str(report.error.text), "cannot write solves.txt"));
    assert_false(str_contains(str(report.error.text), "Keep cubehex open"));
    assert_contains(store_problem(store)->text, "not saved yet: cannot write solves.txt");
    assert_contains(store_problem(store)->text, "Keep cubehex open");
    assert_true(store_has_unsaved(store));
    assert_store(store, "Main: 100 200 300");
    assert_text(read_file(LOG), before.data);

    Store *other = opened_store(LOG);
    assert_true(store_delete_session(other, session, NULL));
    assert_true(store_catch_up(store, NULL));
    assert_null(store_problem(store));
    assert_store(store, "Main: 200 300");
    assert_log(LOG, "Main: 200 300");

    assert_false(add_with_room(store, session, (Solve){.milliseconds = 400}, 1, NULL));
    store_close(store);
    assert_log(LOG, "Main: 200 300 400");
    store_close(other);
    buffer_free(&before);
}

static void solves_wait_for_a_folder_that_cannot_be_made(void **state) {
    (void)state;
    write_file("folder", str("a file"));
    Store *store = store_open("folder/" LOG, NULL);
    RecordId session = 0;
    assert_false(store_add_session(store, str("Main"), str("3x3"), &session, NULL));
    assert_false(store_add_solve(store, session, &(Solve){.milliseconds = 100}, NULL));
    assert_int_equal(file_remove("folder"), 0);
    assert_true(store_catch_up(store, NULL));
    assert_log("folder/" LOG, "Main: 100");
    store_close(store);
}

static void solves_wait_for_a_lock_that_is_held(void **state) {
    (void)state;
    Store *store = new_store(LOG);
    const RecordId session = added_session(store, "Main");
    LogFile held = {0};
    assert_int_equal(log_file_open(&held, LOG, LOG_WRITE), 0);
    assert_true(store_catch_up(store, NULL));
    assert_false(store_add_solve(store, session, &(Solve){.milliseconds = 100}, NULL));
    assert_false(store_catch_up(store, NULL));
    assert_contains(store_problem(store)->text, "another program holds it");
    log_file_close(&held);
    assert_true(store_catch_up(store, NULL));
    assert_log(LOG, "Main: 100");
    store_close(store);
}

// Every third solve is deleted again, and each process keeps changing the one that they share.
static pid_t start_adding(RecordId session, RecordId shared, int64_t first_time) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child > 0) {
        return child;
    }
    Store *store = store_open(LOG, NULL);
    for (int i = 0; i < SOLVES_EACH; i++) {
        if (first_time == SECOND_FIRST_TIME) {
            store_set_comment(store, session, shared, str("second"), NULL);
        } else {
            store_set_penalty(store, session, shared, PENALTY_DNF, NULL);
        }
        if (i % 3 == 0) {
            store_delete_solve(store, session, add_until_saved(store, session, 0), NULL);
        }
        add_until_saved(store, session, first_time + i);
    }
    _exit(0);
}

static void two_processes_keep_each_others_changes(void **state) {
    (void)state;
    Store *store = new_store(LOG);
    const RecordId id = added_session(store, "Main");
    const RecordId shared = added_solve(store, id, 0);
    const pid_t first = start_adding(id, shared, 1);
    const pid_t second = start_adding(id, shared, SECOND_FIRST_TIME);
    assert_int_equal(process_wait(first), 0);
    assert_int_equal(process_wait(second), 0);
    assert_true(store_catch_up(store, NULL));
    const Session *session = history_find_session(store_history(store), id);
    assert_int_equal(session->solves.count, 1 + 2 * SOLVES_EACH);
    assert_int_equal(session->solves.items[0].penalty, PENALTY_DNF);
    assert_true(str_equal(session->solves.items[0].comment, str("second")));
    int64_t next[] = {1, SECOND_FIRST_TIME};
    for (size_t i = 1; i < session->solves.count; i++) {
        const int64_t time = session->solves.items[i].milliseconds;
        assert_int_equal(time, next[time >= SECOND_FIRST_TIME]++);
    }
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_loses_no_solve_that_was_reported),
        cmocka_unit_test(a_full_disk_keeps_solves_until_there_is_room),
        cmocka_unit_test(solves_wait_for_a_folder_that_cannot_be_made),
        cmocka_unit_test(solves_wait_for_a_lock_that_is_held),
        cmocka_unit_test(two_processes_keep_each_others_changes),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
