#include "solver/canvas.h"

#include <string.h>

#include "cube/position.h"
#include "solver/solve.h"

enum { MOST_SLOTS = 26, NO_HOME = MOST_SLOTS };

size_t canvas_sticker_count(const Canvas *canvas) {
    return layout_of(canvas->size)->facelet_count;
}

Canvas canvas_blank(int size) {
    Canvas canvas = {.size = size};
    const Layout *layout = layout_of(size);
    for (size_t facelet = 0; facelet < layout->facelet_count; facelet++) {
        const bool is_center = layout_kind(layout, layout->facelet_slots[facelet]) == PIECE_CENTER;
        canvas.colors[facelet] =
            is_center ? (uint8_t)layout_facelet_face(layout, facelet) : UNPAINTED;
    }
    return canvas;
}

Canvas canvas_of(const Cube *cube) {
    Canvas canvas = {.size = cube->layout->size};
    for (size_t facelet = 0; facelet < cube->layout->facelet_count; facelet++) {
        canvas.colors[facelet] = (uint8_t)cube_color(cube, facelet);
    }
    return canvas;
}

int canvas_left(const Canvas *canvas, unsigned color) {
    int left = color == UNPAINTED ? 0 : canvas->size * canvas->size;
    for (size_t facelet = 0; facelet < canvas_sticker_count(canvas); facelet++) {
        left -= canvas->colors[facelet] == color;
    }
    return left;
}

void canvas_write(const Canvas *canvas, Buffer *out) {
    for (size_t facelet = 0; facelet < canvas_sticker_count(canvas); facelet++) {
        const uint8_t color = canvas->colors[facelet];
        buffer_add_char(out, (char)(color == UNPAINTED ? '?' : FACES[color].letter));
    }
}

bool canvas_read(Str text, Canvas *canvas) {
    Canvas found = {0};
    size_t count = 0;
    for (size_t offset = 0; offset < text.length;) {
        const Codepoint character = utf8_next(text, &offset);
        if (unicode_is_blank(character)) {
            continue;
        }
        const uint8_t color = (uint8_t)position_sticker_face(character);
        if (count == MOST_CANVAS_STICKERS || (color == UNPAINTED && character != '?')) {
            return false;
        }
        found.colors[count++] = color;
    }
    found.size = position_size_near(count);
    if (found.size == 0 || count != canvas_sticker_count(&found)) {
        return false;
    }
    *canvas = found;
    return true;
}

static void mark(const Layout *layout, Slot slot, bool *is_wrong) {
    for (int side = 0; side < layout->slots[slot].face_count; side++) {
        is_wrong[layout_facelet(layout, slot, layout->slots[slot].faces[side])] = true;
    }
}

// Returns false unless the whole piece is painted.
static bool read_piece(const Canvas *canvas, const Layout *layout, Slot slot, Face colors[3]) {
    bool is_painted = true;
    for (int side = 0; side < layout->slots[slot].face_count; side++) {
        colors[side] =
            canvas->colors[layout_facelet(layout, slot, layout->slots[slot].faces[side])];
        is_painted = is_painted && colors[side] < FACE_COUNT;
    }
    return is_painted;
}

// Both lists go clockwise, so a piece is its home's faces from some start.
static Slot home_of(const Layout *layout, const Face *colors, int count) {
    for (Slot home = 0; home < layout_core(layout); home++) {
        const SlotInfo *info = &layout->slots[home];
        for (int start = 0; info->face_count == count && start < count; start++) {
            int side = 0;
            while (side < count && info->faces[(start + side) % count] == colors[side]) {
                side++;
            }
            if (side == count) {
                return home;
            }
        }
    }
    return NO_HOME;
}

static void blame_piece(const Layout *layout, const Face *colors, int count, Report *report) {
    static const char *const KINDS[] = {NULL, "centre", "edge", "corner"};
    Buffer piece = {0};
    for (int side = 0; side < count; side++) {
        buffer_printf(&piece, "%s%s", side > 0 ? "-" : "", FACES[colors[side]].color_name);
    }
    const Face mirrored[] = {colors[0], colors[2], colors[1]};
    if (home_of(layout, colors, count) != NO_HOME) {
        report_error(report, STATUS_BAD_INPUT,
                     "the %s %s is there twice; check the marked stickers", piece.data,
                     KINDS[count]);
    } else if (count == COUNT_OF(mirrored) && home_of(layout, mirrored, count) != NO_HOME) {
        report_error(report, STATUS_BAD_INPUT,
                     "the colours of the %s corner run the wrong way round; swap two of them",
                     piece.data);
    } else {
        report_error(report, STATUS_BAD_INPUT, "no cube has this %s %s; check the marked stickers",
                     piece.data, KINDS[count]);
    }
    buffer_free(&piece);
}

static bool check_pieces(const Canvas *canvas, bool *is_wrong, Report *report) {
    const Layout *layout = layout_of(canvas->size);
    Slot holders[MOST_SLOTS + 1] = {0}; // from 1
    bool is_sound = true;
    for (Slot slot = 0; slot < layout_core(layout); slot++) {
        const int count = layout->slots[slot].face_count;
        Face colors[3] = {0};
        if (!read_piece(canvas, layout, slot, colors)) {
            continue;
        }
        const Slot home = home_of(layout, colors, count);
        if (home == NO_HOME || holders[home] != 0) {
            mark(layout, slot, is_wrong);
            mark(layout, home == NO_HOME ? slot : holders[home] - 1, is_wrong);
            blame_piece(layout, colors, count, is_sound ? report : NULL);
            is_sound = false;
        }
        holders[home] = slot + 1;
    }
    return is_sound;
}

// Every piece is there once, so only the centres or the pieces' laws can be at fault.
static bool check_whole(const Canvas *canvas, bool *is_wrong, Report *report) {
    const Layout *layout = layout_of(canvas->size);
    Buffer position = {0};
    canvas_write(canvas, &position);
    Cube *cube = position_read(buffer_str(&position), canvas->size, report);
    buffer_free(&position);
    const Flaw flaw = cube ? cube_flaw(cube) : (Flaw){0};
    for (Slot slot = layout->first[PIECE_CENTER]; !cube && slot < layout_core(layout); slot++) {
        mark(layout, slot, is_wrong);
    }
    for (int i = 0; i < flaw.suspect_count; i++) {
        mark(layout, flaw.suspects[i], is_wrong);
    }
    const bool is_sound = cube && flaw_check(flaw, layout, report);
    free(cube);
    return is_sound;
}

bool canvas_check(const Canvas *canvas, bool is_wrong[MOST_CANVAS_STICKERS], Report *report) {
    memset(is_wrong, 0, MOST_CANVAS_STICKERS * sizeof *is_wrong);
    return check_pieces(canvas, is_wrong, report) &&
           (canvas_left(canvas, UNPAINTED) != 0 || check_whole(canvas, is_wrong, report));
}
