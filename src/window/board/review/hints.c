#include "window/board/review/hints.h"

#include "base/pack.h"
#include "game/review/move_review.h"
#include "game/review/value_text.h"
#include "window/board/board_panel.h"
#include "window/board/review/review_state.h"
#include "window/board/rows.h"

enum { ICON_SIDE = 20, ROW_ICON_SIDE = 28, PADDING = 4, PLAY_WIDTH = 9 * GRID };
enum { RANK_WIDTH = 38, STRIP_LINE = 15 };

struct Hints {
    BestMoves best;
    size_t chosen;
    uint64_t revision; // of the game, and its cursor, when they were found
    size_t cursor;
};

const HelpRow HINTS_HELP[] = {
    {"F6", "Show the best three moves; again for the next of them"},
    {"Enter", "Play the move that the board suggests"},
    {0},
};

const HelpRow HINTS_TOUCH_HELP[] = {
    {"Hint", "Show the best three moves. Tap one to see it, then Play"},
    {0},
};

static const char *rank_name(size_t index) {
    _Static_assert(HINT_MOVES == 3, "each of a hint's moves has a name");
    return index == 0 ? "Best" : index == 1 ? "2nd" : "3rd";
}

bool hints_are_open(const Tab *tab) {
    const Hints *hints = tab->board.hints;
    return hints && hints->revision == tab->game.revision &&
           hints->cursor == playback_cursor(&tab->game.playback) && tab->overlay.has_suggestion &&
           move_equal(tab->overlay.suggestion, hints->best.items[hints->chosen].move);
}

static void choose(Tab *tab, size_t index) {
    if (tab->panel->board->clear_selection) {
        tab->panel->board->clear_selection(tab);
    }
    tab->board.hints->chosen = index;
    tab->overlay.has_suggestion = true;
    tab->overlay.suggestion = tab->board.hints->best.items[index].move;
}

static void close_hints(Tab *tab) {
    free(tab->board.hints);
    tab->board.hints = NULL;
    tab->overlay.has_suggestion = false;
    if (tab->host->status.is_about_position) {
        host_clear_status(tab->host);
    }
}

static void play_chosen(Tab *tab) {
    tab_play(tab, tab->overlay.suggestion);
}

static void run_search(SearchRequest *search) {
    const Computer computer = {search->level, 0, search->seed, search->progress};
    BestMoves best = {0};
    if (best_moves_find(computer, search->rules, search->state, HINT_MOVES, &best,
                        &search->report)) {
        PACK(&search->text, best);
    }
}

static bool differs_from_review(const Tab *tab) {
    const ReviewedMove *verdict = review_verdict_of_position(tab);
    return verdict && !move_equal(verdict->best.move, tab->board.hints->best.items[0].move);
}

static void show_found(Tab *tab, const SearchRequest *search) {
    Str found = buffer_str(&search->text);
    if (found.length == 0) {
        host_report(tab->host, &search->report);
        return;
    }
    tab_refresh(tab);
    close_hints(tab);
    tab->board.hints = allocate(1, sizeof(Hints));
    tab->board.hints->revision = tab->game.revision;
    tab->board.hints->cursor = playback_cursor(&tab->game.playback);
    UNPACK(&found, tab->board.hints->best);
    choose(tab, 0);
    if (differs_from_review(tab)) {
        host_say(tab->host, TONE_NOTICE,
                 "The hint looks deeper than the review, and prefers another move.");
        tab->host->status.is_about_position = true;
    } else if (tab->host->is_panel_hidden && !host_shows_pad(tab->host)) {
        host_say(tab->host, TONE_NOTICE, "Enter plays this hint, and F6 shows the next best move.");
        tab->host->status.is_about_position = true;
    }
}

// Returns NULL if a hint may be given.
static const char *refusal(Tab *tab) {
    if (board_is_away_from_game(tab)) {
        return "Go back to the game for a hint.";
    }
    if (board_forbids_undo(tab)) {
        return "This game is played without hints.";
    }
    return seats_computer_is_moving(tab) ? "It is the computer's turn." : NULL;
}

