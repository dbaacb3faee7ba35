#include "puzzles/checkers/panel/results.h"

#include <inttypes.h>

#include "puzzles/checkers/rules/board.h"
#include "window/board/rows.h"

enum { SHORTEST_CROSSING = 27 }; // with short jumps; George Bell, 2008

static const Checkers *shown_game(Tab *tab) {
    return (const Checkers *)game_shown_state(&tab->game);
}

static bool has_known_best(Tab *tab) {
    return !shown_game(tab)->has_long_jumps && tab->game.timeline.document.position.length == 0;
}

static void layout_figure(Ui *ui, Rect rect, const char *label, int value) {
    ui_fill(ui, rect, ui->theme->sunken, CORNER);
    rect = rect_inset(rect, GRID + 4, 0);
    ui_text(ui, rect, ui_muted(ui), str(label));
    ui_printf(ui, rect, (TextStyle){TYPE_STRONG, FONT_TITLE, ui->theme->text, ALIGN_RIGHT}, "%d",
              value);
}

void checkers_layout_crossing(Tab *tab, Rect *column) {
    Ui *ui = &tab->host->ui;
    const Checkers *game = shown_game(tab);
    const Rect row = cut_top(column, 5 * GRID);
    layout_figure(ui, rect_column(row, 0, 2, GRID / 2.0F), "Moves", (int)game->move_count);
    layout_figure(ui, rect_column(row, 1, 2, GRID / 2.0F), "In the goal", checkers_score(game, 1));
    cut_top(column, GRID / 2.0F);
    ui_note(ui, column,
            has_known_best(tab) ? "The shortest crossing takes 27 moves."
                                : "Cross the star in as few moves as you can.");
}

void checkers_write_side_note(Tab *tab, int side, Buffer *out) {
    const Checkers *game = shown_game(tab);
    const int place = checkers_place(game, side);
    if (place > 0 && game->plays_for_places) {
        buffer_add(out, str(checkers_place_name(place)));
    } else if (game->has_partners) {
        const int partner = checkers_partner(game, side);
        const bool is_you = seats_is_you(tab, seats_of_side(tab, partner));
        buffer_printf(out, "with %s", is_you ? "you" : board_side_name(tab, partner));
    }
}

int checkers_partner_of(Tab *tab, int side) {
    const Checkers *game = shown_game(tab);
    return game->has_partners ? checkers_partner(game, side) : NOBODY;
}

static void write_crossing(Tab *tab, ResultText *text) {
    const uint32_t moves = shown_game(tab)->move_count;
    buffer_resize(&text->title, 0);
    buffer_printf(&text->title, "Across in %" PRIu32 " move%s", moves, PLURAL(moves));
    if (has_known_best(tab)) {
        buffer_add(&text->detail,
                   str(moves == SHORTEST_CROSSING ? "Perfect: no crossing is shorter."
                                                  : "The shortest crossing takes 27 moves."));
    }
}

void checkers_write_result(Tab *tab, ResultText *text) {
    const Checkers *game = shown_game(tab);
    if (game->players == 1) {
        write_crossing(tab, text);
    } else if (game->winner == NOBODY || game->plays_for_places) {
        return;
    } else if (game->has_partners) {
        buffer_add(&text->detail, str("Both partners are across."));
    } else if (checkers_score(game, game->winner) < POINT_HOLES) {
        buffer_add(&text->detail, str("The goal is full: other colours in it count too."));
    } else if (game->move_count > 0) {
        const uint32_t turns = (game->move_count + game->players - 1) / game->players;
        buffer_printf(&text->detail, "Across in %" PRIu32 " move%s.", turns, PLURAL(turns));
    }
}

const char *checkers_play_on_label(Tab *tab) {
    return checkers_can_play_on(shown_game(tab)) ? "Play on for places" : NULL;
}

void checkers_play_on(Tab *tab) {
    Document document = document_clone(game_document(&tab->game));
    document.options.values[CHECKERS_PLACES] = CHECKERS_ON;
    tab_change(tab, &document);
    tab->seats.is_paused = false;
}
