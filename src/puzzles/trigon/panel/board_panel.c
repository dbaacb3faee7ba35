#include "puzzles/trigon/panel/board_panel.h"

#include "puzzles/trigon/panel/held_piece.h"
#include "puzzles/trigon/panel/move_label.h"
#include "puzzles/trigon/panel/panel_data.h"
#include "puzzles/trigon/panel/rule_pictures.h"
#include "puzzles/trigon/record/record_notes.h"
#include "window/board/option_rows.h"

static void layout_new_game(Tab *tab, Rect *column, Document *draft) {
    static const char *const NOTES[] = {
        "Blue and Red play against Yellow and Green, and each player's two scores are added.",
        "Blue, Yellow and Red play on a smaller board.",
        "Each player has one colour.",
    };
    board_layout_option(tab, column, draft, TRIGON_PLAYERS);
    ui_note(&tab->host->ui, column,
            NOTES[draft->options.values[TRIGON_PLAYERS] - FEWEST_TRIGON_PLAYERS]);
}

static void write_side_note(Tab *tab, int side, Buffer *out) {
    const Trigon *board = trigon_shown(tab);
    const int left = trigon_pieces_left(board, side);
    if (left == 0) {
        buffer_add(out, str("all placed"));
    } else {
        buffer_printf(out, "%d left", left);
    }
}

static void show_side(Tab *tab, int side) {
    trigon_data(tab)->viewed_color = side;
}

// A board that was only for exploring gives way to one that can be played on.
static void prepare_new_game(Tab *tab, Document *draft) {
    (void)tab;
    draft->options.values[TRIGON_TIERS] = trigon_tiers_for(draft->options.values[TRIGON_PLAYERS]);
}

static void write_result(Tab *tab, ResultText *text) {
    const Trigon *board = trigon_shown(tab);
    int winner = 1;
    for (int player = 2; player <= board->players; player++) {
        winner = trigon_player_score(board, player) > trigon_player_score(board, winner) ? player
                                                                                         : winner;
    }
    const int best = trigon_player_score(board, winner);
    int second = 0;
    for (int player = 1; player <= board->players; player++) {
        second = player == winner ? second : MAX(second, trigon_player_score(board, player));
    }
    buffer_resize(&text->detail, 0);
    if (best == second) {
        buffer_printf(&text->detail, "With %d points each", best);
        return;
    }
    buffer_printf(&text->detail, "By %d point%s", best - second, PLURAL(best - second));
    bool has_placed_all = true;
    for (int color = winner; color <= board->color_count; color += board->players) {
        has_placed_all &= trigon_pieces_left(board, color) == 0;
    }
    buffer_add(&text->detail, str(has_placed_all ? ", with every piece placed" : ""));
}

static bool has_setup_steps(const Document *document) {
    Timeline timeline = {0};
    bool has_steps = document->setup.length > 0 || !timeline_load(&timeline, document, NULL);
    for (size_t i = 0; i < timeline.moves.count; i++) {
        has_steps |= trigon_decode(timeline.moves.items[i].move).kind != TRIGON_PLAY;
    }
    timeline_free(&timeline);
    return has_steps;
}

// A position that was set up proves nothing about its players.
static bool write_variant(const Document *document, Buffer *out) {
    buffer_printf(out, "%d players", (int)document->options.values[TRIGON_PLAYERS]);
    return !has_setup_steps(document);
}

static void write_event(const Document *document, Buffer *out) {
    record_describe_event(buffer_str(&document->extras[TRIGON_RECORD]), out);
}

static bool is_away_from_game(const Tab *tab) {
    return trigon_data(tab)->mode != TRIGON_PLAYING;
}

const BoardPanel TRIGON_BOARD_PANEL = {
    .rules = TRIGON_RULE_PICTURES,
    .write_side_note = write_side_note,
    .show_side = show_side,
    .clear_selection = held_piece_put_back,
    .layout_new_game = layout_new_game,
    .prepare_new_game = prepare_new_game,
    .write_result = write_result,
    .write_variant = write_variant,
    .write_event = write_event,
    .write_move_label = trigon_write_move_label,
    .draw_move_icon = trigon_draw_move_icon,
    .is_away_from_game = is_away_from_game,
};
