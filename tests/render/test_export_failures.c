// However an export ends early, the older file stays and nothing else appears.
#include <signal.h>
#include <sys/stat.h>

#include "base/report.h"
#include "support/process.h"
#include "support/test.h"

enum { SIGNAL_BASE = 128 };

static void assert_older_file_stays(const char *path) {
    assert_text(read_file(path), "older");
    assert_int_equal(count_files(".cubehex-*"), 0);
}

static void assert_video_fails(const char *size, const char *message) {
    write_file("kept.mp4", str("older"));
    assert_outcome(run_program(ARGS("env", "PATH=.", CUBEHEX_PROGRAM, "render", "R", "--size", size,
                                    "-o", "kept.mp4"),
                               NULL),
                   STATUS_SYSTEM, message);
    assert_older_file_stays("kept.mp4");
}

static void install_ffmpeg(const char *commands) {
    Buffer script = {0};
    buffer_printf(&script, "#!/bin/sh\n%s\n", commands);
    write_file("ffmpeg", buffer_str(&script));
    assert_int_equal(chmod("ffmpeg", S_IRWXU), 0);
    buffer_free(&script);
}

static void without_ffmpeg_other_formats_are_offered(void **state) {
    (void)state;
    assert_video_fails(
        "16", "ffmpeg, which is not on the PATH; install it with libx264, or end the name in .gif");
}

static void a_failing_ffmpeg_is_quoted(void **state) {
    (void)state;
    install_ffmpeg("echo half >&3; echo Unknown encoder >&2; exit 1");
    assert_video_fails(
        "64",
        "ffmpeg could not write kept.mp4 (Unknown encoder); MP4 needs an ffmpeg with libx264");
    install_ffmpeg("command -p cat >/dev/null; echo Too late >&2; exit 1");
    assert_video_fails("16", "(Too late)");
}

static void a_truncated_video_is_refused(void **state) {
    (void)state;
    install_ffmpeg("command -p cat >/dev/null; printf '\\0\\0\\0\\10moov\\0\\0\\1\\0mdat' >&3");
    assert_video_fails("16", "ffmpeg could not write kept.mp4");
}

static void a_full_disk_is_reported_in_every_format(void **state) {
    (void)state;
    for (const char *const *path =
             ARGS("full.png", "full.svg", "full.gif", "full.webp", "full.mp4");
         *path; path++) {
        write_file(*path, str("older"));
        assert_outcome(
            run_program(ARGS("sh", "-c", "ulimit -f 4; exec \"$@\"", "sh", CUBEHEX_PROGRAM,
                             "render", "R", "--size", "96", "-o", *path),
                        NULL),
            STATUS_SYSTEM, "File too large");
        assert_older_file_stays(*path);
    }
}

static bool has_begun_writing(const void *process) {
    return temporary_file_size(*(const pid_t *)process) > 0;
}

static void assert_interrupted(const char *path, int signal_number) {
    write_file(path, str("older"));
    signal(SIGINT, SIG_DFL); // a shell's background jobs ignore it
    const pid_t process =
        process_start(ARGS(CUBEHEX_PROGRAM, "render", "(R U)999", "-o", path), -1);
    await_condition(has_begun_writing, &process);
    kill(process, signal_number);
    assert_int_equal(process_wait(process), SIGNAL_BASE + signal_number);
    assert_older_file_stays(path);
}

static void a_signal_ends_the_work_and_leaves_the_older_file(void **state) {
    (void)state;
    assert_interrupted("stopped.gif", SIGINT);
    assert_interrupted("stopped.mp4", SIGTERM);
    assert_interrupted("stopped.webp", SIGKILL);
}

static void an_animation_that_memory_cannot_hold_is_refused(void **state) {
    (void)state;
    static const char LIMITED[] = "ulimit -v 1048576; exec \"$@\"";
    Outcome start = run_program(
        ARGS("sh", "-c", LIMITED, "sh", CUBEHEX_PROGRAM, "render", "-o", "small.png"), NULL);
    const bool can_draw = start.status == 0;
    outcome_free(&start);
    if (!can_draw) {
        skip(); // a sanitizer, or Mesa on many cores, needs more than that by itself
    }
    for (const char *const *path = ARGS("huge.gif", "huge.webp", "huge.mp4"); *path; path++) {
        write_file(*path, str("older"));
        assert_outcome(run_program(ARGS("sh", "-c", LIMITED, "sh", CUBEHEX_PROGRAM, "render", "R",
                                        "--size", "8192", "-o", *path),
                                   NULL),
                       STATUS_SYSTEM, "more memory than the system allows");
        assert_older_file_stays(*path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_ffmpeg_other_formats_are_offered),
        cmocka_unit_test(a_failing_ffmpeg_is_quoted),
        cmocka_unit_test(a_truncated_video_is_refused),
        cmocka_unit_test(a_full_disk_is_reported_in_every_format),
        cmocka_unit_test(a_signal_ends_the_work_and_leaves_the_older_file),
        cmocka_unit_test(an_animation_that_memory_cannot_hold_is_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
