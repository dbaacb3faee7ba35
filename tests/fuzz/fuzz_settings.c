// With any settings.json the pace is usable and every tab starts. A file that is broken is never
// written over.
#include "fuzz/scratch.h"
#include "fuzz/tabs.h"

static void check_tab(Tab *tab, Str input) {
    (void)input;
    insist(tab->game.timeline.document.rules == tab->rules, "a tab has a game of its puzzle");
}

static void check_saving(Settings *settings, Str original) {
    settings_set(settings, "light", json_true());
    insist(settings_save(settings, NULL), "settings save");
    if (settings->is_broken) {
        Buffer file = read_file(settings->path.data);
        insist(str_equal(buffer_str(&file), original), "a broken file is left alone");
        insist(settings->warning.status != STATUS_OK, "a broken file is reported");
        buffer_free(&file);
    } else {
        Settings reloaded;
        settings_load(&reloaded);
        insist(settings_flag(&reloaded, "light", false), "a change is kept");
        insist(json_object_size(reloaded.values) >= json_object_size(settings->values),
               "no key is lost");
        settings_free(&reloaded);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Str bytes = {(const char *)data, size};
    Buffer path = scratch_path("settings.json");
    write_file(path.data, bytes);
    Host *host = host_start();
    insist(host->pace.speed > 0 && host->pace.steps_per_beat > 0, "the pace moves");
    check_each_tab(host, check_tab, bytes);
    check_saving(&host->settings, bytes);
    host_stop(host);
    buffer_free(&path);
    return 0;
}
