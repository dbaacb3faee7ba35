#include "sheet/read_grid.h"

#include <ctype.h>

#include "sheet/titles.h"

enum { MAX_STICKER_LETTERS = 3 };

// A sticker's name parses as moves, also with its letter, as in "B (UR)". But it has no prime.
static bool is_algorithm(const SheetContext *context, Str cell) {
    const bool is_slash_pair = // "U/M", but not "UF/UB"
        cell.length == 3 && cell.data[1] == '/' && cell_has_some_moves(context, cell);
    const bool has_signs = is_slash_pair || cell_has_prime(cell) || str_contains(cell, "2") ||
                           str_contains(cell, ",") || cell_word_count(cell) > 2;
    return has_signs && cell_is_mostly_moves(context, cell) &&
           (cell_word_count(cell) > 1 || cell_score(context, cell) == SCORE_CERTAIN);
}

// A row of one cell is a title, whatever it says.
static bool has_algorithm(const SheetContext *context, const Table *table, size_t row) {
    if (table_filled_count(table, row) == 1) {
        return false;
    }
    for (size_t column = 0; column < table->rows.items[row].cell_count; column++) {
        if (is_algorithm(context, table_text(table, row, column))) {
            return true;
        }
    }
    return false;
}

// Whether it begins as "UFR", "UFr" and "A (UB)" do.
static bool is_sticker(Str name) {
    size_t length = 0;
    size_t capitals = 0;
    while (length < name.length && isalnum((uint8_t)name.data[length])) {
        capitals += isupper((uint8_t)name.data[length++]) != 0;
    }
    return length > 0 && length <= MAX_STICKER_LETTERS && isalpha((uint8_t)name.data[0]) &&
           capitals + 1 >= length;
}

static Str column_title(const Grid *grid, size_t column) {
    return str_brief(table_text(grid->table, grid->header, column));
}

static Str row_title(const Grid *grid, size_t row) {
    return str_brief(table_text(grid->table, row, grid->name_column));
}

static bool is_in_header(const Grid *grid, Str name) {
    bool is_found = false;
    for (size_t column = 0; column < MAX_COLUMNS && name.length > 0; column++) {
        is_found |= str_equal_nocase(column_title(grid, column), name);
    }
    return is_found;
}

// It is the fullest row above the first algorithm.
static bool find_header(const SheetContext *context, Grid *grid) {
    const Table *table = grid->table;
    size_t most = 0;
    for (size_t row = 0;
         row < MIN(table->rows.count, SAMPLE_ROWS) && !has_algorithm(context, table, row); row++) {
        if (table_filled_count(table, row) >= most) {
            most = table_filled_count(table, row);
            grid->header = row;
        }
    }
    return most > 1;
}

// The rows' names are in the fullest column to the left of the first algorithm.
static void find_columns(const SheetContext *context, Grid *grid) {
    const Table *table = grid->table;
    size_t most = 0;
    bool is_left = true;
    for (size_t column = 0; column < MAX_COLUMNS; column++) {
        size_t filled = 0;
        for (size_t row = grid->header + 1; row < MIN(table->rows.count, SAMPLE_ROWS); row++) {
            const Str cell = table_text(table, row, column);
            filled += cell.length > 0;
            grid->has_moves[column] = grid->has_moves[column] || is_algorithm(context, cell);
        }
        is_left &= !grid->has_moves[column];
        if (is_left && filled > most) {
            most = filled;
            grid->name_column = column;
        }
    }
}

// Its rows have the names of its columns, or those are all stickers. "Case, Main, OH" is no grid.
bool grid_find(const SheetContext *context, const Table *table, Grid *grid) {
    *grid = (Grid){table, .name_column = MAX_COLUMNS};
    if (!context->document->rules->twisty || !find_header(context, grid)) {
        return false;
    }
    find_columns(context, grid);
    if (grid->name_column == MAX_COLUMNS) {
        return false;
    }
    size_t columns = 0;
    size_t stickers = 0;
    for (size_t column = 0; column < MAX_COLUMNS; column++) {
        const Str title = column_title(grid, column);
        if (grid->has_moves[column] && title_role(title) == COLUMN_MOVES) {
            return false;
        }
        columns += grid->has_moves[column] && title.length > 0;
        stickers += grid->has_moves[column] && is_sticker(title);
    }
    size_t shared = 0;
    const Str corner = column_title(grid, grid->name_column);
    for (size_t row = grid->header + 1; row < MIN(table->rows.count, SAMPLE_ROWS); row++) {
        const Str name = row_title(grid, row);
        shared += !str_equal(name, corner) && is_in_header(grid, name);
    }
    return (columns > 0 && shared > 1) ||
           (stickers >= (corner.length > 0 ? 3 : 2) && 4 * stickers >= 3 * columns);
}

