#include "window/board/moves/typed_moves.h"

#include "window/board/moves/text_caret.h"

static NodeId node_at_caret(const Tab *tab) {
    return text_caret_node(&tab->game.timeline.tree, tab->moves.text.editor.caret);
}

// A pasted link or saved game is not the move text that it holds.
static bool is_game_text(const Tab *tab, Str text) {
    return str_equal(text, buffer_str(&tab->game.timeline.document.moves));
}

static bool check_only_adds(const Tab *tab, Str text, Report *report) {
    const Str old = buffer_str(&tab->game.committed.moves);
    if (str_starts(text, old.data) && !str_contains(str_from(text, old.length), "(")) {
        return true;
    }
    return FAIL(report, STATUS_BAD_INPUT,
                "this game is played without undo; add moves only at its end");
}

void typed_moves_follow_caret(Tab *tab) {
    Game *game = &tab->game;
    const NodeId node = node_at_caret(tab);
    if (node != timeline_node(&game->timeline, playback_cursor(&game->playback))) {
        text_caret_show(game, node);
        tab->seats.is_paused |= game->committed.variation > 0 && seats_computer_is_next(tab);
    }
}

bool typed_moves_preview(Tab *tab, Str text, Report *report) {
    if (board_forbids_undo(tab)) {
        return check_only_adds(tab, text, report);
    }
    const bool is_shown = game_preview(&tab->game, text, report);
    if (is_shown && is_game_text(tab, text)) {
        typed_moves_follow_caret(tab);
    }
    return is_shown;
}

bool typed_moves_commit(Tab *tab, Str text, Report *report) {
    Game *game = &tab->game;
    if ((board_forbids_undo(tab) && !check_only_adds(tab, text, report)) ||
        !game_commit(game, text, false, report)) {
        return false;
    }
    if (is_game_text(tab, text) && !timeline_has_node(&game->timeline, node_at_caret(tab))) {
        typed_moves_follow_caret(tab);
    }
    return true;
}

bool typed_moves_begin(Tab *tab, const Event *event) {
    return event->kind == EVENT_CHARACTER && event->character >= '0' && event->character <= '9' &&
           bound_field_focus(tab, &tab->moves, false) && bound_field_handle_key(tab, event);
}
