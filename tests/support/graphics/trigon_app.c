#include "support/graphics/trigon_app.h"

#include "puzzles/trigon/view/view.h"
#include "scene/board.h"
#include "support/documents.h"
#include "support/test.h"

static bool is_cell_of(const Shape *shape, int color) {
    const Color full = player_color(color);
    const int difference = abs(shape->color.red - full.red) + abs(shape->color.green - full.green) +
                           abs(shape->color.blue - full.blue);
    return shape->kind == SHAPE_MARK && shape->outline.polygon == POLYGON_TRIANGLE &&
           difference < 110;
}

// A piece is drawn as its cells, and then its rim.
TrayPieces trigon_app_pieces_in(const App *app, int color, Rect area) {
    const Scene *scene = &app->host.ui.scene;
    TrayPieces pieces = {0};
    for (size_t i = 1; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        const vec2s pixel = camera_project(&scene->camera, shape->pose.origin);
        if (is_cell_of(shape, color) && !is_cell_of(shape - 1, color) &&
            rect_contains(area, pixel)) {
            assert_true(pieces.count < PIECE_COUNT);
            pieces.pixels[pieces.count++] = pixel;
        }
    }
    return pieces;
}

TrayPieces trigon_app_pieces(const App *app, int color) {
    return trigon_app_pieces_in(app, color, app->host.viewport.rect);
}

vec2s trigon_app_pixel_of_cell(const App *app, const char *name) {
    const Tab *tab = app->tabs.shown;
    const int32_t cell = cell_of_pick(pick_named(&tab->game.committed, name));
    return camera_project(&app->host.viewport.scene.camera,
                          trigon_cell_position(tab_options(tab)->values[TRIGON_TIERS], cell));
}

vec2s trigon_app_pixel_of_held(const App *app) {
    const Tab *tab = app->tabs.shown;
    assert_true(held_piece_of(tab)->is_holding);
    return camera_project(&app->host.viewport.scene.camera,
                          trigon_piece_position(tab_options(tab)->values[TRIGON_TIERS],
                                                held_piece_of(tab)->ghost.placement));
}

void trigon_app_glide(App *app, vec2s to) {
    enum { STEPS = 12 };
    const vec2s from = ui_pointer_pixel(&app->host.ui);
    for (int step = 1; step <= STEPS; step++) {
        app_advance(app, app->host.now + 0.02);
        hidden_app_send_pointer(app, EVENT_MOVE, glms_vec2_lerp(from, to, (float)step / STEPS));
    }
    hidden_app_layout(app);
}

void trigon_app_drag(App *app, vec2s from, vec2s to) {
    hidden_app_send_pointer(app, EVENT_MOVE, from);
    hidden_app_send_pointer(app, EVENT_PRESS, from);
    trigon_app_glide(app, to);
    hidden_app_send_pointer(app, EVENT_RELEASE, to);
    hidden_app_layout(app);
}

void trigon_app_step(App *app) {
    for (int quarter = 0; quarter < 4; quarter++) {
        app_advance(app, app->host.now + 0.25);
    }
    hidden_app_await_jobs(app);
}
