// What typing in a board's move field does to its game. The board shows the move at the caret, in
// whichever variation that is.
#pragma once

#include "window/tab.h"

// Each is as in game/game.h. A game without undo takes only new moves, and shows none before Enter.
bool typed_moves_preview(Tab *tab, Str text, Report *report);
bool typed_moves_commit(Tab *tab, Str text, Report *report);

// The game's text must be that of the field.
void typed_moves_follow_caret(Tab *tab);

// A digit starts a move in the field, without Enter first. Returns whether this was one.
bool typed_moves_begin(Tab *tab, const Event *event);
