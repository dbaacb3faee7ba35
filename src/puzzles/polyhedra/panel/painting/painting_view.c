// Shows the stickers that are being entered on the net and on the solid, and takes clicks on both.
#include "puzzles/polyhedra/panel/panel_data.h"
#include "window/thumbnail.h"

static void show_stickers(const Tab *tab, Frame *frame) {
    const PolyhedronPainting *painting = &polyhedron_data(tab)->painting;
    const Model *model = tab_model(tab);
    PolyhedronLook *look = LOOK_OF(PolyhedronLook, &frame->view);
    *look = (PolyhedronLook){.palette = tab_palette(tab)};
    for (size_t facelet = 0; facelet < model->facelet_count; facelet++) {
        const uint8_t color = painting->filled.colors[facelet];
        const bool is_deduced = color != painting->entry.partial.colors[facelet];
        const PaintMark mark = is_deduced ? PAINT_DEDUCED : PAINT_PLAIN;
        look->painted[facelet] = (char)(color == NO_COLOR ? '?' : model->faces[color].letter);
        look->paint_marks[facelet] = (uint8_t)(painting->is_wrong[facelet] ? PAINT_WRONG : mark);
    }
    const size_t cursor = painting->entry.cursor;
    const bool has_cursor = cursor < model->facelet_count;
    frame->overlay = (Overlay){.selected = has_cursor ? pick_of_cell((int32_t)cursor) : NO_PICK};
}

void polyhedron_painting_adjust(Tab *tab, Frame *frame) {
    frame->view.kind = VIEW_SOLID;
    show_stickers(tab, frame);
}

// A second click with the same colour takes it off again.
static void click_sticker(Tab *tab, size_t facelet) {
    const PolyhedronPainting *painting = &polyhedron_data(tab)->painting;
    const bool is_same = painting->entry.partial.colors[facelet] == painting->color;
    polyhedron_painting_paint(tab, facelet, is_same ? NO_COLOR : painting->color);
}

bool polyhedron_painting_handle_pointer(Tab *tab, const ViewportEvent *event) {
    if (event->kind == VIEWPORT_CLICK && event->pick != NO_PICK) {
        click_sticker(tab, (size_t)cell_of_pick(event->pick));
    }
    return false;
}

static const char *side_name(Vector normal) {
    if (fabs(normal.x) > fmax(fabs(normal.y), fabs(normal.z))) {
        return normal.x > 0 ? "Right" : "Left";
    }
    if (fabs(normal.y) > fabs(normal.z)) {
        return normal.y > 0 ? "Top" : "Bottom";
    }
    return normal.z > 0 ? "Front" : "Back";
}

// The middle of a face on the net, in pixels. It is higher if a sticker has its marks there.
static vec2s label_pixel(const Scene *net, const Model *model, size_t face) {
    vec2s sum = {{0}};
    float count = 0;
    float top = HUGE_VALF;
    bool has_center = false;
    for (const Shape *shape = net->shapes.items; shape < net->shapes.items + net->shapes.count;
         shape++) {
        const Facelet *facelet =
            shape->pick == NO_PICK ? NULL : &model->facelets[cell_of_pick(shape->pick)];
        if (facelet && facelet->face == face) {
            const vec2s pixel = camera_project(scene_camera_of(net, shape), shape->pose.origin);
            sum = glms_vec2_add(sum, pixel);
            count++;
            top = fminf(top, pixel.y);
            has_center |= vector_equal(facelet->center, model->faces[face].normal);
        }
    }
    const vec2s middle = glms_vec2_divs(sum, fmaxf(count, 1));
    return (vec2s){{middle.x, has_center ? glm_lerp(middle.y, top, 0.8F) : middle.y}};
}

static void layout_labels(Ui *ui, const Scene *net, const Model *model) {
    enum { FONT = 11, HEIGHT = 16 };
    const TextStyle style = {TYPE_STRONG, FONT, ui->theme->text, ALIGN_CENTER};
    for (size_t face = 0; face < model->face_count; face++) {
        const Str name = str(side_name(model->faces[face].normal));
        const vec2s middle = glms_vec2_divs(label_pixel(net, model, face), ui->scale);
        const float width = ui_text_width(ui, style, name) + GRID;
        const Rect rect = {middle.x - width / 2, middle.y - HEIGHT / 2.0F, width, HEIGHT};
        ui_fill(ui, rect, ui->theme->surface, HEIGHT / 2.0F);
        ui_text(ui, rect, style, name);
    }
}

void polyhedron_painting_layout_net(Tab *tab, Rect rect) {
    Ui *ui = &tab->host->ui;
    Frame frame = thumbnail_frame(ui, tab->panel->view, &tab->game.timeline.document,
                                  game_shown_state(&tab->game));
    frame.view.kind = VIEW_NET;
    Scene net = {0};
    frame_build(&frame, rect_scale(rect, ui->scale), &net);
    const Interaction interaction = ui_interact(ui, rect);
    const bool is_aimed_at = interaction.is_hovered || interaction.is_clicked;
    const Shape *sticker = is_aimed_at ? scene_pick(&net, ui_pointer_pixel(ui)) : NULL;
    if (sticker) {
        ui->pointer_shape = POINTER_HAND;
    }
    if (sticker && interaction.is_clicked) {
        const size_t facelet = (size_t)cell_of_pick(sticker->pick);
        polyhedron_painting_select(tab, facelet);
        click_sticker(tab, facelet);
    }
    show_stickers(tab, &frame);
    thumbnail_draw(ui, rect, &frame);
    if (net.shapes.count > 0) { // a tiny window has no room for any
        layout_labels(ui, &net, tab_model(tab));
    }
    scene_free(&net);
}
