#include "export/sheet/sheet.h"

#include <stdio.h>

#include "base/unicode.h"
#include "cube/mask.h"
#include "export/sheet/names.h"
#include "play/files.h"

Str sheet_title(const Sheet *sheet) {
    Str title = str("");
    for (size_t column = 0; sheet->columns.has_title && title.length == 0; column++) {
        title = table_cell(&sheet->table, 0, column);
    }
    return title;
}

Str sheet_cell(const Sheet *sheet, const SheetEntry *entry, Role role) {
    return table_cell(&sheet->table, role == ROLE_GROUP ? entry->group_row : entry->row,
                      sheet->columns.of[role]);
}

static bool read_document(const Sheet *sheet, const SheetEntry *entry, Document *document,
                          Report *report) {
    *document = (Document){0};
    document_copy(document, sheet->blank);
    const bool is_read = document_read_text(document, sheet_cell(sheet, entry, ROLE_MOVES), report);
    document->is_case = document->rules->rewind != NULL;
    return is_read;
}

Document sheet_document(const Sheet *sheet, const SheetEntry *entry) {
    Document document;
    read_document(sheet, entry, &document, NULL);
    return document;
}

static bool check_shape(const Sheet *sheet, const SheetEntry *entry, Report *report) {
    const Table *table = &sheet->table;
    for (size_t column = sheet->columns.count; column < table->rows.items[entry->row].cell_count;
         column++) {
        if (table_cell(table, entry->row, column).length > 0) {
            return FAIL(report, STATUS_BAD_INPUT,
                        "this row has more cells than the header; put quotation marks round a cell "
                        "that holds a comma or a semicolon");
        }
    }
    return sheet_cell(sheet, entry, ROLE_MOVES).length > 0 ||
           FAIL(report, STATUS_BAD_INPUT, "the row \"%.*s\" has no moves; add them, or remove it",
                STR_BRIEF(sheet_cell(sheet, entry, ROLE_NAME)));
}

static bool check_entry(const Sheet *sheet, const SheetEntry *entry, Report *report) {
    Document document = {0};
    State *end = NULL;
    Mask mask;
    const bool is_sound =
        check_shape(sheet, entry, report) && read_document(sheet, entry, &document, report) &&
        (end = document_state(&document, ALL_MOVES, report)) &&
        (!document.is_case ||
         mask_read(sheet_cell(sheet, entry, ROLE_MASK), document.options.size, &mask, report));
    free(end);
    document_free(&document);
    return is_sound;
}

// Where the text of a row's moves begins, past any spaces and quotation mark.
static Place place_of_moves(const Sheet *sheet, const SheetEntry *entry) {
    const TableRow *row = &sheet->table.rows.items[entry->row];
    const size_t start = table_cell_start(&sheet->table, entry->row, sheet->columns.of[ROLE_MOVES]);
    Place place = {.line = row->line, .column = 1};
    for (size_t offset = row->start; offset < sheet->text.length;) {
        const bool is_in_cell = offset >= start;
        const Codepoint character = utf8_next(sheet->text, &offset);
        if (is_in_cell && character != '"' && !unicode_is_blank(character)) {
            break;
        }
        const bool ends_line =
            character == '\n' ||
            (character == '\r' && !str_starts(str_from(sheet->text, offset), "\n"));
        place.line += ends_line;
        place.column = ends_line ? 1 : place.column + 1;
    }
    return place;
}

// A message about the moves gets its place in the whole text, and any other the start of the row.
static void place_in_text(const Sheet *sheet, const SheetEntry *entry, Place *place) {
    if (place->line == 0) {
        *place = (Place){.line = sheet->table.rows.items[entry->row].line, .column = 1};
        return;
    }
    const Place moves = place_of_moves(sheet, entry);
    place->column += place->line == 1 ? moves.column - 1 : 0;
    place->line += moves.line - 1;
}

static bool admit(const Sheet *sheet, const SheetEntry *entry, RowListener listener) {
    Report report = {0};
    const bool is_sound = check_entry(sheet, entry, &report);
    report.status = is_sound ? STATUS_OK : STATUS_BAD_INPUT;
    for (size_t i = 0; i < report.notice_count; i++) {
        place_in_text(sheet, entry, &report.notices[i].place);
    }
    if (!is_sound) {
        place_in_text(sheet, entry, &report.error.place);
    }
    listener(&report);
    return is_sound;
}

