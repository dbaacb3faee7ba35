// `cubehex render`: the names and sizes of its files, and what it refuses.
#include <png.h>

#include "base/report.h"
#include "support/process.h"
#include "support/test.h"

static void render(const char *const *arguments) {
    assert_text(cubehex_output(arguments), "");
}

static bool files_are_equal(const char *first_path, const char *second_path) {
    Buffer first = read_file(first_path);
    Buffer second = read_file(second_path);
    const bool are_equal = str_equal(buffer_str(&first), buffer_str(&second));
    buffer_free(&first);
    buffer_free(&second);
    return are_equal;
}

static void assert_refused(Outcome outcome, Status status, const char *message) {
    assert_outcome(outcome, (int)status, message);
    assert_int_equal(count_files("bad*"), 0);
}

static void numbered_frames_are_the_start_and_each_step(void **state) {
    (void)state;
    render(ARGS("render", "R", "--size", "64", "-o", "quarter%03d.png"));
    render(ARGS("render", "R2", "--size", "64", "-o", "half%d.png"));
    render(ARGS("render", "R U", "--size", "64", "--step", "30", "-o", "coarse%d.png"));
    render(ARGS("render", "R", "--size", "64", "-o", "still.png"));
    assert_int_equal(count_files("quarter00?.png"), 10);
    assert_int_equal(count_files("half*.png"), 19);
    assert_int_equal(count_files("coarse*.png"), 7);
    assert_true(files_are_equal("quarter009.png", "still.png"));
    assert_true(files_are_equal("quarter000.png", "half0.png"));
    assert_false(files_are_equal("quarter008.png", "still.png"));
}

static void frames_left_from_an_older_run_are_noticed(void **state) {
    (void)state;
    Outcome first = run_cubehex(ARGS("render", "R2", "-o", "run%02d.svg"), NULL);
    assert_string_equal(first.err.data, "");
    outcome_free(&first);
    assert_outcome(run_cubehex(ARGS("render", "R", "-o", "run%02d.svg"), NULL), 0,
                   "run10.svg is left from an older run");
}

static void a_picture_has_the_size_asked_for(void **state) {
    (void)state;
    render(ARGS("render", "-p", "trigon", "--size", "121x67", "-o", "board.png"));
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, "board.png"));
    assert_int_equal(image.width, 121);
    assert_int_equal(image.height, 67);
    png_image_free(&image);
}

static void mistakes_are_refused_and_write_nothing(void **state) {
    (void)state;
    assert_refused(run_cubehex(ARGS("render", "R"), NULL), STATUS_BAD_USAGE, "-o cube.png");
    assert_refused(run_cubehex(ARGS("render", "R Q", "-o", "bad.png"), NULL), STATUS_BAD_INPUT,
                   "cubehex: 1:3: ");
    assert_refused(run_cubehex(ARGS("render", "-o", "bad.bmp"), NULL), STATUS_BAD_USAGE, ".png");
    assert_refused(run_cubehex(ARGS("render", "--size", "8193", "-o", "bad.png"), NULL),
                   STATUS_BAD_USAGE, "--size");
    assert_refused(run_cubehex(ARGS("render", "-p", "3", "--mark", "1:1", "-o", "bad.png"), NULL),
                   STATUS_BAD_USAGE, "--mark is for boards");
    assert_refused(run_cubehex(ARGS("render", "(R U)2000", "-o", "bad%d.png"), NULL),
                   STATUS_BAD_INPUT, "20,000");
    assert_refused(run_cubehex(ARGS("render", "-o", "bad/cube.png"), NULL), STATUS_SYSTEM,
                   "bad/cube.png");
}

static void lacking_opengl_is_explained(void **state) {
    (void)state;
    assert_refused(run_program(ARGS("env", "MESA_GL_VERSION_OVERRIDE=2.1", CUBEHEX_PROGRAM,
                                    "render", "-o", "bad.png"),
                               NULL),
                   STATUS_SYSTEM, "OpenGL 3.3");
}

static void a_percent_sign_in_a_word_numbers_nothing(void **state) {
    (void)state;
    for (const char *const *name = ARGS("50%done.svg", "my%20drawing.svg", "un%20dé.svg"); *name;
         name++) {
        assert_outcome(run_cubehex(ARGS("render", "R", "-o", *name), NULL), 0, "");
        assert_int_equal(count_files(*name), 1);
    }
    assert_outcome(run_cubehex(ARGS("render", "R", "-o", "5%done-%02d_a.svg"), NULL), 0, "");
    assert_int_equal(count_files("5%done-0[0-9]_a.svg"), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbered_frames_are_the_start_and_each_step),
        cmocka_unit_test(frames_left_from_an_older_run_are_noticed),
        cmocka_unit_test(a_picture_has_the_size_asked_for),
        cmocka_unit_test(mistakes_are_refused_and_write_nothing),
        cmocka_unit_test(lacking_opengl_is_explained),
        cmocka_unit_test(a_percent_sign_in_a_word_numbers_nothing),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
