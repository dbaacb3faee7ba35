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

void arrows_find(const Cube *cube, bool points_home, Arrows *arrows) {
    const Layout *layout = cube->layout;
    for (Slot slot = 0; slot < layout->first[PIECE_CENTER]; slot++) {
        const Slot home = layout_rotate(layout, cube->slots[slot].home, cube_held(cube));
        const SlotInfo *here = &layout->slots[slot];
        const SlotInfo *there = &layout->slots[home];
        for (int i = 0; home != slot && i < here->face_count; i++) {
            if (memchr(there->faces, here->faces[i], there->face_count)) {
                const size_t ends[] = {layout_facelet(layout, home, here->faces[i]),
                                       layout_facelet(layout, slot, here->faces[i])};
                ARRAY_PUSH(arrows, (Arrow){ends[points_home ? 1 : 0], ends[points_home ? 0 : 1]});
                break;
            }
        }
    }
}
