// Works out how a table was saved and what its columns hold, from its header if it has one, and
// from which cells read as moves.
#pragma once

#include "export/sheet/table.h"
#include "play/document.h"

typedef enum Role { ROLE_MOVES, ROLE_NAME, ROLE_GROUP, ROLE_MASK, ROLE_COUNT } Role;

#define NO_COLUMN SIZE_MAX

typedef struct Columns {
    Dialect dialect;
    size_t of[ROLE_COUNT];
    size_t count;     // in the header; NO_COLUMN without one
    size_t first_row; // after the title and the header
    bool has_title;   // in the first row
} Columns;

// `blank` gives the puzzle. `choice` names the column of moves, by header or number, or is empty.
bool columns_find(Str text, const Document *blank, Str choice, Columns *columns, Report *report);
