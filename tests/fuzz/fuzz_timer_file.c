// A timer's file is refused with a cause, or else its export is valid, is written again without any
// change, and has no solve that the file lacks. The text is also read as a typed time.
#include "fuzz/fuzz.h"
#include "practice/time_text.h"
#include "practice/timers/raw_json.h"
#include "practice/timers/splits.h"
#include "practice/timers/timer_file.h"

static void insist_nothing_missing(const History *known, const History *imported) {
    History missing = {0};
    insist(history_find_missing(known, imported, &missing) == 0, "nothing is added twice");
    history_free(&missing);
}

static void check_phases(const Session *session) {
    for (size_t i = 0; i < session->solves.count; i++) {
        int64_t phases[MAX_PHASES];
        for (size_t count = solve_find_phases(&session->solves.items[i], phases); count > 0;) {
            insist(phases[--count] >= 0, "no phase is negative");
        }
    }
}

static void check_writing(const History *history) {
    Buffer first = {0};
    Buffer second = {0};
    History again = {0};
    size_t offset;
    timer_file_write(history, &PUZZLES, &first);
    insist(!raw_json_find_error(buffer_str(&first), &offset), "the export is JSON");
    insist(timer_file_read(buffer_str(&first), "-", &PUZZLES, &again, NULL), "it reads its export");
    insist_nothing_missing(history, &again);
    insist_nothing_missing(&again, history);
    timer_file_write(&again, &PUZZLES, &second);
    insist(str_equal(buffer_str(&first), buffer_str(&second)) || history->sessions.count == 0,
           "nothing is lost");
    history_free(&again);
    buffer_free(&second);
    buffer_free(&first);
}

static void check_typed_time(Str text) {
    Solve solve = {0};
    Report report = {0};
    if (accepted(read_typed_time(text, &solve, &report), &report)) {
        insist(solve.milliseconds < MAX_SOLVE_MILLISECONDS, "a typed time is within the limit");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = decoded(data, size);
    History history = {0};
    Report report = {0};
    check_typed_time(buffer_str(&text));
    timer_file_is_recognised(buffer_str(&text));
    if (accepted(timer_file_read(buffer_str(&text), "-", &PUZZLES, &history, &report), &report)) {
        check_writing(&history);
    } else {
        insist(history.sessions.count == 0, "a refusal keeps nothing");
    }
    for (size_t i = 0; i < history.sessions.count; i++) {
        check_phases(history.sessions.items[i]);
    }
    history_free(&history);
    buffer_free(&text);
    return 0;
}
