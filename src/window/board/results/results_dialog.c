#include "window/board/results/results_dialog.h"

#include "window/board/results/finished_games.h"
#include "window/board/results/results_entry.h"
#include "window/board/results/results_page.h"
#include "window/board/review/review_colors.h"

enum { WIDTH = 80 * GRID, HEIGHT = 72 * GRID, CHOICE_WIDTH = 44 * GRID };
enum { ROW_MARGINS = 8 * GRID }; // the list's width, less that of a row's text

void results_dialog_free(ResultsDialog *dialog) {
    results_free(&dialog->results);
    ARRAY_FREE(&dialog->best_scores);
    buffer_free(&dialog->problem);
}

// After the first, it leaves out those that are empty or have no room.
static void draw_parts(Ui *ui, Rect line, const Str *parts, size_t count) {
    const TextStyle style = small_text(ui->theme->muted, ALIGN_LEFT);
    Buffer text = {0};
    buffer_add(&text, parts[0]);
    for (size_t i = 1; i < count; i++) {
        const size_t length = text.length;
        buffer_add(&text, str("  ·  "));
        buffer_add(&text, parts[i]);
        if (parts[i].length == 0 || ui_text_width(ui, style, buffer_str(&text)) > line.width) {
            buffer_resize(&text, length);
        }
    }
    ui_text(ui, line, style, buffer_str(&text));
    buffer_free(&text);
}

static TextStyle players_style(const Ui *ui) {
    return small_text(ui->theme->text, ALIGN_LEFT);
}

// Every row has room for the longest list of players.
static float players_height(Ui *ui, const Results *results, float width) {
    float height = 0;
    for (size_t i = 0; i < results->games.count; i++) {
        height = fmaxf(height, ui_paragraph_height(ui, width, players_style(ui),
                                                   buffer_str(&results->games.items[i].players)));
    }
    return ceilf(height);
}

static void draw_row(Ui *ui, void *context, size_t index, Rect rect) {
    const ResultsDialog *dialog = context;
    const FinishedGame *game = &dialog->results.games.items[index];
    const Rect stripe = rect_centered(cut_left(&rect, 2 * GRID), 4, rect.height - 2 * GRID);
    ui_fill(ui, (Rect){stripe.x + 4, stripe.y, stripe.width, stripe.height},
            game->winner == NOBODY ? ui->theme->faint : player_line_color(ui, game->winner), 2);
    rect.height -= dialog->picker.extra_height;
    rect = game_picker_draw_title(ui, rect, buffer_str(&game->result), buffer_str(&game->date));
    const float line_height = rect.height;
    rect.height += dialog->picker.extra_height;
    ui_paragraph(ui, &rect, players_style(ui), buffer_str(&game->players));
    rect.height = line_height;
    Buffer length = {0};
    buffer_printf(&length, "%zu move%s%s", game->move_count, PLURAL(game->move_count),
                  game->winner == NOBODY ? "" : " in all");
    const Str parts[] = {buffer_str(&game->variant), buffer_str(&game->opponents),
                         str(game->not_counted.length > 0 ? "Not counted" : ""),
                         buffer_str(&length)};
    draw_parts(ui, rect, parts, COUNT_OF(parts));
    buffer_free(&length);
}

// The game gets no file, so that Ctrl+S asks for a name.
static void open_selected(ResultsDialog *dialog) {
    Document document = {0};
    Report report = {0};
    const GameId id = dialog->results.games.items[dialog->picker.selected].id;
    if (finished_games_read(dialog->tab, id, &document, &report)) {
        tab_open(dialog->tab, &document);
    } else {
        host_report(dialog->tab->host, &report);
    }
    document_free(&document);
}

static void act(ResultsDialog *dialog, PickerAction action) {
    if (action != PICKER_WAITS) {
        host_close_dialog(dialog->tab->host);
    }
    if (action == PICKER_OPENS) {
        open_selected(dialog);
    }
}

