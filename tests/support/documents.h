// Shorthands for tests of documents.
#pragma once

#include "game/document.h"

// The position text after `cursor` moves. The game must be sound.
Buffer position_at(const Document *document, uint64_t cursor);

// The pick id of a board's cell, or none for an empty name.
int32_t pick_named(const Document *document, const char *name);

// The document shows the position at the end of `plain`. A case shows its start, and any other
// document its end.
void assert_document_shows(const Document *document, const Document *plain);
