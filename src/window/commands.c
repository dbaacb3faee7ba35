#include "window/commands.h"

const Command COMMANDS[COMMAND_COUNT] = {
    [COMMAND_EDIT] = {"Type moves", {KEY_ENTER, 0}, ICON_KEYBOARD},
    [COMMAND_PLAY] = {"Play or pause", {KEY_SPACE, 0}, ICON_PLAY},
    [COMMAND_BACK] = {"Step back", {KEY_LEFT, 0}, ICON_BACK},
    [COMMAND_FORWARD] = {"Step forward", {KEY_RIGHT, 0}, ICON_FORWARD},
    [COMMAND_START] = {"Jump to the start", {KEY_HOME, 0}, ICON_START},
    [COMMAND_END] = {"Jump to the end", {KEY_END, 0}, ICON_END},
    [COMMAND_LOOP] = {"Play in a loop", {'L', WITH_CTRL}, ICON_LOOP},
    [COMMAND_UNDO] = {"Undo", {'Z', WITH_CTRL}, ICON_UNDO},
    [COMMAND_REDO] = {"Redo", {'Z', WITH_CTRL | WITH_SHIFT}, ICON_REDO},
    [COMMAND_COPY_MOVES] = {"Copy the moves", {'C', WITH_CTRL}, ICON_COPY},
    [COMMAND_COPY_POSITION] = {"Copy the position", {'C', WITH_CTRL | WITH_SHIFT}, ICON_COPY},
    [COMMAND_COPY_LINK] = {"Copy a link", {'L', WITH_CTRL | WITH_SHIFT}, ICON_LINK},
    [COMMAND_PASTE] = {"Paste moves, a link or a position", {'V', WITH_CTRL}, ICON_PASTE},
    [COMMAND_NEW] = {"Start again from solved", {'N', NEW_GAME_MODIFIER}, ICON_NEW},
    [COMMAND_PUZZLE] = {"Choose a puzzle", {KEY_F(4), 0}, ICON_LOGO},
    [COMMAND_OPEN] = {"Open", {'O', WITH_CTRL}, ICON_OPEN},
    [COMMAND_RECENT] = {"Recent games", {'O', WITH_CTRL | WITH_SHIFT}, ICON_RECENT},
    [COMMAND_SAVE] = {"Save", {'S', WITH_CTRL}, ICON_SAVE},
    [COMMAND_SAVE_AS] = {"Save as", {'S', WITH_CTRL | WITH_SHIFT}, ICON_SAVE_AS},
    [COMMAND_EXPORT] = {"Export a picture or an animation", {'E', WITH_CTRL}, ICON_PICTURE},
    [COMMAND_NEXT_TAB] = {"Next tab", {KEY_TAB, 0}, ICON_NONE},
    [COMMAND_PREVIOUS_TAB] = {"Previous tab", {KEY_TAB, WITH_SHIFT}, ICON_NONE},
    [COMMAND_REVIEW] = {"Review the game", {KEY_F(7), 0}, ICON_GRAPH},
    [COMMAND_RESULTS] = {"Results and high scores", {KEY_F(7), WITH_SHIFT}, ICON_CUP},
    [COMMAND_SEATS] = {"Seats and levels", {'K', WITH_CTRL | WITH_SHIFT}, ICON_COMPUTER},
    [COMMAND_GAME_INFO] = {"Players and date", {'I', WITH_CTRL}, ICON_PEOPLE},
    [COMMAND_HELP] = {"Help", {KEY_F(1), 0}, ICON_HELP},
    [COMMAND_RESET_VIEW] = {"Reset the view", {KEY_F(2), 0}, ICON_CENTER},
    [COMMAND_TILT] = {"3D or plan view", {KEY_F(3), 0}, ICON_TILT},
    [COMMAND_SCRAMBLE] = {"Scramble", {KEY_F(5), 0}, ICON_NONE},
    [COMMAND_SOLVE] = {"Solve the puzzle", {KEY_F(6), 0}, ICON_NONE},
    [COMMAND_THEME] = {"Dark or light", {KEY_F(8), 0}, ICON_THEME},
    [COMMAND_PANEL] = {"Show or hide the panel", {KEY_F(9), 0}, ICON_PANEL},
    [COMMAND_PAD] = {"Show or hide the pad", {KEY_F(10), 0}, ICON_PAD},
    [COMMAND_FULL_SCREEN] = {"Full screen", {KEY_F(11), 0}, ICON_FULL_SCREEN},
    [COMMAND_QUIT] = {"Quit", {'Q', WITH_CTRL}, ICON_CLOSE},
};

Command command_as_shown(CommandId id, bool is_on_board) {
    Command command = COMMANDS[id];
    if (is_on_board && id == COMMAND_NEW) {
        command.label = "New game";
    } else if (is_on_board && id == COMMAND_SOLVE) {
        command.label = "Hint";
        command.icon = ICON_HINT;
    } else if (is_on_board && id == COMMAND_HELP) {
        command.label = "How to play";
        command.icon = ICON_BOOK;
    }
    return command;
}

bool command_is_available(CommandId id) {
    return id != (WINDOW_IS_IN_BROWSER ? COMMAND_QUIT : COMMAND_COPY_LINK);
}

bool command_is_for_boards(CommandId id) {
    return id >= COMMAND_REVIEW && id <= COMMAND_GAME_INFO;
}

CommandId command_of_key(const Event *event) {
    CommandId id = 0;
    while (id < COMMAND_COUNT && !event_is_shortcut(event, COMMANDS[id].shortcut)) {
        id++;
    }
    return command_is_available(id) ? id : COMMAND_COUNT;
}
