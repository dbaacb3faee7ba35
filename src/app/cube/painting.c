#include <ctype.h>

#include "app/commands.h"
#include "app/cube/cube_desk.h"
#include "app/desk.h"
#include "app/entry.h"
#include "solver/solve.h"

enum { GAP = GRID / 2, POT_HEIGHT = 6 * GRID, POTS_ACROSS = 3 };

static Painting *painting_of(const App *app) {
    return &cube_desk_of(app->desk)->painting;
}

static Key key_of(Face color) {
    return (Key)toupper(FACES[color].color_name[0]);
}

static void judge(Painting *painting) {
    painting->verdict = (Report){0};
    canvas_check(&painting->canvas, painting->is_wrong, &painting->verdict);
    buffer_resize(&painting->letters, 0);
    canvas_write(&painting->canvas, &painting->letters);
    for (size_t i = 0; i < painting->letters.length; i++) {
        painting->letters.data[i] =
            (char)(painting->is_wrong[i] ? tolower(painting->letters.data[i])
                                         : painting->letters.data[i]);
    }
}

static void remember(Painting *painting) {
    ARRAY_PUSH(&painting->history, ((PaintingStep){painting->canvas, painting->cursor}));
}

static void set_canvas(Painting *painting, Canvas canvas, size_t cursor) {
    painting->canvas = canvas;
    painting->cursor = cursor;
    free(painting->model);
    painting->model = cube_create(canvas.size);
    judge(painting);
}

void painting_enter(App *app) {
    Painting *painting = painting_of(app);
    const int size = MIN(desk_options(app)->size, LARGEST_SOLVED_SIZE);
    if (!entry_settle(app)) {
        return;
    }
    if (painting->canvas.size != size) {
        set_canvas(painting, canvas_blank(size), 0);
        painting->history.count = 0;
    }
    Playback *playback = &app->desk->game.playback;
    playback_jump(playback, playback->goal);
    desk_refresh(app);
    // A position names colours by their usual faces, so the screen must too.
    const Paintwork *paintwork = &cube_desk_of(app->desk)->paintwork;
    buffer_set(&painting->top, buffer_str(&paintwork->top));
    buffer_set(&painting->front, buffer_str(&paintwork->front));
    paintwork_hold(app, "", "");
    painting->is_on = true;
    app->is_panel_hidden = false;
    cube_desk_of(app->desk)->paints_mask = false;
    app->status.until = 0;
}

void painting_leave(App *app) {
    Painting *painting = painting_of(app);
    if (painting->is_on) {
        paintwork_hold(app, painting->top.data, painting->front.data);
    }
    painting->is_on = false;
}

void painting_free(Painting *painting) {
    free(painting->model);
    ARRAY_FREE(&painting->history);
    buffer_free(&painting->letters);
    buffer_free(&painting->top);
    buffer_free(&painting->front);
}

bool painting_finish(App *app) {
    Painting *painting = painting_of(app);
    const int missing = -canvas_left(&painting->canvas, UNPAINTED);
    if (painting->verdict.status != STATUS_OK) {
        app_tell(app, &painting->verdict);
        return false;
    }
    if (missing > 0) {
        app_say(app, TONE_NOTICE,
                missing == 1 ? "Paint the last sticker first."
                             : "Paint the last %d stickers first.",
                missing);
        return false;
    }
    Document document =
        document_create(app->desk->panel->rules, &(Options){.size = painting->canvas.size});
    canvas_write(&painting->canvas, &document.position);
    painting->is_on = false; // and the cube keeps the colours that it was painted in
    const bool is_open = desk_open(app, &document);
    document_free(&document);
    return is_open;
}

static void move_cursor(Painting *painting, int steps) {
    const int count = (int)canvas_sticker_count(&painting->canvas);
    painting->cursor = (size_t)floor_modulo((int)painting->cursor + steps, count);
}

static size_t nearest_sticker(const Painting *painting) {
    return MIN(painting->cursor, canvas_sticker_count(&painting->canvas) - 1);
}

static void paint(App *app, size_t facelet, unsigned color) {
    Painting *painting = painting_of(app);
    if (painting->canvas.colors[facelet] != color) {
        remember(painting);
    }
    painting->canvas.colors[facelet] = (uint8_t)color;
    painting->cursor = facelet + 1;
    app->status.until = 0;
    judge(painting);
}

