#include "os/paths.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#ifdef _WIN32
static const bool IS_WINDOWS = true;
#else
static const bool IS_WINDOWS = false;
#endif

static bool is_separator_at(Str path, size_t offset) {
    return offset < path.length &&
           (path.data[offset] == '/' || (IS_WINDOWS && path.data[offset] == '\\'));
}

// The length of "C:" or of "\\server\share" at the start, or 0.
static size_t volume_length(Str path) {
    if (!IS_WINDOWS || path.length < 2) {
        return 0;
    }
    if (!is_separator_at(path, 0) || !is_separator_at(path, 1)) {
        return isalpha((uint8_t)path.data[0]) && path.data[1] == ':' ? 2 : 0;
    }
    size_t end = 2;
    for (int separators = 0; end < path.length; end++) {
        if (is_separator_at(path, end) && ++separators == 2) {
            break;
        }
    }
    return end;
}

const char *path_name(const char *path) {
    const Str whole = str(path);
    const size_t volume = volume_length(whole);
    size_t start = whole.length;
    while (start > volume && !is_separator_at(whole, start - 1)) {
        start--;
    }
    return path + start;
}

bool path_is_absolute(Str path) {
    return is_separator_at(path, 0) || volume_length(path) > 0;
}

void path_add_name(Buffer *path, Str name) {
    if (path->length == 0 || !is_separator_at(buffer_str(path), path->length - 1)) {
        buffer_add_char(path, IS_WINDOWS ? '\\' : '/');
    }
    buffer_add(path, name);
}

Str path_stem(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot ? (Str){name, (size_t)(dot - name)} : str(name);
}

Str path_folder(const char *path) {
    return (Str){path, (size_t)(path_name(path) - path)};
}

bool path_check_writable(const char *path, Report *report) {
    Buffer folder = {0};
    buffer_add(&folder, path_folder(path).length > 0 ? path_folder(path) : str("."));
    const int error = file_check_writable(path, folder.data);
    if (error) {
        report_error(report, STATUS_SYSTEM, "cannot write in %s: %s; choose another folder",
                     folder.data, error == ENOENT ? "there is no such folder" : strerror(error));
    }
    buffer_free(&folder);
    return !error;
}

bool path_make_folder(Str folder, Report *report) {
    Buffer part = {0};
    bool is_made = true;
    for (size_t end = volume_length(folder) + 1; is_made && end <= folder.length; end++) {
        if (end == folder.length || is_separator_at(folder, end)) {
            buffer_set(&part, str_slice(folder, 0, end));
            const int error = folder_create(part.data);
            is_made = path_kind(part.data) == PATH_FOLDER ||
                      FAIL(report, STATUS_SYSTEM, "cannot make the folder %s: %s", part.data,
                           strerror(error));
        }
    }
    buffer_free(&part);
    return is_made;
}
