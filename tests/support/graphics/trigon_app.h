// Finds Trigon's pieces in a hidden window by what is drawn, and works the mouse there.
#pragma once

#include "puzzles/trigon/panel/panel_data.h"
#include "support/graphics/hidden_app.h"

// The pieces of one colour that are in a tray and not dimmed, the smallest first.
typedef struct TrayPieces {
    int count;
    vec2s pixels[PIECE_COUNT]; // on the first cell of each
} TrayPieces;

// Only those inside `area` count, because the move list draws pieces too.
TrayPieces trigon_app_pieces_in(const App *app, int color, Rect area);

// The same for the trays round the board.
TrayPieces trigon_app_pieces(const App *app, int color);

vec2s trigon_app_pixel_of_cell(const App *app, const char *name);

// The middle of the piece that is held.
vec2s trigon_app_pixel_of_held(const App *app);

// The mouse goes there in many small steps, without a rest. Each lays the window out afterwards.
void trigon_app_glide(App *app, vec2s to);
void trigon_app_drag(App *app, vec2s from, vec2s to);

// Lets a second pass, and waits for any search to end.
void trigon_app_step(App *app);
