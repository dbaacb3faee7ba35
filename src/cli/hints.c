#include "cli/hints.h"

#include "base/terminal.h"
#include "cli/print.h"
#include "cli/shell.h"

// A file that is named like one move, such as R or U2, is a coincidence.
enum { LONGEST_PLAIN_MOVE = 2 };

static bool argument_is_file(const Request *request, Status status) {
    return request_names_file(request) &&
           (status == STATUS_BAD_INPUT || request->words.length > LONGEST_PLAIN_MOVE);
}

// A script's commands inherit its input. That is empty, or partly read, or feeds their options.
static bool input_is_waiting(const Request *request) {
    const Document *document = &request->document;
    if (request->word_count > 0 || request->file || request->output ||
        document->position.length > 0 || document->setup.length > 0) {
        return false;
    }
    return standard_input_is_waiting();
}

void print_input_hint(const Verb *verb, const Request *request, Status status) {
    if (!str_is(str(verb->arguments), "[MOVES]")) {
        return;
    }
    if (argument_is_file(request, status)) {
        Buffer name = {0};
        write_shell_word(buffer_str(&request->words), &name);
        Report report = {0}; // it makes the name safe to print
        report_error(&report, status,
                     "the argument is read as moves; to read the file of that name, use -f%s",
                     name.data);
        print_note(&report.error);
        buffer_free(&name);
    } else if (input_is_waiting(request)) {
        print_note(
            &(Message){.text = "standard input is not read; to take moves from it, use -f -"});
    }
}
