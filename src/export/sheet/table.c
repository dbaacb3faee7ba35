#include "export/sheet/table.h"

#include <csv.h>

static const char DELIMITERS[] = {
    [DIALECT_TABS] = '\t', [DIALECT_SEMICOLONS] = ';', [DIALECT_COMMAS] = ','};

typedef struct Splitter {
    Table table;
    TableRow row;
    bool is_in_row;
    Str group; // of labelled lines
} Splitter;

static void add_cell(Splitter *splitter, Str text) {
    Table *table = &splitter->table;
    const size_t start = table->text.length;
    buffer_add(&table->text, str_trim(text));
    ARRAY_PUSH(&table->cells, span_of(start, table->text.length));
    splitter->row.cell_count++;
}

static void end_row(Splitter *splitter) {
    Table *table = &splitter->table;
    ARRAY_PUSH(&table->rows, splitter->row);
    if (table_filled_count(table, table->rows.count - 1) == 0) {
        table->rows.count--;
        table->cells.count = splitter->row.first_cell;
    }
    splitter->is_in_row = false;
}

static void on_cell(void *bytes, size_t length, void *splitter) {
    add_cell(splitter, length > 0 ? (Str){bytes, length} : str(""));
}

static void on_row(int ending, void *splitter) {
    (void)ending;
    end_row(splitter);
}

// Takes the line at `*offset`, without its break.
static Str take_line(Str text, size_t *offset) {
    const size_t start = *offset;
    size_t end = start;
    while (end < text.length && text.data[end] != '\n' && text.data[end] != '\r') {
        end++;
    }
    *offset = end + (str_starts(str_from(text, end), "\r\n") ? 2 : 1);
    return str_slice(text, start, end);
}

static void split_label(Splitter *splitter, Str line) {
    Str moves = line;
    const Str name = str_cut(&moves, str_contains(line, ": ") ? ": " : ":");
    const bool is_heading = str_starts(line, "# ") || str_starts(line, "##");
    if (is_heading || (str_ends(line, ":") && name.length + 1 == line.length)) {
        splitter->group = is_heading ? line : name;
        while (str_starts(splitter->group, "#")) {
            splitter->group = str_from(splitter->group, 1);
        }
    } else if (name.length == line.length || str_starts(line, "[") || str_starts(moves, "//")) {
        add_cell(splitter, str(""));
        add_cell(splitter, line);
    } else {
        add_cell(splitter, name);
        add_cell(splitter, moves);
    }
    if (splitter->row.cell_count > 0) {
        add_cell(splitter, splitter->group);
    }
}

static void split_line(Splitter *splitter, struct csv_parser *parser, Str line) {
    const Dialect dialect = splitter->table.dialect;
    if (dialect < DIALECT_LABELS) {
        csv_parse(parser, line.data, line.length, on_cell, on_row, splitter);
        csv_parse(parser, "\n", 1, on_cell, on_row, splitter);
        return;
    }
    line = str_trim(line);
    if (line.length > 0 && !str_starts(line, "//") && dialect == DIALECT_LABELS) {
        split_label(splitter, line);
    } else if (!str_starts(line, "//") && !str_starts(line, "#")) {
        add_cell(splitter, line);
    }
    end_row(splitter);
}

// Returns false if a quotation mark is never closed, and so has swallowed the rest.
static bool split(Str text, bool cells_span_lines, Splitter *splitter) {
    enum { GROWTH_BYTES = 1 << 16 };
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_blk_size(&parser, GROWTH_BYTES);
    if (splitter->table.dialect < DIALECT_LABELS) {
        csv_set_delim(&parser, (unsigned char)DELIMITERS[splitter->table.dialect]);
    }
    uint32_t line = 1;
    for (size_t offset = 0; offset < text.length; line++) {
        if (!splitter->is_in_row) {
            splitter->row =
                (TableRow){line, (uint32_t)offset, (uint32_t)splitter->table.cells.count, 0};
            splitter->is_in_row = true;
        }
        split_line(splitter, &parser, take_line(text, &offset));
        if (splitter->is_in_row && !cells_span_lines) {
            csv_fini(&parser, on_cell, on_row, splitter);
        }
    }
    csv_free(&parser);
    return !splitter->is_in_row;
}

Table table_split(Str text, Dialect dialect) {
    Splitter splitter = {.table.dialect = dialect, .group = str("")};
    if (!split(text, true, &splitter)) {
        table_free(&splitter.table);
        splitter.is_in_row = false;
        split(text, false, &splitter);
    }
    return splitter.table;
}

void table_free(Table *table) {
    buffer_free(&table->text);
    ARRAY_FREE(&table->cells);
    ARRAY_FREE(&table->rows);
}

Str table_cell(const Table *table, size_t row, size_t column) {
    const TableRow *cells = &table->rows.items[row];
    return column < cells->cell_count
               ? str_span(buffer_str(&table->text), table->cells.items[cells->first_cell + column])
               : str("");
}

size_t table_filled_count(const Table *table, size_t row) {
    size_t count = 0;
    for (size_t column = 0; column < table->rows.items[row].cell_count; column++) {
        count += table_cell(table, row, column).length > 0;
    }
    return count;
}
