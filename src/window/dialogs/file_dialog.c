#include "window/dialogs/file_dialog.h"

#include <string.h>

#include "game/files.h"
#include "os/paths.h"
#include "window/dialogs/path_dialog.h"

static bool save_path(void *tabs, const char *path, Report *report) {
    Tab *tab = ((Tabs *)tabs)->shown;
    if (!document_save(tab->game.puzzles, game_document(&tab->game), path, report)) {
        return false;
    }
    tab_set_file(tab, path);
    host_say(tab->host, TONE_PLAIN, "Saved %s.", path);
    return true;
}

static bool open_path(void *tabs, const char *path, Report *report) {
    return file_open_game(tabs, path, report);
}

// It offers saved games, and the puzzles' own files: all to open, and those that suit to save.
static void show_chooser(FileDialog *dialog, bool is_saving, Str name) {
    Tab *tab = dialog->tabs->shown;
    size_t count = 0;
    dialog->extensions[count++] = SAVED_GAME_EXTENSION;
    for (size_t i = 0; i < dialog->tabs->count &&
                       count + 2 + TABLE_EXTENSION_COUNT < COUNT_OF(dialog->extensions);
         i++) {
        const GameFormat *format = dialog->tabs->items[i].rules->format;
        if (format && format->extension && (!is_saving || format->can_hold(&tab->game.committed))) {
            dialog->extensions[count++] = format->extension;
        }
    }
    for (size_t i = 0; i < TABLE_EXTENSION_COUNT && !is_saving; i++) {
        dialog->extensions[count++] = TABLE_EXTENSIONS[i];
    }
    dialog->extensions[count++] = is_saving ? NULL : ".txt";
    dialog->extensions[count] = NULL;
    dialog->purpose = (FileChooserPurpose){
        is_saving ? "Save as" : "Open", is_saving ? "Save" : "Open", is_saving, dialog->extensions};
    if (!is_saving && window_pick_file(tab->host->window, dialog->extensions)) {
        return;
    }
    path_dialog_open(tab->host, &dialog->purpose, name,
                     (PathAction){is_saving ? save_path : open_path, dialog->tabs});
}

void file_dialog_open(FileDialog *dialog) {
    show_chooser(dialog, false, str(""));
}

void file_dialog_save_as(FileDialog *dialog) {
    Tab *tab = dialog->tabs->shown;
    if (!bound_field_finish(tab)) {
        return;
    }
    Buffer name = {0};
    if (tab->path.length > 0) {
        buffer_add(&name, str(path_name(tab->path.data)));
    } else {
        rules_write_name(tab->rules, tab_options(tab), &name);
        buffer_add(&name, str(SAVED_GAME_EXTENSION));
    }
    show_chooser(dialog, true, buffer_str(&name));
    buffer_free(&name);
}

// Replaces `name` with the first of "game-2.cubehex", "game-3.cubehex" and so on that is free.
static void write_free_name(const char *path, Buffer *name) {
    const char *extension = strrchr(path, '.');
    Buffer other = {0};
    for (int copy = 2; copy == 2 || path_kind(other.data) != PATH_ABSENT; copy++) {
        buffer_resize(&other, 0);
        buffer_printf(&other, "%.*s-%d%s", (int)(extension - path), path, copy, extension);
    }
    buffer_set(name, str(path_name(other.data)));
    buffer_free(&other);
}

// Enter saves beside the file, so that both versions last.
static void ask_about_changed_file(FileDialog *dialog, const char *path) {
    FileChooser *chooser = &dialog->tabs->shown->host->chooser;
    Buffer name = {0};
    write_free_name(path, &name);
    buffer_set(&chooser->folder.path, path_folder(path));
    show_chooser(dialog, true, buffer_str(&name));
    buffer_free(&name);
    dialog->purpose.title = "The file has changed";
    buffer_printf(&chooser->problem,
                  "Something else has changed %s since it was opened or saved here. Save under a "
                  "new name to keep both, or choose it in the list to replace it.",
                  path_name(path));
}

void file_dialog_save(FileDialog *dialog) {
    Tab *tab = dialog->tabs->shown;
    Report report = {0};
    if (!bound_field_finish(tab)) {
        return;
    }
    if (tab->path.length == 0) {
        file_dialog_save_as(dialog);
    } else if (tab_file_has_changed(tab)) {
        ask_about_changed_file(dialog, tab->path.data);
    } else if (!save_path(dialog->tabs, tab->path.data, &report)) {
        host_report(tab->host, &report);
    }
}