// Merged cells are saved with their text in the first row only, so no two neighbours have any
// alike.
static bool has_merged_groups(const Sheet *sheet) {
    const size_t column = sheet->columns.of[ROLE_GROUP];
    for (size_t row = sheet->columns.first_row + 1; row < sheet->table.rows.count; row++) {
        const Str group = table_cell(&sheet->table, row, column);
        if (group.length > 0 && str_equal(group, table_cell(&sheet->table, row - 1, column))) {
            return false;
        }
    }
    return true;
}

static size_t order_of_group(json_t *groups, Str group) {
    if (!json_object_getn(groups, group.data, group.length)) {
        json_object_setn_new_nocheck(groups, group.data, group.length,
                                     json_integer((json_int_t)json_object_size(groups)));
    }
    return (size_t)json_integer_value(json_object_getn(groups, group.data, group.length));
}

static int compare_entries(const void *left, const void *right) {
    const SheetEntry *a = left;
    const SheetEntry *b = right;
    return a->group_order != b->group_order ? (a->group_order > b->group_order ? 1 : -1)
                                            : (a->row > b->row) - (a->row < b->row);
}

// Tables that were pasted one under another repeat their header.
static bool repeats_header(const Sheet *sheet, size_t row) {
    const Columns *columns = &sheet->columns;
    bool is_same = columns->count != NO_COLUMN;
    for (size_t column = 0; is_same && column < columns->count; column++) {
        is_same = str_equal(table_cell(&sheet->table, row, column),
                            table_cell(&sheet->table, columns->first_row - 1, column));
    }
    return is_same;
}

static void read_entries(Sheet *sheet, RowListener listener) {
    json_t *names = json_object();
    json_t *groups = json_pack("{si}", "", 0); // rows without a group stand above every heading
    const bool inherits_groups = has_merged_groups(sheet);
    SheetEntry entry = {.group_row = sheet->columns.first_row};
    for (entry.row = entry.group_row; entry.row < sheet->table.rows.count; entry.row++) {
        if (repeats_header(sheet, entry.row)) {
            continue;
        }
        const bool has_group =
            table_cell(&sheet->table, entry.row, sheet->columns.of[ROLE_GROUP]).length > 0;
        entry.group_row = has_group || !inherits_groups ? entry.row : entry.group_row;
        if (has_group && inherits_groups && table_filled_count(&sheet->table, entry.row) == 1) {
            continue;
        }
        if (!admit(sheet, &entry, listener)) {
            sheet->bad_count++;
            continue;
        }
        char number[24];
        snprintf(number, sizeof number, "%zu", entry.row - sheet->columns.first_row + 1);
        entry.group_order = order_of_group(groups, sheet_cell(sheet, &entry, ROLE_GROUP));
        ARRAY_PUSH(&sheet->entries, entry);
        name_for_file(sheet_cell(sheet, &entry, ROLE_NAME), str(number), names,
                      &ARRAY_LAST(&sheet->entries).file);
    }
    json_decref(groups);
    json_decref(names);
}

bool sheet_read(Str text, const Document *blank, Str column, RowListener listener, Sheet *sheet,
                Report *report) {
    *sheet = (Sheet){.text = text, .blank = blank};
    if (!columns_find(text, blank, column, &sheet->columns, report)) {
        return false;
    }
    sheet->table = table_split(text, sheet->columns.dialect);
    if (sheet->table.rows.count > MOST_ROWS) {
        return FAIL(report, STATUS_BAD_INPUT,
                    "the table is past the limit of 100,000 rows; split it");
    }
    read_entries(sheet, listener);
    if (sheet->entries.count == 0) {
        return FAIL(report, STATUS_BAD_INPUT, "the table has no row that can be drawn");
    }
    qsort(sheet->entries.items, sheet->entries.count, sizeof(SheetEntry), compare_entries);
    return true;
}

void sheet_free(Sheet *sheet) {
    for (size_t i = 0; i < sheet->entries.count; i++) {
        buffer_free(&sheet->entries.items[i].file);
    }
    ARRAY_FREE(&sheet->entries);
    table_free(&sheet->table);
}
