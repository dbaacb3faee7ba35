// Files in the user's state folder, where the window keeps its autosaves and finished games.
#pragma once

#include "base/str.h"

Buffer state_file_path(const char *name);

// It makes the folders that are missing.
void state_file_write(const char *name, const char *text);

// A file that is not there has no part.
bool state_file_has(const char *name, const char *part);

// Waits until another process has written this part.
void state_file_await(const char *name, const char *part);

void assert_state_file(const char *name, const char *wanted);
