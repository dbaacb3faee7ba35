#include "support/graphics/twin.h"

#include "app/chrome.h"
#include "app/loop.h"
#include "app/panel.h"
#include "play/files.h"
#include "play/puzzles.h"
#include "support/graphics/pixels.h"
#include "support/test.h"

void twin_launch(App *twin, const Launch *launch) {
    Report report = {0};
    assert_true(app_has_display());
    if (!app_create(twin, launch, &report)) {
        fail_msg("cannot open a twin: %s", report.error.text);
    }
    twin_compose(twin);
}

void twin_create(App *twin, const char *puzzle, const char *moves, int width, int height) {
    Options options = {0};
    const Rules *rules = puzzle_find(str(puzzle), &options, NULL);
    assert_true(rules && puzzle_settle(rules, &options, NULL));
    Document document = document_create(rules, &options);
    assert_true(document_read_text(&document, str(moves), NULL));
    const Launch launch = {
        .document = &document, .pace = USUAL_PACE, .width = width, .height = height};
    twin_launch(twin, &launch);
    document_free(&document);
    Game *game = &twin->desk->game;
    playback_jump(&game->playback, (double)game->timeline.plays.count);
    twin_compose(twin);
}

// Drawing would show the window, over the one under test.
void twin_compose(App *twin) {
    twin->metrics = window_metrics(twin->window);
    chrome_compose(twin, NULL);
    app_build_scene(twin);
}

void twin_press(App *twin, Key key) {
    assert_true(twin->desk->panel->take_key(twin, &(Event){.kind = EVENT_KEY, .key = key}));
    twin_compose(twin);
}

void twin_click(App *twin, const char *text) {
    twin_click_beside(twin, text, 0);
}

void twin_click_beside(App *twin, const char *text, float distance) {
    static const EventKind STEPS[] = {EVENT_MOVE, EVENT_PRESS, EVENT_RELEASE};
    const vec2s pixel = twin_pixel_of_text(twin, text);
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        chrome_compose(twin, &(Event){.kind = STEPS[i],
                                      .is_main_button = true,
                                      .x = pixel.x + distance,
                                      .y = pixel.y});
    }
    twin_compose(twin);
}

void twin_send_key(App *twin, Key key, unsigned modifiers) {
    loop_take_event(twin, &(Event){EVENT_KEY, key, key, .modifiers = modifiers});
}

void twin_send_pointer(App *twin, EventKind kind, vec2s pixel) {
    loop_take_event(twin,
                    &(Event){.kind = kind, .is_main_button = true, .x = pixel.x, .y = pixel.y});
}

vec2s twin_pixel_of_pick(const App *twin, Pick pick) {
    return scene_pixel_of(&twin->scene, pick);
}

vec2s twin_pixel_of_text(const App *twin, const char *text) {
    const Scene *scene = &twin->ui.scene;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        if (shape->kind == SHAPE_LABEL &&
            str_equal(str_span(buffer_str(&scene->text), shape->label.text), str(text))) {
            return camera_project(&scene->camera, shape->pose.origin);
        }
    }
    fail_msg("no control says \"%s\"", text);
    return glms_vec2_zero();
}

// The bar has no text, but its track is the one shape of its colour below the stage.
vec2s twin_pixel_of_scrub(const App *twin, float share) {
    const Scene *scene = &twin->ui.scene;
    const Rect below = {twin->stage.x, twin->stage.y + twin->stage.height, twin->stage.width,
                        (float)twin->metrics.height};
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        if (shape->kind == SHAPE_MARK && color_equal(shape->color, twin->ui.theme->hovered) &&
            rect_contains(below, camera_project(&scene->camera, shape->pose.origin))) {
            const float along = (2 * share - 1) * shape->outline.reach.x;
            return camera_project(&scene->camera, pose_point(shape->pose, along, 0, 0));
        }
    }
    fail_msg("there is no scrub bar");
    return glms_vec2_zero();
}
