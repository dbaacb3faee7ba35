// Starts tabs as the window does, but with no display, for the fuzzers of what they read.
#pragma once

#include "fuzz/fuzz.h"
#include "practice/store.h"
#include "window/tabs.h"

static inline Host *host_start(void) {
    Host *host = allocate(1, sizeof *host);
    host->clicked_command = COMMAND_COUNT;
    host_load_settings(host, (Pace){0});
    return host;
}

// Its tabs must have been destroyed.
static inline void host_stop(Host *host) {
    search_job_cancel(&host->search);
    store_close(host->store);
    settings_free(&host->settings);
    buffer_free(&host->status.text);
    ui_free(&host->ui);
    free(host);
}

// Calls `check` with a new tab of each puzzle in turn.
static inline void check_each_tab(Host *host, void (*check)(Tab *tab, Str input), Str input) {
    Options options = {0};
    const Rules *rules = rules_find(&PUZZLES, str("3x3"), &options, NULL);
    Document cube = document_create(rules, &options);
    const WindowOptions window = {&PUZZLES, PANELS, &cube, .resumes = true};
    Tab *tab = allocate(1, sizeof *tab);
    for (const Panel *const *panel = PANELS; panel < PANELS + PUZZLES.count; panel++) {
        for (size_t i = 0; i < MAX((*panel)->puzzle_count, 1); i++) {
            tab_create(tab, host, &PUZZLES, *panel, i);
            insist(tab_start(tab, &window, &(Report){0}, NULL), "a tab starts");
            check(tab, input);
            tab_destroy(tab);
        }
    }
    free(tab);
    document_free(&cube);
}
