// What stands under a board in place of the transport bar. In a live game that is the status line,
// with buttons to look back and to type. Looking back, it is the replay controls.
#include "window/app.h"
#include "window/board/board_layout.h"
#include "window/board/result_card.h"

enum { PADDING = 2 * GRID, MOVE_FONT = 16, MAX_ROWS = 6, HEIGHT_PER_ROW = 130 };
enum { FLOATING_CARD_WIDTH = 36 * GRID };

bool board_shows_field(Tab *tab) {
    const BoundField *field = bottom_field(tab, NULL);
    return tab->focus == field || field != &tab->moves;
}

bool board_shows_replay(const Tab *tab) {
    return tab_is_board(tab) && board_is_looking_back(tab) && !board_is_away_from_game(tab) &&
           !tab->focus;
}

Rect board_bar_layout_buttons(Tab *tab, Rect row, bool has_typing) {
    const float side = tab->host->ui.control_height;
    if (board_is_away_from_game(tab)) {
        cut_left(&row, GRID);
        return row;
    }
    if (has_typing && !board_shows_field(tab)) {
        command_button(tab->host, cut_right(&row, side), COMMAND_EDIT,
                       (Button){.icon = ICON_KEYBOARD, .style = BUTTON_QUIET});
    }
    if (board_shows_replay(tab)) {
        replay_row_layout(tab, row);
        return (Rect){row.x, row.y, 0, row.height};
    }
    if (!has_typing && board_pad_is_crowded(tab)) {
        board_layout_handle_buttons(tab, &row);
        cut_left(&row, GRID / 2.0F);
        return row;
    }
    // Back is where the replay controls have it, so that it can be clicked again and again.
    if (tab->host->arrangement == ARRANGEMENT_WIDE) {
        transport_button(tab, cut_left(&row, side), COMMAND_START);
    }
    transport_button(tab, cut_left(&row, side), COMMAND_BACK);
    cut_left(&row, GRID / 2.0F);
    return row;
}

// Returns whether it has several rows.
static bool layout_field(Tab *tab, Rect *area) {
    Ui *ui = &tab->host->ui;
    const size_t rows = (size_t)CLAMP(area->height / HEIGHT_PER_ROW, 2, MAX_ROWS);
    const float height = text_field_height(ui, &bottom_field(tab, NULL)->text,
                                           area->width - 2 * PADDING, MOVE_FONT, rows);
    Rect bar = cut_bottom(area, height + 4 + GRID);
    ui_fill(ui, bar, ui->theme->surface, 0);
    move_field_layout(tab, rect_inset(cut_bottom(&bar, height + 4), PADDING, 0), MOVE_FONT);
    return height > text_field_rows_height(MOVE_FONT, 1);
}

// A long message raises the bar's text over the board, which stays where it is.
static void layout_status(App *app, Rect *area) {
    Host *host = &app->host;
    Ui *ui = &host->ui;
    Tab *tab = app->tabs.shown;
    const Rect bar = cut_bottom(area, ui->control_height + GRID);
    ui_fill(ui, bar, ui->theme->surface, 0);
    const Rect row = rect_inset(bar, GRID, GRID / 2.0F);
    if (tab_is_typing_by_touch(tab)) {
        status_line_layout_buttons(tab, row);
        return;
    }
    const Rect room = board_bar_layout_buttons(tab, row, true);
    if (room.width > 0 && status_line_message_height(host, room.width) <= bar.height) {
        status_line_layout(app, (Rect){room.x, bar.y, room.width, bar.height});
    } else {
        status_line_layout_floating(host, *area);
    }
}

Rect board_bar_layout(App *app, Rect *area) {
    Tab *tab = app->tabs.shown;
    layout_status(app, area);
    if (tab_pad_height(tab) > GRID && !tab_is_typing_by_touch(tab)) {
        tab_layout_pad_below(tab, area);
    } else if (tab_has_pad(tab) && !tab_is_typing_by_touch(tab)) {
        tab_layout_pad(tab, (Rect){area->x, area->y + area->height, area->width, 0}); // measures it
    }
    tab_refresh(tab);
    Rect uncovered = *area;
    if (board_shows_field(tab)) {
        // One row of moves fits in the board's margin, so the board stays where it is for that.
        const bool is_tall = layout_field(tab, &uncovered);
        *area = is_tall || bottom_field(tab, NULL) != &tab->moves ? uncovered : *area;
    }
    if (app->host.is_panel_hidden && result_card_is_shown(tab)) {
        Rect corner = rect_inset(uncovered, GRID, GRID);
        corner = cut_right(&corner, FLOATING_CARD_WIDTH);
        result_card_layout(tab, cut_bottom(&corner, result_card_height(tab, corner.width)));
    }
    return uncovered;
}