// A centre gets its usual colour back.
static void erase(App *app, size_t facelet) {
    Painting *painting = painting_of(app);
    paint(app, facelet, canvas_blank(painting->canvas.size).colors[facelet]);
    painting->cursor = facelet;
}

static void undo(App *app) {
    Painting *painting = painting_of(app);
    if (painting->history.count == 0) {
        app_say(app, TONE_PLAIN, "There is no painting to undo.");
        return;
    }
    const PaintingStep step = painting->history.items[--painting->history.count];
    set_canvas(painting, step.canvas, step.cursor);
}

static void type_color(App *app, Face color) {
    Painting *painting = painting_of(app);
    painting->brush = color;
    if (painting->cursor == nearest_sticker(painting)) {
        paint(app, painting->cursor, color);
    } else {
        app_say(app, TONE_NOTICE,
                "That was one key past the last sticker. A click or the arrows choose another.");
    }
}

static bool take_color_key(App *app, Key key) {
    for (Face color = 0; color < FACE_COUNT; color++) {
        if (key == key_of(color) || key == (Key)FACES[color].letter) {
            type_color(app, color);
            return true;
        }
    }
    return false;
}

bool painting_take_key(App *app, const Event *event) {
    Painting *painting = painting_of(app);
    const Key key = event->key;
    if (command_is_asked(COMMAND_UNDO, event)) {
        undo(app);
        return true;
    }
    if (event->kind != EVENT_KEY || (event->modifiers & (WITH_CTRL | WITH_ALT))) {
        return false;
    }
    if (key == KEY_LEFT || key == KEY_RIGHT || key == KEY_UP || key == KEY_DOWN) {
        move_cursor(painting, (key == KEY_RIGHT) - (key == KEY_LEFT) +
                                  painting->canvas.size * ((key == KEY_DOWN) - (key == KEY_UP)));
    } else if (key == KEY_BACKSPACE) {
        erase(app, MAX(painting->cursor, 1) - 1);
    } else if (key == KEY_DELETE) {
        erase(app, nearest_sticker(painting));
    } else if (key == KEY_ENTER) {
        solving_solve(app);
    } else if (key == KEY_ESCAPE || key == PAINTING_KEY.key) {
        painting_leave(app);
    } else {
        // Other printing keys would act on the timeline, which is out of sight.
        return take_color_key(app, key) || key < KEY_ENTER;
    }
    return true;
}

void painting_click(App *app, Pick pick) {
    Painting *painting = painting_of(app);
    if (pick != NO_PICK) {
        paint(app, (size_t)cell_of_pick(pick), painting->brush);
    }
}

void painting_adjust(App *app, Frame *frame) {
    const Painting *painting = painting_of(app);
    frame->moment = (Moment){.before = &painting->model->state, .after = &painting->model->state};
    frame->overlay = (Overlay){.selected = pick_of_cell((int32_t)painting->cursor)};
    frame->view =
        (View){.kind = VIEW_NET,
               .cube = {frame->view.cube.palette, .paint = buffer_str(&painting->letters)},
               .is_light = frame->view.is_light};
}

static void compose_pot(App *app, Rect rect, Face color) {
    Ui *ui = &app->ui;
    Painting *painting = painting_of(app);
    const Button button = {.is_on = painting->brush == color,
                           .tip = "Choose this colour; its key paints the marked sticker",
                           .shortcut = {key_of(color), 0}};
    painting->brush = ui_button(ui, rect, button) ? color : painting->brush;
    const Color shown = palette_color(&app->desk->view.cube.palette, color);
    const Rect chip = rect_centered(cut_left(&rect, 4 * GRID + GAP), 3 * GRID, 3 * GRID);
    ui_fill(ui, chip, shown, 5);
    ui_frame(ui, chip, color_fade(ui->theme->text, 0.15F), 5, 1);
    ui_printf(ui, chip,
              (TextStyle){TYPE_STRONG, FONT_SMALL,
                          rgb(color_lightness(shown) > 0.5F ? 0 : 0xFFFFFF), ALIGN_CENTER},
              "%c", key_of(color));
    const int left = canvas_left(&painting->canvas, color);
    const Color ink = left < 0 ? ui->theme->danger : left == 0 ? ui->theme->faint : ui->theme->text;
    ui_printf(ui, rect, (TextStyle){TYPE_REGULAR, FONT_SMALL, ink, ALIGN_LEFT}, "%d %s", abs(left),
              left < 0 ? "over" : "left");
}

