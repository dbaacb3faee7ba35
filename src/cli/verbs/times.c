// `cubehex times` prints the statistics of a timer's file or of the user's own sessions, and
// imports or exports them.
#include "cli/print.h"
#include "cli/times_table.h"
#include "cli/verb.h"
#include "os/input.h"
#include "os/output.h"
#include "os/terminal.h"
#include "practice/store.h"
#include "practice/timers/timer_file.h"
#include "puzzles/list.h"

typedef struct TimesOptions {
    const char *file;
    const char *output;
    bool imports;
} TimesOptions;

// NULL for the user's own sessions.
static const char *input_path(const Invocation *call) {
    const TimesOptions *options = call->options;
    return options->file ? options->file : call->first_word;
}

static bool check_usage(const Invocation *call, Report *report) {
    const TimesOptions *options = call->options;
    const char *output = options->output;
    if (call->word_count > (options->file ? 0 : 1)) {
        return FAIL(report, STATUS_BAD_USAGE,
                    "times reads one file; put a name with spaces in quotation marks");
    }
    if (options->imports && !input_path(call)) {
        return FAIL(report, STATUS_BAD_USAGE, "--import needs a file, or - for standard input");
    }
    if (output && !str_ends(str(output), ".txt") && !str_ends(str(output), ".json") &&
        path_kind(output) != PATH_SPECIAL) {
        return FAIL(report, STATUS_BAD_USAGE,
                    "-o writes csTimer's JSON, so the name must end in .txt or .json");
    }
    return true;
}

// A pipe can be read only once, so it is not looked into.
static bool is_log_file(const char *path) {
    enum { START_BYTES = 64 };
    FileHandle file = 0;
    if (path_kind(path) != PATH_FILE || file_open(path, &file) != 0) {
        return false;
    }
    Buffer start = {0};
    const bool is_log =
        file_read_start(file, START_BYTES, &start) == 0 && store_is_log(buffer_str(&start));
    file_close(file);
    buffer_free(&start);
    return is_log;
}

static bool load_file(const char *path, History *history, Report *report) {
    if (!is_log_file(path)) {
        return timer_file_load(path, &PUZZLES, history, report);
    }
    Buffer text = {0};
    const bool is_read =
        input_read_bytes(path, &text, report) && store_read_log(buffer_str(&text), history, report);
    buffer_free(&text);
    return is_read;
}

static bool export_history(const History *history, const char *path, Report *report) {
    Buffer text = {0};
    timer_file_write(history, &PUZZLES, &text);
    const bool is_written = output_write(path, buffer_str(&text), report);
    buffer_free(&text);
    return is_written;
}

static bool export_and_print(const Invocation *call, const History *history, Report *report) {
    const TimesOptions *options = call->options;
    if (options->output && !export_history(history, options->output, report)) {
        return false;
    }
    if (options->output && path_kind(options->output) == PATH_SPECIAL) {
        return true; // it may be standard output, where the statistics would spoil it
    }
    Buffer text = {0};
    if (call->game.as_json) {
        set_json(times_describe(history), &text);
    } else {
        times_write_table(history, &text);
    }
    print_line(stdout, buffer_str(&text));
    buffer_free(&text);
    return true;
}

static bool import_history(Store *store, const History *imported, Report *report) {
    size_t total = 0;
    for (size_t i = 0; i < imported->sessions.count; i++) {
        total += imported->sessions.items[i]->solves.count;
    }
    History missing = {0};
    const size_t added = history_find_missing(store_history(store), imported, &missing);
    const bool is_kept = store_import(store, &missing, report);
    history_free(&missing);
    if (!is_kept) {
        report_notice(report, "you can run the import again, since it adds nothing twice");
    } else if (added == total) {
        report_notice(report, "added %zu solve%s", added, PLURAL(added));
    } else {
        report_notice(report, "added %zu of the file's %zu solves; you had the rest already", added,
                      total);
    }
    return is_kept;
}

// `imported` may be NULL.
static void answer_from_store(const Invocation *call, const History *imported, Report *report) {
    Store *store = store_open(NULL, report);
    if (report->status == STATUS_OK && (!imported || import_history(store, imported, report))) {
        export_and_print(call, store_history(store), report);
    }
    store_close(store);
}

static void answer_from_file(const Invocation *call, Report *report) {
    const TimesOptions *options = call->options;
    History history = {0};
    if (!load_file(input_path(call), &history, report)) {
        return;
    }
    if (options->imports) {
        answer_from_store(call, &history, report);
    } else {
        export_and_print(call, &history, report);
    }
    history_free(&history);
}

static Status run(const Invocation *call) {
    Report report = {0};
    if (!check_usage(call, &report)) {
        return print_report(&report);
    }
    if (input_path(call)) {
        answer_from_file(call, &report);
    } else {
        answer_from_store(call, NULL, &report);
        if (standard_input_is_waiting()) {
            report_notice(&report, "these are your own sessions; to read standard input, give -");
        }
    }
    return print_report(&report);
}

static void add_flags(void *data, Flags *flags) {
    TimesOptions *options = data;
    FLAG(flags, "file", "FILE", "read a timer's file; - is standard input", flag_parse_path,
         &options->file, 'f');
    FLAG(flags, "output", "FILE", "also write the sessions as csTimer's JSON, in a .txt",
         flag_parse_path, &options->output, 'o');
    FLAG(flags, "import", NULL, "add the file's new solves to your own sessions", flag_parse_switch,
         &options->imports);
}

const Verb TIMES_VERB = {
    .name = "times",
    .arguments = "[FILE]",
    .summary = "print the statistics of your sessions, or of a timer's file",
    .examples =
        "  cubehex times                        your own sessions\n"
        "  cubehex times export.txt             from csTimer or Twisty Timer; - is standard input\n"
        "  cubehex times --import export.txt\n"
        "  cubehex times -o for-cstimer.txt\n",
    .options_bytes = sizeof(TimesOptions),
    .add_flags = add_flags,
    .puzzles = FOR_NO_PUZZLE,
    .uses = USES_JSON,
    .run = run,
};
