#include "support/cubes.h"
#include "support/graphics/driver.h"
#include "support/graphics/footage.h"
#include "support/test.h"

static void export_as(const char *name) {
    driver_press("ctrl+e ctrl+a");
    driver_type(name);
    driver_press("Return");
}

static bool exists(const void *path) {
    return count_files(path) == 1;
}

static bool is_writing(const void *driver) {
    return draft_size(((const Driver *)driver)->program) > 0;
}

static bool is_idle(const void *driver) {
    return !is_writing(driver);
}

static void a_picture_shows_what_the_window_does(void **state) {
    driver_open(*state, ARGS("x", "--camera", "0,0"));
    driver_await_state(ARGS("x"));
    driver_press("End");
    export_as("shown.png");
    await_truth(exists, "shown.png");
    driver_quit(*state);
    Footage picture = footage_read("shown.png");
    const Image image = footage_frame(&picture, 0);
    const Rect whole = {0, 0, (float)image.width, (float)image.height};
    assert_true(image_patch(image, HUE_YELLOW, whole).area > 10000);
    assert_int_equal(image_patch(image, HUE_GREEN, whole).area, 0);
    footage_free(&picture);
}

static void escape_cancels_a_long_animation_and_leaves_no_file(void **state) {
    driver_open(*state, ARGS("(R U)999", "--at", "0"));
    export_as("long.gif");
    await_truth(is_writing, *state);
    driver_await_moves("(R U)999");
    driver_press("Escape");
    await_truth(is_idle, *state);
    driver_quit(*state);
    assert_int_equal(count_files("long*") + count_files(".cubehex-*"), 0);
}

static void a_name_that_cannot_be_written_keeps_the_dialog_open(void **state) {
    driver_open(*state, NULL);
    export_as("photo.jpg");
    for (const char *const *name = ARGS("missing/a.svg", "kept.svg"); *name; name++) {
        driver_press("ctrl+a");
        driver_type(*name);
        driver_press("Return");
    }
    await_truth(exists, "kept.svg");
    driver_quit(*state);
    assert_int_equal(count_files("photo*") + count_files("missing*"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_shows_what_the_window_does),
        cmocka_unit_test(a_name_that_cannot_be_written_keeps_the_dialog_open),
        cmocka_unit_test(escape_cancels_a_long_animation_and_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