// On a 3x3 a face goes by its centre. A 2x2 has none, so there it goes by its place.
static void write_how_to_hold(const Painting *painting, Buffer *out) {
    const Layout *layout = painting->model->layout;
    const size_t area = layout->facelet_count / FACE_COUNT;
    const Face face = layout_facelet_face(layout, nearest_sticker(painting));
    const Face above = face_with_normal(point_scale(FACES[face].down, -1));
    const uint8_t facing = painting->canvas.colors[face * area + area / 2];
    const uint8_t top = painting->canvas.colors[above * area + area / 2];
    if (layout->size % 2 == 0 || facing == UNPAINTED || top == UNPAINTED) {
        buffer_printf(out,
                      "Choose a top and a front, and keep to them. Now look at the %s face, with "
                      "the %s face above it.",
                      FACES[face].place, FACES[above].place);
    } else {
        buffer_printf(out,
                      "Hold your cube with the %s centre towards you and the %s centre on top.",
                      FACES[facing].color_name, FACES[top].color_name);
    }
    buffer_add(out, str(" Copy that face row by row, from the top left."));
}

static void compose_verdict(Ui *ui, Rect *column, const Painting *painting) {
    TextStyle style = ui_body(ui);
    Buffer text = {0};
    if (painting->verdict.status != STATUS_OK) {
        style.color = ui->theme->danger;
        message_write_sentence(&painting->verdict.error, &text);
    } else if (canvas_left(&painting->canvas, UNPAINTED) == 0) {
        buffer_add(&text, str("This cube can be solved."));
    }
    ui_paragraph(ui, column, style, buffer_str(&text));
    buffer_free(&text);
}

static void compose_buttons(App *app, Rect *column) {
    Ui *ui = &app->ui;
    Painting *painting = painting_of(app);
    const bool is_ready =
        painting->verdict.status == STATUS_OK && canvas_left(&painting->canvas, UNPAINTED) == 0;
    Rect row = ui_row(column);
    if (ui_button(ui, rect_column(row, 0, 2, GAP),
                  (Button){.label = "Clear", .tip = "Start again; Ctrl+Z undoes it"})) {
        remember(painting);
        set_canvas(painting, canvas_blank(painting->canvas.size), 0);
    }
    if (ui_button(ui, rect_column(row, 1, 2, GAP),
                  (Button){.label = "Copy cube",
                           .tip = "Replace the painting with the cube on the timeline",
                           .is_disabled = desk_options(app)->size > LARGEST_SOLVED_SIZE})) {
        remember(painting);
        set_canvas(painting, canvas_of(cube_desk_shown(app)), 0);
    }
    row = ui_row(column);
    if (ui_button(ui, rect_column(row, 0, 2, GAP),
                  (Button){.label = "Leave",
                           .tip = "The painting is kept",
                           .shortcut = {KEY_ESCAPE, 0}})) {
        painting_leave(app);
    }
    command_button(app, rect_column(row, 1, 2, GAP), COMMAND_SOLVE,
                   (Button){.label = "Solve", .look = is_ready ? BUTTON_PRIMARY : BUTTON_RAISED});
}

void painting_compose(App *app, Rect *column) {
    static const Face ORDER[FACE_COUNT] = {FACE_U, FACE_F, FACE_R, FACE_D, FACE_B, FACE_L};
    Ui *ui = &app->ui;
    ui_heading(ui, column, "Paint your cube");
    for (size_t i = 0; i < FACE_COUNT; i += POTS_ACROSS) {
        const Rect row = cut_top(column, POT_HEIGHT);
        cut_top(column, GAP);
        for (size_t k = 0; k < POTS_ACROSS; k++) {
            compose_pot(app, rect_column(row, k, POTS_ACROSS, GAP), ORDER[i + k]);
        }
    }
    cut_top(column, GRID);
    compose_buttons(app, column);
    ui_heading(ui, column, "The marked face");
    Buffer hold = {0};
    write_how_to_hold(painting_of(app), &hold);
    ui_paragraph(ui, column, ui_body(ui), buffer_str(&hold));
    buffer_free(&hold);
    cut_top(column, 2 * GRID);
    compose_verdict(ui, column, painting_of(app));
}

void painting_write_hint(App *app, Buffer *hint) {
    (void)app;
    buffer_add(hint, str("Type W G R Y B O, or choose a colour and click  ·  Enter solves  ·  "
                         "Backspace takes one back  ·  Esc leaves"));
}
