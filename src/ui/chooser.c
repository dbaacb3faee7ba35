#include "ui/chooser.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    WIDTH = 600,
    HEIGHT = 520,
    ITEM_HEIGHT = 28,
    PADDING = 3 * GRID,
    BUTTON_WIDTH = 12 * GRID,
    NAME_FONT = 14
};

static void clear_items(Chooser *chooser) {
    for (size_t i = 0; i < chooser->items.count; i++) {
        buffer_free(&chooser->items.items[i].name);
    }
    ARRAY_FREE(&chooser->items);
}

static bool has_listed_extension(const Chooser *chooser, Str name) {
    for (const char *const *extension = chooser->purpose->extensions; *extension; extension++) {
        if (str_ends(name, *extension)) {
            return true;
        }
    }
    return false;
}

static int compare_items(const void *left, const void *right) {
    const ChooserItem *a = left;
    const ChooserItem *b = right;
    return a->is_folder != b->is_folder ? (int)b->is_folder - (int)a->is_folder
                                        : strcasecmp(a->name.data, b->name.data);
}

static void list_folder(Chooser *chooser, DIR *folder) {
    clear_items(chooser);
    for (const struct dirent *entry = NULL; (entry = readdir(folder));) {
        struct stat info;
        const Str name = str(entry->d_name);
        const bool is_hidden = str_starts(name, ".") && !str_is(name, "..");
        ChooserItem item = {.is_folder = fstatat(dirfd(folder), entry->d_name, &info, 0) == 0 &&
                                         S_ISDIR(info.st_mode)};
        if (!is_hidden && (item.is_folder || has_listed_extension(chooser, name))) {
            buffer_add(&item.name, name);
            ARRAY_PUSH(&chooser->items, item);
        }
    }
    if (chooser->items.count > 0) {
        qsort(chooser->items.items, chooser->items.count, sizeof(ChooserItem), compare_items);
    }
    chooser->selected = 0;
    chooser->scroll = (Scroll){0};
}

static void enter_folder(Chooser *chooser, const char *path) {
    char *whole = realpath(path, NULL);
    DIR *folder = whole ? opendir(whole) : NULL;
    if (folder) {
        list_folder(chooser, folder);
        buffer_set(&chooser->folder, str(whole));
        closedir(folder);
    } else {
        buffer_printf(&chooser->problem, "Cannot open that folder: %s.", strerror(errno));
    }
    free(whole);
}

static void forget_problem(Chooser *chooser) {
    buffer_free(&chooser->problem);
    buffer_free(&chooser->confirmed);
}

// The name is selected, ready to be typed over.
static void set_name(Chooser *chooser, Str name) {
    editor_reset(&chooser->name.editor, name);
    editor_select(&chooser->name.editor, span_of(0, name.length));
}

void chooser_open(Chooser *chooser, const ChooserPurpose *purpose, Str name) {
    chooser->purpose = purpose;
    forget_problem(chooser);
    set_name(chooser, name);
    enter_folder(chooser, chooser->folder.length > 0 ? chooser->folder.data : ".");
}

void chooser_free(Chooser *chooser) {
    clear_items(chooser);
    field_free(&chooser->name);
    buffer_free(&chooser->folder);
    forget_problem(chooser);
    buffer_free(&chooser->path);
}

static void resolve(Chooser *chooser, Str name) {
    Buffer *path = &chooser->path;
    const bool is_from_home = str_is(name, "~") || str_starts(name, "~/");
    buffer_set(path, is_from_home ? str(getenv("HOME")) : str(""));
    if (!is_from_home && !str_starts(name, "/")) {
        buffer_printf(path, "%s/", chooser->folder.length > 1 ? chooser->folder.data : "");
    }
    buffer_add(path, str_from(name, is_from_home ? 1 : 0));
}

// As in "cube.jpg", but not in "v1.2" or "sune.mirrored".
static bool looks_like_extension(const char *dot) {
    enum { LONGEST = 4 };
    size_t length = 0;
    while (isalnum((uint8_t)dot[1 + length])) {
        length++;
    }
    return isalpha((uint8_t)dot[1]) && length <= LONGEST && dot[1 + length] == '\0';
}

