#include "support/tsv.h"

#include <string.h>

#include "support/process.h"
#include "support/test.h"

char *cut_field(char **rest, char separator) {
    char *field = *rest;
    char *end = strchr(field, separator);
    *rest = end ? end + 1 : NULL;
    if (end) {
        *end = '\0';
    }
    return field;
}

static TsvRow split(char *line) {
    TsvRow row;
    for (size_t i = 0; i < MAX_COLUMNS; i++) {
        row.cells[i] = line ? cut_field(&line, '\t') : "";
    }
    return row;
}

Tsv tsv_read(const char *name) {
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", TEST_DATA, name);
    Tsv table = {.text = read_file(path.data)};
    buffer_free(&path);
    char *rest = table.text.data;
    cut_field(&rest, '\n');
    while (rest && *rest) {
        const TsvRow row = split(cut_field(&rest, '\n'));
        ARRAY_PUSH(&table.rows, row);
    }
    assert_true(table.rows.count > 0);
    return table;
}

void tsv_free(Tsv *table) {
    buffer_free(&table->text);
    ARRAY_FREE(&table->rows);
}

int cell_number(Str cell) {
    uint64_t number = 0;
    assert_true(str_to_number(cell, &number));
    return (int)number;
}
