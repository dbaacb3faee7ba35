// Work on other threads: one task in the background, or the same work on every core.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

// Shared between long work and whoever waits for it. All zeros is not yet begun.
typedef struct Progress {
    atomic_size_t done;
    atomic_size_t total;
    atomic_bool is_cancelled;
} Progress;

// Each takes NULL, for work that nobody watches.
void progress_set(Progress *progress, size_t done, size_t total);
bool progress_is_cancelled(const Progress *progress);

// From 0 to 1.
float progress_share(const Progress *progress);

typedef void (*Work)(void *context);

// All zeros is idle. It must stay where it is while it runs.
typedef struct Task {
    Work work;
    void *context;
    pthread_t thread;
    bool is_running; // started, and not yet waited for
    bool has_thread;
    atomic_bool is_done;
    Progress progress;
} Task;

// If the system has no thread to give, the first fails, and the second does the work at once.
bool task_try_start(Task *task, Work work, void *context);
void task_start(Task *task, Work work, void *context);

// Returns true once, when the work has ended. It never waits.
bool task_collect(Task *task);

// Returns when the task is idle.
void task_cancel(Task *task);

// The cores that this process may use.
size_t core_count(void);

// Calls `work` `count` times at once, one of them on this thread, and waits for them all.
void run_on_threads(size_t count, Work work, void *context);
