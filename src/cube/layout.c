#include "cube/layout.h"

#include <assert.h>
#include <ctype.h>
#include <pthread.h>

#include "base/memory.h"

// Kociemba's order, which programs that solve cubes share.
static const char *const CORNERS[] = {"URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DBL", "DRB"};
static const char *const EDGES[] = {"UR", "UF", "UL", "UB", "DR", "DF",
                                    "DL", "DB", "FR", "FL", "BL", "BR"};

PieceKind layout_kind(const Layout *layout, Slot slot) {
    return (PieceKind)(3 - layout->slots[slot].face_count);
}

Face layout_facelet_face(const Layout *layout, size_t facelet) {
    return (Face)(facelet / (layout->facelet_count / FACE_COUNT));
}

static size_t facelet_at(int size, Point position, Face face) {
    const int column = (point_dot(position, FACES[face].across) + size - 1) / 2;
    const int row = (point_dot(position, FACES[face].down) + size - 1) / 2;
    const int facelet = ((int)face * size + row) * size + column;
    return (size_t)facelet;
}

size_t layout_facelet(const Layout *layout, Slot slot, Face face) {
    return facelet_at(layout->size, layout->slots[slot].position, face);
}

Slot layout_rotate(const Layout *layout, Slot slot, Orientation rotation) {
    const SlotInfo *info = &layout->slots[slot];
    if (info->face_count == 0) {
        return slot;
    }
    const Point position = rotation_apply(layout->orientations->rotation[rotation], info->position);
    const Face face = layout->face_after[rotation][info->faces[0]];
    return layout->facelet_slots[facelet_at(layout->size, position, face)];
}

void layout_write_name(const Layout *layout, Slot slot, Buffer *out) {
    const SlotInfo *info = &layout->slots[slot];
    for (int i = 0; i < info->face_count; i++) {
        buffer_add_char(out, FACES[info->faces[i]].letter);
    }
    static const Axis SPOKEN_ORDER[] = {AXIS_Y, AXIS_Z, AXIS_X};
    for (int i = 0; i < AXIS_COUNT; i++) {
        const int32_t offset = point_along(info->position, SPOKEN_ORDER[i]);
        const int layer = (layout->size + 1 - abs(offset)) / 2;
        if (offset != 0 && layer > 2) {
            buffer_printf(out, "%d", layer);
        }
        if (offset != 0 && layer > 1) {
            buffer_add_char(out, (char)tolower(FACES[face_on(SPOKEN_ORDER[i], offset)].letter));
        }
    }
}

// Adds the slot that touches the named faces, `offset` away from their common middle.
static void add_slot(Layout *layout, const char *name, Point offset) {
    const Slot slot = (Slot)layout->slot_count++;
    SlotInfo *info = &layout->slots[slot];
    info->position = offset;
    for (; *name; name++) {
        const Face face = face_with_letter((uint32_t)*name);
        assert(face < FACE_COUNT);
        info->faces[info->face_count++] = (uint8_t)face;
        info->position =
            point_add(info->position, point_scale(FACES[face].normal, layout->size - 1));
    }
    for (int i = 0; i < info->face_count; i++) {
        layout->facelet_slots[layout_facelet(layout, slot, info->faces[i])] = slot;
    }
}

static Point edge_direction(const char *name) {
    const Axis first = FACES[face_with_letter((uint32_t)name[0])].axis;
    const Axis second = FACES[face_with_letter((uint32_t)name[1])].axis;
    return FACES[face_on(AXIS_X + AXIS_Y + AXIS_Z - first - second, +1)].normal;
}

static void add_slots(Layout *layout) {
    const int reach = layout->size - 3; // of the inner layers
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        add_slot(layout, CORNERS[i], (Point){0});
    }
    layout->first[PIECE_EDGE] = (Slot)layout->slot_count;
    for (size_t i = 0; i < COUNT_OF(EDGES); i++) {
        for (int along = -reach; along <= reach; along += 2) {
            add_slot(layout, EDGES[i], point_scale(edge_direction(EDGES[i]), along));
        }
    }
    layout->first[PIECE_CENTER] = (Slot)layout->slot_count;
    for (const FaceInfo *face = FACES; face < FACES + FACE_COUNT; face++) {
        for (int row = -reach; row <= reach; row += 2) {
            for (int column = -reach; column <= reach; column += 2) {
                add_slot(
                    layout, (const char[]){face->letter, '\0'},
                    point_add(point_scale(face->down, row), point_scale(face->across, column)));
            }
        }
    }
    layout->first[PIECE_KINDS] = (Slot)layout->slot_count;
    add_slot(layout, "", (Point){0});
}

// Returns whether `slot` is the lowest of its ring, so that each ring is listed once.
static bool trace_ring(const Layout *layout, Slot slot, Axis axis, Ring *ring) {
    bool is_lowest = true;
    for (int i = 0; i < 4; i++) {
        ring->slots[i] = layout_rotate(layout, slot, layout->orientations->about[axis][i]);
        is_lowest = is_lowest && ring->slots[i] >= slot;
    }
    return is_lowest;
}

// On an even cube the core lies between two layers, and so is in no ring.
static void add_rings(Layout *layout) {
    ARRAY(Ring) rings = {0};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        for (int layer = 0; layer < layout->size; layer++) {
            layout->layer_start[axis][layer] = (uint32_t)rings.count;
            for (size_t slot = 0; slot < layout->slot_count; slot++) {
                Ring ring;
                if (point_along(layout->slots[slot].position, axis) ==
                        2 * layer + 1 - layout->size &&
                    trace_ring(layout, (Slot)slot, axis, &ring)) {
                    ARRAY_PUSH(&rings, ring);
                }
            }
        }
        layout->layer_start[axis][layout->size] = (uint32_t)rings.count;
    }
    layout->rings = rings.items;
}

static Layout *build_layout(int size) {
    Layout *layout = allocate(1, sizeof *layout);
    layout->size = size;
    layout->facelet_count = FACE_COUNT * (size_t)size * (size_t)size;
    layout->slots = allocate(layout->facelet_count, sizeof *layout->slots);
    layout->facelet_slots = allocate(layout->facelet_count, sizeof *layout->facelet_slots);
    layout->orientations = orientations();
    for (int i = 0; i < ORIENTATION_COUNT; i++) {
        for (Face face = 0; face < FACE_COUNT; face++) {
            const Point normal = rotation_apply(orientations()->rotation[i], FACES[face].normal);
            layout->face_after[i][face] = (uint8_t)face_with_normal(normal);
        }
    }
    add_slots(layout);
    add_rings(layout);
    return layout;
}

const Layout *layout_of(int size) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static const Layout *layouts[MAX_CUBE_SIZE + 1];
    assert(size >= MIN_CUBE_SIZE && size <= MAX_CUBE_SIZE);
    pthread_mutex_lock(&lock);
    if (!layouts[size]) {
        layouts[size] = build_layout(size);
    }
    pthread_mutex_unlock(&lock);
    return layouts[size];
}
