#include "window/dialogs/path_dialog.h"

static void handle_result(Host *host, FileChooserResult result) {
    const PathAction action = host->path_action;
    Report report = {0};
    if (result == CHOOSER_CHOSEN && !action.run(action.context, host->chooser.path.data, &report)) {
        write_window_message(&report.error, &host->chooser.problem);
    } else if (result != CHOOSER_WAITING) {
        host_close_dialog(host);
    }
}

static void layout(void *context) {
    Host *host = context;
    handle_result(host, file_chooser_layout(&host->ui, &host->chooser, (FileChooserOptions){0}));
}

static bool handle_key(void *context, const Event *event) {
    Host *host = context;
    handle_result(host, file_chooser_handle_key(&host->chooser, event, host->window));
    return command_of_key(event) != COMMAND_QUIT;
}

void path_dialog_open(Host *host, const FileChooserPurpose *purpose, Str name, PathAction action) {
    host->path_action = action;
    file_chooser_open(&host->chooser, purpose, name);
    host_open_dialog(host, (Dialog){layout, handle_key, .context = host});
}
