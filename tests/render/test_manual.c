// Runs every line of the manual's `sh` blocks that begins with the program's name. A comment that
// begins "# prints " gives the line's whole output.
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/paths.h"
#include "support/process.h"
#include "support/test.h"

enum { FEWEST_COMMANDS = 25, NO_DISPLAY = 3 };

static void prepare_folder(void) {
    assert_true(path_make_folder(str("build"), NULL));
    assert_int_equal(symlink(CUBEHEX_PROGRAM, "build/cubehex"), 0);
    assert_int_equal(symlink(PROJECT_FOLDER "/examples", "examples"), 0);
    Buffer path = {0};
    buffer_printf(&path, "build:%s", getenv("PATH"));
    setenv("PATH", path.data, 1);
    buffer_free(&path);
    assert_outcome(run_cubehex(ARGS("state", "R U", "-o", "game.cubehex"), NULL), 0, "");
    assert_outcome(run_cubehex(ARGS("state", "-p", "trigon", "r4", "-o", "game.blksgf"), NULL), 0,
                   "");
}

static void run_line(const char *line) {
    static const char PROMISE[] = "# prints ";
    Outcome outcome = run_program(ARGS("sh", "-c", line), NULL);
    const bool needs_window =
        outcome.status == NO_DISPLAY && strstr(outcome.err.data, "no display");
    if (outcome.status != 0 && !needs_window) {
        fail_msg("`%s` exited with %d: %s", line, outcome.status, outcome.err.data);
    }
    const char *promise = strstr(line, PROMISE);
    if (promise && !str_equal(str_trim(buffer_str(&outcome.out)), str(promise + strlen(PROMISE)))) {
        fail_msg("`%s` printed %s", line, outcome.out.data);
    }
    outcome_free(&outcome);
}

static size_t run_page(const char *path) {
    Buffer page = read_file(path);
    Buffer line = {0};
    size_t count = 0;
    bool is_in_block = false;
    for (Str rest = buffer_str(&page); rest.length > 0;) {
        const Str text = str_trim(str_cut(&rest, "\n"));
        is_in_block = str_starts(text, "```") ? str_is(text, "```sh") : is_in_block;
        if (is_in_block && (str_starts(text, "cubehex ") || str_starts(text, "build/cubehex "))) {
            buffer_set(&line, text);
            run_line(line.data);
            count++;
        }
    }
    buffer_free(&line);
    buffer_free(&page);
    return count;
}

static void every_command_works_as_shown(void **state) {
    (void)state;
    prepare_folder();
    size_t count = run_page(PROJECT_FOLDER "/README.md");
    glob_t pages;
    assert_int_equal(glob(PROJECT_FOLDER "/docs/*.md", 0, NULL, &pages), 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        count += run_page(pages.gl_pathv[i]);
    }
    globfree(&pages);
    assert_true(count >= FEWEST_COMMANDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_command_works_as_shown)};
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
