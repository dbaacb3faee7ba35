#include "window/twisty/cases/case_tables.h"

#include <string.h>

#include "base/hash.h"
#include "os/environment.h"
#include "os/input.h"
#include "os/output.h"
#include "os/paths.h"
#include "sheet/sheet.h"
#include "window/twisty/settings/puzzle_setting.h"
#include "window/twisty/size_option.h"

enum { LISTED_MESSAGES = 5 };

static const char SETTING[] = "tables";

static bool has_sizes(const Tab *tab) {
    return size_option(tab) < MAX_OPTIONS;
}

static int size_in(const Tab *tab, const Options *options) {
    return has_sizes(tab) ? options->values[size_option(tab)] : 0;
}

static const Options *own_options(Tab *tab) {
    return tab->sample.is_shown ? &tab->sample.game.options : &tab->game.committed.options;
}

// A table keeps the size that it was opened for. On a puzzle of one size, it is read as the user's
// own moves are.
static Options options_for(Tab *tab, int size) {
    if (!has_sizes(tab)) {
        return *own_options(tab);
    }
    Options options = {0};
    options.values[size_option(tab)] = size;
    options_resolve(tab->rules, &options, NULL);
    return options;
}

static CaseTable *create(const char *name, const char *path, Options options) {
    CaseTable *table = allocate(1, sizeof *table);
    table->options = options;
    buffer_set(&table->name, str(name));
    buffer_set(&table->path, str(path));
    return table;
}

static void forget_contents(CaseTable *table) {
    for (size_t i = 0; table->sheet && i < table->sheet->cases.count; i++) {
        free(table->starts[i]);
    }
    free(table->starts);
    free(table->name_widths);
    sheet_free(&table->own_sheet);
    buffer_free(&table->errors);
    buffer_free(&table->notices);
    *table = (CaseTable){table->name, table->path, .options = table->options};
}

void case_table_free(CaseTable *table) {
    forget_contents(table);
    buffer_free(&table->name);
    buffer_free(&table->path);
    free(table);
}

static void append(CaseTables *tables, CaseTable *table) {
    ARRAY_PUSH(tables, table); // NOLINT(bugprone-sizeof-expression): its items are pointers
}

void case_tables_load(Tab *tab, CaseTables *tables) {
    for (size_t set = 0; set < case_hooks(tab)->set_count; set++) {
        CaseTable *table = create(case_hooks(tab)->set_title(set), "", (Options){0});
        table->is_built_in = true;
        table->set = set;
        append(tables, table);
    }
    const OptionInfo *sizes = has_sizes(tab) ? &tab->rules->options[size_option(tab)] : NULL;
    const Options usual = options_for(tab, 0);
    const SettingKey key = puzzle_setting(tab, SETTING);
    json_t *remembered = settings_object(&tab->host->settings, key.text);
    const char *name = NULL;
    json_t *entry = NULL;
    json_object_foreach(remembered, name, entry) {
        const char *path = "";
        int size = size_in(tab, &usual);
        if (json_unpack(entry, "{ss s?i}", "path", &path, "size", &size) == 0 &&
            (!sizes || (size >= sizes->low && size <= sizes->high)) && path_name(name) == name) {
            append(tables, create(name, path, options_for(tab, size)));
        } else {
            settings_warn(
                &tab->host->settings, key.text,
                "give each file's name an object with its \"path\", and a cube's \"size\"");
        }
    }
}

void case_tables_free(CaseTables *tables) {
    for (size_t i = 0; i < tables->count; i++) {
        case_table_free(tables->items[i]);
    }
    ARRAY_FREE(tables);
}

static Buffer path_of_copy(const Tab *tab, const CaseTable *table) {
    Buffer path = {0};
    user_file_path(FOLDER_STATE, puzzle_setting(tab, "table-").text, &path);
    buffer_add(&path, buffer_str(&table->name));
    return path;
}

static void add_message(const Message *message, size_t *count, Buffer *lines) {
    if ((*count)++ >= LISTED_MESSAGES) {
        return;
    }
    if (message->place.line > 0) {
        buffer_printf(lines, "Line %zu: ", message->place.line);
    }
    Buffer sentence = {0};
    write_window_message(message, &sentence);
    buffer_printf(lines, "%s\n", sentence.data);
    buffer_free(&sentence);
}

static void note_report(void *context, const Report *report) {
    CaseTable *table = context;
    for (size_t i = 0; i < report->notice_count; i++) {
        // A table that names its puzzle is read for that one, whichever is shown.
        Message notice = report->notices[i];
        if (notice.remedy.kind == REMEDY_CHOOSE_PUZZLE && !notice.remedy.choice) {
            notice.remedy = (Remedy){0};
        }
        add_message(&notice, &table->notice_count, &table->notices);
    }
    if (report->status != STATUS_OK) {
        add_message(&report->error, &table->error_count, &table->errors);
    }
}

static void use_sheet(CaseTable *table, const Sheet *sheet) {
    table->sheet = sheet;
    table->starts = allocate(sheet->cases.count, sizeof(State *));
}

