#include "bench/cost/job.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/process.h"

enum { MAX_WORDS = 24, KIB_A_MIB = 1024, SIGNAL_BASE = 128 };

static void set_numbered(Buffer *out, Str pattern, size_t number) {
    buffer_resize(out, 0);
    while (str_contains(pattern, "#")) {
        buffer_add(out, str_cut(&pattern, "#"));
        buffer_printf(out, "%zu", number);
    }
    buffer_add(out, pattern);
}

// It is written in parts, since a child's peak memory starts from this process's.
static void write_input(const Job *job, size_t size) {
    FILE *file = fopen("input", "w");
    if (!file) {
        exit(1);
    }
    fputs(str(job->head).data, file);
    Buffer unit = {0};
    for (size_t i = 1; job->unit && i <= size; i++) {
        set_numbered(&unit, str(job->unit), i);
        fputs(unit.data, file);
    }
    buffer_free(&unit);
    fputs(str(job->middle).data, file);
    for (size_t i = 0; job->closer && i < size; i++) {
        fputs(job->closer, file);
    }
    fputs(str(job->tail).data, file);
    fclose(file);
}

// Its standard error goes to the file "errors".
static pid_t start(const Job *job, size_t size) {
    Buffer command = {0};
    set_numbered(&command, str(job->command), size);
    const char *words[MAX_WORDS + 1] = {CUBEHEX_PROGRAM};
    Buffer input = {0};
    char *rest = command.data;
    for (size_t i = 1; i < MAX_WORDS && rest; i++) {
        words[i] = strsep(&rest, " ");
        if (strcmp(words[i], "INPUT") == 0) {
            input = read_file("input");
            words[i] = input.data;
        }
    }
    const int nowhere = open("/dev/null", O_WRONLY);
    const int errors = open("errors", O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    const int own_errors = dup(STDERR_FILENO);
    dup2(errors, STDERR_FILENO);
    const pid_t process = process_start(words, nowhere);
    dup2(own_errors, STDERR_FILENO);
    close(own_errors);
    close(errors);
    close(nowhere);
    buffer_free(&input);
    buffer_free(&command);
    return process;
}

Cost job_run(const Job *job, size_t size) {
    write_input(job, size);
    int status = 0;
    struct rusage usage = {0};
    wait4(start(job, size), &status, 0, &usage);
    Cost cost = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_BASE + WTERMSIG(status),
                 .seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                            (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
                 .peak_megabytes = usage.ru_maxrss / KIB_A_MIB};
    FILE *errors = fopen("errors", "r");
    if (errors) {
        if (fgets(cost.message, sizeof cost.message, errors)) {
            cost.message[strcspn(cost.message, "\n")] = '\0';
        }
        fclose(errors);
    }
    return cost;
}
