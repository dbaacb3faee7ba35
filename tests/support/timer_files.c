#include "support/timer_files.h"

#include "support/test.h"

History timer_history(const char *text) {
    History history = {0};
    Report report = {0};
    assert_true(timer_file_is_recognised(str(text)));
    if (!timer_file_read(str(text), "folder/Monday.txt", &PUZZLES, &history, &report)) {
        fail_msg("%s", report.error.text);
    }
    return history;
}

void assert_timer_file_refused(const char *text, size_t line, size_t column, const char *words) {
    History history = {0};
    Report report = {0};
    assert_false(timer_file_read(str(text), "-", &PUZZLES, &history, &report));
    const Message *error = &report.error;
    if (!str_contains(str(error->text), words) || error->place.line != line ||
        error->place.column != column) {
        fail_msg("%s\nis refused at %zu:%zu: %s", text, error->place.line, error->place.column,
                 error->text);
    }
    assert_int_equal(report.status, STATUS_BAD_INPUT);
    assert_int_equal(history.sessions.count + history.imported.length, 0);
}

void assert_export_has(const History *history, const char *piece) {
    Buffer text = {0};
    timer_file_write(history, &PUZZLES, &text);
    if (!str_contains(buffer_str(&text), piece)) {
        fail_msg("%s\nis not in\n%s", piece, text.data);
    }
    buffer_free(&text);
}

const Solve *solve_at(const History *history, size_t session, size_t index) {
    assert_true(session < history->sessions.count);
    assert_true(index < history->sessions.items[session]->solves.count);
    return &history->sessions.items[session]->solves.items[index];
}
