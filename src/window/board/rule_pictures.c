#include "window/board/rule_pictures.h"

#include "window/thumbnail.h"

enum { NARROWEST_CARD = 30 * GRID, PICTURE_HEIGHT = 21 * GRID, GAP = 2 * GRID, MOST_COLUMNS = 3 };

bool rule_picture_load(const Rules *rules, const RulePicture *picture, Timeline *timeline,
                       Report *report) {
    Options options = picture->options;
    if (!options_resolve(rules, &options, report)) {
        return false;
    }
    Document document = document_create(rules, &options);
    buffer_add(&document.position, str(picture->position));
    buffer_add(&document.moves, str(picture->moves));
    if (picture->suggestion) {
        buffer_printf(&document.moves, "\n%s", picture->suggestion);
    }
    const bool is_loaded = timeline_load(timeline, &document, report);
    document_free(&document);
    return is_loaded;
}

static void draw_picture(Ui *ui, const PuzzleView *puzzle, const RulePicture *picture, Rect rect) {
    Timeline timeline = {0};
    if (thumbnail_is_visible(ui, rect) &&
        rule_picture_load(puzzle->rules, picture, &timeline, NULL)) {
        const size_t count = timeline.moves.count;
        const bool suggests = picture->suggestion && count > 0;
        Frame frame = frame_at(puzzle, &timeline, suggests ? count - 1 : count, 0);
        frame.view = (View){VIEW_PLAN, .zoom = picture->zoom, .pan = picture->pan,
                            .near_side = picture->near_side, .is_light = ui->theme == &LIGHT_THEME};
        frame.overlay.has_suggestion = suggests;
        if (suggests) {
            frame.overlay.suggestion = timeline.moves.items[count - 1].move;
        }
        thumbnail_draw(ui, rect, &frame);
    }
    timeline_free(&timeline);
}

static void layout_card(Ui *ui, const PuzzleView *puzzle, const RulePicture *picture, Rect *card) {
    const Rect rect = cut_top(card, PICTURE_HEIGHT);
    ui_fill(ui, rect, ui->theme->viewport, CORNER);
    draw_picture(ui, puzzle, picture, rect_inset(rect, 2, 2));
    // The rim rounds the corners of a picture that reaches them.
    ui_border(ui, rect, ui->theme->viewport, CORNER, 4);
    cut_top(card, GRID);
    TextStyle title = ui_body(ui);
    title.face = TYPE_STRONG;
    title.size += 1;
    ui_paragraph(ui, card, title, str(picture->title));
    ui_paragraph(ui, card, ui_muted(ui), str(picture->text));
}

// As many as fit, but fewer if that fills the same number of rows.
static size_t count_columns(size_t picture_count, float width) {
    const size_t fitting =
        (size_t)glm_clamp((width + GAP) / (NARROWEST_CARD + GAP), 1, MOST_COLUMNS);
    const size_t rows = MAX((picture_count + fitting - 1) / fitting, 1);
    return MAX((picture_count + rows - 1) / rows, 1);
}

void rule_pictures_layout(Ui *ui, const Panel *panel, Rect *column) {
    const RulePicture *pictures = panel->board->rules;
    size_t count = 0;
    while (pictures[count].title) {
        count++;
    }
    const size_t columns = count_columns(count, column->width);
    for (size_t first = 0; first < count; first += columns) {
        float bottom = column->y;
        for (size_t i = first; i < MIN(first + columns, count); i++) {
            Rect card = rect_column(*column, i - first, columns, GAP);
            layout_card(ui, panel->view, &pictures[i], &card);
            bottom = fmaxf(bottom, card.y);
        }
        cut_top(column, bottom - column->y + GAP);
    }
}
