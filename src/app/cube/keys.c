#include "app/cube/keys.h"

#include <ctype.h>
#include <string.h>

static bool is_one_of(Key key, const char *letters) {
    return key > KEY_SPACE && key < KEY_ENTER && strchr(letters, (int)key);
}

KeyMeaning keys_read_letter(KeyPrefix *prefix, const Event *event, Buffer *move) {
    const KeyPrefix typed = *prefix;
    const bool is_plain = !(event->modifiers & WITH_CTRL);
    if (is_plain && is_one_of(event->key, "0123456789")) {
        const int digit = (int)event->key - '0';
        prefix->layer =
            typed.layer * 10 + digit <= MAX_CUBE_SIZE ? typed.layer * 10 + digit : digit;
        return KEY_MEANS_PREFIX;
    }
    if (is_plain && event->key == 'W') {
        prefix->is_wide = !typed.is_wide;
        return KEY_MEANS_PREFIX;
    }
    *prefix = (KeyPrefix){0};
    if (!is_plain || !is_one_of(event->key, "RLUDFBMESXYZ")) {
        return KEY_MEANS_NOTHING;
    }
    const bool is_wide = typed.is_wide || (event->modifiers & WITH_ALT);
    if (is_one_of(event->key, "RLUDFB")) {
        keys_write_prefix((KeyPrefix){.layer = typed.layer}, move);
        buffer_printf(move, "%c%s", (char)event->key, is_wide ? "w" : "");
    } else {
        buffer_add_char(move, (char)(is_wide ? tolower((int)event->key) : (int)event->key));
    }
    buffer_add(move, str(event->modifiers & WITH_SHIFT ? "'" : ""));
    return KEY_MEANS_MOVE;
}

void keys_write_prefix(KeyPrefix prefix, Buffer *out) {
    if (prefix.layer > 0) {
        buffer_printf(out, "%d", prefix.layer);
    }
    buffer_add(out, str(prefix.is_wide ? "_w" : ""));
}
