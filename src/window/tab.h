// A tab is one puzzle's place in the window: its game, its view and its panel's data. It keeps them
// while another tab is shown.
//
// A panel changes the game through these functions, which tell the user if they fail.
#pragma once

#include "window/board/board_state.h"
#include "window/board/seats.h"
#include "window/bound_field.h"
#include "window/host.h"
#include "window/panel.h"
#include "window/sample.h"
#include "window/storage/replaced_games.h"

// What the autosave's files hold for this tab. All zeros is nothing.
typedef struct TabAutosave {
    uint64_t change_count; // of the game
    size_t cursor;
    Buffer text;          // of the game's file, as this window last read or wrote it
    Document overwritten; // another window's game, the last that this one moved to the recent games
    bool keeps_older_game; // the file stays as it is while the game that is shown is blank
    Buffer unentered;      // text that was typed into the move field and not entered
    bool offers_unentered; // that is from an earlier run, and the game has not changed since
    Buffer unfinished;     // see `Panel.write_unfinished`
} TabAutosave;

// A line of the move text that has moves.
typedef struct LineCount {
    Span line;
    size_t count;
} LineCount;

// What the move field has worked out from its text and the game's, as of these revisions.
typedef struct MoveFieldState {
    uint64_t game_revision;
    uint64_t text_revision;
    bool is_game_text; // the timeline's moves come from the text in the field
    bool has_line_counts;
    ARRAY(LineCount) line_counts;
    size_t caret; // that the puzzle last followed
} MoveFieldState;

// Plays a person's moves in place of `tab_play`, while a sample is shown that only such moves may
// change. All zeros is none. Showing or closing a sample removes it.
typedef struct MoveHandler {
    bool (*play)(Tab *tab, Move move, void *context);
    void *context;
} MoveHandler;

typedef struct MoveListState MoveListState; // see window/board/moves/move_list_state.h

struct Tab {
    Host *host;
    const Rules *rules;
    const char *name; // of its puzzle, in the autosave and the settings
    const char *title;
    const Panel *panel;
    void *data; // the panel's

    Game game;
    uint64_t seen_revision; // of the game, as of the last `tab_refresh`
    size_t seen_cursor;
    Seats seats;
    BoardState board;

    Buffer path;           // where Ctrl+S saves; empty until the game has a file
    Buffer file_text;      // what that file held when it was opened or saved
    size_t opened_depth;   // of the undo history when this game was opened
    uint64_t opened_count; // of the games that `tab_open` has opened
    bool has_later_game;   // redo may lead into another game
    TabAutosave autosave;
    ReplacedGames replaced;
    Sample sample;
    MoveHandler move_handler;

    View view;
    View home_view; // what resetting the view goes back to
    Overlay overlay;
    BoundField moves;
    MoveFieldState move_field;
    BoundField *focus; // NULL while the keyboard is on the puzzle
    Scroll panel_scroll;
    Scroll pad_scroll;
    bool had_open_sheet; // when another tab was shown in its place
    MoveListState *move_list;
};

static inline bool tab_is_board(const Tab *tab) {
    return tab->rules->board != NULL;
}

// Whether a field has the keyboard on a touch screen, where that leaves little room.
static inline bool tab_is_typing_by_touch(const Tab *tab) {
    return tab->host->ui.is_touch && tab->focus;
}

static inline bool tab_panel_takes_undo(const Tab *tab) {
    return tab->panel->takes_undo && tab->panel->takes_undo(tab);
}

// The options of the game that is shown.
static inline const Options *tab_options(const Tab *tab) {
    return &tab->game.timeline.document.options;
}

// The new tab has no game yet. `index` chooses among a panel's several puzzles.
void tab_create(Tab *tab, Host *host, const RulesList *puzzles, const Panel *panel, size_t index);
void tab_destroy(Tab *tab);

// Whether the document is of the tab's puzzle.
bool tab_can_hold(const Tab *tab, const Document *document);

// Brings the move field and the panel up to date with the game.
void tab_refresh(Tab *tab);

// The playback's time, rounded down to the step that is drawn.
double tab_shown_time(Tab *tab);

// What the tab shows now. It is valid until the next call on the game.
Frame tab_frame(Tab *tab);

// Plays a person's move at the cursor.
bool tab_play(Tab *tab, Move move);

// Puts the moves in place of those after the first `index`, and plays them. `dropped` of the old
// ones are worth telling of.
void tab_play_from(Tab *tab, size_t index, const Moves *moves, size_t dropped);

// Replaces the game with another of the same puzzle. Undo brings the old one back, and it joins
// the recent games.
bool tab_open(Tab *tab, const Document *document);
bool tab_open_and_play(Tab *tab, const Document *document);
void tab_new_game(Tab *tab, Options options);

// The first plays a document over the user's game, and the second brings that game back.
bool tab_show_sample(Tab *tab, const Document *document);
void tab_close_sample(Tab *tab);

// Notices whether a sample has ended or the game has been replaced. `tab_refresh` calls it.
void tab_watch_game(Tab *tab);

// Replaces the document with an edited copy, and frees that. It is still the same game and file.
void tab_change(Tab *tab, Document *edited);

// An empty game, which the caller frees. It keeps the extras that are settings, such as a mask.
Document tab_blank_document(const Tab *tab, const Options *options);

// From now on Ctrl+S saves there, for as long as no other program changes the file.
void tab_set_file(Tab *tab, const char *path);
bool tab_file_has_changed(const Tab *tab);

// From now on Ctrl+S asks for a name, so that it cannot put this game over another's file.
void tab_forget_file(Tab *tab);

// Cancels the search, and pauses the computer on its turn. Returns whether that changed anything.
bool tab_stop_search(Tab *tab);

// Whether the puzzle has a pad, and it is switched on.
bool tab_has_pad(const Tab *tab);
float tab_pad_height(const Tab *tab);

// Whether the panel's own layout holds the move field.
bool tab_has_editor(const Tab *tab);

// Each scrolls if it does not fit.
void tab_layout_pad(Tab *tab, Rect view);
void tab_layout_panel(Tab *tab, Rect view);

// Cuts the pad off the bottom of `area`, and takes half of that at most.
void tab_layout_pad_below(Tab *tab, Rect *area);

// A button that calls `press` when it is clicked.
static inline void tab_button(Tab *tab, Rect rect, void (*press)(Tab *tab), Button button) {
    if (ui_button(&tab->host->ui, rect, button)) {
        press(tab);
    }
}
