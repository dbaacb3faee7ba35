// A scratch folder, for the fuzzers whose readers open files.
#pragma once

#include <unistd.h>

#include "fuzz/fuzz.h"
#include "os/environment.h"
#include "os/paths.h"
#include "support/process.h"

static inline void remove_scratch(void) {
    scratch_leave(NULL);
}

// Returns the path of one of the user's files, whose folders are then in the scratch folder. The
// current folder is put back, because libFuzzer's own paths are relative to it.
static inline Buffer scratch_path(const char *name) {
    static bool has_scratch;
    if (!has_scratch) {
        char *folder = getcwd(NULL, 0);
        has_scratch = scratch_enter(NULL) == 0 && atexit(remove_scratch) == 0 && chdir(folder) == 0;
        insist(has_scratch, "there is a scratch folder");
        free(folder);
    }
    Buffer path = {0};
    user_file_path(FOLDER_CONFIG, name, &path);
    path_make_folder(path_folder(path.data), NULL);
    return path;
}
