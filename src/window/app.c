#include "window/app.h"

#include "os/clock.h"
#include "os/pages.h"
#include "practice/store.h"
#include "window/tabs.h"

// The status line has room for one message, so the gravest is shown.
static void show_first_message(App *app, const Report *damage, const Report *report) {
    Host *host = &app->host;
    const Report *warning = damage->status != STATUS_OK ? damage : &host->settings.warning;
    host_report(host, warning->status != STATUS_OK ? warning
                      : damage->notice_count > 0   ? damage
                                                   : report);
    const Documents *replaced = &app->tabs.shown->game.undo_stack;
    if (host->status.until == 0 && replaced->count > 0 && ARRAY_LAST(replaced).moves.length > 0) {
        host_say(host, TONE_PLAIN,
                 "What was here before is among the recent games. %s brings it back.",
                 ui_words(&host->ui, CTRL_NAME "+Z", "Undo, in the menu,"));
    }
}

static size_t tab_count_of(const Panel *panel) {
    return MAX(panel->puzzle_count, 1);
}

static bool create_tabs(App *app, const WindowOptions *options, Report *damage, Report *report) {
    const Panel *const *end = options->panels + options->puzzles->count;
    size_t count = 0;
    for (const Panel *const *panel = options->panels; panel < end; panel++) {
        count += tab_count_of(*panel);
    }
    app->tabs.items = allocate(count, sizeof(Tab));
    for (const Panel *const *panel = options->panels; panel < end; panel++) {
        for (size_t i = 0; i < tab_count_of(*panel); i++) {
            Tab *tab = &app->tabs.items[app->tabs.count++];
            tab_create(tab, &app->host, options->puzzles, *panel, i);
            if (!tab_start(tab, options, damage, report)) {
                return false;
            }
        }
    }
    return true;
}

static void show_first_tab(App *app, const WindowOptions *options) {
    Tabs *tabs = &app->tabs;
    app->autosave = (Autosave){.is_on = options->autosaves, .due_at = app->host.now};
    Tab *last = autosave_read_shown(&app->autosave, tabs, options->resumes);
    tabs_show(tabs, last ? last : tabs_find(tabs, options->document));
}

bool app_create(App *app, const WindowOptions *options, Report *report) {
    *app = (App){.files.tabs = &app->tabs};
    Host *host = &app->host;
    *host = (Host){.ui = {.fonts = fonts_create(), .pointer = {{-1, -1}}},
                   .needs_frame = true,
                   .background = options->background,
                   .clicked_command = COMMAND_COUNT,
                   .seed = options->seed};
    host_load_settings(host, options->pace);
    Report damage = {0};
    if (!create_tabs(app, options, &damage, report)) {
        return false;
    }
    // Mesa frees much of its memory after each frame. Left to itself, malloc would hand those pages
    // back, and fault them in again for a tenth of the next frame's time.
    pages_prepare_heap();
    host->window = window_create(options->width, options->height, options->scale, report);
    app->renderer =
        host->window ? renderer_create(window_gl_function, host->ui.fonts, report) : NULL;
    if (!app->renderer) {
        return false;
    }
    app->metrics = window_metrics(host->window);
    host->ui.is_touch = app->metrics.is_touch;
    host->now = clock_seconds();
    show_first_tab(app, options);
    show_first_message(app, &damage, report);
    Report failure = {0};
    if (options->launched_path && !file_open_game(&app->tabs, options->launched_path, &failure)) {
        failure_dialog_open(app, "The file cannot be opened", &failure.error);
    }
    return true;
}

void app_destroy(App *app) {
    Host *host = &app->host;
    host_close_dialog(host);
    export_stop(&app->export);
    search_job_cancel(&host->search);
    for (size_t i = 0; i < app->tabs.count; i++) {
        tab_destroy(&app->tabs.items[i]);
    }
    free(app->tabs.items);
    store_close(host->store);
    buffer_free(&app->tabs.title);
    settings_save(&host->settings, NULL);
    settings_free(&host->settings);
    buffer_free(&host->status.text);
    file_chooser_free(&host->chooser);
    buffer_free(&app->failure);
    recent_dialog_free(&app->recent);
    results_dialog_free(&app->results);
    scene_free(&host->viewport.scene);
    window_target_free(&app->target);
    renderer_destroy(app->renderer);
    fonts_destroy(host->ui.fonts);
    ui_free(&host->ui);
    window_destroy(host->window);
}
