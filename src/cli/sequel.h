// Going on with a game from its cursor.
#pragma once

#include "cli/request.h"

// Adds the moves of --then, if there are any.
bool sequel_add(const Request *request, Document *document, Report *report);

// For a game that is played on and saved: tells of any moves past its cursor.
void sequel_notice_dropped_moves(const Document *document, Report *report);
