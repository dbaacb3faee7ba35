// Keys under other layouts. They are pressed by their X keycodes, which are places on the keyboard.
#include "support/graphics/driver.h"
#include "support/graphics/state_files.h"
#include "support/test.h"

#define CAPS_LOCK "66"
#define ESCAPE "0x9"
#define NUM_LOCK "77"
#define KEYPAD_4 "83"
#define KEYPAD_7 "79"
#define US_W "25"
#define US_R "27"

static void open_with_layout(Driver *driver, const char *const *command, const char *moves) {
    assert_outcome(run_program(ARGS("setxkbmap", "us", "-variant", "", "-option", ""), NULL), 0,
                   "");
    driver_open(driver, ARGS("-p", "4x4", moves));
    // The server gives xdotool's keyboard a layout of its own until that has been used.
    driver_press("End");
    assert_outcome(run_program(command, NULL), 0, "");
}

static void caps_lock_may_be_backspace(void **state) {
    open_with_layout(*state, ARGS("setxkbmap", "us", "-variant", "colemak"), "R U2");
    driver_press("Return End " CAPS_LOCK " Return");
    driver_await_moves("R U");
    driver_quit(*state);
}

static void escape_goes_where_the_layout_puts_it(void **state) {
    open_with_layout(*state, ARGS("setxkbmap", "us", "-option", "caps:swapescape"), "R");
    driver_press("Return End 2 " CAPS_LOCK " u");
    driver_await_moves("R U");
    driver_press("Return End " ESCAPE " " ESCAPE " 2 Return");
    driver_await_moves("R U2");
    driver_quit(*state);
}

static void the_keypad_has_arrows_until_num_lock_is_on(void **state) {
    open_with_layout(*state, ARGS("setxkbmap", "us"), "R U");
    driver_press(KEYPAD_4 " f");
    driver_await_moves("R F");
    driver_press("Return " KEYPAD_7 " d space Return End");
    driver_await_moves("d R F");
    driver_press(NUM_LOCK " " KEYPAD_4 " " NUM_LOCK " l");
    driver_await_moves("d R F 4L");
    driver_quit(*state);
}

static void super_and_a_letter_type_nothing(void **state) {
    open_with_layout(*state, ARGS("setxkbmap", "us"), "R");
    driver_press("Return End super+a super+j f Return");
    driver_await_moves("f");
    driver_quit(*state);
}

static void other_scripts_keep_the_letters_of_a_us_keyboard(void **state) {
    for (const char *const *layout = ARGS("il", "gr", "ru", "ara", "th"); *layout; layout++) {
        open_with_layout(*state, ARGS("setxkbmap", *layout), "U");
        driver_press(US_W " " US_R);
        // Without Latin letters, xdotool cannot press Ctrl+C.
        state_file_await("cube.cubehex", "Rw");
        assert_outcome(run_program(ARGS("setxkbmap", "us"), NULL), 0, "");
        driver_await_moves("U Rw");
        driver_quit(*state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(caps_lock_may_be_backspace),
        cmocka_unit_test(escape_goes_where_the_layout_puts_it),
        cmocka_unit_test(the_keypad_has_arrows_until_num_lock_is_on),
        cmocka_unit_test(super_and_a_letter_type_nothing),
        cmocka_unit_test(other_scripts_keep_the_letters_of_a_us_keyboard),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
