#include "platform/event.h"

void shortcut_write(Shortcut shortcut, Buffer *out) {
    static const char *const NAMES[] = {"Enter", "Esc",     "Tab",      "Backspace", "Delete",
                                        "←",     "→",       "↑",        "↓",         "Home",
                                        "End",   "Page Up", "Page Down"};
    buffer_printf(out, "%s%s%s", shortcut.modifiers & WITH_CTRL ? "Ctrl+" : "",
                  shortcut.modifiers & WITH_ALT ? "Alt+" : "",
                  shortcut.modifiers & WITH_SHIFT ? "Shift+" : "");
    if (shortcut.key >= KEY_F1) {
        buffer_printf(out, "F%u", shortcut.key - KEY_F1 + 1);
    } else if (shortcut.key >= KEY_ENTER) {
        buffer_add(out, str(NAMES[shortcut.key - KEY_ENTER]));
    } else if (shortcut.key == KEY_SPACE) {
        buffer_add(out, str("Space"));
    } else if (shortcut.key != KEY_NONE) {
        buffer_add_char(out, (char)shortcut.key);
    }
}
