#include "support/stores.h"

#include <inttypes.h>

#include "os/file.h"
#include "support/test.h"

Store *new_store(const char *path) {
    Buffer second = {0};
    buffer_printf(&second, "%s.new", path);
    file_remove(second.data);
    file_remove(path);
    buffer_free(&second);
    return opened_store(path);
}

Store *opened_store(const char *path) {
    Report report = {0};
    Store *store = store_open(path, &report);
    assert_string_equal(report.error.text, "");
    return store;
}

RecordId added_session(Store *store, const char *name) {
    RecordId id = 0;
    assert_true(store_add_session(store, str(name), str("3x3"), &id, NULL));
    return id;
}

RecordId added_solve(Store *store, RecordId session, int64_t milliseconds) {
    Solve solve = {.milliseconds = milliseconds, .date = milliseconds, .scramble = str("R U")};
    assert_true(store_add_solve(store, session, &solve, NULL));
    return solve.id;
}

Buffer store_outline(const Store *store) {
    static const char *const MARKS[] = {
        [PENALTY_NONE] = "", [PENALTY_PLUS_TWO] = "+", [PENALTY_DNF] = " DNF"};
    const History *history = store_history(store);
    Buffer out = {0};
    buffer_resize(&out, 0);
    for (size_t i = 0; i < history->sessions.count; i++) {
        const Session *session = history->sessions.items[i];
        buffer_printf(&out, "%s%s:", i > 0 ? "; " : "", buffer_str(&session->name).data);
        for (size_t j = 0; j < session->solves.count; j++) {
            const Solve *solve = &session->solves.items[j];
            buffer_printf(&out, " %" PRId64 "%s", solve->milliseconds, MARKS[solve->penalty]);
            if (solve->comment.length > 0) {
                buffer_printf(&out, " (%.*s)", STR_BRIEF(solve->comment));
            }
        }
    }
    return out;
}

void assert_store(const Store *store, const char *outline) {
    assert_text(store_outline(store), outline);
}

void assert_log(const char *path, const char *outline) {
    Store *store = opened_store(path);
    assert_store(store, outline);
    store_close(store);
}