static void show_page(ResultsDialog *dialog, ResultsPage page) {
    dialog->page = page;
    dialog->picker.shows_selected = true;
    dialog->tab->host->dialog.scroll = (Scroll){0};
}

static void layout_pages(ResultsDialog *dialog, Rect *area) {
    static const char *const LABELS[PAGE_COUNT] = {"Finished games", "Levels and scores"};
    Ui *ui = &dialog->tab->host->ui;
    Rect row = cut_top(area, ui->control_height);
    size_t page = dialog->page;
    if (ui_choice(ui, cut_left(&row, fminf(row.width, CHOICE_WIDTH)), LABELS, PAGE_COUNT, &page)) {
        show_page(dialog, (ResultsPage)page);
    }
    cut_top(area, GRID + GRID / 2.0F);
    if (dialog->problem.length > 0) {
        ui_paragraph(ui, area, small_text(ui->theme->danger, ALIGN_LEFT),
                     buffer_str(&dialog->problem));
        cut_top(area, GRID);
    }
}

static void layout(void *context) {
    ResultsDialog *dialog = context;
    Host *host = dialog->tab->host;
    Ui *ui = &host->ui;
    bool is_dismissed = false;
    Rect view = ui_dialog(ui, WIDTH, HEIGHT, "Results", &is_dismissed);
    Rect area = rect_inset(view, ui_dialog_padding(ui), 0);
    layout_pages(dialog, &area);
    PickerAction action = PICKER_WAITS;
    if (dialog->page == PAGE_GAMES) {
        dialog->picker.extra_height =
            players_height(ui, &dialog->results, area.width - ROW_MARGINS);
        action = game_picker_layout(host, &dialog->picker, area);
    } else {
        cut_top(&view, area.y - view.y);
        Rect column = ui_scroll_begin(ui, &host->dialog.scroll, view, ui_dialog_padding(ui));
        results_page_layout(dialog->tab, &dialog->results, &dialog->best_scores, &column);
        ui_scroll_end(ui, &host->dialog.scroll, view, column, 2 * GRID);
    }
    act(dialog, is_dismissed ? PICKER_CANCELS : action);
}

static bool handle_key(void *context, const Event *event) {
    enum { SCROLL_STEP = 12 * GRID };
    ResultsDialog *dialog = context;
    const Key key = event->key;
    if (command_of_key(event) == COMMAND_RESULTS || key == KEY_ESCAPE) {
        act(dialog, PICKER_CANCELS);
    } else if (key == KEY_LEFT || key == KEY_RIGHT || key == KEY_TAB) {
        show_page(dialog, dialog->page == PAGE_GAMES ? PAGE_SCORES : PAGE_GAMES);
    } else if (dialog->page == PAGE_GAMES) {
        act(dialog, game_picker_handle_key(&dialog->picker, event));
    } else if (key == KEY_UP || key == KEY_DOWN) {
        dialog->tab->host->dialog.scroll.offset += key == KEY_UP ? -SCROLL_STEP : SCROLL_STEP;
    }
    return command_of_key(event) != COMMAND_QUIT;
}

void results_dialog_open(ResultsDialog *dialog, Tab *tab) {
    results_dialog_free(dialog);
    *dialog = (ResultsDialog){.tab = tab};
    Report report = {0};
    dialog->results = finished_games_results(tab, &report);
    dialog->best_scores = best_scores_list(tab);
    if (report.status != STATUS_OK || report.notice_count > 0) {
        write_window_message(report.status != STATUS_OK ? &report.error : &report.notices[0],
                             &dialog->problem);
    }
    dialog->picker = (GamePicker){dialog->results.games.count, draw_row, dialog,
                                  .empty_text = "Each game that you play to its end is kept here.",
                                  .note = "The game that this replaces joins the recent games."};
    host_open_dialog(tab->host, (Dialog){layout, handle_key, .context = dialog});
}
