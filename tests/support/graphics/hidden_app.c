#include "support/graphics/hidden_app.h"

#include "game/files.h"
#include "os/clock.h"
#include "puzzles/list.h"
#include "support/graphics/pixels.h"
#include "support/test.h"
#include "window/app.h"
#include "window/panel.h"

void hidden_app_launch(App *app, const WindowOptions *options) {
    Report report = {0};
    assert_true(window_connect());
    if (!app_create(app, options, &report)) {
        fail_msg("cannot open the hidden window: %s", report.error.text);
    }
    hidden_app_layout(app);
}

void hidden_app_launch_autosaving(App *app, const char *puzzle, const char *moves, uint64_t seed) {
    Options options = {.seed = seed};
    const Rules *rules = rules_find(&PUZZLES, str(puzzle), &options, NULL);
    assert_true(options_resolve(rules, &options, NULL));
    Document document = document_create(rules, &options);
    buffer_add(&document.moves, str(moves));
    hidden_app_launch(app, &(WindowOptions){&PUZZLES, PANELS, &document, .autosaves = true,
                                            .resumes = !moves, .width = 1280, .height = 800});
    document_free(&document);
}

void hidden_app_create(App *app, const char *puzzle, const char *moves, int width, int height) {
    Options options = {0};
    const Rules *rules = rules_find(&PUZZLES, str(puzzle), &options, NULL);
    assert_true(rules && options_resolve(rules, &options, NULL));
    Document document = document_create(rules, &options);
    assert_true(document_read_text(&PUZZLES, &document, str(moves), NULL));
    document.info.has_levels = rules->board != NULL; // people have every seat
    const WindowOptions window = {.puzzles = &PUZZLES,
                                  .panels = PANELS,
                                  .document = &document,
                                  .pace = DEFAULT_PACE,
                                  .width = width,
                                  .height = height};
    hidden_app_launch(app, &window);
    document_free(&document);
    Game *game = &app->tabs.shown->game;
    playback_jump(&game->playback, (double)game->timeline.moves.count);
    hidden_app_layout(app);
}

void hidden_app_quit(App *app) {
    assert_true(autosave_write(&app->autosave, &app->tabs, NULL));
    assert_true(settings_save(&app->host.settings, NULL));
    app_destroy(app);
}

// Drawing would show the window, over the one under test.
void hidden_app_layout(App *app) {
    app->metrics = window_metrics(app->host.window);
    app_layout(app, NULL);
    viewport_build_scene(app->tabs.shown);
}

void hidden_app_press(App *app, Key key, unsigned modifiers) {
    hidden_app_send_key(app, key, modifiers);
    hidden_app_layout(app);
}

void hidden_app_press_in_panel(App *app, Key key) {
    assert_true(app->tabs.shown->panel->handle_key(app->tabs.shown,
                                                   &(Event){.kind = EVENT_KEY, .key = key}));
    hidden_app_layout(app);
}

void hidden_app_type(App *app, const char *text) {
    for (; *text; text++) {
        app_handle_event(app, &(Event){EVENT_CHARACTER, .character = (Codepoint)*text});
        hidden_app_layout(app);
    }
}

void hidden_app_drop(App *app, const char *path) {
    app_handle_event(app, &(Event){.kind = EVENT_DROP, .path = path});
    hidden_app_layout(app);
}

static void click_pixel(App *app, vec2s pixel) {
    static const EventKind STEPS[] = {EVENT_MOVE, EVENT_PRESS, EVENT_RELEASE};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        app_layout(app,
                   &(Event){.kind = STEPS[i], .is_main_button = true, .x = pixel.x, .y = pixel.y});
    }
    hidden_app_layout(app);
}

void hidden_app_click(App *app, const char *text) {
    click_pixel(app, hidden_app_pixel_of_text(app, text));
}

void hidden_app_click_beside(App *app, const char *text, float distance) {
    click_pixel(app,
                glms_vec2_add(hidden_app_pixel_of_last_text(app, text), (vec2s){{distance, 0}}));
}

void hidden_app_click_last(App *app, const char *text) {
    click_pixel(app, hidden_app_pixel_of_last_text(app, text));
}

void hidden_app_click_at(App *app, vec2s pixel) {
    hidden_app_send_pointer(app, EVENT_MOVE, pixel);
    hidden_app_send_pointer(app, EVENT_PRESS, pixel);
    hidden_app_send_pointer(app, EVENT_RELEASE, pixel);
    hidden_app_layout(app);
}

void hidden_app_send_key(App *app, Key key, unsigned modifiers) {
    app_handle_event(app, &(Event){EVENT_KEY, key, key, .modifiers = modifiers});
}

void hidden_app_send_pointer(App *app, EventKind kind, vec2s pixel) {
    app_handle_event(app,
                     &(Event){.kind = kind, .is_main_button = true, .x = pixel.x, .y = pixel.y});
}

static void send_finger(App *app, EventKind kind, vec2s pixel) {
    app_handle_event(
        app,
        &(Event){
            .kind = kind, .is_main_button = true, .is_touch = true, .x = pixel.x, .y = pixel.y});
}

