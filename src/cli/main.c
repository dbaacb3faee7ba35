#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli/hints.h"
#include "cli/jobs.h"

static const Verb *const VERBS[] = {&STATE_VERB, &RENDER_VERB, &SHEET_VERB,
                                    &ALG_VERB,   &SOLVE_VERB,  &SCRAMBLE_VERB,
                                    &LEGAL_VERB, &PLAY_VERB,   &CELL_VERB};

static const Verb *verb_named(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(VERBS); i++) {
        if (strcmp(name, VERBS[i]->name) == 0) {
            return VERBS[i];
        }
    }
    return &WINDOW_VERB;
}

static void write_usage(const Verb *verb, Buffer *out) {
    enum { SUMMARY_COLUMN = 28 };
    const size_t start = out->length;
    buffer_printf(out, "  cubehex %s%s%s", verb->name, *verb->name ? " " : "", verb->arguments);
    buffer_printf(out, "%*s%s\n", SUMMARY_COLUMN - (int)(out->length - start), "", verb->summary);
}

static void print_help(const Verb *verb) {
    Buffer help = {0};
    buffer_add(&help, str("Usage:\n"));
    write_usage(verb, &help);
    for (size_t i = 0; verb->id == VERB_WINDOW && i < COUNT_OF(VERBS); i++) {
        write_usage(VERBS[i], &help);
    }
    buffer_printf(&help, "\nExamples:\n%s\nOptions:\n", verb->examples);
    request_write_options(verb, &help);
    fputs(help.data, stdout);
    buffer_free(&help);
}

static Status run_verb(const Verb *verb, int argc, char **argv) {
    Request request;
    Report report = {0};
    Status status = STATUS_OK;
    if (!request_parse(verb, argc, argv, &request, &report)) {
        status = print_report(&report);
        fprintf(stderr, "See `cubehex %s%s--help`.\n", verb->name, *verb->name ? " " : "");
    } else if (request.wants_help) {
        print_help(verb);
    } else if (request.wants_version) {
        puts("cubehex " CUBEHEX_VERSION);
    } else {
        status = verb->run(&request);
        print_input_hint(verb, &request, status);
    }
    request_free(&request);
    return status;
}

// Mesa's compiler takes a tenth of a short run to free what the system is about to free anyway.
// Only a check for leaks needs that done.
static int leave(Status status) {
#ifndef CUBEHEX_CHECKS_LEAKS
    _Exit((int)status);
#endif
    return (int)status;
}

int main(int argc, char **argv) {
    // A closed pipe or a file size limit becomes an error that can be reported and cleaned up
    // after.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    const Verb *verb = verb_named(argc > 1 ? argv[1] : NULL);
    const int skipped = verb->id == VERB_WINDOW ? 0 : 1;
    const Status status = run_verb(verb, argc - skipped, argv + skipped);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        // A reader that has had enough, such as `head`, is nothing to complain about.
        if (errno != EPIPE) {
            fprintf(stderr, "cubehex: cannot write to standard output: %s\n", strerror(errno));
        }
        return leave(STATUS_SYSTEM);
    }
    return leave(status);
}
