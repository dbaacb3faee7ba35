// Collecting the output of a job on another thread.
#include <string.h>

#include "base/pack.h"
#include "os/clock.h"
#include "os/job.h"
#include "os/task.h"
#include "support/test.h"

enum { SENDERS = 4, PARTS_EACH = 2000, PART_BYTES = 64 };

static const double POLL_SECONDS = 0.001;

static void echo_until_cancelled(Str input, JobOutput *output, Progress *progress) {
    job_send(output, input);
    while (!progress_is_cancelled(progress)) {
        clock_sleep(POLL_SECONDS);
    }
    job_send(output, str("last"));
}

static void output_is_read_while_the_job_runs(void **state) {
    (void)state;
    Job job = {0};
    Buffer input = {0};
    buffer_add(&input, str("first"));
    job_start(&job, echo_until_cancelled, &input);
    while (job.output.length == 0) {
        assert_false(job_collect(&job));
        clock_sleep(POLL_SECONDS);
    }
    assert_string_equal(job.output.data, "first");
    buffer_resize(&job.output, 0);
    atomic_store(&job.progress.is_cancelled, true);
    job_wait(&job);
    assert_true(job_collect(&job));
    assert_string_equal(job.output.data, "last");
    assert_false(job_collect(&job));
    job_cancel(&job);
}

typedef struct Senders {
    JobOutput *output;
    atomic_int count;
} Senders;

// Each part has its sender in every byte.
static void send_parts(void *context) {
    Senders *senders = context;
    char part[PART_BYTES];
    memset(part, atomic_fetch_add(&senders->count, 1), sizeof part);
    for (int i = 0; i < PARTS_EACH; i++) {
        job_send(senders->output, BYTES_OF(part));
    }
}

static void send_from_threads(Str input, JobOutput *output, Progress *progress) {
    (void)input;
    (void)progress;
    run_on_threads(SENDERS, send_parts, &(Senders){.output = output});
}

static void parts_from_many_threads_arrive_whole(void **state) {
    (void)state;
    Job job = {0};
    job_start(&job, send_from_threads, &(Buffer){0});
    while (!job_collect(&job)) {
        assert_int_equal(job.output.length % PART_BYTES, 0);
        clock_sleep(POLL_SECONDS);
    }
    assert_int_equal(job.output.length, SENDERS * PARTS_EACH * PART_BYTES);
    for (size_t i = 0; i < job.output.length; i += PART_BYTES) {
        assert_memory_equal(job.output.data + i, job.output.data + i + 1, PART_BYTES - 1);
    }
    job_cancel(&job);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(output_is_read_while_the_job_runs),
        cmocka_unit_test(parts_from_many_threads_arrive_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
