// The player that `sheet --player` puts in a page: its script, and what it is told to show.
#pragma once

#include "scene/frame.h"

// Replaces `script` with the player's, from a folder that holds the browser's build.
bool player_script_read(const char *folder, Buffer *script, Report *report);

// Adds the attributes with which a player shows the document as the pictures do, as a query.
void player_query_write(const ViewRequest *request, const Document *document, Buffer *out);