// With one column chosen, the row alone names a case.
static void read_cell(Sheet *sheet, const Grid *grid, size_t row, size_t column, Str group) {
    const SheetContext *context = &sheet->context;
    const Cell cell = table_cell(grid->table, row, column);
    const Str title = column_title(grid, column);
    const Str name = row_title(grid, row);
    const bool is_chosen = context->column.length > 0;
    if (cell.text.length == 0 || column == grid->name_column || str_equal(cell.text, name) ||
        (is_chosen && !column_is_requested(context, title, column))) {
        return;
    }
    const bool is_case =
        grid->has_moves[column] && title.length > 0 &&
        (is_algorithm(context, cell.text) || cell_score(context, cell.text) == SCORE_CERTAIN ||
         (cell_has_prime(cell.text) && cell_move_count(context, cell.text, 2) > 1));
    if (!is_case) {
        tally_add(&sheet->passed_over, cell.position.line);
        return;
    }
    Buffer both = {0};
    buffer_printf(&both, "%.*s %.*s", (int)name.length, name.data, (int)title.length, title.data);
    CaseDraft draft = {cell.position.line, is_chosen ? name : str_trim(buffer_str(&both)),
                       .group = group.length > 0 || is_chosen ? group : name};
    draft_add(&draft, cell, str(""));
    sheet_add(sheet, &draft);
    buffer_free(&both);
}

// Another grid may follow, such as that of the next buffer.
static bool is_another_header(const SheetContext *context, const Table *table, size_t row) {
    size_t stickers = 0;
    for (size_t column = 0; column < table->rows.items[row].cell_count; column++) {
        const Str cell = table_text(table, row, column);
        stickers += is_sticker(cell) &&
                    (column == 0 || !str_equal(cell, table_text(table, row, column - 1))) &&
                    word_rank(cell, "n/a na x") == 0;
    }
    return stickers > 1 && stickers + 1 >= table_filled_count(table, row) &&
           !has_algorithm(context, table, row);
}

static void read_commas_as_commutators(Document *document) {
    const Rules *rules = document->rules;
    const OptionInfo *commas = rules_find_option(rules, str("commas"));
    if (commas && document->options.values[commas - rules->options] == 0) {
        rules_set_option(rules, str("commas"), str("commutator"), &document->options, NULL);
    }
}

// The filled cells under the header, in the columns that are read.
static size_t count_cells(const SheetContext *context, const Grid *grid) {
    size_t count = 0;
    for (size_t column = 0; column < MAX_COLUMNS; column++) {
        const bool is_read = grid->has_moves[column] && column != grid->name_column &&
                             (context->column.length == 0 ||
                              column_is_requested(context, column_title(grid, column), column));
        for (size_t row = grid->header + 1; is_read && row < grid->table->rows.count; row++) {
            count += table_text(grid->table, row, column).length > 0;
        }
    }
    return count;
}

void read_grid(Sheet *sheet, const Grid *grid, Str group) {
    // Past the limit, the cells are only counted as bad, and `sheet_read` then refuses the table.
    const size_t cell_count = count_cells(&sheet->context, grid);
    if (cell_count > MAX_ROWS) {
        sheet->bad_count += cell_count;
        return;
    }
    const Table *table = grid->table;
    Grid current = *grid;
    const Options options = sheet->document.options;
    sheet_notify_dropped_columns(sheet, table);
    read_commas_as_commutators(&sheet->document);
    for (size_t row = 0; row < table->rows.count; row++) {
        const Str first = table_text(table, row, table_first_filled(table, row));
        if (row == 0 && row < grid->header && sheet->title.length == 0) {
            buffer_set(&sheet->title, first);
        } else if (row < grid->header) {
            tally_add(&sheet->passed_over, table->rows.items[row].line);
        } else if (row == grid->header || is_another_header(&sheet->context, table, row)) {
            current.header = row;
        } else {
            for (size_t column = 0; column < table->rows.items[row].cell_count; column++) {
                read_cell(sheet, &current, row, column, group);
            }
        }
    }
    sheet->document.options = options;
}
