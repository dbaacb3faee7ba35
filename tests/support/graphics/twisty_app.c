#include "support/graphics/twisty_app.h"

#include "support/test.h"

Tab *twisty_app_launch(App *app, const char *puzzle, const char *moves) {
    hidden_app_launch_autosaving(app, puzzle, moves, 0);
    hidden_app_press(app, KEY_END, 0);
    return app->tabs.shown;
}

Tab *twisty_app_choose(App *app, const char *title) {
    hidden_app_press(app, KEY_F(4), 0);
    hidden_app_click_last(app, title);
    assert_string_equal(app->tabs.shown->title, title);
    return app->tabs.shown;
}
