// Writing a file whole or not at all.
#include "os/output.h"
#include "os/paths.h"
#include "support/process.h"
#include "support/test.h"

static void a_missing_folder_is_named(void **state) {
    (void)state;
    Report report = {0};
    assert_false(output_write("absent/file", str(""), &report));
    assert_contains(report.error.text, "cannot write absent/file");
}

static Output begin_stream(const char *path) {
    Output output;
    assert_true(output_open(&output, path, NULL));
    output_add(&output, str("?? and "));
    output_add(&output, str("more"));
    output_overwrite(&output, 0, str("R2"));
    assert_true(output_check(&output, NULL));
    return output;
}

static void a_stream_appears_only_once_it_is_committed(void **state) {
    (void)state;
    write_file("stream", str("older"));
    Output output = begin_stream("stream");
    assert_int_equal(output.length, 11);
    assert_text(read_file("stream"), "older");
    assert_true(output_commit(&output, NULL));
    assert_text(read_file("stream"), "R2 and more");
    assert_no_temporary_file();
}

static void a_discarded_stream_leaves_nothing(void **state) {
    (void)state;
    Output output = begin_stream("dropped");
    output_discard(&output);
    assert_int_equal(count_files("dropped"), 0);
    assert_no_temporary_file();
}

static void a_folder_is_not_replaced(void **state) {
    (void)state;
    path_make_folder(path_folder("outer/inner/file"), NULL);
    Output output;
    Report report = {0};
    assert_false(output_open(&output, "outer/inner", &report));
    assert_contains(report.error.text, "Is a directory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_folder_is_named),
        cmocka_unit_test(a_stream_appears_only_once_it_is_committed),
        cmocka_unit_test(a_discarded_stream_leaves_nothing),
        cmocka_unit_test(a_folder_is_not_replaced),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
