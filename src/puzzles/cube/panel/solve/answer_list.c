#include "puzzles/cube/panel/solve/answer_list.h"

#include "puzzles/cube/panel/face_colors.h"
#include "puzzles/cube/panel/panel_data.h"

enum { CHIP_SIDE = 14, CHIP_COLUMN = 3 * GRID, LABEL_HEIGHT = 2 * GRID };
enum { ROW_HEIGHT = 3 * GRID, ROW_PADDING = 3 };

void answer_list_begin(AnswerList *list, Game *game) {
    free(list->cube);
    *list = (AnswerList){.cube = cube_clone((const Cube *)game_state(game)),
                         .place = playback_cursor(&game->playback),
                         .fits = true};
}

void answer_list_free(AnswerList *list) {
    free(list->cube);
    *list = (AnswerList){0};
}

static bool is_cube_at(const Cube *cube, Timeline *timeline, size_t place) {
    if (place > timeline->moves.count ||
        timeline->document.options.values[CUBE_SIZE] != cube->geometry->size) {
        return false;
    }
    const Cube *there = (const Cube *)timeline_state(timeline, place);
    for (size_t facelet = 0; facelet < cube->geometry->facelet_count; facelet++) {
        if (cube_color(there, facelet) != cube_color(cube, facelet)) {
            return false;
        }
    }
    return true;
}

// The text may spell a turn in another way, such as Rw for r.
static bool is_same_turn(Turn first, Turn second, int size) {
    const AxisTurn a = turn_on_axis(first, size);
    const AxisTurn b = turn_on_axis(second, size);
    return a.axis == b.axis && a.low == b.low && a.high == b.high && a.quarters == b.quarters;
}

static bool ends_moves(const AnswerList *list, const Answer *answer, const SourceMoves *moves) {
    bool is_same = list->place + (size_t)answer->turn_count == moves->count;
    for (int i = 0; is_same && i < answer->turn_count; i++) {
        const Turn written = turn_from_move(moves->items[list->place + (size_t)i].move);
        is_same = is_same_turn(written, answer->turns[i], list->cube->geometry->size);
    }
    return is_same;
}

static void find_played(AnswerList *list, const Answers *answers, const SourceMoves *moves) {
    list->has_played = false;
    for (size_t i = 0; !list->is_gone && !list->has_played && i < answers->count; i++) {
        list->has_played = ends_moves(list, &answers->items[i], moves);
        list->played = i;
    }
}

void answer_list_refresh(AnswerList *list, const Answers *answers, Game *game) {
    if (!list->cube) {
        return;
    }
    Timeline *timeline = &game->timeline;
    const size_t cursor = playback_cursor(&game->playback);
    list->is_gone = !is_cube_at(list->cube, timeline, list->place);
    find_played(list, answers, &timeline->moves);
    list->fits = list->has_played || is_cube_at(list->cube, timeline, cursor);
    if (list->fits && !list->has_played) {
        list->place = cursor;
        list->is_gone = false;
        find_played(list, answers, &timeline->moves);
    }
}

// The moves that it replaces are worth a notice, unless they were another answer.
static void play(AnswerList *list, const Answers *answers, const Answer *answer, Tab *tab) {
    Game *game = &tab->game;
    if (!bound_field_finish(tab)) {
        return;
    }
    answer_list_refresh(list, answers, game);
    if (!list->fits || answer->turn_count == 0) {
        return;
    }
    const size_t dropped = list->has_played ? 0 : game->timeline.moves.count - list->place;
    Moves moves = {0};
    answer_add_moves(answer, &moves);
    tab_play_from(tab, list->place, &moves, dropped);
    ARRAY_FREE(&moves);
}

// The palette may give a face another colour than the one that the solver calls it by. A low panel
// leaves the colour to its square, so that a cross fits on one line.
static void write_label(Tab *tab, const Answer *answer, Buffer *out) {
    const bool names_color = answer->color != FACE_COUNT && !panel_is_low(tab);
    const char *color = names_color ? palette_editor_color_name(tab, answer->color) : NULL;
    buffer_printf(out, "%d move%s", answer->length, PLURAL(answer->length));
    if (color) {
        buffer_printf(out, " · %s", color);
    }
    if (answer->part) {
        buffer_printf(out, " · %s", answer->part);
    }
}

// Returns whether it was clicked. The label stands beside the moves if it fits, and otherwise under
// them. A row that is scrolled out of sight only takes up its room.
static bool layout_row(Tab *tab, Rect *column, const Answer *answer, Button button) {
    Ui *ui = &tab->host->ui;
    const TextStyle style = {TYPE_MONO, ui_body(ui).size,
                             button.is_disabled ? ui->theme->faint : ui->theme->text, ALIGN_LEFT};
    TextStyle label_style = small_text(color_fade(style.color, 0.7F), ALIGN_LEFT);
    Buffer text = {0};
    Buffer label = {0};
    answer_write(answer, &text);
    buffer_add(&text, str(text.length == 0 ? "Done already" : ""));
    write_label(tab, answer, &label);
    const float indent = answer->color == FACE_COUNT ? 0 : CHIP_COLUMN;
    const float width = column->width - 2 * GRID - indent;
    const bool is_one_line = ui_text_width(ui, style, buffer_str(&text)) + GRID +
                                 ui_text_width(ui, label_style, buffer_str(&label)) <=
                             width;
    const float line_height = ui->is_touch ? ui->control_height : ROW_HEIGHT;
    const float height = is_one_line ? line_height
                                     : ui_paragraph_height(ui, width, style, buffer_str(&text)) +
                                           LABEL_HEIGHT + 2 * ROW_PADDING;
    const Rect row = cut_top(column, height);
    cut_top(column, 2);
    const bool is_in_view = row.y + row.height > ui->clip.y && row.y < ui->clip.y + ui->clip.height;
    const bool is_clicked = is_in_view && ui_button(ui, row, button);
    Rect inside = rect_inset(row, GRID, ROW_PADDING - 1);
    if (is_in_view && indent > 0) {
        Rect room = cut_left(&inside, indent);
        face_color_draw(tab, rect_centered(cut_left(&room, CHIP_SIDE), CHIP_SIDE, CHIP_SIDE),
                        answer->color);
    }
    if (is_in_view && is_one_line) {
        label_style.align = ALIGN_RIGHT;
        ui_text(ui, inside, style, buffer_str(&text));
        ui_text(ui, inside, label_style, buffer_str(&label));
    } else if (is_in_view) {
        ui_paragraph(ui, &inside, style, buffer_str(&text));
        ui_text(ui, cut_top(&inside, LABEL_HEIGHT), label_style, buffer_str(&label));
    }
    buffer_free(&text);
    buffer_free(&label);
    return is_clicked;
}

void answer_list_layout(AnswerList *list, const Answers *answers, Tab *tab, Rect *column) {
    for (size_t i = 0; i < answers->count; i++) {
        const Button button = {.is_on = list->has_played && list->played == i,
                               .is_disabled = !list->fits};
        if (layout_row(tab, column, &answers->items[i], button)) {
            play(list, answers, &answers->items[i], tab);
        }
    }
}
