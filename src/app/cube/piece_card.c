#include "app/cube/cube_desk.h"

enum { CARD_WIDTH = 148, LINE = 18, MATRIX_LINE = 16, LABELS_WIDTH = 52 };

static const char *twist_words(const Cube *cube, Slot slot) {
    static const char *const WORDS[PIECE_KINDS][4] = {{"none", "clockwise", "anticlockwise"},
                                                      {"none", "flipped"},
                                                      {"none", "90° right", "180°", "90° left"}};
    return WORDS[layout_kind(cube->layout, slot)][cube_twist(cube, slot)];
}

static void compose_line(Ui *ui, Rect *card, const char *label, Typeface face, Str value) {
    Rect line = cut_top(card, LINE);
    ui_text(ui, cut_left(&line, LABELS_WIDTH - GRID),
            (TextStyle){TYPE_REGULAR, FONT_SMALL, ui->theme->muted, ALIGN_LEFT}, str(label));
    ui_text(ui, line, (TextStyle){face, FONT_SMALL, ui->theme->text, ALIGN_LEFT}, value);
}

static void compose_title(App *app, Rect line, const Cube *cube, Slot slot) {
    Ui *ui = &app->ui;
    const SlotInfo *home = &cube->layout->slots[cube->slots[slot].home];
    for (int i = home->face_count; i-- > 0;) {
        const Rect chip = rect_centered(cut_right(&line, 12), 10, 10);
        ui_fill(ui, rect_inset(chip, -1, -1), ui->theme->line, 3);
        ui_fill(ui, chip, palette_color(&app->desk->view.cube.palette, home->faces[i]), 2);
    }
    Buffer title = {0};
    buffer_add(&title, str("At "));
    layout_write_name(cube->layout, slot, &title);
    ui_text(ui, line, (TextStyle){TYPE_STRONG, FONT_BODY, ui->theme->text, ALIGN_LEFT},
            buffer_str(&title));
    buffer_free(&title);
}

static void compose_matrix(Ui *ui, Rect card, Rotation rotation) {
    compose_line(ui, &(Rect){card.x, card.y, card.width, LINE}, "Matrix", TYPE_MONO, str(""));
    cut_left(&card, LABELS_WIDTH - GRID);
    cut_top(&card, 1);
    for (int row = 0; row < 3; row++) {
        const int8_t *entries = rotation.matrix[row];
        ui_printf(ui, cut_top(&card, MATRIX_LINE),
                  (TextStyle){TYPE_MONO, FONT_SMALL, ui->theme->text, ALIGN_LEFT}, "%2d %2d %2d",
                  entries[0], entries[1], entries[2]);
    }
}

void piece_card_compose(App *app, Rect stage) {
    Ui *ui = &app->ui;
    const Cube *cube = cube_desk_shown(app);
    const Layout *layout = cube->layout;
    const size_t facelet = (size_t)cell_of_pick(app->desk->overlay.hovered);
    if (facelet >= layout->facelet_count || cube_desk_of(app->desk)->painting.is_on ||
        playback_is_moving(&app->desk->game.playback)) {
        return;
    }
    const Slot slot = layout->facelet_slots[facelet];
    Rect card = {stage.x + GRID, stage.y + GRID, CARD_WIDTH, 3 * LINE + 3 * MATRIX_LINE + 3 * GRID};
    ui_fill(ui, card, ui->theme->surface, CORNER + 2);
    card = rect_inset(card, GRID + 2, GRID);
    compose_title(app, cut_top(&card, LINE + 4), cube, slot);
    Buffer home = {0};
    layout_write_name(layout, layout_rotate(layout, cube->slots[slot].home, cube_held(cube)),
                      &home);
    compose_line(ui, &card, "Home", TYPE_MONO, buffer_str(&home));
    buffer_free(&home);
    compose_line(ui, &card, "Twist", TYPE_REGULAR, str(twist_words(cube, slot)));
    compose_matrix(ui, card, cube_matrix(cube, slot));
}
