#include "support/graphics/state_files.h"

#include "os/environment.h"
#include "os/input.h"
#include "os/paths.h"
#include "support/process.h"
#include "support/test.h"

Buffer state_file_path(const char *name) {
    Buffer path = {0};
    user_file_path(FOLDER_STATE, name, &path);
    return path;
}

void state_file_write(const char *name, const char *text) {
    Buffer path = state_file_path(name);
    assert_true(path_make_folder(path_folder(path.data), NULL));
    write_file(path.data, str(text));
    buffer_free(&path);
}

bool state_file_has(const char *name, const char *part) {
    Buffer path = state_file_path(name);
    Buffer text = {0};
    const bool is_found =
        input_read(path.data, &text, NULL) && str_contains(buffer_str(&text), part);
    buffer_free(&text);
    buffer_free(&path);
    return is_found;
}

static bool has_part(const void *name_and_part) {
    const char *const *texts = name_and_part;
    return state_file_has(texts[0], texts[1]);
}

void state_file_await(const char *name, const char *part) {
    await_condition(has_part, ARGS(name, part));
}

void assert_state_file(const char *name, const char *wanted) {
    Buffer path = state_file_path(name);
    assert_text(read_file(path.data), wanted);
    buffer_free(&path);
}
