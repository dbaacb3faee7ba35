#include "cube/arrows.h"

#include <ctype.h>
#include <string.h>

static bool take_sticker(Str *text, size_t area, size_t *facelet) {
    const Face face =
        face_with_letter(text->length > 0 ? (uint32_t)toupper((uint8_t)text->data[0]) : 0);
    size_t end = 1;
    while (end < text->length && isdigit((uint8_t)text->data[end])) {
        end++;
    }
    uint64_t number = 0;
    if (face == FACE_COUNT || !str_to_number(str_slice(*text, 1, end), &number) || number >= area) {
        return false;
    }
    *facelet = face * area + number;
    *text = str_from(*text, end);
    return true;
}

bool arrows_read(Str list, int size, Arrows *arrows, Report *report) {
    const size_t area = (size_t)size * (size_t)size;
    while (list.length > 0) {
        const Str item = str_trim(str_cut(&list, ","));
        Str rest = item;
        Arrow arrow = {0, 0};
        if (!take_sticker(&rest, area, &arrow.from) || !take_sticker(&rest, area, &arrow.to) ||
            rest.length > 0 || arrow.from / area != arrow.to / area || arrow.from == arrow.to) {
            return FAIL(report, STATUS_BAD_USAGE,
                        "\"%.*s\" is not an arrow; write auto, or two stickers of one face, from 0 "
                        "to %zu, as in U0U%d,U%dU0",
                        STR_BRIEF(item), area - 1, size - 1, size - 1);
        }
        ARRAY_PUSH(arrows, arrow);
    }
    return true;
}

static Slot home_of(const Cube *cube, Slot slot) {
    return layout_rotate(cube->layout, cube->slots[slot].home, cube_held(cube));
}

static bool has_moved_within(const Cube *cube, Slot slot, Face face) {
    const Slot home = home_of(cube, slot);
    const SlotInfo *here = &cube->layout->slots[slot];
    const SlotInfo *there = &cube->layout->slots[home];
    return home != slot && memchr(here->faces, (int)face, here->face_count) &&
           memchr(there->faces, (int)face, there->face_count);
}

// A piece may have two faces to choose from, and the busier one keeps its cycle together.
static Face busiest_face(const Cube *cube, Slot slot, const int traffic[FACE_COUNT]) {
    Face busiest = FACE_COUNT;
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (has_moved_within(cube, slot, face) &&
            (busiest == FACE_COUNT || traffic[face] > traffic[busiest])) {
            busiest = face;
        }
    }
    return busiest;
}

void arrows_find(const Cube *cube, bool points_home, Arrows *arrows) {
    const Layout *layout = cube->layout;
    int traffic[FACE_COUNT] = {0};
    for (Slot slot = 0; slot < layout->first[PIECE_CENTER]; slot++) {
        for (Face face = 0; face < FACE_COUNT; face++) {
            traffic[face] += has_moved_within(cube, slot, face);
        }
    }
    for (Slot slot = 0; slot < layout->first[PIECE_CENTER]; slot++) {
        const Face face = busiest_face(cube, slot, traffic);
        if (face < FACE_COUNT) {
            const size_t here = layout_facelet(layout, slot, face);
            const size_t home = layout_facelet(layout, home_of(cube, slot), face);
            ARRAY_PUSH(arrows, points_home ? (Arrow){here, home} : (Arrow){home, here});
        }
    }
}
