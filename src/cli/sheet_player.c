#include "cli/sheet_player.h"

#include "base/url.h"
#include "game/address.h"
#include "os/input.h"
#include "os/paths.h"
#include "puzzles/list.h"

bool player_script_read(const char *folder, Buffer *script, Report *report) {
    Buffer path = {0};
    buffer_set(&path, str(folder));
    path_add_name(&path, str("cubehex-player.js"));
    bool is_read = path_kind(path.data) != PATH_FILE || input_read_bytes(path.data, script, report);
    if (is_read && !str_contains(buffer_str(script), "cubehex-player")) {
        is_read = FAIL(report, STATUS_BAD_USAGE,
                       "there is no player at %s; give --player the folder of the browser's "
                       "build, such as build/web after scripts/web",
                       path.data);
    }
    buffer_free(&path);
    return is_read;
}

static void add_given(const NamedValues *given, const char *name, Buffer *out) {
    if (named_value(given, name).length > 0) {
        buffer_printf(out, "&%s=", name);
        url_add_escaped(out, named_value(given, name));
    }
}

void player_query_write(const ViewRequest *request, const Document *document, Buffer *out) {
    static const char *const NAMES[] = {"view", "camera", "speed", "mark", "labels"};
    address_write_query(document, out);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        add_given(&request->values, NAMES[i], out);
    }
    const LookOption *options = puzzle_view_of(document->rules)->options;
    for (const LookOption *option = options; option && option->name; option++) {
        add_given(&request->values, option->name, out);
    }
}
