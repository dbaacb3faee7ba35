#include "window/twisty/practice/sessions/session_dialog.h"

#include "practice/time_text.h"
#include "practice/timers/cstimer_event.h"
#include "window/dialogs/game_picker.h"
#include "window/twisty/practice/sessions/times_state.h"

enum { WIDTH = 66 * GRID, ROW_HEIGHT = 6 * GRID + GAP, FRAME_HEIGHT = 12 * GRID, FIELD_FONT = 14 };
enum { BUTTON_WIDTH = 9 * GRID };

static const Shortcut NEW_KEY = {(Key)'N', NEW_GAME_MODIFIER};
static const Shortcut RENAME_KEY = {KEY_F(2), 0};
static const Shortcut DELETE_KEY = {KEY_DELETE, 0};

typedef ARRAY(RecordId) SessionIds;

static bool is_empty_import(const Session *session) {
    return session->solves.count == 0 && session->imported.length > 0;
}

// Imported sessions without solves come last, because csTimer's files have many.
static SessionIds list_sessions(Tab *tab) {
    const History *history = store_history(practice_store(tab));
    SessionIds ids = {0};
    for (int are_empty = 0; are_empty < 2; are_empty++) {
        for (size_t i = 0; i < history->sessions.count; i++) {
            if (is_empty_import(history->sessions.items[i]) == are_empty) {
                ARRAY_PUSH(&ids, history->sessions.items[i]->id);
            }
        }
    }
    return ids;
}

static void choose(Tab *tab, RecordId id) {
    tab->host->chosen_session = id;
    host_close_dialog(tab->host);
}

static void begin_naming(Tab *tab, Naming naming, Str name) {
    SessionDialog *dialog = &times_state(tab)->dialog;
    dialog->naming = naming;
    dialog->name.is_all_comment = true;
    editor_reset(&dialog->name.editor, name);
    editor_select(&dialog->name.editor, span_of(0, name.length));
}

static bool has_session_named(const History *history, Str name) {
    for (size_t i = 0; i < history->sessions.count; i++) {
        if (str_equal(buffer_str(&history->sessions.items[i]->name), name)) {
            return true;
        }
    }
    return false;
}

static void begin_new(Tab *tab) {
    const History *history = store_history(practice_store(tab));
    Buffer name = {0};
    for (size_t number = history->sessions.count + 1;
         name.length == 0 || has_session_named(history, buffer_str(&name)); number++) {
        buffer_resize(&name, 0);
        buffer_printf(&name, "Session %zu", number);
    }
    begin_naming(tab, NAMING_NEW_SESSION, buffer_str(&name));
    buffer_free(&name);
}

static void begin_rename(Tab *tab, const Session *session) {
    times_state(tab)->dialog.renamed = session->id;
    begin_naming(tab, NAMING_OLD_SESSION, buffer_str(&session->name));
}

static void end_naming(Tab *tab) {
    times_state(tab)->dialog.naming = NAMING_NOTHING;
}

static Str typed_name(Tab *tab) {
    return str_trim(text_field_text(&times_state(tab)->dialog.name));
}

static void accept_name(Tab *tab) {
    const SessionDialog *dialog = &times_state(tab)->dialog;
    if (typed_name(tab).length == 0) {
        return;
    }
    Report report = {0};
    RecordId added = 0;
    if (dialog->naming == NAMING_OLD_SESSION) {
        store_rename_session(practice_store(tab), dialog->renamed, typed_name(tab), &report);
    } else {
        Buffer puzzle = {0};
        practice_write_puzzle(tab, &puzzle);
        store_add_session(practice_store(tab), typed_name(tab), buffer_str(&puzzle), &added,
                          &report);
        buffer_free(&puzzle);
    }
    host_report(tab->host, &report);
    end_naming(tab);
    if (added) {
        choose(tab, added);
    }
}

static void delete_session(Tab *tab, const Session *session) {
    Report report = {0};
    host_say(tab->host, TONE_NOTICE, "Deleted “%.*s” and its %zu solve%s. Undo brings it back.",
             STR_BRIEF(buffer_str(&session->name)), session->solves.count,
             PLURAL(session->solves.count));
    if (!store_delete_session(practice_store(tab), session->id, &report)) {
        host_report(tab->host, &report);
    }
}