void hints_start(Tab *tab) {
    static const SearchCallbacks HINT = {"Finding a hint", run_search, show_found};
    const char *reason = refusal(tab);
    if (reason) {
        host_say(tab->host, TONE_PLAIN, "%s", reason);
    } else if (hints_are_open(tab)) {
        choose(tab, (tab->board.hints->chosen + 1) % tab->board.hints->best.count);
    } else if (bound_field_finish(tab)) {
        tab_refresh(tab);
        search_job_start(tab, &HINT, HINT_LEVEL);
    }
}

bool hints_handle_key(Tab *tab, const Event *event) {
    if (event->kind != EVENT_KEY || event->modifiers != 0 || !hints_are_open(tab) ||
        board_is_away_from_game(tab)) {
        return false;
    }
    // A move that the user is trying out comes before the hint.
    if (tab_frame(tab).overlay.has_preview) {
        return false;
    }
    if (event->key == KEY_ENTER) {
        play_chosen(tab);
    } else if (event->key == KEY_ESCAPE) {
        close_hints(tab);
    }
    return event->key == KEY_ENTER || event->key == KEY_ESCAPE;
}

bool hints_write_status(Tab *tab, Buffer *out) {
    if (!hints_are_open(tab) || !tab->host->ui.is_touch || board_is_away_from_game(tab)) {
        return false;
    }
    const Overlay overlay = tab_frame(tab).overlay;
    if (overlay.has_preview || overlay.selected != NO_PICK) {
        return false;
    }
    const Hints *hints = tab->board.hints;
    buffer_printf(out, "%s%s move leaves you ", rank_name(hints->chosen),
                  hints->chosen > 0 ? " best" : "");
    value_write(value_scale_of(tab->rules, game_state(&tab->game)),
                hints->best.items[hints->chosen].value, out);
    return true;
}

// It cuts the move's picture off the left of `rect`, if the board has one.
static void draw_icon(Tab *tab, Rect *rect, float side, Move move) {
    const BoardPanel *board = tab->panel->board;
    if (board->draw_move_icon) {
        board->draw_move_icon(tab, rect_centered(cut_left(rect, side), side, side),
                              game_state(&tab->game), move);
    }
}

// The board's label for the move, with its detail if that has room.
static void draw_words(Tab *tab, Rect rect, Move move) {
    Ui *ui = &tab->host->ui;
    MoveLabel label = board_move_label(tab, game_state(&tab->game), move);
    ui_text(ui, rect, ui_body(ui), buffer_str(&label.words));
    cut_left(&rect, ui_text_width(ui, ui_body(ui), buffer_str(&label.words)) + GRID);
    const TextStyle style = {TYPE_MONO, FONT_SMALL - 1, ui->theme->muted, ALIGN_LEFT};
    if (ui_text_width(ui, style, buffer_str(&label.detail)) <= rect.width) {
        ui_text(ui, rect, style, buffer_str(&label.detail));
    }
    move_label_free(&label);
}

static TextStyle rank_style(const Ui *ui, Align align) {
    return (TextStyle){TYPE_STRONG, FONT_BODY, ui->theme->text, align};
}

static void draw_row(Tab *tab, Rect rect, size_t index, Str value) {
    Ui *ui = &tab->host->ui;
    const Move move = tab->board.hints->best.items[index].move;
    const TextStyle number = small_text(ui->theme->muted, ALIGN_RIGHT);
    rect = rect_inset(rect, GRID, 0);
    ui_text(ui, cut_left(&rect, RANK_WIDTH), rank_style(ui, ALIGN_LEFT), str(rank_name(index)));
    ui_text(ui, cut_right(&rect, ceilf(ui_text_width(ui, number, value))), number, value);
    draw_icon(tab, &rect, ROW_ICON_SIDE, move);
    draw_words(tab, rect_inset(rect, PADDING, 0), move);
}

// The rank stands over the value, with the move's picture beside them if that has room.
static void draw_strip_cell(Tab *tab, Rect rect, size_t index, Str value) {
    Ui *ui = &tab->host->ui;
    if (tab->panel->board->draw_move_icon && rect.width >= ICON_SIDE + RANK_WIDTH + PADDING) {
        rect = rect_centered(rect, ICON_SIDE + RANK_WIDTH, rect.height);
        draw_icon(tab, &rect, ICON_SIDE, tab->board.hints->best.items[index].move);
    }
    rect = rect_centered(rect, rect.width, 2 * STRIP_LINE);
    ui_text(ui, cut_top(&rect, STRIP_LINE), rank_style(ui, ALIGN_CENTER), str(rank_name(index)));
    ui_fitted_text(ui, rect, small_text(ui->theme->muted, ALIGN_CENTER), value);
}

