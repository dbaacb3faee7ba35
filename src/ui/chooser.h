// A dialog that picks a file to open, or a name to save under.
#pragma once

#include "base/paths.h"
#include "ui/field.h"
#include "ui/widgets.h"

typedef struct ChooserPurpose {
    const char *title;
    const char *verb; // on the button
    bool is_saving;
    const char *const *extensions; // ends in NULL; the first is added to a name that has none
} ChooserPurpose;

typedef struct Chooser {
    const ChooserPurpose *purpose;
    Folder folder;   // without the files of other kinds
    size_t selected; // from 1; 0 for none
    Scroll scroll;
    Field name;
    Buffer problem;   // shown under the name
    Buffer confirmed; // a file that the user has been warned exists
    Buffer path;      // the answer
} Chooser;

typedef enum ChooserAnswer { CHOOSER_WAITING, CHOOSER_CHOSEN, CHOOSER_CANCELLED } ChooserAnswer;

// It stays in the folder where it was last, or starts in the current one.
void chooser_open(Chooser *chooser, const ChooserPurpose *purpose, Str name);
void chooser_free(Chooser *chooser);

// `options` comes in with the height that the caller's own controls need, and goes out as their
// place.
ChooserAnswer chooser_compose(Ui *ui, Chooser *chooser, Rect *options);
ChooserAnswer chooser_take_key(Chooser *chooser, const Event *event, Window *window);
