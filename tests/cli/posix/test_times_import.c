// `cubehex times --import`, when there is no room for the solves.
#include "support/process.h"
#include "support/test.h"

static void an_import_that_does_not_fit_adds_nothing_and_can_be_repeated(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_add(&text, str("{\"session1\":["));
    for (int i = 0; i < 500; i++) {
        buffer_printf(&text, "%s[[0,9000],\"R U\",\"\",%d]", i > 0 ? "," : "", 1600000000 + i);
    }
    buffer_add(&text, str("]}"));
    write_file("export.txt", buffer_str(&text));
    buffer_free(&text);
    const char *limited = "ulimit -f 8 && exec \"$0\" times --import export.txt";
    assert_outcome(run_program(ARGS("sh", "-c", limited, CUBEHEX_PROGRAM), NULL), 3,
                   "run the import again");
    assert_text(cubehex_output(ARGS("times")), "There are no solves.");
    assert_outcome(run_cubehex(ARGS("times", "--import", "export.txt"), NULL), 0,
                   "added 500 solves");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_import_that_does_not_fit_adds_nothing_and_can_be_repeated)};
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
