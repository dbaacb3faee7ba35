// Board games for the hidden window: made by the weakest computer player, and waited for.
#pragma once

#include "support/graphics/hidden_app.h"

typedef struct BoardGame {
    const char *puzzle;
    const char *options; // such as "players=3 jumps=short", or NULL
    uint64_t seed;
    size_t move_count; // at most; 0 plays to the end
    size_t left_out;   // of the last moves
} BoardGame;

// People have every seat. The moves that are left out are added to `rest`, which may be NULL.
Document board_game_create(BoardGame game, Moves *rest);

// Opens the hidden window at the end of the document's moves, and frees the document.
void board_game_launch(App *app, Document *document, int width, int height, bool autosaves);

// Polls until no search and no review is running, ends any animation, and lays the window out.
void board_game_settle(App *app);

// A game of checkers for two that Blue, who is to move, wins with BLUES_LAST_MOVE.
extern const char BLUE_WINS_IN_ONE[];
#define BLUES_LAST_MOVE "102-111"

// Plays one move, given as text, as a click would.
void board_game_play(App *app, const char *text);

// Adds the first legal move, again and again, until the game is over.
void board_game_play_out(App *app);

// Plays the first legal move, as a click would.
void board_game_play_any(Tab *tab);
