#include "support/graphics/hex2048_app.h"

#include "puzzles/hex2048/panel/panel_data.h"
#include "puzzles/hex2048/view/view.h"
#include "support/test.h"

Options hex2048_options(Mode mode, int32_t rings, uint64_t seed) {
    return (Options){seed, {[HEX2048_MODE] = (int32_t)mode, [HEX2048_RINGS] = rings}};
}

static void settle(App *app) {
    Playback *playback = &app->tabs.shown->game.playback;
    playback_jump(playback, playback->goal);
    tab_refresh(app->tabs.shown);
    hidden_app_layout(app);
}

Tab *hex2048_app_open(App *app, Hand hand, Options options, const char *position) {
    hidden_app_create(app, "hex2048", "", hand == BY_FINGER ? 390 : 900,
                      hand == BY_FINGER ? 800 : 640);
    app->host.ui.is_touch = hand == BY_FINGER;
    Document document = hex2048_document(options, position, "");
    document.info.has_levels = true;
    assert_true(tab_open(app->tabs.shown, &document));
    document_free(&document);
    settle(app);
    return app->tabs.shown;
}

vec2s hex2048_app_pixel(const App *app, int32_t cell) {
    return camera_project(&app->host.viewport.scene.camera,
                          hex2048_cell_position(hex2048_current(app->tabs.shown), cell));
}

void hex2048_app_drag(App *app, vec2s from, vec2s to) {
    if (app->host.ui.is_touch) {
        hidden_app_swipe(app, from, to);
    } else {
        hidden_app_send_pointer(app, EVENT_MOVE, from);
        hidden_app_send_pointer(app, EVENT_PRESS, from);
        hidden_app_send_pointer(app, EVENT_MOVE, glms_vec2_lerp(from, to, 0.5F));
        hidden_app_send_pointer(app, EVENT_MOVE, to);
        hidden_app_send_pointer(app, EVENT_RELEASE, to);
    }
    settle(app);
}

void hex2048_app_click_cell(App *app, int32_t cell) {
    hex2048_app_drag(app, hex2048_app_pixel(app, cell), hex2048_app_pixel(app, cell));
}

void hex2048_app_click_text(App *app, const char *text) {
    const vec2s pixel = hidden_app_pixel_of_last_text(app, text);
    hex2048_app_drag(app, pixel, pixel);
}

void hex2048_app_press(App *app, Key key, unsigned modifiers) {
    hidden_app_send_key(app, key, modifiers);
    settle(app);
}
