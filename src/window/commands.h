// The commands that work on every tab, with their labels, keys and icons.
//
// Keys, buttons, tooltips and the help all read this table. `command_run` carries them out.
#pragma once

#include "ui/widgets.h"

typedef enum CommandId {
    COMMAND_EDIT,
    COMMAND_PLAY,
    COMMAND_BACK,
    COMMAND_FORWARD,
    COMMAND_START,
    COMMAND_END,
    COMMAND_LOOP,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_COPY_MOVES,
    COMMAND_COPY_POSITION,
    COMMAND_COPY_LINK,
    COMMAND_PASTE,
    COMMAND_NEW,
    COMMAND_PUZZLE,
    COMMAND_OPEN,
    COMMAND_RECENT,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_EXPORT,
    COMMAND_NEXT_TAB,
    COMMAND_PREVIOUS_TAB,
    COMMAND_REVIEW,
    COMMAND_RESULTS,
    COMMAND_SEATS,
    COMMAND_GAME_INFO,
    COMMAND_HELP,
    COMMAND_RESET_VIEW,
    COMMAND_TILT,
    COMMAND_SCRAMBLE,
    COMMAND_SOLVE,
    COMMAND_THEME,
    COMMAND_PANEL,
    COMMAND_PAD,
    COMMAND_FULL_SCREEN,
    COMMAND_QUIT,
    COMMAND_COUNT,
} CommandId;

typedef struct Command {
    const char *label;
    Shortcut shortcut;
    Icon icon;
} Command;

extern const Command COMMANDS[COMMAND_COUNT];

// On a board, three commands have other labels: "New game", "Hint" and "How to play".
Command command_as_shown(CommandId id, bool is_on_board);

// Some are only for a browser, and some only for a desktop.
bool command_is_available(CommandId id);

// Some are only for a board.
bool command_is_for_boards(CommandId id);

// The command that a key event stands for, or COMMAND_COUNT.
CommandId command_of_key(const Event *event);

static inline bool event_is_shortcut(const Event *event, Shortcut shortcut) {
    return event->kind == EVENT_KEY && event->key == shortcut.key &&
           event->modifiers == shortcut.modifiers;
}
