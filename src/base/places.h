// Where a user's files live, by the XDG Base Directory Specification.
#pragma once

#include "base/str.h"

typedef enum UserFolder { FOLDER_CONFIG, FOLDER_STATE } UserFolder;

// Replaces `path` with that of a file in our part of the folder, which may not exist yet.
void place_file(UserFolder folder, const char *name, Buffer *path);
