#include "window/twisty/cases/played_case.h"

#include "game/puzzle_name.h"
#include "window/twisty/cases/case_controls.h"

enum { TITLE_HEIGHT = 6 * GRID };

// The case stands still this long before its algorithm plays.
static const double LOOK_SECONDS = 0.7;

void played_case_adjust(Tab *tab, PlayedCase *played, Frame *frame) {
    const CaseHooks *hooks = case_hooks(tab);
    if (!tab->sample.is_shown || !played->start) {
        return;
    }
    played->masked = *frame->document;
    played->masked.extras[tab->panel->twisty->mask_extra] = played->mask;
    frame->document = &played->masked;
    if (hooks->adjust) {
        hooks->adjust(tab, played->start, frame);
    }
}

static bool check_puzzle(const Tab *tab, const Document *document, Report *report) {
    return tab_can_hold(tab, document) ||
           FAIL(report, STATUS_BAD_INPUT, "this case is for the %s; put it in a table of its own",
                rules_noun(document->rules, &document->options).text);
}

bool played_case_show(Tab *tab, const Document *document) {
    const bool is_shown = tab_show_sample(tab, document);
    if (is_shown) {
        tab->game.playback.pause_left = LOOK_SECONDS * tab->host->pace.speed;
    }
    return is_shown;
}

void played_case_open_in_moves(Tab *tab, const Document *document) {
    tab_close_sample(tab);
    if (!tab_open(tab, document)) {
        return;
    }
    // The Practice mode is left by `modes_refresh`, when any game is opened.
    if (twisty_data(tab)->mode == MODE_CASES) {
        twisty_data(tab)->mode = MODE_MOVES;
        tab->panel_scroll = (Scroll){0};
        tab->host->needs_another_pass = true;
    }
    host_say(tab->host, TONE_PLAIN, "These are now your moves. %s brings back the earlier ones.",
             host_undo_name(tab->host));
}

void played_case_play(Tab *tab, PlayedCase *played, const CaseTable *table, size_t index,
                      size_t algorithm) {
    const size_t extra = tab->panel->twisty->mask_extra;
    const SheetCase *item = &table->sheet->cases.items[index];
    Report report = {0};
    Document document;
    if (!sheet_read_algorithm(table->sheet, item, algorithm, &document, &report) ||
        !check_puzzle(tab, &document, &report)) {
        host_report(tab->host, &report);
        document_free(&document);
        return;
    }
    Buffer mask = {0};
    buffer_set(&mask, buffer_str(item->mask.length > 0 ? &item->mask : &document.extras[extra]));
    // The sample carries the user's own mask, which a new game would keep.
    buffer_set(&document.extras[extra],
               buffer_str(&sample_own_game(&tab->sample, &tab->game)->extras[extra]));
    if (played_case_show(tab, &document)) {
        played->table = table;
        played->index = index;
        played->algorithm = algorithm;
        free(played->start);
        played->start = state_clone(timeline_state(&tab->game.timeline, 0));
        buffer_take(&played->mask, &mask);
    }
    buffer_free(&mask);
    document_free(&document);
}

void played_case_free(PlayedCase *played) {
    buffer_free(&played->mask);
    free(played->start);
}

// The case becomes the user's game, as it looks now.
static void keep(Tab *tab, const PlayedCase *played) {
    if (!bound_field_finish(tab)) {
        return;
    }
    Document document = document_clone(game_document(&tab->game));
    buffer_set(&document.extras[tab->panel->twisty->mask_extra], buffer_str(&played->mask));
    if (case_hooks(tab)->keep) {
        case_hooks(tab)->keep(tab, &document);
    }
    played_case_open_in_moves(tab, &document);
    document_free(&document);
}

static void layout_title(Tab *tab, Rect *column, const CaseTable *table, size_t index) {
    Ui *ui = &tab->host->ui;
    const SheetCase *item = &table->sheet->cases.items[index];
    if (table->is_built_in) {
        const CaseTitle known = case_hooks(tab)->case_title(table->set, index);
        const float height = known.subtitle[0] ? TITLE_HEIGHT : TITLE_HEIGHT - 2 * GRID;
        case_title_draw(ui, cut_top(column, height), str(known.title), str(known.subtitle));
        return;
    }
    Buffer name = {0};
    case_write_name(item, &name);
    case_title_draw(ui, cut_top(column, TITLE_HEIGHT - 2 * GRID), buffer_str(&name), str(""));
    buffer_free(&name);
    if (item->notes.length > 0) {
        ui_note(ui, column, item->notes.data);
    }
}

void played_case_layout(Tab *tab, Rect *column, PlayedCase *played) {
    Ui *ui = &tab->host->ui;
    const CaseTable *table = played->table;
    const size_t index = played->index;
    const SheetCase *item = &table->sheet->cases.items[index];
    layout_title(tab, column, table, index);
    for (size_t i = 0; i < item->algorithms.count; i++) {
        const Algorithm *algorithm = &item->algorithms.items[i];
        if (case_algorithm_row(ui, column, buffer_str(&algorithm->moves),
                               buffer_str(&algorithm->note), i == played->algorithm)) {
            played_case_play(tab, played, table, index, i);
        }
    }
    const Rect row = ui_row(ui, column);
    if (ui_button(ui, rect_column(row, 1, 2, GAP),
                  (Button){"Open in Moves",
                           .tip = "Replace your moves with these, to edit, export or share"})) {
        keep(tab, played);
    }
    tab_button(tab, rect_column(row, 0, 2, GAP), tab_close_sample,
               (Button){"Back to my moves", .shortcut = {KEY_ESCAPE, 0},
                        .tip = "Show what you had before this case"});
    cut_top(column, GRID);
}
