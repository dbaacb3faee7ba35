// Choosing the monitor for full screen.
#include "platform/desktop/screen_area.h"
#include "support/test.h"

static void full_screen_takes_the_monitor_with_most_of_the_window(void **state) {
    (void)state;
    static const ScreenArea MONITORS[] = {
        {0, 0, 1920, 1080}, {1920, 0, 2560, 1440}, {-1280, -1024, 1280, 1024}};
    assert_int_equal(screen_area_find_monitor((ScreenArea){100, 100, 800, 600}, MONITORS, 3), 0);
    assert_int_equal(screen_area_find_monitor((ScreenArea){1600, 0, 800, 600}, MONITORS, 3), 1);
    assert_int_equal(screen_area_find_monitor((ScreenArea){-700, -500, 800, 600}, MONITORS, 3), 2);
    assert_int_equal(screen_area_find_monitor((ScreenArea){9000, 9000, 800, 600}, MONITORS, 3), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_screen_takes_the_monitor_with_most_of_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
