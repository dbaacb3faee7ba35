#include "practice/timers/timer_file.h"

#include <string.h>

#include "base/unicode.h"
#include "os/entropy.h"
#include "os/input.h"
#include "os/paths.h"
#include "practice/timers/cstimer_read.h"
#include "practice/timers/table_read.h"

enum { START_BYTES = 2000 };

static Str start_of(Str text) {
    return str_trim(str_slice(text, 0, MIN(text.length, START_BYTES)));
}

bool timer_file_is_recognised(Str text) {
    const Str start = start_of(text);
    if (!str_starts(start, "{")) {
        return table_is_recognised(start);
    }
    const Str key = str_trim(str_from(start, 1));
    return str_starts(key, "\"session") ||
           (str_starts(key, "\"properties\"") && str_contains(key, "\"session"));
}

static Str name_of(const char *path) {
    const Str stem = path_stem(path && strcmp(path, "-") != 0 ? path : "");
    if (stem.length == 0 || !utf8_is_valid(stem)) {
        return str("Imported");
    }
    return stem;
}

static bool read_any_format(Import *import) {
    const Str start = start_of(import->text);
    if (str_starts(start, "{")) {
        return cstimer_read(import);
    }
    if (table_is_recognised(import->text)) {
        return table_read(import);
    }
    if (str_trim(import->text).length == 0) {
        return FAIL(import->report, STATUS_BAD_INPUT, "the file is empty");
    }
    const Span first = span_of(0, str_find(import->text, "\n"));
    if (str_contains(start, "csTimer")) {
        return FAIL_AT(import->report, import->text, first,
                       "this is csTimer's summary of a session; use its Export to file, or its "
                       "Export CSV");
    }
    return FAIL_AT(import->report, import->text, first,
                   "this is not csTimer's JSON or CSV, or a backup of Twisty Timer");
}

bool timer_file_read(Str text, const char *path, const RulesList *puzzles, History *history,
                     Report *report) {
    Import import = {text, name_of(path), puzzles, history, report, .random = {entropy_seed()}};
    if (!read_any_format(&import)) {
        history_free(history);
        return false;
    }
    return true;
}

bool timer_file_load(const char *path, const RulesList *puzzles, History *history, Report *report) {
    Buffer text = {0};
    const bool is_read = input_read_large(path, MAX_TIMER_FILE_MIB, &text, report) &&
                         timer_file_read(buffer_str(&text), path, puzzles, history, report);
    buffer_free(&text);
    return is_read;
}
