#include "scene/caption.h"

#include "text/rows.h"

enum { MOST_ROWS = 3 };

static const float FONT_SHARE = 0.05F; // of the picture's shorter side
static const float ROW_SPACING = 1.5F;

typedef struct Ink {
    Color text;
    Color lit;
    Color on_lit;
} Ink;

static const Ink ON_DARK = {RGB(0xE9EBF1), RGB(0x9A8CFF), RGB(0x14102E)};
static const Ink ON_LIGHT = {RGB(0x1B1E27), RGB(0x5B48E0), RGB(0xFFFFFF)};

static void draw_row(const Frame *frame, Span row, vec2s middle, float size, Scene *scene) {
    const Ink *ink = frame->view.is_light ? &ON_LIGHT : &ON_DARK;
    const Str text = frame->caption.text;
    while (row.end > row.start && text.data[row.end - 1] == ' ') {
        row.end--;
    }
    const Span lit = {CLAMP(frame->caption.lit.start, row.start, row.end),
                      CLAMP(frame->caption.lit.end, row.start, row.end)};
    const Span stretches[] = {{row.start, lit.start}, lit, {lit.end, row.end}};
    Pose pose = pose_on_screen(middle);
    pose.origin.x -= size * fonts_width(NULL, TYPE_MONO, str_span(text, row)) / 2;
    for (size_t i = 0; i < COUNT_OF(stretches); i++) {
        const Str part = str_span(text, stretches[i]);
        const float width = size * fonts_width(NULL, TYPE_MONO, part);
        if (i == 1 && width > 0) {
            scene_add_mark(scene, pose_moved(pose, width / 2, 0, 0), ink->lit,
                           (Outline){.reach = {{width / 2 + 0.06F * size, 0.66F * size}},
                                     .corner = 0.22F * size});
        }
        scene_add_label(scene, pose, i == 1 ? ink->on_lit : ink->text,
                        (Label){.face = TYPE_MONO, .size = size}, part);
        pose.origin.x += width;
    }
}

// A long text shows the rows around the current move.
void caption_draw(const Frame *frame, Rect *viewport, Scene *scene) {
    const float size = FONT_SHARE * fminf(viewport->width, viewport->height);
    Rows rows = {0};
    rows_wrap(NULL, TYPE_MONO, frame->caption.text, viewport->width / size - 2, &rows);
    while (rows.count > 1 && ARRAY_LAST(&rows).start == ARRAY_LAST(&rows).end) {
        rows.count--;
    }
    const size_t count = MIN(rows.count, MOST_ROWS);
    const size_t current = rows_find(&rows, frame->caption.lit.start);
    const size_t first = MIN(MAX(current, 1) - 1, rows.count - count);
    scene_use_camera(scene, camera_flat(*viewport, 1));
    viewport->height -= ((float)count + 0.4F) * ROW_SPACING * size;
    for (size_t i = 0; i < count; i++) {
        const vec2s middle = {
            {rect_center(*viewport).x,
             viewport->y + viewport->height + ((float)i + 0.5F) * ROW_SPACING * size}};
        draw_row(frame, rows.items[first + i], middle, size, scene);
    }
    ARRAY_FREE(&rows);
}
