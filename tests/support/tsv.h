// The tab-separated files of tests/data.
#pragma once

#include "base/memory.h"
#include "base/str.h"

enum { MAX_COLUMNS = 8 };

typedef struct TsvRow {
    const char *cells[MAX_COLUMNS]; // empty past the last
} TsvRow;

typedef struct Tsv {
    Buffer text;
    ARRAY(TsvRow) rows; // without the heading; there is at least one
} Tsv;

Tsv tsv_read(const char *name);
void tsv_free(Tsv *table);

// The cell's number. The test fails if it holds anything else.
int cell_number(Str cell);

// Ends the text at the separator and returns it. `rest` gets what follows, or NULL at the end.
char *cut_field(char **rest, char separator);
