#include "support/process.h"

#include "os/clock.h"
#include "support/test.h"

void await_condition(bool (*holds)(const void *subject), const void *subject) {
    enum { MAX_POLLS = 8000 };
    for (int polls = 0; !holds(subject); polls++) {
        assert_true(polls < MAX_POLLS);
        clock_sleep(0.005);
    }
}

Outcome run_cubehex(const char *const *arguments, const char *input) {
    const char *whole[MAX_RUN_ARGUMENTS + 1] = {CUBEHEX_PROGRAM};
    for (size_t i = 0; i + 1 < MAX_RUN_ARGUMENTS && arguments[i]; i++) {
        whole[i + 1] = arguments[i];
    }
    return run_program(whole, input);
}

void outcome_free(Outcome *outcome) {
    buffer_free(&outcome->out);
    buffer_free(&outcome->err);
}

void assert_same_output(const char *const *first, const char *const *second) {
    Buffer outputs[] = {cubehex_output(first), cubehex_output(second)};
    assert_string_equal(outputs[0].data, outputs[1].data);
    buffer_free(&outputs[0]);
    buffer_free(&outputs[1]);
}

void assert_outcome(Outcome outcome, int status, const char *message) {
    assert_contains(outcome.err.data, message);
    assert_int_equal(outcome.status, status);
    outcome_free(&outcome);
}

Buffer cubehex_output(const char *const *arguments) {
    Outcome outcome = run_cubehex(arguments, NULL);
    if (outcome.status != 0) {
        fail_msg("cubehex %s exited with %d: %s", arguments[0], outcome.status, outcome.err.data);
    }
    buffer_free(&outcome.err);
    if (str_ends(buffer_str(&outcome.out), "\n")) {
        buffer_resize(&outcome.out, outcome.out.length - 1);
    }
    return outcome.out;
}

void assert_no_temporary_file(void) {
    assert_int_equal(count_files(".cubehex-*"), 0);
}
