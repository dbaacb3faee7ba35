#include "window/twisty/practice/on_screen/solve_page.h"

#include <ctype.h>

#include "notation/move_text.h"
#include "practice/time_text.h"
#include "window/app.h"
#include "window/twisty/cases/played_case.h"
#include "window/twisty/practice/clock_face.h"
#include "window/twisty/practice/on_screen/best_moves.h"
#include "window/twisty/practice/practice_panel.h"
#include "window/twisty/screen_parts.h"

enum { PANEL_HEIGHT = 30 * GRID };

struct SolvePage {
    SolveView view;
    PracticePageId opener;
    TimeText time;
    Document document;
    Buffer plain_moves; // without their stamps
    bool is_unfinished;
    bool is_on_puzzle;
    double usual_speed; // the user's, while a replay has its own; otherwise 0
    BestMovesSearch best;
    Buffer mask;
    Document masked; // what a frame is given; it borrows its texts
    Scroll scroll;
};

static SolvePage *page_of(const Tab *tab) {
    return practice_data(tab)->solve_page;
}

static void clear(SolvePage *page) {
    best_moves_cancel(&page->best);
    document_free(&page->document);
    buffer_free(&page->plain_moves);
    buffer_free(&page->mask);
    *page = (SolvePage){0};
}

// csTimer records a rotation of a pyraminx or a megaminx as [u'], which is our Uv'.
static void add_moves(Str recorded, Buffer *out) {
    while (recorded.length > 0) {
        Str word = str_cut(&recorded, " ");
        const size_t end = str_find(word, "]@");
        if (end >= 2 && end < word.length && word.data[0] == '[' &&
            islower((uint8_t)word.data[1])) {
            buffer_printf(out, "%cv", toupper((uint8_t)word.data[1]));
            buffer_add(out, str_slice(word, 2, end));
            word = str_from(word, end + 1);
        }
        buffer_add(out, word);
        buffer_add(out, str(recorded.length > 0 ? " " : ""));
    }
}

static bool ends_solved(const Document *document) {
    State *end = document_state(document, ALL_MOVES, NULL);
    const bool is_solved = end && document->rules->twisty->notation->is_solved(end);
    free(end);
    return is_solved;
}

void solve_page_open(Tab *tab, const Solve *solve, SolveView view) {
    PracticeData *data = practice_data(tab);
    Document document = tab_blank_document(tab, &data->options);
    buffer_set(&document.setup, solve->scramble);
    add_moves(view == SOLVE_BEST_MOVES ? str("") : solve->moves, &document.moves);
    Report report = {0};
    if (!timeline_can_load(&document, &report)) {
        report_within(&report, "this solve cannot be shown");
        host_report(tab->host, &report);
        document_free(&document);
        return;
    }
    if (!data->solve_page) {
        data->solve_page = allocate(1, sizeof(SolvePage));
    }
    SolvePage *page = data->solve_page;
    clear(page);
    *page = (SolvePage){view, data->shown_page, solve_full_text(solve), .document = document};
    page->is_unfinished = view != SOLVE_BEST_MOVES && !ends_solved(&document);
    notation_rewrite(tab->rules->twisty->notation, document_move_text(&document, ALL_MOVES),
                     (Rewrites){.expand = true}, PRINT_ONE_LINE, &page->plain_moves, NULL);
    data->page = PRACTICE_SOLVE;
    host_close_dialog(tab->host);
}

static void go_back(Tab *tab) {
    practice_data(tab)->page = page_of(tab)->opener;
}

static void play(Tab *tab, SolvePage *page) {
    played_case_show(tab, &page->document);
    tab->host->needs_frame = true;
}

static void put_on_puzzle(Tab *tab, SolvePage *page) {
    page->is_on_puzzle = true;
    if (page->view != SOLVE_BEST_MOVES) {
        page->usual_speed = tab->host->pace.speed;
        tab->host->pace.speed = 1;
    }
    play(tab, page);
    if (page->view == SOLVE_REVIEW) {
        playback_jump(&tab->game.playback, 0);
    } else if (page->view == SOLVE_BEST_MOVES && tab->sample.is_shown) {
        best_moves_start(tab, &page->best, &page->document.options, game_state(&tab->game));
    }
}

static void play_best_moves(Tab *tab, SolvePage *page) {
    const BestMoves *best = &page->best.list.items[page->best.chosen];
    buffer_set(&page->document.moves, str(best->text));
    buffer_set(&page->mask, str(best->mask));
    play(tab, page);
}

static bool poll(Tab *tab) {
    SolvePage *page = page_of(tab);
    if (best_moves_poll(&page->best)) {
        play_best_moves(tab, page);
    }
    const bool has_stages =
        page->view != SOLVE_BEST_MOVES && review_is_possible(tab, &page->document.options);
    return has_stages ? review_hooks(tab)->poll_stages(tab) : page->best.job.is_running;
}

static void adjust(Tab *tab, Frame *frame) {
    SolvePage *page = page_of(tab);
    if (page->mask.length > 0 && tab->sample.is_shown) {
        page->masked = *frame->document;
        page->masked.extras[tab->panel->twisty->mask_extra] = page->mask;
        frame->document = &page->masked;
    }
}

