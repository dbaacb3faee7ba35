// A sheet's page: one HTML file that holds its pictures, and prints on A4 and Letter.
#pragma once

#include "export/format.h"
#include "export/sheet/sheet.h"

// Replaces `path` with that of an entry's picture.
void page_picture_path(const char *folder, const SheetEntry *entry, const Format *format,
                       Buffer *path);

// Writes index.html, from the pictures that are in the folder already.
bool page_write(const Sheet *sheet, Str title, const char *folder, const Format *format,
                Report *report);
