// Parses a command line, which has a line of the input for each argument. No verb is run, and no
// file is opened. The words are also read as the names of cases, and as the name of a picture.
#include <getopt.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/case_choice.h"
#include "cli/game_options.h"
#include "cli/verb_list.h"
#include "export/format.h"
#include "fuzz/fuzz.h"

enum { MAX_ARGUMENTS = 32 };

static void check_case_names(const Invocation *call) {
    Buffer value = {0};
    CaseChoice choice = {0};
    Report report = {0};
    buffer_printf(&value, "pll:%s", buffer_str(&call->words).data);
    if (accepted(case_choice_read(call, value.data, &choice, &report), &report)) {
        insist(choice.cases.count > 0, "a name chooses a case");
    }
    case_choice_free(&choice);
    buffer_free(&value);
}

static void check_picture_name(const char *path) {
    Report report = {0};
    if (accepted(format_of(path, &report) != NULL, &report) && path_is_numbered(path)) {
        Buffer first = {0};
        Buffer second = {0};
        path_write_numbered(path, 1, &first);
        path_write_numbered(path, 2, &second);
        insist(!str_equal(buffer_str(&first), buffer_str(&second)), "no two frames share a name");
        buffer_free(&first);
        buffer_free(&second);
    }
}

// The first argument names the verb, or else is passed over for the window.
static void check_arguments(int count, char **arguments) {
    Invocation *call = invocation_create(VERBS, verb_named(VERBS, arguments[0]));
    Report report = {0};
    // These make getopt_long forget the last input, and leave it as a new process has it.
    optind = 0;
    getopt_long(1, arguments, "-:", NULL, NULL);
    if (accepted(invocation_parse(call, count, arguments, &report) && game_resolve(call, &report),
                 &report)) {
        insist(utf8_is_valid(buffer_str(&call->words)), "the words are UTF-8");
        check_case_names(call);
        check_picture_name(buffer_str(&call->words).data);
    }
    invocation_destroy(call);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    buffer_add(&text, (Str){(const char *)data, size});
    char *arguments[MAX_ARGUMENTS + 1] = {0};
    int count = 0;
    for (char *rest = text.data; rest && count < MAX_ARGUMENTS;) {
        arguments[count++] = strsep(&rest, "\n");
    }
    if (count > 0) {
        check_arguments(count, arguments);
    }
    buffer_free(&text);
    return 0;
}
