// A scratch folder for a test's files, and programs that are run there without a shell.
#pragma once

#include <sys/types.h>

#include "base/str.h"

// A list of arguments: ARGS("state", "R U").
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { MAX_RUN_ARGUMENTS = 512 };

typedef struct Outcome {
    int status; // the exit status, or 128 plus a signal
    Buffer out; // these two are never NULL
    Buffer err;
} Outcome;

// A cmocka group's setup and teardown. In between, the current folder is new and empty, the user's
// folders are inside it, and on POSIX there is no display.
int scratch_enter(void **state);
int scratch_leave(void **state);

// `input` may be NULL.
Outcome run_program(const char *const *arguments, const char *input);
Outcome run_cubehex(const char *const *arguments, const char *input);
void outcome_free(Outcome *outcome);

// Runs cubehex, which must succeed, and returns its output without the last line break.
Buffer cubehex_output(const char *const *arguments);

// Both runs of cubehex must succeed, and print the same.
void assert_same_output(const char *const *first, const char *const *second);

// The run must have ended with this status, and said this on its standard error. Frees the outcome.
void assert_outcome(Outcome outcome, int status, const char *message);

// These three are only for POSIX.
// Starts a program that shares our standard error. `output` is a descriptor, or -1 for none.
pid_t process_start(const char *const *arguments, int output);
pid_t process_converse(const char *const *arguments, int input_and_output);
int process_wait(pid_t process);

// On POSIX, the processor time of all the programs that have been run and have ended.
double children_seconds(void);

// Polls, and fails the test if that has not come to hold by a generous deadline.
void await_condition(bool (*holds)(const void *subject), const void *subject);

// On Linux, the size of the unfinished file that a process is writing in the current folder, or 0.
size_t temporary_file_size(pid_t process);

bool library_exports(const char *path, const char *name);

size_t count_files(const char *pattern);
void assert_no_temporary_file(void);
void write_file(const char *path, Str bytes);
Buffer read_file(const char *path);
