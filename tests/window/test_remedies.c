// The window words a remedy by its controls, and never by the command line's flags.
#include <string.h>

#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "window/host.h"

static void no_remedy_of_the_window_names_a_flag(void **state) {
    (void)state;
    for (RemedyKind kind = REMEDY_NONE; kind <= REMEDY_SKIP_EXPANSION; kind++) {
        Buffer text = {0};
        write_window_message(&(Message){"no", .remedy = {kind, "mode", .choice = "slide"}}, &text);
        assert_null(strstr(text.data, " -"));
        buffer_free(&text);
    }
}

static void a_move_of_the_other_mode_points_to_the_panel(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "hex2048", "", DRIVER_WIDTH, DRIVER_HEIGHT);
    tabs_paste(&app.tabs, str("nw"));
    Buffer text = {0};
    write_window_message(&app.tabs.shown->moves.error, &text);
    assert_text(text, "\"nw\" is not a merge; write two cells, as in 12-13, or set Mode to Slide.");
    app_destroy(&app);
}

static void too_long_an_export_is_explained_without_flags(void **state) {
    (void)state;
    App app;
    hidden_app_create(&app, "3", "(R)9000", DRIVER_WIDTH, DRIVER_HEIGHT);
    hidden_app_send_key(&app, 'E', WITH_CTRL);
    editor_reset(&app.host.chooser.name.editor, str("long.gif"));
    hidden_app_send_key(&app, KEY_ENTER, 0);
    hidden_app_await_jobs(&app);
    assert_string_equal(app.host.status.text.data,
                        "The animation is past the limit of 20,000 frames; choose fewer moves, or "
                        "a length for a time-lapse.");
    app_destroy(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_remedy_of_the_window_names_a_flag),
        cmocka_unit_test(a_move_of_the_other_mode_points_to_the_panel),
        cmocka_unit_test(too_long_an_export_is_explained_without_flags),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
