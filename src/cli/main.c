// The program's entry point: it runs the verb that is asked for.
#include <errno.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/batch.h"
#include "cli/game_options.h"
#include "cli/print.h"
#include "cli/verb_list.h"
#include "os/pages.h"
#include "os/terminal.h"

static Status run_verb(const Verb *verb, int argc, char **argv) {
    Invocation *call = invocation_create(VERBS, verb);
    Report report = {0};
    Status status = STATUS_OK;
    const bool is_parsed = invocation_parse(call, argc, argv, &report);
    if (is_parsed && flag_is_given(call, "help")) {
        print_help(call);
    } else if (is_parsed && flag_is_given(call, "version")) {
        puts("cubehex " CUBEHEX_VERSION);
    } else if (is_parsed && game_resolve(call, &report)) {
        print_report(&report); // any notices
        status = verb->run(call);
        print_input_notes(call, status);
    } else {
        status = print_report(&report);
        fprintf(stderr, "See `cubehex %s%s--help`.\n", verb->name, *verb->name ? " " : "");
    }
    invocation_destroy(call);
    return status;
}

// Mesa's compiler takes a tenth of a short run to free what the system is about to free anyway.
// Only a check for leaks needs that done.
static int exit_quickly(Status status) {
#ifndef CUBEHEX_CHECKS_LEAKS
    _Exit((int)status);
#endif
    return (int)status;
}

static bool finish_output(void) {
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return true;
    }
    // errno may have changed since the write failed, so another write finds the cause.
    errno = EIO;
    putchar('\n');
    fflush(stdout);
    // A reader that closes the pipe early, such as `head`, gets no message.
    const int error = errno;
    if (!stream_has_lost_reader(stdout, error)) {
        fprintf(stderr, "cubehex: cannot write to standard output: %s\n", strerror(error));
    }
    return false;
}

int main(int argc, char **argv) {
    standard_streams_reserve();
    signals_survive_failed_writes();
    pages_prefer_huge();
    const Verb *verb = verb_named(VERBS, argc > 1 ? argv[1] : NULL);
    const int skipped = *verb->name ? 1 : 0;
    const Status status = run_verb(verb, argc - skipped, argv + skipped);
    const bool is_printed = finish_output();
    standard_streams_release(status != STATUS_OK);
    signals_end_if_interrupted();
    return exit_quickly(is_printed ? status : STATUS_SYSTEM);
}
