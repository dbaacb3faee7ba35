// A hidden window that autosaves, for tests of the twisty puzzles.
#pragma once

#include "support/graphics/hidden_app.h"

// With NULL for the moves, it opens as it was left. Returns the tab that is shown.
Tab *twisty_app_launch(App *app, const char *puzzle, const char *moves);

// Goes through the chooser, by a puzzle's title, and lays the window out.
Tab *twisty_app_choose(App *app, const char *title);