static bool settle_extension(Chooser *chooser) {
    const char *const *extensions = chooser->purpose->extensions;
    if (has_listed_extension(chooser, buffer_str(&chooser->path))) {
        return true;
    }
    const char *dot = strrchr(chooser->path.data, '.');
    if (!dot || !looks_like_extension(dot)) {
        buffer_add(&chooser->path, str(extensions[0]));
        return true;
    }
    buffer_printf(&chooser->problem, "Cannot write %s files. End the name in ", dot);
    for (size_t i = 0; extensions[i]; i++) {
        buffer_printf(&chooser->problem, "%s%s", extensions[i],
                      !extensions[i + 1]  ? "."
                      : extensions[i + 2] ? ", "
                                          : " or ");
    }
    return false;
}

static bool check_writable(Chooser *chooser, const char *folder) {
    if (access(chooser->path.data, W_OK) == 0 || access(folder, W_OK | X_OK) == 0) {
        return true;
    }
    buffer_printf(&chooser->problem, "Cannot write in %s: %s. Choose another folder.", folder,
                  errno == ENOENT ? "there is no such folder" : strerror(errno));
    return false;
}

// A file that exists is replaced only when it is chosen a second time.
static bool confirm_replacing(Chooser *chooser) {
    const Str path = buffer_str(&chooser->path);
    if (access(path.data, F_OK) != 0 || str_equal(path, buffer_str(&chooser->confirmed))) {
        return true;
    }
    buffer_set(&chooser->confirmed, path);
    buffer_add(&chooser->problem,
               str("A file of that name exists. Replace it, or choose another name."));
    return false;
}

static ChooserAnswer accept_name(Chooser *chooser, Str name) {
    buffer_free(&chooser->problem);
    if (name.length == 0) {
        buffer_add(&chooser->problem,
                   str(chooser->purpose->is_saving ? "Type a name for the file."
                                                   : "Choose a file, or type its name."));
        return CHOOSER_WAITING;
    }
    resolve(chooser, name);
    Buffer *path = &chooser->path;
    struct stat info;
    if (stat(path->data, &info) == 0 && S_ISDIR(info.st_mode)) {
        if (!chooser->purpose->is_saving || str_equal(name, str_trim(field_text(&chooser->name)))) {
            set_name(chooser, str(""));
        }
        enter_folder(chooser, path->data);
        return CHOOSER_WAITING;
    }
    Buffer folder = {0};
    buffer_add(&folder, (Str){path->data, (size_t)(strrchr(path->data, '/') - path->data) + 1});
    const bool is_chosen = !chooser->purpose->is_saving ||
                           (settle_extension(chooser) && check_writable(chooser, folder.data) &&
                            confirm_replacing(chooser));
    if (is_chosen && stat(folder.data, &info) == 0) {
        enter_folder(chooser, folder.data);
    }
    buffer_free(&folder);
    return is_chosen ? CHOOSER_CHOSEN : CHOOSER_WAITING;
}

static ChooserAnswer accept(Chooser *chooser) {
    const ChooserItem *item =
        chooser->selected ? &chooser->items.items[chooser->selected - 1] : NULL;
    return accept_name(chooser,
                       item ? buffer_str(&item->name) : str_trim(field_text(&chooser->name)));
}

static void select_item(Chooser *chooser, size_t selected) {
    chooser->selected = selected;
    const ChooserItem *item = &chooser->items.items[selected - 1];
    if (!item->is_folder && !str_equal(buffer_str(&item->name), field_text(&chooser->name))) {
        set_name(chooser, buffer_str(&item->name));
        forget_problem(chooser);
    }
}

ChooserAnswer chooser_take_key(Chooser *chooser, const Event *event, Window *window) {
    if ((event->key == KEY_UP || event->key == KEY_DOWN) && chooser->items.count > 0) {
        const size_t next =
            event->key == KEY_DOWN ? chooser->selected + 1 : MAX(chooser->selected, 1) - 1;
        select_item(chooser, CLAMP(next, 1, chooser->items.count));
        chooser->scroll.offset = ((float)chooser->selected - 4) * ITEM_HEIGHT;
        return CHOOSER_WAITING;
    }
    const FieldAnswer answer = field_event(&chooser->name, event, false, window);
    if (answer == FIELD_EDITED) {
        chooser->selected = 0;
        forget_problem(chooser);
    }
    return answer == FIELD_COMMIT   ? accept(chooser)
           : answer == FIELD_CANCEL ? CHOOSER_CANCELLED
                                    : CHOOSER_WAITING;
}