static void draw_description(Ui *ui, Rect row, const Session *session) {
    const SessionSummary summary = session_summary(session);
    Buffer note = {0};
    buffer_printf(&note, "%zu solve%s", summary.count, PLURAL(summary.count));
    if (summary.count > summary.dnfs) {
        buffer_printf(&note, "  ·  best %s", session_best_text(session, MEASURE_SINGLE).text);
    }
    Buffer event = {0};
    session_write_event(session, &event);
    row = game_picker_draw_title(ui, row, buffer_str(&session->name), buffer_str(&event));
    buffer_free(&event);
    ui_text(ui, row, small_text(ui->theme->muted, ALIGN_LEFT), buffer_str(&note));
    buffer_free(&note);
}

static void layout_row(Tab *tab, Rect row, const Session *session, bool is_selected) {
    Ui *ui = &tab->host->ui;
    Rect buttons = cut_right(&row, BUTTON_WIDTH + ui->control_height + GAP);
    buttons = rect_centered(buttons, buttons.width, ui->control_height);
    const bool is_chosen =
        ui_button(ui, row, (Button){.style = BUTTON_QUIET, .is_on = session == times_session(tab)});
    if (is_selected && !ui->is_touch) {
        ui_border(ui, row, ui->theme->accent, CORNER, 1);
    }
    draw_description(ui, row, session);
    const bool is_deleted = ui_button(
        ui, cut_right(&buttons, ui->control_height),
        (Button){
            .icon = ICON_DELETE, .style = BUTTON_QUIET, .tip = "Delete", .shortcut = DELETE_KEY});
    if (ui_button(
            ui, cut_right(&buttons, BUTTON_WIDTH),
            (Button){"Rename", .style = BUTTON_QUIET, .tip = "Rename", .shortcut = RENAME_KEY})) {
        begin_rename(tab, session);
    } else if (is_deleted && ui->click_count == 1) {
        // The second click of a pair would hit the session that has moved up.
        delete_session(tab, session);
    } else if (is_chosen) {
        choose(tab, session->id);
    }
}

static void layout_list(Tab *tab, Rect view, const SessionIds *ids) {
    Ui *ui = &tab->host->ui;
    SessionDialog *dialog = &times_state(tab)->dialog;
    Scroll *scroll = &tab->host->dialog.scroll;
    if (dialog->shows_selected) {
        const float top = (float)dialog->selected * ROW_HEIGHT;
        scroll->offset = CLAMP(scroll->offset, top + ROW_HEIGHT - view.height, top);
        scroll->content_height = (float)ids->count * ROW_HEIGHT;
        dialog->shows_selected = false;
    }
    Rect column = ui_scroll_begin(ui, scroll, view, ui_dialog_padding(ui));
    if (ids->count == 0) {
        ui_note(ui, &column, "There are none yet. Your first solve begins one.");
    }
    for (size_t i = 0; i < ids->count; i++) {
        const Rect row = rect_inset(cut_top(&column, ROW_HEIGHT), 0, 2);
        const Session *session =
            rect_intersect(row, view).height > 0 ? times_find_session(tab, ids->items[i]) : NULL;
        if (session) {
            layout_row(tab, row, session, i == dialog->selected);
        }
    }
    ui_scroll_end(ui, scroll, view, column, 0);
}

static void layout_naming(Tab *tab, Rect row) {
    Ui *ui = &tab->host->ui;
    SessionDialog *dialog = &times_state(tab)->dialog;
    tab_button(tab, cut_right(&row, BUTTON_WIDTH), accept_name,
               (Button){dialog->naming == NAMING_NEW_SESSION ? "Add" : "Save",
                        .style = BUTTON_PRIMARY, .is_disabled = typed_name(tab).length == 0,
                        .tip = "Use this name", .shortcut = {KEY_ENTER, 0}});
    cut_right(&row, GAP);
    tab_button(tab, cut_right(&row, BUTTON_WIDTH), end_naming, (Button){.label = "Cancel"});
    cut_right(&row, GRID);
    ui_text_field(ui, &dialog->name, row,
                  (TextFieldStyle){"The session's name", FIELD_FONT, .is_focused = true});
}

