#include "window/tabs.h"

#include "base/unicode.h"
#include "os/paths.h"

Tab *tabs_find(const Tabs *tabs, const Document *document) {
    Tab *tab = tabs->items;
    while (tab + 1 < tabs->items + tabs->count && !tab_can_hold(tab, document)) {
        tab++;
    }
    return tab;
}

Tab *tabs_find_named(const Tabs *tabs, Str name) {
    for (Tab *tab = tabs->items; tab < tabs->items + tabs->count; tab++) {
        if (str_is(name, tab->name)) {
            return tab;
        }
    }
    return NULL;
}

Tab *tabs_in_bar(const Tabs *tabs, size_t place) {
    Tab *found = tabs->twisty;
    for (Tab *tab = tabs->items; place > 0 && tab < tabs->items + tabs->count; tab++) {
        if (!tab->panel->twisty && tab != tabs->twisty) {
            found = tab;
            place--;
        }
    }
    return place == 0 ? found : NULL;
}

size_t tabs_bar_count(const Tabs *tabs) {
    size_t count = 0;
    while (tabs_in_bar(tabs, count)) {
        count++;
    }
    return count;
}

size_t tabs_shown_place(const Tabs *tabs) {
    size_t place = 0;
    while (tabs_in_bar(tabs, place) != tabs->shown) {
        place++;
    }
    return place;
}

// A file's name may hold anything, and a title only printable text.
static void write_file_name(const char *path, Buffer *out) {
    const Str name = str(path_name(path));
    const bool is_text = utf8_is_valid(name);
    for (size_t i = 0; i < name.length; i++) {
        const uint8_t byte = (uint8_t)name.data[i];
        const bool is_printable = byte >= ' ' && byte != 0x7F && (is_text || byte < 0x80);
        buffer_add_char(out, (char)(is_printable ? byte : '?'));
    }
}

void tabs_update_title(Tabs *tabs) {
    const Tab *tab = tabs->shown;
    Buffer title = {0};
    if (tab->path.length > 0) {
        write_file_name(tab->path.data, &title);
        buffer_add(&title, str(" - "));
    }
    buffer_printf(&title, "%s - cubehex", tab->title);
    if (!str_equal(buffer_str(&title), buffer_str(&tabs->title))) {
        window_set_title(tab->host->window, title.data);
        buffer_take(&tabs->title, &title);
    }
    buffer_free(&title);
}

void tabs_show(Tabs *tabs, Tab *tab) {
    if (tab == tabs->shown) {
        return;
    }
    Host *host = tab->host;
    if (tabs->shown) {
        tabs->shown->had_open_sheet = host->sheet.is_open;
        // The twisty puzzles share whether the sheet is open. Each board remembers its own.
        const bool stays_twisty = tabs->shown->panel->twisty && tab->panel->twisty;
        host->sheet.is_open = stays_twisty ? host->sheet.is_open : tab->had_open_sheet;
    }
    tabs->shown = tab;
    tabs->twisty = tab->panel->twisty ? tab : tabs->twisty;
    host_clear_status(host);
    host->viewport.scene.parts.count = 0; // so that nothing of the other puzzle can be picked
    host->viewport.drag = (Drag){0};
    host->ui.active = 0;
    tab->overlay.hovered = NO_PICK;
    tabs_update_title(tabs);
}
