#include "window/twisty/practice/on_screen/best_moves.h"

#include "base/pack.h"
#include "game/packing.h"

enum { CHIP_SIDE = 14, CHIP_COLUMN = 3 * GRID, COUNT_WIDTH = 8 * GRID };

typedef struct Request {
    const ReviewHooks *hooks;
    const Rules *rules;
    Options options;
} Request;

typedef struct Result {
    BestMovesList list;
    Report report;
} Result;

static void run(Str input, JobOutput *output, Progress *progress) {
    Request request;
    UNPACK(&input, request);
    State *start = state_unpack(&input, request.rules);
    Result result = {0};
    request.hooks->find_best_moves(&request.options, start, progress, &result.list, &result.report);
    job_send(output, BYTES_OF(result));
    free(start);
}

void best_moves_start(Tab *tab, BestMovesSearch *search, const Options *options,
                      const State *start) {
    best_moves_cancel(search);
    const Request request = {review_hooks(tab), tab->rules, *options};
    Buffer input = {0};
    PACK(&input, request);
    state_pack(&input, start);
    job_start(&search->job, run, &input);
}

bool best_moves_poll(BestMovesSearch *search) {
    if (!job_collect(&search->job)) {
        return false;
    }
    Str output = buffer_str(&search->job.output);
    if (output.length == sizeof(Result)) {
        Result result;
        UNPACK(&output, result);
        search->list = result.list;
        search->report = result.report;
    } else {
        report_error(&search->report, STATUS_SYSTEM,
                     "the search stopped before its end; try again");
    }
    job_cancel(&search->job);
    return true;
}

void best_moves_cancel(BestMovesSearch *search) {
    job_cancel(&search->job);
    *search = (BestMovesSearch){0};
}

static void draw_chip(Tab *tab, Rect column, size_t face) {
    Ui *ui = &tab->host->ui;
    const Rect chip = {column.x, rect_center(column).y - CHIP_SIDE / 2.0F, CHIP_SIDE, CHIP_SIDE};
    ui_fill(ui, chip, tab->panel->twisty->palette->color(tab, &tab->view, face), 4);
    ui_border(ui, chip, color_fade(ui->theme->text, 0.25F), 4, 1);
}

static bool layout_row(Tab *tab, Rect *column, const BestMoves *best, bool is_chosen) {
    Ui *ui = &tab->host->ui;
    const TextStyle style = {TYPE_MONO, FONT_BODY, ui->theme->text, ALIGN_LEFT};
    const Str text = str(best->length > 0 ? best->text : "Done already");
    const float indent = best->has_color ? CHIP_COLUMN : 0;
    const float height =
        ui_paragraph_height(ui, column->width - 2 * GRID - indent - COUNT_WIDTH, style, text);
    const Rect row = cut_top(column, fmaxf(height + GRID, ui->control_height));
    cut_top(column, 2);
    const char *color = best->has_color ? palette_editor_color_name(tab, best->color) : NULL;
    const bool is_clicked = ui_button(ui, row, (Button){.is_on = is_chosen, .tip = color});
    Rect inside = rect_centered(row, row.width - 2 * GRID, height);
    if (best->has_color) {
        draw_chip(tab, cut_left(&inside, indent), best->color);
    }
    ui_printf(ui, cut_right(&inside, COUNT_WIDTH), small_text(ui->theme->muted, ALIGN_RIGHT),
              "%d move%s", best->length, PLURAL(best->length));
    ui_paragraph(ui, &inside, style, text);
    return is_clicked;
}

bool best_moves_layout(Tab *tab, Rect *column, BestMovesSearch *search) {
    Ui *ui = &tab->host->ui;
    if (search->job.is_running) {
        ui_note(ui, column, "Searching…");
    } else if (search->report.status != STATUS_OK) {
        Buffer text = {0};
        write_window_message(&search->report.error, &text);
        ui_paragraph(ui, column, small_text(ui->theme->danger, ALIGN_LEFT), buffer_str(&text));
        buffer_free(&text);
    }
    bool is_clicked = false;
    for (size_t i = 0; i < search->list.count; i++) {
        if (layout_row(tab, column, &search->list.items[i], i == search->chosen)) {
            search->chosen = i;
            is_clicked = true;
        }
    }
    return is_clicked;
}
