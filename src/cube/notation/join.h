// Adds a played move to text that someone wrote, without changing what that text means.
#pragma once

#include "cube/turn.h"

// Writes the first `script.limit` moves of a readable script, then `turn`.
void notation_join(Script script, Turn turn, Buffer *out);
