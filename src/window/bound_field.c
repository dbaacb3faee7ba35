#include "window/bound_field.h"

#include <ctype.h>

#include "game/files.h"
#include "window/board/moves/text_caret.h"
#include "window/tab.h"

static void store_error(BoundField *field, bool is_valid, const Report *report) {
    field->has_error = !is_valid;
    field->error = report->error;
}

void bound_field_cancel(Tab *tab) {
    BoundField *field = tab->focus;
    tab->focus = NULL;
    if (field) {
        field->has_error = false;
        editor_reset(&field->text.editor, field->binding->restore(tab));
    }
}

static bool is_board_text(const Tab *tab, const BoundField *field) {
    return field == &tab->moves && tab_is_board(tab);
}

static bool commit(Tab *tab) {
    BoundField *field = tab->focus;
    Report report = {0};
    const bool is_valid = field->binding->change(tab, text_field_text(&field->text), true, &report);
    store_error(field, is_valid, &report);
    if (is_valid) {
        bound_field_cancel(tab);
        host_report(tab->host, &report);
    }
    return is_valid;
}

bool bound_field_finish(Tab *tab) {
    const BoundField *field = tab->focus;
    if (field && !field->binding->needs_enter &&
        (field->text.editor.undo.count > 0 || field->has_error)) {
        return commit(tab);
    }
    bound_field_cancel(tab);
    return true;
}

// On a board it is at the end of the line that is shown, which may be inside brackets.
static size_t first_caret(const Tab *tab, const BoundField *field) {
    const size_t length = field->text.editor.text.length;
    return is_board_text(tab, field) ? MIN(text_caret_line_end(&tab->game.timeline), length)
                                     : length;
}

bool bound_field_focus(Tab *tab, BoundField *field, bool selects_all) {
    if (tab->focus == field) {
        return true;
    }
    if (!bound_field_finish(tab)) {
        return false;
    }
    tab->focus = field;
    const size_t caret = selects_all ? field->text.editor.text.length : first_caret(tab, field);
    editor_select(&field->text.editor, span_of(selects_all ? 0 : caret, caret));
    tab->move_field.caret = field == &tab->moves ? caret : tab->move_field.caret;
    return true;
}

// On a board, typing at the end of the line begins a new move, so a space goes first. After a
// comment it is a line break.
static void space_from_last_move(Tab *tab, Codepoint character) {
    Editor *editor = &tab->moves.text.editor;
    const size_t caret = editor->caret;
    if (editor->undo.count > 0 || character > 'z' || !isalnum((int)character) || caret == 0 ||
        editor->anchor != caret || caret != first_caret(tab, &tab->moves)) {
        return;
    }
    if (text_caret_follows_comment(&tab->game.timeline)) {
        editor_insert(editor, str("\n"));
    } else if (!isspace((uint8_t)editor->text.data[caret - 1])) {
        editor_insert(editor, str(" "));
    }
}

static void preview(Tab *tab) {
    BoundField *field = tab->focus;
    Report report = {0};
    const bool is_valid =
        field->binding->change(tab, text_field_text(&field->text), false, &report);
    store_error(field, is_valid, &report);
    report.status = STATUS_OK;
    host_report(tab->host, &report);
}

void bound_field_replace_text(Tab *tab, Str text) {
    Editor *editor = &tab->focus->text.editor;
    editor_select(editor, span_of(0, editor->text.length));
    editor_insert(editor, text);
    preview(tab);
}

// A board's field shows few rows of a long game, so the caret goes to the fault.
static void commit_or_show_error(Tab *tab) {
    BoundField *field = tab->focus;
    if (commit(tab) || !is_board_text(tab, field)) {
        return;
    }
    const Str text = text_field_text(&field->text);
    const size_t end = field->error.place.span.end;
    if (end > 0 && end <= text.length && !text_is_whole_game(tab->game.puzzles, text)) {
        editor_move(&field->text.editor, end, false);
    }
}

bool bound_field_handle_key(Tab *tab, const Event *event) {
    BoundField *field = tab->focus;
    if (event->kind == EVENT_CHARACTER && is_board_text(tab, field)) {
        space_from_last_move(tab, event->character);
    }
    const TextFieldResult result =
        text_field_event(&field->text, event, field->binding->takes_lines, tab->host->window);
    if (result == FIELD_EDITED) {
        preview(tab);
    } else if (result == FIELD_COMMIT) {
        commit_or_show_error(tab);
    } else if (result == FIELD_CANCEL) {
        bound_field_cancel(tab);
    }
    return result != FIELD_IGNORED;
}

void bound_field_show_failed(Tab *tab, BoundField *field, Str text, const Report *report) {
    // An error in a link's moves, or in a saved game's, has no place in this text.
    const Span span = report->error.place.span;
    if (!utf8_is_valid(text) || text_is_whole_game(tab->game.puzzles, text) ||
        span.end > text.length || !bound_field_focus(tab, field, true)) {
        host_report(tab->host, report);
        return;
    }
    editor_insert(&field->text.editor, text);
    editor_move(&field->text.editor, span.end, false);
    store_error(field, false, report);
}

void bound_field_layout(Tab *tab, BoundField *field, Rect rect, TextFieldStyle look,
                        bool press_takes_keyboard) {
    if (press_takes_keyboard && text_field_is_chosen(&tab->host->ui, rect)) {
        bound_field_focus(tab, field, false);
    }
    look.is_focused = tab->focus == field;
    look.has_error = field->has_error;
    look.error =
        !field->has_error || text_is_whole_game(tab->game.puzzles, text_field_text(&field->text))
            ? (Span){0, 0}
            : field->error.place.span;
    ui_text_field(&tab->host->ui, &field->text, rect, look);
}