void hidden_app_hold(App *app, vec2s from, vec2s to) {
    enum { STEPS = 10 };
    send_finger(app, EVENT_MOVE, from);
    send_finger(app, EVENT_PRESS, from);
    for (int step = 1; step <= STEPS; step++) {
        send_finger(app, EVENT_MOVE, glms_vec2_lerp(from, to, (float)step / STEPS));
    }
    hidden_app_layout(app);
}

void hidden_app_lift(App *app) {
    send_finger(app, EVENT_RELEASE, ui_pointer_pixel(&app->host.ui));
    send_finger(app, EVENT_MOVE, (vec2s){{-1, -1}});
    hidden_app_layout(app);
}

void hidden_app_swipe(App *app, vec2s from, vec2s to) {
    hidden_app_hold(app, from, to);
    hidden_app_lift(app);
}

void hidden_app_tap(App *app, vec2s pixel) {
    hidden_app_swipe(app, pixel, pixel);
}

void hidden_app_tap_text(App *app, const char *text) {
    hidden_app_tap(app, hidden_app_pixel_of_text(app, text));
}

void hidden_app_pinch(App *app, vec2s middle, float spread) {
    hidden_app_hold(app, middle, middle);
    send_finger(app, EVENT_CANCEL, middle);
    app_handle_event(app, &(Event){EVENT_PINCH, .is_touch = true, .x = middle.x, .y = middle.y,
                                   .spread = spread});
    hidden_app_layout(app);
}

void hidden_app_wait(App *app) {
    enum { FRAMES = 20 };
    for (int frame = 0; frame < FRAMES; frame++) {
        app_advance(app, app->host.now + 1.0 / FRAMES);
        hidden_app_layout(app);
    }
}

void hidden_app_await_jobs(App *app) {
    do {
        clock_sleep(0.002);
        hidden_app_layout(app);
        app_poll_jobs(app);
    } while (app->is_panel_busy || app->host.search.job.is_running || app->export.job.is_running);
    hidden_app_layout(app);
}

bool hidden_app_says(const App *app, const char *part) {
    Buffer text = hidden_app_all_text(app);
    const bool has_part = str_contains(buffer_str(&text), part);
    buffer_free(&text);
    return has_part;
}

void hidden_app_assert_says(const App *app, const char *words) {
    Buffer text = hidden_app_all_text(app);
    assert_contains(text.data, words);
    buffer_free(&text);
}

vec2s hidden_app_pixel_of_pick(const App *app, Pick pick) {
    return scene_pixel_of(&app->host.viewport.scene, pick);
}

bool hidden_app_has_text(const App *app, const char *text) {
    return ui_find_text(&app->host.ui, str(text), false, &(vec2s){{0, 0}});
}

Buffer hidden_app_all_text(const App *app) {
    const Scene *scene = &app->host.ui.scene;
    Buffer text = {0};
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        if (shape->kind == SHAPE_LABEL) {
            buffer_add(&text, str_span(buffer_str(&scene->text), shape->label.text));
            buffer_add_char(&text, ' ');
        }
    }
    return text;
}

static vec2s pixel_of_label(const App *app, const char *text, bool is_last) {
    vec2s pixel = glms_vec2_zero();
    if (!ui_find_text(&app->host.ui, str(text), is_last, &pixel)) {
        fail_msg("no control says \"%s\"", text);
    }
    return pixel;
}

vec2s hidden_app_pixel_of_text(const App *app, const char *text) {
    return pixel_of_label(app, text, false);
}

vec2s hidden_app_pixel_of_last_text(const App *app, const char *text) {
    return pixel_of_label(app, text, true);
}

// The bar has no text, but its track is the one shape of its colour below the viewport.
vec2s hidden_app_pixel_of_scrub(const App *app, float share) {
    const Scene *scene = &app->host.ui.scene;
    const Rect below = {app->host.viewport.rect.x,
                        app->host.viewport.rect.y + app->host.viewport.rect.height,
                        app->host.viewport.rect.width, (float)app->metrics.height};
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const Shape *shape = &scene->shapes.items[i];
        if (shape->kind == SHAPE_MARK && color_equal(shape->color, app->host.ui.theme->hovered) &&
            rect_contains(below, camera_project(&scene->camera, shape->pose.origin))) {
            const float along = (2 * share - 1) * shape->outline.half_size.x;
            return camera_project(&scene->camera, pose_point(shape->pose, along, 0, 0));
        }
    }
    fail_msg("there is no scrub bar");
    return glms_vec2_zero();
}

const char *hidden_app_moves(const App *app) {
    return buffer_str(&app->tabs.shown->game.committed.moves).data;
}

void assert_move_text(const Tab *tab, const char *text) {
    assert_string_equal(buffer_str(&tab->game.committed.moves).data, text);
}

void assert_status_has(const App *app, const char *part) {
    const Str status = buffer_str(&app->host.status.text);
    if (!str_contains(status, part)) {
        fail_msg("the status is \"%s\", without \"%s\"", status.data, part);
    }
}

void assert_same_viewport(const App *app, Rect before) {
    const Rect now = app->host.viewport.rect;
    assert_true(now.x == before.x && now.y == before.y);
    assert_true(now.width == before.width && now.height == before.height);
}
