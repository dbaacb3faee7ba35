#include "base/places.h"

#include <stdlib.h>

void place_file(UserFolder folder, const char *name, Buffer *path) {
    const Str chosen = str(getenv(folder == FOLDER_CONFIG ? "XDG_CONFIG_HOME" : "XDG_STATE_HOME"));
    const bool is_chosen = str_starts(chosen, "/"); // a relative one is to be ignored
    buffer_set(path, is_chosen ? chosen : str(getenv("HOME")));
    buffer_add(path, str(is_chosen ? "" : folder == FOLDER_CONFIG ? "/.config" : "/.local/state"));
    buffer_printf(path, "/cubehex/%s", name);
}
