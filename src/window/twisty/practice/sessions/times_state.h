// The state of the Times page and its dialogs, and the changes that several of their parts make.
#pragma once

#include "practice/store.h"
#include "ui/text_field.h"
#include "window/twisty/practice/current_session.h"
#include "window/twisty/practice/sessions/trend.h"

#define NO_SOLVE SIZE_MAX // as an index

typedef struct SolveCard {
    RecordId session;
    RecordId solve;
    TextField comment;
    bool is_typing;
} SolveCard;

typedef enum Naming { NAMING_NOTHING, NAMING_NEW_SESSION, NAMING_OLD_SESSION } Naming;

typedef struct SessionDialog {
    Naming naming;
    RecordId renamed;
    TextField name;
    size_t selected; // by the keys, among the rows
    bool shows_selected;
} SessionDialog;

struct TimesPage {
    // Of a puzzle that no tab has. It is shown in place of the current one.
    RecordId foreign_session;
    RecordId scrolled_session;
    Scroll list_scroll;
    Scroll overview_scroll;
    float stages_height; // in the last pass
    Trend trend;
    size_t pointed; // the solve that the plot names
    SolveCard card;
    SessionDialog dialog;
};

static const Shortcut UNDO_DELETE_KEY = {(Key)'Z', WITH_CTRL};

TimesPage *times_state(Tab *tab);
void times_state_finish(Tab *tab);

// The session that is shown, or NULL if the puzzle has none yet.
const Session *times_session(Tab *tab);

// Both return NULL if there is none. The second resolves the options.
const Session *times_find_session(Tab *tab, RecordId id);
const Rules *times_find_puzzle(const Tab *tab, const Session *session, Options *options);

void times_undo_button(Tab *tab, Rect rect);
