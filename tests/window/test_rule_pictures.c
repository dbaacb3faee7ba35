// The pictures of each board's rules, in the help.
#include "support/graphics/driver.h"
#include "support/graphics/hidden_app.h"
#include "support/test.h"
#include "window/board/rule_pictures.h"

static void every_pictures_text_is_valid(void **state) {
    (void)state;
    for (size_t i = 0; i < PUZZLES.count; i++) {
        const Rules *rules = PUZZLES.items[i];
        if (!rules->board) {
            continue;
        }
        const RulePicture *first = PANELS[i]->board->rules;
        assert_true(first && first->title);
        for (const RulePicture *picture = first; picture->title; picture++) {
            Timeline timeline = {0};
            Report report = {0};
            if (!rule_picture_load(rules, picture, &timeline, &report)) {
                fail_msg("%s, \"%s\": %s", rules->name, picture->title, report.error.text);
            }
            assert_true(str(picture->text).length > 0);
            timeline_free(&timeline);
        }
    }
}

static void scroll_to(App *app, const char *words) {
    enum { MOST_STEPS = 10 };
    for (int step = 0; step < MOST_STEPS && !hidden_app_says(app, words); step++) {
        hidden_app_send_key(app, KEY_DOWN, 0);
        hidden_app_layout(app);
    }
}

static void the_help_has_each_rule_whole_on_a_phone(void **state) {
    (void)state;
    for (size_t i = 0; i < PUZZLES.count; i++) {
        if (!PUZZLES.items[i]->board) {
            continue;
        }
        App app;
        hidden_app_create(&app, PUZZLES.items[i]->name, "", 390, 800);
        hidden_app_send_key(&app, KEY_F(1), 0);
        hidden_app_layout(&app);
        for (const RulePicture *picture = PANELS[i]->board->rules; picture->title; picture++) {
            scroll_to(&app, picture->text);
            hidden_app_assert_says(&app, picture->title);
            hidden_app_assert_says(&app, picture->text);
        }
        app_destroy(&app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pictures_text_is_valid),
        cmocka_unit_test(the_help_has_each_rule_whole_on_a_phone),
    };
    return cmocka_run_group_tests(tests, driver_enter, driver_leave);
}
