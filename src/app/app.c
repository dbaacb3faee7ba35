#include "app/app.h"

#include <stdarg.h>
#include <stdio.h>

#include "app/chrome.h"
#include "app/commands.h"
#include "app/desk.h"
#include "app/entry.h"
#include "app/files.h"
#include "app/preferences.h"
#include "base/clock.h"
#include "play/puzzles.h"

// A swap does not wait for the screen everywhere, so the loop keeps a rate of its own.
static const double SHORTEST_FRAME_SECONDS = 1.0 / 120;
static const double LONGEST_TICK_SECONDS = 0.25;
static const double THOUGHT_LOOK_SECONDS = 0.01;
static const float NARROWEST_WITH_PANEL = 560;
static const double MESSAGE_SECONDS[] = {[TONE_PLAIN] = 3, [TONE_NOTICE] = 10, [TONE_ERROR] = 12};

void app_say(App *app, Tone tone, const char *format, ...) {
    char text[2 * MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    buffer_set(&app->status.text, str(text));
    app->status.tone = tone;
    app->status.until = app->now + MESSAGE_SECONDS[tone];
}

void app_tell(App *app, const Report *report) {
    const bool has_failed = report->status != STATUS_OK;
    app->status.until = 0;
    if (has_failed || report->notice_count > 0) {
        Buffer text = {0};
        message_write_sentence(has_failed ? &report->error : &report->notices[0], &text);
        app_say(app, has_failed ? TONE_ERROR : TONE_NOTICE, "%s", text.data);
        buffer_free(&text);
    }
}

void app_show_desk(App *app, Desk *desk) {
    if (desk == app->desk) {
        return;
    }
    app->desk = desk;
    app->status.until = 0;
    app->scene.parts.count = 0; // so that nothing of the other puzzle can be picked
    app->ui.active = 0;
    app->drag = (Drag){0};
    desk->overlay.hovered = NO_PICK;
    Buffer title = {0};
    buffer_printf(&title, "%s - cubehex", desk->panel->rules->title);
    window_set_title(app->window, title.data);
    buffer_free(&title);
}

Desk *app_desk_for(App *app, const Rules *rules) {
    Desk *desk = app->desks;
    while (desk + 1 < app->desks + PUZZLE_COUNT && desk->panel->rules != rules) {
        desk++;
    }
    return desk;
}

void app_open_dialog(App *app, const Dialog *dialog) {
    app->dialog = dialog;
    app->dialog_scroll = (Scroll){0};
    app->ui.active = 0;
}

Frame app_frame(App *app) {
    Desk *desk = app->desk;
    desk_refresh(app);
    Game *game = &desk->game;
    Frame frame = {desk->panel->rules, game_moment(game, app->pace), desk->view, desk->overlay,
                   caption_at(&game->timeline, game->playback.time)};
    staging_follow(&game->timeline.document, &frame.view);
    frame.view.is_light =
        app->background.alpha > 0 ? color_lightness(app->background) > 0.5F : app->is_light;
    if (desk->panel->adjust) {
        desk->panel->adjust(app, &frame);
    }
    return frame;
}

void app_build_scene(App *app) {
    const Frame frame = app_frame(app);
    frame_build(&frame, app->stage, &app->scene);
}

Color app_stage_color(const App *app) {
    return color_mix(app->ui.theme->stage, color_opaque(app->background),
                     (float)app->background.alpha / UINT8_MAX);
}

void app_draw(App *app) {
    app->metrics = window_metrics(app->window);
    chrome_compose(app, NULL);
    app->needs_frame = false; // a panel that is animating something asks again
    app_build_scene(app);
    renderer_clear(app->renderer, app->metrics.width, app->metrics.height, app_stage_color(app));
    renderer_draw(app->renderer, &app->scene);
    renderer_draw(app->renderer, &app->ui.scene);
    window_present(app->window);
}

bool app_stop_thinking(App *app) {
    const bool was_thinking = thought_drop(&app->thought);
    app->desk->seats.is_paused |= was_thinking && seats_computer_is_due(app);
    return was_thinking;
}

static void take_key(App *app, const Event *event) {
    const bool is_used_already = event->kind == EVENT_CHARACTER && app->skips_character;
    app->skips_character = false;
    if (is_used_already || (app->dialog && app->dialog->take_key(app, event)) ||
        (app->desk->focus && entry_take(app, event)) ||
        (event->key == KEY_ESCAPE &&
         (exporting_cancel(&app->exporting) || app_stop_thinking(app)))) {
        return;
    }
    const Panel *panel = app->desk->panel;
    const bool is_on_puzzle = !app->desk->focus;
    const bool is_used =
        (is_on_puzzle && panel->take_key && panel->take_key(app, event)) ||
        (event->kind == EVENT_KEY && (seats_take_key(app, event) || command_take_key(app, event)));
    app->skips_character = is_used && event->kind == EVENT_KEY;
}

static void take_event(App *app, const Event *event) {
    if (event->kind == EVENT_MOVE) {
        const ControlId hot = app->ui.hot;
        chrome_compose(app, event);
        app->needs_frame |= app->ui.hot != hot || app->ui.active != 0;
        return;
    }
    app->needs_frame = true;
    if (event->kind == EVENT_KEY || event->kind == EVENT_CHARACTER) {
        take_key(app, event);
    } else if (event->kind == EVENT_DROP) {
        app->dialog = NULL;
        files_open_path(app, event->path);
    } else if (event->kind == EVENT_CLOSE) {
        app->is_quitting = true;
    } else if (event->kind != EVENT_EXPOSE) {
        chrome_compose(app, event);
    }
    desk_refresh(app);
}

// Moves the playback on, and asks for a frame only if that shows.
static void tick(App *app, double seconds) {
    Game *game = &app->desk->game;
    const double before = playback_stepped(&game->timeline, app->pace, game->playback.time);
    const bool was_moving = playback_is_moving(&game->playback);
    playback_advance(&game->playback, &game->timeline, app->pace, seconds);
    app->needs_frame |=
        before != playback_stepped(&game->timeline, app->pace, game->playback.time) ||
        was_moving != playback_is_moving(&game->playback) || app->now >= app->ui.wake_at;
}

// Writing waits until nothing is moving, so that it never costs a frame.
static void keep_settings(App *app) {
    Report report = {0};
    const bool is_calm = app->ui.active == 0 && !playback_is_moving(&app->desk->game.playback);
    if (is_calm && !settings_save(&app->settings, &report)) {
        app_tell(app, &report);
        app->needs_frame = true;
    }
}

static double time_to_wake(App *app, double drawn_at) {
    if (app->needs_frame) {
        return drawn_at + SHORTEST_FRAME_SECONDS;
    }
    if (timeline_prepare(&app->desk->game.timeline)) {
        return app->now;
    }
    if (playback_is_moving(&app->desk->game.playback)) {
        return app->now + SHORTEST_FRAME_SECONDS;
    }
    return fmin(fmin(app->ui.wake_at, app->autosave.due_at),
                app->thought.task.is_running ? app->now + THOUGHT_LOOK_SECONDS : INFINITY);
}

static void loop(App *app) {
    double drawn_at = 0;
    while (!app->is_quitting) {
        if (app->needs_frame && app->now - drawn_at >= SHORTEST_FRAME_SECONDS) {
            drawn_at = app->now;
            app_draw(app);
        }
        keep_settings(app);
        autosave_poll(app);
        window_set_pointer(app->window, app->ui.pointer_shape);
        window_wait(app->window, time_to_wake(app, drawn_at) - clock_seconds());
        const double before = app->now;
        app->now = clock_seconds();
        tick(app, fmin(app->now - before, LONGEST_TICK_SECONDS));
        exporting_poll(app);
        for (Event event; window_next_event(app->window, &event);) {
            take_event(app, &event);
        }
        thought_poll(app);
        seats_poll(app);
    }
}

// A damaged autosave is told in `damage`, and does not stop the window.
static bool create_desks(App *app, const Launch *launch, Report *damage, Report *report) {
    app->desks = allocate(PUZZLE_COUNT, sizeof(Desk));
    bool is_created = true;
    for (size_t i = 0; is_created && i < PUZZLE_COUNT; i++) {
        Document kept = {0};
        const bool is_kept = launch->autosaves && autosave_read(PUZZLES[i], &kept, damage);
        is_created = desk_create(&app->desks[i], PUZZLES[i], launch, is_kept ? &kept : NULL,
                                 &app->settings, report);
        document_free(&kept);
    }
    return is_created;
}

bool app_create(App *app, const Launch *launch, Report *report) {
    *app = (App){.background = launch->background, .fonts = fonts_create(), .needs_frame = true};
    app->seed = launch->options.seed;
    app->ui = (Ui){.fonts = app->fonts, .pointer = {{-1, -1}}};
    settings_load(&app->settings);
    preferences_load(app, launch);
    Report damage = {0};
    if (!create_desks(app, launch, &damage, report)) {
        return false;
    }
    app->window = window_create(launch->width, launch->height, launch->scale, report);
    app->renderer = app->window ? renderer_create(window_function, app->fonts, report) : NULL;
    if (!app->renderer) {
        return false;
    }
    app->metrics = window_metrics(app->window);
    app->is_panel_hidden |= (float)app->metrics.width < NARROWEST_WITH_PANEL * app->metrics.scale;
    app->now = clock_seconds();
    const Rules *last = launch->resumes ? autosave_read_scene() : NULL;
    app_show_desk(app, app_desk_for(app, last ? last : launch->document->rules));
    app->autosave = (Autosave){launch->autosaves, app->now, last ? app->desk : NULL, false};
    const Report *complaint = damage.status != STATUS_OK ? &damage : &app->settings.complaint;
    app_tell(app, complaint->status == STATUS_OK ? report : complaint);
    if (damage.status != STATUS_OK) {
        fprintf(stderr, "cubehex: %s\n", damage.error.text);
    }
    return true;
}

void app_destroy(App *app) {
    exporting_stop(&app->exporting);
    thought_drop(&app->thought);
    for (size_t i = 0; i < PUZZLE_COUNT; i++) {
        desk_destroy(&app->desks[i]);
    }
    free(app->desks);
    settings_save(&app->settings, NULL);
    settings_free(&app->settings);
    buffer_free(&app->status.text);
    chooser_free(&app->chooser);
    scene_free(&app->scene);
    ui_free(&app->ui);
    renderer_destroy(app->renderer);
    fonts_destroy(app->fonts);
    window_destroy(app->window);
}

bool app_has_display(void) {
    return window_connect();
}

bool app_run(const Launch *launch, Report *report) {
    App app;
    bool is_sound = app_create(&app, launch, report);
    if (is_sound) {
        // The first frame compiles the shaders, and the animation must not run on meanwhile.
        app_draw(&app);
        app.now = clock_seconds();
        loop(&app);
        is_sound = autosave_write(&app, report);
    }
    app_destroy(&app);
    return is_sound;
}
