#include "puzzles/cube/panel/cases/cube_cases.h"

#include "puzzles/cube/cases/library.h"
#include "puzzles/cube/panel/panel_data.h"
#include "puzzles/cube/rules/rules.h"
#include "puzzles/cube/solver/case_scrambler.h"
#include "puzzles/cube/view/case_view.h"
#include "window/thumbnail.h"
#include "window/twisty/cases/case_hooks.h"

// Returns the camera in words, or NULL.
static const char *fit_view(const Cube *cube, Palette palette, View *view) {
    const CaseView fitting = case_view_of(cube);
    view->kind = fitting.is_last_layer ? VIEW_PLAN : VIEW_SOLID;
    view->has_angle = fitting.camera && angle_parse(str(fitting.camera), &view->angle);
    *LOOK_OF(CubeLook, view) = (CubeLook){palette, .arrows = str(fitting.has_arrows ? "auto" : "")};
    return fitting.viewpoint;
}

void case_picture_draw(Ui *ui, Rect rect, const Cube *cube, Str mask, Palette palette) {
    Document document = {.rules = &CUBE_RULES, .is_case = true};
    buffer_set(&document.extras[CUBE_MASK], mask);
    Frame frame = thumbnail_frame(ui, &CUBE_VIEW, &document, &cube->state);
    fit_view(cube, palette, &frame.view);
    thumbnail_draw(ui, rect, &frame);
    document_free(&document);
}

// Returns false if the user has chosen a top or a front, or has no yellow.
static bool hold_yellow_up(Tab *tab, Palette *palette) {
    const PaletteEditor *editor = &twisty_data(tab)->palette_editor;
    const PaletteChoice choice = {buffer_str(&editor->colors), str("yellow"), str("blue")};
    Palette held;
    const bool is_held =
        editor->top.length + editor->front.length == 0 && palette_choose(choice, &held, NULL);
    if (is_held) {
        *palette = held;
    }
    return is_held;
}

static const char *choose_view(Tab *tab, const Sheet *sheet, Frame *frame) {
    (void)sheet;
    Palette palette = tab_look(tab)->palette;
    hold_yellow_up(tab, &palette);
    return fit_view((const Cube *)frame->moment.before, palette, &frame->view);
}

static const char *set_title(size_t set) {
    return CASE_SETS[set].title;
}

static const Sheet *set_sheet(size_t set) {
    return library_sheet((CaseSetId)set);
}

static CaseTitle case_title(size_t set, size_t index) {
    const Case *known = &library_cases((CaseSetId)set)->items[index];
    return (CaseTitle){known->title, known->common_name};
}

// A case gets its arrows, its angle and yellow on top.
static void adjust(Tab *tab, const State *start, Frame *frame) {
    const CaseView view = case_view_of((const Cube *)start);
    CubeLook *look = LOOK_OF(CubeLook, &frame->view);
    hold_yellow_up(tab, &look->palette);
    if (view.has_arrows && frame->document->is_case && tab->game.playback.time == 0) {
        look->arrows = str("auto");
        frame->is_playing = false;
    }
    if (view.camera && !frame->view.has_angle) {
        frame->view.has_angle = angle_parse(str(view.camera), &frame->view.angle);
    }
}

static void keep(Tab *tab, Document *document) {
    if (hold_yellow_up(tab, &(Palette){0})) {
        buffer_set(&document->extras[CUBE_YELLOW_ON_TOP], str("true"));
    }
}

const CaseHooks CUBE_CASES = {
    .example = "Sune: R U R' U R U2 R'",
    .choose_view = choose_view,
    .scrambler = &CUBE_SCRAMBLER,
    .set_count = CASE_SET_COUNT,
    .usual_set = SET_OLL,
    .set_title = set_title,
    .set_sheet = set_sheet,
    .case_title = case_title,
    .adjust = adjust,
    .keep = keep,
};
