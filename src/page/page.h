// Writes a sheet's page: one HTML file that embeds its pictures, and prints on A4 and Letter. Call
// `page_open`, then `page_add` for each case in the sheet's order, and then `page_close`.
#pragma once

#include "os/output.h"
#include "sheet/cases.h"

typedef struct Page {
    Output output;
    size_t group; // of the last case
    Str player;
} Page;

// What the page shows of a case, besides its own texts.
typedef struct PageEntry {
    Str moves; // they stand for the first algorithm, which may be a link
    const char *media_type;
    Str picture;
    Str viewpoint;             // where the picture is seen from, unless that is the usual place
    bool has_notes_in_heading; // they are a short second name
    // What a click on each algorithm does, if it is not empty. With a player it is that player's
    // attributes as a query. Without one it is an address, and only the first algorithm has it.
    ARRAY(Buffer) targets;
} PageEntry;

// Adds the target of a page without a player. It is empty if Twizzle cannot show the document.
void page_entry_link_to_twizzle(PageEntry *entry, const Document *document);
void page_entry_free(PageEntry *entry);

// `player` is the embedded player's script, or empty. The page borrows it, and holds a copy.
bool page_open(Page *page, const char *path, Str title, Str player, Report *report);

void page_add(Page *page, const Sheet *sheet, const SheetCase *item, const PageEntry *entry);

// Returns whether the page was written.
bool page_close(Page *page, bool should_keep, Report *report);

// Whether a file that begins so is a page that this or an earlier version wrote.
bool page_is_ours(Str head);
