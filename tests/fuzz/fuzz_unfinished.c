// Reads text as each puzzle's half-entered position, which the autosave keeps in NAME-sketch.txt.
// What a tab then writes is read back unchanged.
#include "fuzz/scratch.h"
#include "fuzz/tabs.h"

static void check_tab(Tab *tab, Str text) {
    const Panel *panel = tab->panel;
    if (!panel->read_unfinished || !panel->read_unfinished(tab, text)) {
        return;
    }
    Buffer written = {0};
    Buffer again = {0};
    panel->write_unfinished(tab, &written);
    if (written.length > 0) {
        insist(panel->read_unfinished(tab, buffer_str(&written)), "a written position reads");
        panel->write_unfinished(tab, &again);
    }
    insist_same_text(&written, &again, "it is the same position");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer settings = scratch_path("settings.json"); // so that the user's own are not read
    Buffer text = decoded(data, size);
    Host *host = host_start();
    check_each_tab(host, check_tab, buffer_str(&text));
    host_stop(host);
    buffer_free(&text);
    buffer_free(&settings);
    return 0;
}
