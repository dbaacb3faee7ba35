// Writes a table's cases as one page to print, with the pictures that the Cases mode shows.
#pragma once

#include "window/twisty/cases/case_tables.h"

// The window waits for the page, so a larger table is left to `cubehex sheet`.
enum { MAX_HANDOUT_CASES = 5000 };

// Adds the table's name without its extension.
void handout_write_name(const CaseTable *table, Buffer *out);

// The table must have been read. A notice counts the bad cases and those of other puzzles, which
// are left out.
bool handout_write(Tab *tab, CaseTable *table, const char *path, Report *report);
