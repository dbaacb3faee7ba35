// The window's words for the remedies that messages carry.
#include "window/host.h"

#include <ctype.h>

#include "base/memory.h"

// A remedy that the window has no control for is left out.
static const char *const WORDS[] = {
    [REMEDY_CHOOSE_PUZZLE] = "choose the puzzle first, with the first tab at the top",
    [REMEDY_PLAY_OR_EXPLORE] = "choose Play for a board to play on",
    [REMEDY_START_FROM_TEXT] = "to start from it, cancel the typing and paste it onto the puzzle",
    [REMEDY_START_FROM_HERE] = "copy its position, and paste that to go on",
    [REMEDY_ALLOW_LONGER_SEARCH] = "raise the time limit under Options",
    [REMEDY_SMALLER_PICTURE] = "choose a smaller size",
    [REMEDY_FEWER_FRAMES] = "choose fewer moves, or a length for a time-lapse",
};

// A board's panel has a row for each of its options, with the name as its label.
static void write_remedy(Remedy remedy, Buffer *out) {
    if (remedy.kind == REMEDY_SET_SYNTAX && str_is(str(remedy.option), "notation")) {
        buffer_add(out, str(" in Settings, under Turning"));
        return;
    }
    if (remedy.kind != REMEDY_SET_OPTION) {
        buffer_add(out, str(remedy.kind < COUNT_OF(WORDS) ? WORDS[remedy.kind] : NULL));
        return;
    }
    buffer_printf(out, "set %c%s", toupper(remedy.option[0]), remedy.option + 1);
    if (remedy.choice) {
        buffer_printf(out, " to %c%s", toupper(remedy.choice[0]), remedy.choice + 1);
    } else if (remedy.number) {
        buffer_printf(out, " to %d", remedy.number);
    }
    buffer_add(out, str(remedy.purpose));
}

void write_window_message(const Message *message, Buffer *out) {
    message_write_sentence(message, write_remedy, out);
}
