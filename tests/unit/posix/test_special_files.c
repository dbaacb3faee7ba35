// Writing to files with modes and limits, to links and to pipes.
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/output.h"
#include "support/process.h"
#include "support/test.h"

static void a_file_is_replaced_and_keeps_its_mode(void **state) {
    (void)state;
    assert_true(output_write("kept", str("older and longer"), NULL));
    assert_int_equal(chmod("kept", 0640), 0);
    assert_true(output_write("kept", str("newer"), NULL));
    assert_text(read_file("kept"), "newer");
    struct stat info;
    assert_int_equal(stat("kept", &info), 0);
    assert_int_equal(info.st_mode & 0777, 0640);
    assert_no_temporary_file();
}

static void a_failed_write_leaves_the_older_file_whole(void **state) {
    (void)state;
    write_file("whole", str("older"));
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    Report report = {0};
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){3, usual.rlim_max}), 0);
    const bool is_written = output_write("whole", str("newer"), &report);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(is_written);
    assert_int_equal(report.status, STATUS_SYSTEM);
    assert_text(read_file("whole"), "older");
    assert_no_temporary_file();
}

static void a_link_is_followed(void **state) {
    (void)state;
    write_file("target", str("older"));
    assert_int_equal(symlink("target", "link"), 0);
    assert_true(output_write("link", str("newer"), NULL));
    assert_text(read_file("target"), "newer");
}

static void a_pipe_is_written_in_place(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_true(output_write("pipe", str("R U"), NULL));
    char got[8] = "";
    assert_int_equal(read(reader, got, sizeof got - 1), 3);
    assert_string_equal(got, "R U");
    close(reader);
}

static void a_pipe_gets_a_stream_with_its_overwrites(void **state) {
    (void)state;
    assert_int_equal(mkfifo("late", 0600), 0);
    const int reader = open("late", O_RDONLY | O_NONBLOCK);
    Output output;
    assert_true(output_open(&output, "late", NULL));
    output_add(&output, str("?? and more"));
    output_overwrite(&output, 0, str("R2"));
    assert_true(output_commit(&output, NULL));
    char got[16] = "";
    assert_int_equal(read(reader, got, sizeof got - 1), 11);
    assert_string_equal(got, "R2 and more");
    close(reader);
}

static void a_dangling_link_stays_and_its_target_is_written(void **state) {
    (void)state;
    assert_int_equal(mkdir("games", 0700), 0);
    assert_int_equal(symlink("games/second", "first"), 0);
    assert_int_equal(symlink("target", "games/second"), 0);
    assert_true(output_write("first", str("game"), NULL));
    assert_text(read_file("games/target"), "game");
    struct stat info;
    assert_true(lstat("first", &info) == 0 && S_ISLNK(info.st_mode));

    assert_int_equal(symlink("circle", "circle"), 0);
    assert_int_equal(symlink("no/such/folder", "lost"), 0);
    for (const char *const *path = ARGS("circle", "lost"); *path; path++) {
        assert_false(output_write(*path, str("game"), NULL));
        assert_true(lstat(*path, &info) == 0 && S_ISLNK(info.st_mode));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_and_keeps_its_mode),
        cmocka_unit_test(a_failed_write_leaves_the_older_file_whole),
        cmocka_unit_test(a_link_is_followed),
        cmocka_unit_test(a_pipe_is_written_in_place),
        cmocka_unit_test(a_pipe_gets_a_stream_with_its_overwrites),
        cmocka_unit_test(a_dangling_link_stays_and_its_target_is_written),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