// Returns whether an item was opened: a folder by one click, and a file by two.
static bool compose_list(Ui *ui, Chooser *chooser, Rect view) {
    ui_fill(ui, view, ui->theme->sunken, CORNER);
    Rect column = ui_scroll_begin(ui, &chooser->scroll, rect_inset(view, 0, 4), 4);
    bool is_opened = false;
    for (size_t i = 0; i < chooser->items.count; i++) {
        const ChooserItem *item = &chooser->items.items[i];
        Rect row = cut_top(&column, ITEM_HEIGHT);
        if (rect_intersect(row, view).height == 0) {
            continue;
        }
        cut_right(&row, GRID);
        const Touch touch = ui_touch(ui, row);
        if (touch.is_clicked) {
            is_opened = item->is_folder ? ui->click_count == 1
                                        : ui->click_count > 1 && chooser->selected == i + 1;
            select_item(chooser, i + 1);
        }
        const Color fill =
            chooser->selected == i + 1 ? color_fade(ui->theme->accent, 0.25F) : ui->theme->raised;
        ui_fill(ui, row, chooser->selected == i + 1 || touch.is_hovered ? fill : (Color){0}, 5);
        ui_icon(ui, item->is_folder ? ICON_OPEN : ICON_NONE,
                rect_center(cut_left(&row, CONTROL_HEIGHT)), ui->theme->muted);
        ui_text(ui, row, ui_body(ui),
                str_is(buffer_str(&item->name), "..") ? str("Up one folder")
                                                      : buffer_str(&item->name));
    }
    ui_scroll_end(ui, &chooser->scroll, rect_inset(view, 0, 4), column, 0);
    return is_opened;
}

// The name's extension is the choice, so typing one and clicking one cannot disagree.
static void compose_formats(Ui *ui, Chooser *chooser, Rect row) {
    const char *const *extensions = chooser->purpose->extensions;
    const Str typed = str_trim(field_text(&chooser->name));
    Str stem = typed;
    size_t count = 0;
    size_t chosen = 0;
    for (; extensions[count]; count++) {
        if (str_ends(typed, extensions[count])) {
            chosen = count;
            stem.length = typed.length - strlen(extensions[count]);
        }
    }
    if (ui_choice_row(ui, &row, "Format", extensions, count, &chosen)) {
        Buffer name = {0};
        buffer_printf(&name, "%.*s%s", (int)stem.length, stem.data, extensions[chosen]);
        editor_reset(&chooser->name.editor, buffer_str(&name));
        editor_select(&chooser->name.editor, span_of(0, stem.length));
        forget_problem(chooser);
        chooser->selected = 0;
        buffer_free(&name);
    }
}

ChooserAnswer chooser_compose(Ui *ui, Chooser *chooser, Rect *options) {
    const ChooserPurpose *purpose = chooser->purpose;
    bool is_dismissed = false;
    Rect area = rect_inset(
        ui_dialog(ui, WIDTH, HEIGHT + options->height, purpose->title, &is_dismissed), PADDING, 0);
    ui_text(ui, cut_top(&area, 2 * GRID), ui_muted(ui), buffer_str(&chooser->folder));
    cut_top(&area, GRID);
    cut_bottom(&area, 2 * GRID);
    Rect buttons = cut_bottom(&area, CONTROL_HEIGHT);
    const char *verb = chooser->confirmed.length > 0 ? "Replace" : purpose->verb;
    bool is_accepted = ui_button(ui, cut_right(&buttons, BUTTON_WIDTH),
                                 (Button){.label = verb, .look = BUTTON_PRIMARY});
    cut_right(&buttons, GRID);
    is_dismissed |= ui_button(ui, cut_right(&buttons, BUTTON_WIDTH), (Button){.label = "Cancel"});
    const TextStyle warning = {TYPE_REGULAR, FONT_SMALL, ui->theme->danger, ALIGN_LEFT};
    Rect problem = rect_inset(cut_bottom(&area, ui_paragraph_height(ui, area.width, warning,
                                                                    buffer_str(&chooser->problem)) +
                                                    2 * GRID),
                              0, GRID);
    ui_paragraph(ui, &problem, warning, buffer_str(&chooser->problem));
    *options = cut_bottom(&area, options->height);
    if (purpose->is_saving && purpose->extensions[1]) {
        compose_formats(ui, chooser, cut_bottom(&area, CONTROL_HEIGHT + GRID / 2.0F));
        cut_bottom(&area, GRID);
    }
    ui_field(ui, &chooser->name, cut_bottom(&area, 36),
             (FieldLook){.placeholder = "A name, or a whole path",
                         .font_size = NAME_FONT,
                         .is_focused = true});
    cut_bottom(&area, GRID);
    is_accepted |= compose_list(ui, chooser, area);
    return is_dismissed ? CHOOSER_CANCELLED : is_accepted ? accept(chooser) : CHOOSER_WAITING;
}
