#include "window/twisty/practice/sessions/times_export.h"

#include "os/clock.h"
#include "os/output.h"
#include "os/paths.h"
#include "practice/timers/timer_file.h"
#include "window/dialogs/path_dialog.h"
#include "window/twisty/practice/current_session.h"

// csTimer names its own exports so.
static const char *const EXTENSIONS[] = {".txt", ".json", NULL};
static const FileChooserPurpose PURPOSE = {"Export for csTimer", "Export", true, EXTENSIONS};

static bool export_times(void *context, const char *path, Report *report) {
    Tab *tab = context;
    store_catch_up(practice_store(tab), NULL);
    const History *history = store_history(practice_store(tab));
    Buffer text = {0};
    timer_file_write(history, tab->game.puzzles, &text);
    const bool is_written = output_write(path, buffer_str(&text), report);
    buffer_free(&text);
    const size_t count = history_solve_count(history);
    if (is_written) {
        host_say(tab->host, TONE_PLAIN, "Exported %zu solve%s in %zu session%s to %s.", count,
                 PLURAL(count), history->sessions.count, PLURAL(history->sessions.count),
                 path_name(path));
    }
    return is_written;
}

void times_export_open(Tab *tab) {
    Buffer name = {0};
    buffer_add(&name, str("times-"));
    clock_write_date(&name);
    buffer_add(&name, str(EXTENSIONS[0]));
    path_dialog_open(tab->host, &PURPOSE, buffer_str(&name), (PathAction){export_times, tab});
    buffer_free(&name);
}