static bool read_file(const Tab *tab, CaseTable *table, const char *path, Report *report) {
    const Document start = document_create(tab->rules, &table->options);
    const SheetContext context = {tab->game.puzzles, &start, case_hooks(tab)->example, note_report,
                                  .listener_context = table};
    Buffer text = {0};
    table->is_read = true;
    if (input_read(path, &text, report) &&
        sheet_read(buffer_str(&text), &context, &table->own_sheet, report)) {
        use_sheet(table, &table->own_sheet);
    }
    table->text_hash = hash_add(EMPTY_HASH, buffer_str(&text));
    buffer_free(&text);
    return table->sheet != NULL;
}

static bool read_built_in(const Tab *tab, CaseTable *table) {
    if (table->is_read) {
        return false;
    }
    table->is_read = true;
    use_sheet(table, case_hooks(tab)->set_sheet(table->set));
    return true;
}

bool case_table_read(Tab *tab, CaseTable *table) {
    if (table->is_built_in) {
        return read_built_in(tab, table);
    }
    const Options options = options_for(tab, size_in(tab, &table->options));
    if (table->is_read && options_equal(&options, &table->options)) {
        return false;
    }
    forget_contents(table);
    table->options = options;
    Buffer copy = path_of_copy(tab, table);
    const bool has_file = path_kind(table->path.data) == PATH_FILE;
    Report report = {0};
    read_file(tab, table, has_file ? table->path.data : copy.data, &report);
    note_report(table, &report);
    buffer_free(&copy);
    return true;
}

void case_table_check_file(CaseTable *table) {
    Buffer text = {0};
    if (!table->is_built_in && path_kind(table->path.data) == PATH_FILE &&
        input_read(table->path.data, &text, NULL)) {
        table->is_read &= table->text_hash == hash_add(EMPTY_HASH, buffer_str(&text));
    }
    buffer_free(&text);
}

const State *case_table_start(const Tab *tab, CaseTable *table, size_t index) {
    if (!table->starts[index]) {
        Document document = sheet_document(table->sheet, &table->sheet->cases.items[index]);
        table->starts[index] =
            tab_can_hold(tab, &document) ? document_start(&document, NULL) : NULL;
        document_free(&document);
    }
    return table->starts[index];
}

CaseTable *case_table_open(Tab *tab, const char *path, Report *report) {
    CaseTable *table =
        create(path_name(path), path, options_for(tab, size_in(tab, own_options(tab))));
    if (read_file(tab, table, path, report)) {
        return table;
    }
    if (table->error_count > 0) {
        Str errors = buffer_str(&table->errors);
        const Str first = str_cut(&errors, "\n");
        report_error(report, STATUS_BAD_INPUT, "no row can be drawn. %.*s", (int)first.length - 1,
                     first.data);
    }
    case_table_free(table);
    return NULL;
}

bool case_table_read_first(Tab *tab, const char *path, Document *document) {
    CaseTable *table = case_table_open(tab, path, &(Report){0});
    if (!table) {
        return false;
    }
    *document = sheet_document(table->sheet, &table->sheet->cases.items[0]);
    case_table_free(table);
    return true;
}

// A NULL entry takes the table out.
static void set_entry(Tab *tab, const CaseTable *table, json_t *entry) {
    Settings *settings = &tab->host->settings;
    const SettingKey key = puzzle_setting(tab, SETTING);
    json_t *before = settings_object(settings, key.text);
    json_t *entries = before ? json_copy(before) : json_object();
    if (entry) {
        json_object_set_new(entries, table->name.data, entry);
    } else {
        json_object_del(entries, table->name.data);
    }
    settings_set(settings, key.text, entries);
}

static bool remember(Tab *tab, const CaseTable *table, Report *report) {
    json_t *entry = json_pack("{ss}", "path", table->path.data);
    if (has_sizes(tab)) {
        json_object_set_new(entry, "size", json_integer(size_in(tab, &table->options)));
    }
    Buffer copy = path_of_copy(tab, table);
    Buffer text = {0};
    const bool is_kept = (entry || FAIL(report, STATUS_BAD_INPUT, "its name is not UTF-8")) &&
                         input_read(table->path.data, &text, report) &&
                         path_make_folder(path_folder(copy.data), report) &&
                         output_write(copy.data, buffer_str(&text), report);
    if (is_kept) {
        set_entry(tab, table, entry);
    } else {
        json_decref(entry);
    }
    buffer_free(&copy);
    buffer_free(&text);
    return is_kept;
}

size_t case_tables_add(Tab *tab, CaseTables *tables, CaseTable *table, Report *report) {
    if (!remember(tab, table, report)) {
        const Message cause = report->error;
        report_error(report, report->status, "the table is shown, but cannot be remembered: %s",
                     cause.text);
    }
    for (size_t i = case_hooks(tab)->set_count; i < tables->count; i++) {
        if (str_equal(buffer_str(&tables->items[i]->name), buffer_str(&table->name))) {
            case_table_free(tables->items[i]);
            tables->items[i] = table;
            return i;
        }
    }
    append(tables, table);
    return tables->count - 1;
}

void case_tables_remove(Tab *tab, CaseTables *tables, size_t index) {
    CaseTable *table = tables->items[index];
    Buffer copy = path_of_copy(tab, table);
    file_remove(copy.data);
    buffer_free(&copy);
    set_entry(tab, table, NULL);
    case_table_free(table);
    memmove(tables->items + index, tables->items + index + 1,
            (--tables->count - index) * sizeof(CaseTable *));
}
