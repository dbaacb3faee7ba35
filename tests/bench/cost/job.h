// Runs the program on a generated input of a chosen size, and measures what that costs.
#pragma once

#include <stddef.h>

// The file "input" is `head`, `unit` N times, `middle`, `closer` N times, and `tail`; any may be
// NULL. In `unit`, # stands for its number from 1, and in `command` for N. The command's words are
// split at spaces, and the word INPUT stands for the file's text.
typedef struct Job {
    const char *name;
    size_t size; // N
    const char *command;
    const char *head;
    const char *unit;
    const char *tail;
    const char *middle;
    const char *closer;
} Job;

typedef struct Cost {
    int status;
    double seconds; // of processor time
    long peak_megabytes;
    char message[200]; // the first line of standard error
} Cost;

// Works in the current folder.
Cost job_run(const Job *job, size_t size);

// How some kinds of input begin.
#define SAVED_GAME "{\"format\":\"cubehex\",\"version\":1,\"puzzle\":\"3\","
#define TRIGON_RECORD "(;GM[Blokus Trigon];1[r15]"
#define CSTIMER_EXPORT "{\"session1\":[[[0,9000],\"R\",\"\",1]"
#define CSTIMER_CSV "No.;Time;Comment;Scramble;Date;P.1\n"
#define TWISTY_TIMER_BACKUP "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"
#define CHECKERS_ROUND "6-14 114-106 14-6 106-114 "
