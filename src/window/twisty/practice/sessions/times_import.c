#include "window/twisty/practice/sessions/times_import.h"

#include "os/input.h"
#include "os/paths.h"
#include "practice/timers/timer_file.h"
#include "window/twisty/practice/sessions/session_tabs.h"
#include "window/twisty/practice/sessions/times_state.h"

// Only the ASCII of a file's beginning matters, so UTF-16 need only lose its zeros.
bool times_import_recognises(const char *path) {
    LineReader reader;
    if (path_kind(path) != PATH_FILE || !line_reader_open(&reader, path, NULL)) {
        return false;
    }
    Buffer start = {0};
    for (size_t i = reader.used; i < reader.pending.length; i++) {
        if (reader.pending.data[i] != '\0') {
            buffer_add_char(&start, reader.pending.data[i]);
        }
    }
    line_reader_close(&reader, NULL);
    const bool is_recognised = timer_file_is_recognised(buffer_str(&start));
    buffer_free(&start);
    return is_recognised;
}

// The session that was used last, of the tab's puzzle if there is one. It is 0 if none has solves.
static RecordId session_to_show(const Tab *tab, const History *history) {
    const Session *best = NULL;
    bool is_best_usable = false;
    for (size_t i = 0; i < history->sessions.count; i++) {
        const Session *session = history->sessions.items[i];
        const bool is_usable = practice_can_use_session(tab, session);
        if (session->solves.count > 0 &&
            (!best || is_usable > is_best_usable ||
             (is_usable == is_best_usable &&
              ARRAY_LAST(&session->solves).date > ARRAY_LAST(&best->solves).date))) {
            best = session;
            is_best_usable = is_usable;
        }
    }
    return best ? best->id : 0;
}

static void tell_counts(Host *host, const char *path, size_t added, size_t known,
                        const Report *report) {
    Buffer text = {0};
    buffer_printf(&text, "Imported %s: %zu new solve%s", path_name(path), added, PLURAL(added));
    if (known > 0) {
        buffer_printf(&text, ", and %zu that %s here already", known, known == 1 ? "was" : "were");
    }
    buffer_add_char(&text, '.');
    for (size_t i = 0; i < report->notice_count; i++) {
        buffer_add_char(&text, ' ');
        write_window_message(&report->notices[i], &text);
    }
    host_say(host, TONE_NOTICE, "%s", text.data);
    buffer_free(&text);
}

bool times_import(Tabs *tabs, const char *path, Report *report) {
    Tab *tab = tabs->twisty;
    History imported = {0};
    if (!timer_file_load(path, tab->game.puzzles, &imported, report)) {
        return false;
    }
    Store *store = practice_store(tab);
    store_catch_up(store, NULL);
    History missing = {0};
    const size_t added = history_find_missing(store_history(store), &imported, &missing);
    const size_t known = history_solve_count(&imported) - added;
    history_free(&imported);
    const bool is_stored = store_import(store, &missing, report);
    // Solves that could not be written are in the history all the same, so they are shown.
    if (is_stored || report->status != STATUS_BAD_INPUT) {
        session_tabs_show(tabs, session_to_show(tab, &missing), PRACTICE_TIMES);
    }
    history_free(&missing);
    if (is_stored) {
        tell_counts(tab->host, path, added, known, report);
    }
    return is_stored;
}
