// What the Cases mode and the trainer need to know of a twisty puzzle.
#pragma once

#include "practice/case_scramble.h"
#include "window/twisty/twisty_panel.h"

typedef struct CaseTitle {
    const char *title;
    const char *subtitle; // may be empty
} CaseTitle;

struct CaseHooks {
    const char *example; // a line of a table, for messages
    // Chooses the view of a case's picture, whose frame has its position and its mask. Returns the
    // camera in words if that is not the usual one, or else NULL.
    const char *(*choose_view)(Tab *tab, const Sheet *sheet, Frame *frame);
    const CaseScrambler *scrambler;

    // The rest may be left out. The first five are about built-in sets of cases.
    size_t set_count;
    size_t usual_set; // listed until the user chooses
    const char *(*set_title)(size_t set);
    const Sheet *(*set_sheet)(size_t set);
    CaseTitle (*case_title)(size_t set, size_t index);
    // Changes the frame of the case that is playing, which began at `start`.
    void (*adjust)(Tab *tab, const State *start, Frame *frame);
    // Changes a case that is about to become the user's game.
    void (*keep)(Tab *tab, Document *document);
};

static inline const CaseHooks *case_hooks(const Tab *tab) {
    return tab->panel->twisty->cases;
}
