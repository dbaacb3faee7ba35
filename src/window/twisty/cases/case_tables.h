// The tables of the Cases mode: the puzzle's built-in sets, and then the user's own.
//
// A table is read when it is first shown. The settings list the user's under "tables", and a copy
// of each lies with the autosave, for when its file has gone.
#pragma once

#include "window/twisty/cases/case_hooks.h"

// Its sheet points into itself, so it is allocated.
typedef struct CaseTable {
    Buffer name; // of the user's file, or the set's title
    Buffer path;
    Options options; // by which its moves are read
    bool is_built_in;
    size_t set; // if so
    bool is_read;
    uint64_t text_hash; // of what was read
    const Sheet *sheet; // NULL if it could not be read
    Sheet own_sheet;
    State **starts;     // one for each case, or NULL until it is first drawn
    float *name_widths; // one for each case, or NULL until the table is first laid out
    // Sentences, each ending in a line break, on the first few bad rows and notices.
    Buffer errors;
    Buffer notices;
    size_t error_count;
    size_t notice_count;
} CaseTable;

typedef ARRAY(CaseTable *) CaseTables;

// Lists the sets and the remembered tables, and reads none of them.
void case_tables_load(Tab *tab, CaseTables *tables);
void case_tables_free(CaseTables *tables);

// Reads the table if that has not been tried yet, or if the way to read moves has changed.
// Returns whether it did.
bool case_table_read(Tab *tab, CaseTable *table);

// If the user's file has changed, the next `case_table_read` reads it again.
void case_table_check_file(CaseTable *table);

// The position of a case, which the table keeps. It is NULL if that is of another puzzle.
const State *case_table_start(const Tab *tab, CaseTable *table, size_t index);

// Reads a user's file. It returns NULL if that has no case, and the caller frees any other result.
CaseTable *case_table_open(Tab *tab, const char *path, Report *report);
void case_table_free(CaseTable *table);

// Takes over the table, in place of any of its name, and returns its index. The report gets an
// error if it cannot be remembered.
size_t case_tables_add(Tab *tab, CaseTables *tables, CaseTable *table, Report *report);

// Forgets one of the user's tables. Their file stays.
void case_tables_remove(Tab *tab, CaseTables *tables, size_t index);

// The first case of a file, which tells its puzzle. A file that names none is read for the tab's.
// The caller frees the document, if there is one.
bool case_table_read_first(Tab *tab, const char *path, Document *document);
