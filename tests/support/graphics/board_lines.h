// Shorthands for tests of a board's move list, variations and notes in a hidden window.
#pragma once

#include "support/graphics/hidden_app.h"

// A game of checkers among people, at its end, in a window of 1280 by 800.
Tab *open_checkers(App *app, const char *moves);

// The same on a phone, with its sheet open.
Tab *open_checkers_on_phone(App *app, const char *moves);

// The moves as far as the cursor, without their notes and with spaces between them.
void assert_played(const Tab *tab, const char *moves);
