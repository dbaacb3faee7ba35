#include "window/twisty/practice/sessions/session_section.h"

#include "practice/timers/cstimer_event.h"
#include "window/twisty/practice/sessions/session_dialog.h"
#include "window/twisty/practice/sessions/solve_list.h"
#include "window/twisty/practice/sessions/statistics_view.h"
#include "window/twisty/practice/sessions/times_state.h"

enum { TABLE_HEIGHT = 18 * GRID, LIST_HEADING_HEIGHT = 5 * GRID, OFFER_HEIGHT = 15 * GRID };

// Where room is short it leaves out the number of solves, and then the event too. A session that
// is named for its event does not say that twice.
static void draw_note(Ui *ui, Rect rect, const Session *session) {
    const TextStyle style = small_text(ui->theme->muted, ALIGN_RIGHT);
    Buffer note = {0};
    session_write_event(session, &note);
    if (str_is(buffer_str(&note), buffer_str(&session->name).data)) {
        buffer_resize(&note, 0);
    }
    const size_t event_length = note.length;
    buffer_printf(&note, "%s%zu solve%s", event_length > 0 ? "  ·  " : "", session->solves.count,
                  PLURAL(session->solves.count));
    if (ui_text_width(ui, style, buffer_str(&note)) > rect.width) {
        buffer_resize(&note, event_length);
    }
    if (ui_text_width(ui, style, buffer_str(&note)) <= rect.width) {
        ui_text(ui, rect, style, buffer_str(&note));
    }
    buffer_free(&note);
}

void session_chooser_layout(Tab *tab, Rect row) {
    Ui *ui = &tab->host->ui;
    const Session *session = times_session(tab);
    tab_button(tab, row, session_dialog_open,
               (Button){.tip = "Choose, add, rename or delete a session"});
    ui_icon(ui, ICON_DOWN, rect_center(cut_right(&row, 4 * GRID)), ui->theme->muted);
    cut_left(&row, GRID + GAP);
    const TextStyle style = {TYPE_STRONG, ui_body(ui).size, ui->theme->text, ALIGN_LEFT};
    const Str name = session ? buffer_str(&session->name) : str("Sessions");
    ui_text(ui, row, style, name);
    if (session) {
        cut_left(&row, fminf(ui_text_width(ui, style, name) + GRID, row.width));
        draw_note(ui, row, session);
    }
}

static void layout_import_offer(Tab *tab, Rect column) {
    Ui *ui = &tab->host->ui;
    cut_top(&column, 2 * GRID);
    ui_note(ui, &column,
            "Your solves appear here. To bring your history, import a file from csTimer or Twisty "
            "Timer.");
    command_button(
        tab->host, cut_top(&column, ui->control_height), COMMAND_OPEN,
        (Button){"Import times", ICON_OPEN, .tip = "Open a csTimer or Twisty Timer file"});
}

void session_section_layout(Tab *tab, Rect rect) {
    Ui *ui = &tab->host->ui;
    const Session *session = times_session(tab);
    if (rect.height < TABLE_HEIGHT) {
        statistics_strip_layout(ui, cut_top(&rect, SHORT_SECTION_HEIGHT), session);
    } else {
        statistics_table_layout(tab, &rect, session);
    }
    const float rows = (rect.height - LIST_HEADING_HEIGHT) / solve_list_row_height(ui);
    if (session && session->solves.count > 0 && rows >= 1) {
        cut_top(&rect, GRID + GAP);
        solve_list_layout_heading(ui, &rect, session);
        solve_list_layout(tab, &rect, session, (size_t)rows);
    } else if (store_history(practice_store(tab))->sessions.count == 0 &&
               rect.height >= OFFER_HEIGHT) {
        layout_import_offer(tab, rect);
    }
}
