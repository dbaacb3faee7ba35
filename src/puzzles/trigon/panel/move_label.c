#include "puzzles/trigon/panel/move_label.h"

#include "puzzles/trigon/rules/position.h"
#include "puzzles/trigon/view/sides.h"
#include "puzzles/trigon/view/view.h"
#include "scene/board.h"

// The tallest piece is three triangles high, which is this many of their sides.
static const float TALLEST_PIECE = 3.1F;

// The first and the last of the cells that the move's text lists.
static void write_place(Placement placement, Buffer *out) {
    const int size = placement_piece(placement)->size;
    grid_write_name(placement_cell(placement, 0), out);
    if (size > 1) {
        buffer_add(out, str(size == 2 ? "," : "–"));
        grid_write_name(placement_cell(placement, size - 1), out);
    }
}

void trigon_write_move_label(const State *state, Move move, MoveLabel *label) {
    (void)state;
    const TrigonMove decoded = trigon_decode(move);
    if (decoded.kind == TRIGON_GIVE_TURN) {
        buffer_printf(&label->words, "%s to move", player_color_name(decoded.color));
        return;
    }
    const int size = placement_piece(decoded.placement)->size;
    if (decoded.kind == TRIGON_PLAY) {
        buffer_printf(&label->words, "%d triangle%s", size, PLURAL(size));
    } else {
        buffer_add(&label->words, str(decoded.kind == TRIGON_ADD ? "Set up" : "Taken off"));
    }
    write_place(decoded.placement, &label->detail);
}

// The piece lies as it does on the board.
void trigon_draw_move_icon(Tab *tab, Rect place, const State *state, Move move) {
    Ui *ui = &tab->host->ui;
    const TrigonMove decoded = trigon_decode(move);
    if (decoded.kind == TRIGON_GIVE_TURN) {
        return;
    }
    const bool is_turned = trigon_is_half_turned(((const Trigon *)state)->players, &tab->view);
    const PieceLook look = {
        .orientation = decoded.placement.orientation,
        .pose = pose_turned(pose_on_screen(rect_center(place)), is_turned ? 180 : 0),
        .is_half_turned = is_turned,
        .side = place.height / TALLEST_PIECE,
        .color = decoded.kind == TRIGON_REMOVE ? ui->theme->faint : player_color(decoded.color)};
    piece_draw_top(&ui->scene, &look);
}