// They are above the list, where a phone's keyboard does not cover the name.
static void layout_controls(Tab *tab, Rect row) {
    if (times_state(tab)->dialog.naming != NAMING_NOTHING) {
        layout_naming(tab, row);
        return;
    }
    if (store_can_undo_delete(practice_store(tab))) {
        times_undo_button(tab, cut_right(&row, 12 * GRID));
    }
    tab_button(tab, cut_left(&row, 18 * GRID), begin_new,
               (Button){"New session", ICON_PLUS, .tip = "Begin a session of this puzzle",
                        .shortcut = NEW_KEY});
}

// The dialog may cover the status line, so it repeats what that has said since it opened.
static Str shown_message(Host *host) {
    if (host->now >= host->status.until) {
        return str("");
    }
    ui_wake(&host->ui, host->status.until);
    return buffer_str(&host->status.text);
}

static void layout(void *context) {
    Tab *tab = context;
    Ui *ui = &tab->host->ui;
    SessionIds ids = list_sessions(tab);
    const float controls = fmaxf(ui->control_height, text_field_rows_height(FIELD_FONT, 1) + 1);
    const float height = FRAME_HEIGHT + controls + (float)MAX(ids.count, 1) * ROW_HEIGHT;
    const float padding = ui_dialog_padding(ui);
    const TextStyle style = small_text(ui->theme->caution, ALIGN_LEFT);
    const Str message = shown_message(tab->host);
    const float note =
        ui_paragraph_height(ui, ui_dialog_width(ui, WIDTH) - 2 * padding, style, message);
    bool is_dismissed = false;
    Rect area = ui_dialog_from_top(ui, WIDTH, height + note, "Sessions", &is_dismissed);
    Rect foot = rect_inset(cut_bottom(&area, note + GRID), padding, 0);
    ui_paragraph(ui, &foot, style, message);
    layout_controls(tab, rect_inset(cut_top(&area, controls), padding, 0));
    layout_list(tab, rect_inset(area, 0, GRID), &ids);
    ARRAY_FREE(&ids);
    if (is_dismissed) {
        host_close_dialog(tab->host);
    }
}

static void handle_list_key(Tab *tab, const Event *event) {
    SessionDialog *dialog = &times_state(tab)->dialog;
    SessionIds ids = list_sessions(tab);
    GamePicker picker = {ids.count, .selected = MIN(dialog->selected, MAX(ids.count, 1) - 1)};
    const PickerAction action = game_picker_handle_key(&picker, event);
    dialog->selected = picker.selected;
    dialog->shows_selected = picker.shows_selected;
    const Session *session =
        ids.count > 0 ? times_find_session(tab, ids.items[picker.selected]) : NULL;
    ARRAY_FREE(&ids);
    if (action != PICKER_WAITS) {
        choose(tab, session && action == PICKER_OPENS ? session->id : 0);
    } else if (event_is_shortcut(event, NEW_KEY)) {
        begin_new(tab);
    } else if (event_is_shortcut(event, UNDO_DELETE_KEY)) {
        practice_undo_delete(tab);
    } else if (session && event_is_shortcut(event, RENAME_KEY)) {
        begin_rename(tab, session);
    } else if (session && event_is_shortcut(event, DELETE_KEY) && !event->is_repeat) {
        delete_session(tab, session);
    }
}

static bool handle_key(void *context, const Event *event) {
    Tab *tab = context;
    SessionDialog *dialog = &times_state(tab)->dialog;
    if (dialog->naming != NAMING_NOTHING) {
        const TextFieldResult result =
            text_field_event(&dialog->name, event, false, tab->host->window);
        if (result == FIELD_COMMIT) {
            accept_name(tab);
        } else if (result == FIELD_CANCEL) {
            end_naming(tab);
        }
    } else if (event->kind == EVENT_KEY) {
        handle_list_key(tab, event);
    }
    return command_of_key(event) != COMMAND_QUIT;
}

void session_dialog_open(Tab *tab) {
    SessionDialog *dialog = &times_state(tab)->dialog;
    const Session *shown = times_session(tab);
    SessionIds ids = list_sessions(tab);
    dialog->selected = 0;
    for (size_t i = 0; shown && i < ids.count; i++) {
        dialog->selected = ids.items[i] == shown->id ? i : dialog->selected;
    }
    ARRAY_FREE(&ids);
    dialog->shows_selected = true;
    end_naming(tab);
    host_clear_status(tab->host);
    host_open_dialog(tab->host, (Dialog){layout, handle_key, .context = tab});
}
