// Opening and saving games from the window, with the file chooser where a name is needed.
#pragma once

#include "window/open_file.h"

// The owner sets `tabs`.
typedef struct FileDialog {
    Tabs *tabs;
    FileChooserPurpose purpose;
    const char *extensions[16]; // of the purpose; they end in NULL
} FileDialog;

void file_dialog_open(FileDialog *dialog);
void file_dialog_save_as(FileDialog *dialog);

// It asks for a name only if the game has none, or if something else has changed its file.
void file_dialog_save(FileDialog *dialog);
