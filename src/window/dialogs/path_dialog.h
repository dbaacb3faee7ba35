// Asks for a file with the host's chooser, and hands its path to an action. If that fails, the
// dialog stays open with the reason in it.
#pragma once

#include "window/host.h"

// It borrows the purpose until the dialog is closed.
void path_dialog_open(Host *host, const FileChooserPurpose *purpose, Str name, PathAction action);
