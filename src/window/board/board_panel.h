// A `BoardPanel` is what a board game adds to its `Panel`.
//
// The window lays out all that boards share: the turn banner, the seats and scores, the move list,
// hints, the review, the new-game dialog and the result card. `Panel.layout` adds only the controls
// that are the game's own.
#pragma once

#include "window/tab.h"

// More moves than this at once were pasted, so they count towards no result or best score.
enum { MAX_TYPED_MOVES = 10 };

// One rule, with a picture of it.
typedef struct RulePicture {
    const char *title; // NULL ends a list
    const char *text;
    Options options; // unresolved
    const char *position;
    const char *moves;
    const char *suggestion; // a move to draw after them, or NULL
    float zoom;             // as in a `View`
    vec2s pan;
    int near_side;
} RulePicture;

// The words of a result card.
typedef struct ResultText {
    Buffer title;  // such as "Blue wins"
    Buffer detail; // a line under it, or empty
} ResultText;

// The words of a move in the list.
typedef struct MoveLabel {
    Buffer words;  // such as "3 hops"
    Buffer detail; // such as "4-17", shown where there is room; or empty
} MoveLabel;

// A best score that the settings keep, with its kind of game as `write_variant` names it.
typedef struct BestScore {
    char variant[64];
    int64_t score;
} BestScore;

typedef ARRAY(BestScore) BestScores;

struct BoardPanel {
    const RulePicture *rules;

    // The rest may be left out.
    const char *score_unit; // follows each score, as " / 10" does
    // Replaces the rows of seats and scores, in a game for one.
    void (*layout_score)(Tab *tab, Rect *column);
    // A few words for a side's row, such as how many pieces it has left.
    void (*write_side_note)(Tab *tab, int side, Buffer *out);
    // The side that plays with this one, or NOBODY.
    int (*partner_of)(Tab *tab, int side);
    // Puts back what the user has picked up or selected, because a hint is shown.
    void (*clear_selection)(Tab *tab);
    // A side's score in the pad has been tapped.
    void (*show_side)(Tab *tab, int side);
    // Adds the game's rules and board to the new-game dialog. They change `draft`, a game without
    // moves whose options stay resolved.
    void (*layout_new_game)(Tab *tab, Rect *column, Document *draft);
    // Has the last word on a game that is about to begin, which has been given a fresh seed.
    void (*prepare_new_game)(Tab *tab, Document *draft);
    // Changes the result card's words, which begin as the winners' names.
    void (*write_result)(Tab *tab, ResultText *text);
    // The label of one more button on the result card, or NULL, and what that button does.
    const char *(*result_action)(Tab *tab);
    void (*take_result_action)(Tab *tab);
    // Names the kind of game, such as "Slide, 2 rings". Results and high scores are kept by it.
    // Returns false for a game that does not count towards them.
    bool (*write_variant)(const Document *document, Buffer *out);
    // Adds where the game was played, such as "Club night, round 3", if its record says so.
    void (*write_event)(const Document *document, Buffer *out);
    // Adds the best scores that the panel keeps itself, for the results.
    void (*list_best_scores)(const Tab *tab, BestScores *out);
    // Words and a small picture for a move in the list. It is played in `state`.
    void (*write_move_label)(const State *state, Move move, MoveLabel *label);
    void (*draw_move_icon)(Tab *tab, Rect place, const State *state, Move move);
    // Whether this game refuses undo, hints, and a move anywhere but at its end.
    bool (*forbids_undo)(const Tab *tab);
    // Whether the board shows something other than the game, as it does while a position is set up.
    // The computer then waits, and `Panel.layout` has the whole panel.
    bool (*is_away_from_game)(const Tab *tab);
};
