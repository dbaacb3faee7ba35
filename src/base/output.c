#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777, NAME_ATTEMPTS = 100 };

// These helpers return 0 or an errno.

static int write_and_close(int descriptor, Str bytes, bool must_reach_disk) {
    int failure = 0;
    while (bytes.length > 0 && !failure) {
        const ssize_t count = write(descriptor, bytes.data, bytes.length);
        if (count >= 0) {
            bytes = str_from(bytes, (size_t)count);
        } else if (errno != EINTR) {
            failure = errno;
        }
    }
    if (!failure && must_reach_disk && fsync(descriptor) != 0 && errno != EINVAL) {
        failure = errno;
    }
    return close(descriptor) != 0 && !failure ? errno : failure;
}

static int write_in_place(const char *path, Str bytes) {
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    return descriptor < 0 ? errno : write_and_close(descriptor, bytes, false);
}

static int open_draft(const char *path, Buffer *draft) {
    const char *slash = strrchr(path, '/');
    const int folder_length = slash ? (int)(slash - path) + 1 : 0;
    for (int attempt = 0;; attempt++) {
        buffer_resize(draft, 0);
        buffer_printf(draft, "%.*s.cubehex-%ld-%d", folder_length, path, (long)getpid(), attempt);
        const int descriptor =
            open(draft->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (descriptor >= 0 || errno != EEXIST || attempt == NAME_ATTEMPTS) {
            return descriptor;
        }
    }
}

static int write_by_rename(const char *path, const struct stat *older, Str bytes) {
    Buffer draft = {0};
    const int descriptor = open_draft(path, &draft);
    int failure = descriptor < 0 ? errno : 0;
    if (descriptor >= 0) {
        if (older) {
            fchmod(descriptor, older->st_mode & PERMISSION_BITS);
        }
        failure = write_and_close(descriptor, bytes, older != NULL);
        if (!failure && rename(draft.data, path) != 0) {
            failure = errno;
        }
        if (failure) {
            unlink(draft.data);
        }
    }
    buffer_free(&draft);
    return failure;
}

static int write_anywhere(const char *path, Str bytes) {
    struct stat older;
    if (stat(path, &older) != 0) {
        return write_by_rename(path, NULL, bytes);
    }
    if (!S_ISREG(older.st_mode)) {
        return write_in_place(path, bytes);
    }
    // Renaming would replace a link itself, and would pass over a write-protected file's mode.
    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    const int failure = target ? write_by_rename(target, &older, bytes) : errno;
    free(target);
    return failure;
}

void output_make_folders(const char *path) {
    Buffer folder = {0};
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        buffer_set(&folder, (Str){path, (size_t)(slash - path)});
        mkdir(folder.data, PERMISSION_BITS);
    }
    buffer_free(&folder);
}

bool output_write(const char *path, Str bytes, Report *report) {
    const int failure = write_anywhere(path, bytes);
    if (failure) {
        return FAIL(report, STATUS_SYSTEM, "cannot write %s: %s", path, strerror(failure));
    }
    return true;
}
