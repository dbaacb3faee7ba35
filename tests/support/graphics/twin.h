// A hidden copy of the window inside the test's own process, which tells where things are in the
// real one. There is one at a time, and it needs a display.
#pragma once

#include "app/app.h"

// Lays out a window that shows the position after the moves. `puzzle` is a name that -p takes.
void twin_create(App *twin, const char *puzzle, const char *moves, int width, int height);

// The same for any launch.
void twin_launch(App *twin, const Launch *launch);

// Lays it out again, after the test has changed its view or its game.
void twin_compose(App *twin);

// Gives a key to the shown puzzle's panel, which must use it, and lays the window out again.
void twin_press(App *twin, Key key);

// Clicks a control by its text, or so many pixels to the right of its label, and lays the window
// out again.
void twin_click(App *twin, const char *text);
void twin_click_beside(App *twin, const char *text, float distance);

// Each gives one event to the window's loop, and lays nothing out afterwards, as between two
// frames.
void twin_send_key(App *twin, Key key, unsigned modifiers);
void twin_send_pointer(App *twin, EventKind kind, vec2s pixel);

// The middle of a shape on the stage, and a pixel on a control's text. Either must be there.
vec2s twin_pixel_of_pick(const App *twin, Pick pick);
vec2s twin_pixel_of_text(const App *twin, const char *text);

// A share of the way along the scrub bar.
vec2s twin_pixel_of_scrub(const App *twin, float share);