// A button for one of the moves. Only a row of the panel has the move's words.
static void layout_move(Tab *tab, Rect rect, size_t index, bool has_words) {
    Ui *ui = &tab->host->ui;
    const RatedMove *rated = &tab->board.hints->best.items[index];
    const ValueScale scale = value_scale_of(tab->rules, game_state(&tab->game));
    Buffer text = {0};
    tab->rules->write_move(game_state(&tab->game), rated->move, &text);
    buffer_add(&text, str("  ·  "));
    value_write(scale, rated->value, &text);
    const Button button = {
        .style = BUTTON_QUIET, .is_on = index == tab->board.hints->chosen, .tip = text.data};
    if (ui_button(ui, rect, button)) {
        choose(tab, index);
    }
    buffer_resize(&text, 0);
    value_write_number(scale, rated->value, &text);
    (has_words ? draw_row : draw_strip_cell)(tab, rect, index, buffer_str(&text));
    buffer_free(&text);
}

typedef enum HintAction { HINT_STAYS, HINT_IS_PLAYED, HINT_CLOSES } HintAction;

// Cuts them off the right of the row.
static HintAction layout_buttons(Ui *ui, Rect *row) {
    const bool closes = ui_button(ui, cut_right(row, row->height),
                                  (Button){.icon = ICON_CLOSE,
                                           .style = BUTTON_QUIET,
                                           .tip = "Hide the hint",
                                           .shortcut = {KEY_ESCAPE, 0}});
    cut_right(row, PADDING);
    const bool plays = ui_button(ui, cut_right(row, PLAY_WIDTH),
                                 (Button){"Play", .style = BUTTON_PRIMARY, .tip = "Play this move",
                                          .shortcut = {KEY_ENTER, 0}});
    cut_right(row, PADDING);
    return closes ? HINT_CLOSES : plays ? HINT_IS_PLAYED : HINT_STAYS;
}

static void act(Tab *tab, HintAction action) {
    if (action == HINT_CLOSES) {
        close_hints(tab);
    } else if (action == HINT_IS_PLAYED) {
        play_chosen(tab);
    }
}

void hints_layout(Tab *tab, Rect *column) {
    if (!hints_are_open(tab)) {
        return;
    }
    Ui *ui = &tab->host->ui;
    const BestMoves *best = &tab->board.hints->best;
    Rect card = cut_top(column, (float)(best->count + 1) * ui->control_height + 3 * PADDING);
    cut_top(column, GRID);
    ui_fill(ui, card, ui->theme->sunken, CORNER + 2);
    card = rect_inset(card, PADDING, PADDING);
    for (size_t i = 0; i < best->count; i++) {
        layout_move(tab, cut_top(&card, ui->control_height), i, true);
    }
    cut_top(&card, PADDING);
    const HintAction action = layout_buttons(ui, &card);
    Buffer value = {0};
    buffer_add(&value, str("Then "));
    value_write(value_scale_of(tab->rules, game_state(&tab->game)),
                best->items[tab->board.hints->chosen].value, &value);
    cut_left(&card, GRID);
    ui_fitted_text(ui, card, small_text(ui->theme->muted, ALIGN_LEFT), buffer_str(&value));
    buffer_free(&value);
    act(tab, action);
}

void hints_layout_strip(Tab *tab, Rect *column) {
    if (!hints_are_open(tab)) {
        return;
    }
    Ui *ui = &tab->host->ui;
    Rect row = ui_row(ui, column);
    const HintAction action = layout_buttons(ui, &row);
    row = ui_button_track(ui, row);
    for (size_t i = 0; i < tab->board.hints->best.count; i++) {
        layout_move(tab, rect_column(row, i, tab->board.hints->best.count, 0), i, false);
    }
    act(tab, action);
}
