#include "support/graphics/board_lines.h"

#include "support/test.h"

Tab *open_checkers(App *app, const char *moves) {
    hidden_app_create(app, "checkers", moves, 1280, 800);
    return app->tabs.shown;
}

Tab *open_checkers_on_phone(App *app, const char *moves) {
    hidden_app_create(app, "checkers", moves, 390, 800);
    app->host.ui.is_touch = true;
    host_show_panel(&app->host);
    hidden_app_wait(app);
    return app->tabs.shown;
}

void assert_played(const Tab *tab, const char *moves) {
    const Timeline *timeline = &tab->game.timeline;
    Buffer text = {0};
    for (size_t i = 0; i < playback_cursor(&tab->game.playback); i++) {
        const Span span = move_tree_node(&timeline->tree, timeline->nodes.items[i])->text.move;
        buffer_add(&text, str(i > 0 ? " " : ""));
        buffer_add(&text, str_span(buffer_str(&timeline->document.moves), span));
    }
    assert_string_equal(buffer_str(&text).data, moves);
    buffer_free(&text);
}
