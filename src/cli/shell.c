#include "cli/shell.h"

#include <string.h>

void write_shell_word(Str word, Buffer *out) {
    const char *const plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.,:/=";
    buffer_add_char(out, ' ');
    if (word.length > 0 && strspn(word.data, plain) == word.length) {
        buffer_add(out, word);
    } else if (!strpbrk(word.data, "\"$`\\!")) {
        buffer_printf(out, "\"%s\"", word.data);
    } else {
        buffer_add_char(out, '\'');
        for (size_t i = 0; i < word.length; i++) {
            buffer_add(out, word.data[i] == '\'' ? str("'\\''") : str_slice(word, i, i + 1));
        }
        buffer_add_char(out, '\'');
    }
}
