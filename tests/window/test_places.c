// Every mode, page, screen and dialog of the window can be reached, by mouse and on a phone.
#include "support/graphics/driver.h"
#include "support/graphics/place_steps.h"
#include "support/test.h"

// The puzzles take turns.
static void assert_every_place_is_reached(RandomUser *user) {
    size_t failures = 0;
    for (size_t i = 0, next_tab = 0; i < PLACE_COUNT; i++) {
        failures += !user_try_place(user, i, &next_tab);
    }
    assert_int_equal(failures, 0);
}

static void the_steps_lead_to_every_place_by_mouse(void **state) {
    assert_every_place_is_reached(&(RandomUser){.driver = state});
}

static void the_steps_lead_to_every_place_on_a_phone(void **state) {
    assert_every_place_is_reached(&(RandomUser){.driver = state, .is_on_phone = true});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_steps_lead_to_every_place_by_mouse),
        cmocka_unit_test(the_steps_lead_to_every_place_on_a_phone),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