static void leave(Tab *tab) {
    SolvePage *page = page_of(tab);
    if (page->usual_speed > 0) {
        tab->host->pace.speed = page->usual_speed;
        page->usual_speed = 0;
    }
    best_moves_cancel(&page->best);
    if (practice_data(tab)->page == PRACTICE_SOLVE) {
        go_back(tab);
    }
}

static void finish(Tab *tab) {
    if (page_of(tab)) {
        clear(page_of(tab));
        free(page_of(tab));
    }
}

static void write_status(Tab *tab, Buffer *out) {
    buffer_add(out, str(ui_words(&tab->host->ui,
                                 "Space plays and pauses  ·  ← and → step  ·  Esc goes back", "")));
}

// The key for the next scramble would otherwise replace the user's own game.
static bool handle_key(Tab *tab, const Event *event) {
    const bool is_back = event->kind == EVENT_KEY &&
                         (event->key == KEY_ESCAPE || command_of_key(event) == COMMAND_SCRAMBLE);
    if (is_back) {
        go_back(tab);
    }
    return is_back;
}

static void open_in_moves(Tab *tab) {
    played_case_open_in_moves(tab, &page_of(tab)->document);
}

static void layout_title(Tab *tab, Rect *panel, const SolvePage *page) {
    Ui *ui = &tab->host->ui;
    Rect row = ui_row(ui, panel);
    tab_button(tab, cut_left(&row, 11 * GRID), go_back,
               (Button){"Back", ICON_BACK, .shortcut = {KEY_ESCAPE, 0},
                        .tip = page->opener == PRACTICE_TIMER ? "Back to the timer"
                                                              : "Back to the times"});
    const char *title = page->view == SOLVE_BEST_MOVES
                            ? review_hooks(tab)->best_moves_title(&page->document.options)
                        : page->view == SOLVE_REVIEW ? "Review"
                                                     : "Replay";
    cut_left(&row, GRID + GAP);
    ui_text(ui, row, (TextStyle){TYPE_STRONG, FONT_TITLE, ui->theme->text, ALIGN_LEFT}, str(title));
    ui_text(ui, row, (TextStyle){TYPE_MONO, FONT_BODY, ui->theme->muted, ALIGN_RIGHT},
            str(page->time.text));
    cut_top(panel, GAP);
}

static void layout_text(Ui *ui, Rect *column, const char *title, const Buffer *text) {
    ui_heading(ui, column, title);
    ui_paragraph(ui, column, (TextStyle){TYPE_MONO, FONT_BODY, ui->theme->text, ALIGN_LEFT},
                 buffer_str(text));
}

static void layout_details(Tab *tab, Rect *column, SolvePage *page) {
    Ui *ui = &tab->host->ui;
    if (page->is_unfinished) {
        ui_note(ui, column, "The recorded moves do not solve this scramble.");
    }
    if (page->view != SOLVE_BEST_MOVES && review_is_possible(tab, &page->document.options)) {
        review_hooks(tab)->layout_stages(tab, column);
    } else if (best_moves_layout(tab, column, &page->best)) {
        play_best_moves(tab, page);
    }
    layout_text(ui, column, "Scramble", &page->document.setup);
    if (page->plain_moves.length > 0) {
        layout_text(ui, column, "Solve", &page->plain_moves);
    }
    cut_top(column, 2 * GRID);
    tab_button(tab, ui_row(ui, column), open_in_moves,
               (Button){"Open in Moves",
                        .tip = "Replace your moves with these, to edit, export or share"});
}

// The clock shows when the latest move was made.
static void layout_playback(Tab *tab, Rect *area, const SolvePage *page) {
    Ui *ui = &tab->host->ui;
    const Rect bar = cut_bottom(area, ui->control_height + 2 * GRID);
    ui_fill(ui, bar, ui->theme->surface, 0);
    replay_row_layout(tab, rect_inset(bar, GRID, GRID));
    if (page->view != SOLVE_BEST_MOVES) {
        const SourceMove *move = game_current_move(&tab->game);
        clock_face_draw_steady(ui, clock_face_cut(tab, area), ui->theme->text,
                               str(single_text(move ? move->stamp : 0).text));
    }
}

static void layout(Tab *tab, Rect *area) {
    Ui *ui = &tab->host->ui;
    SolvePage *page = page_of(tab);
    if (!page->is_on_puzzle) {
        put_on_puzzle(tab, page);
    }
    if (!tab->sample.is_shown) {
        go_back(tab);
    }
    Rect panel = practice_cut_panel(tab, area, PANEL_HEIGHT);
    if (!tab->sample.is_shown) {
        return;
    }
    layout_title(tab, &panel, page);
    Rect column = screen_scroll_begin(ui, &page->scroll, panel);
    layout_details(tab, &column, page);
    screen_scroll_end(ui, &page->scroll, panel, column);
    layout_playback(tab, area, page);
}

const PracticePage SOLVE_PAGE = {.layout = layout,
                                 .handle_key = handle_key,
                                 .poll = poll,
                                 .adjust = adjust,
                                 .write_status = write_status,
                                 .leave = leave,
                                 .finish = finish};
