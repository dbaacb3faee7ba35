#include "scene/changes.h"

#include <string.h>

#include "base/hash.h"
#include "scene/bounds.h"

enum { CELL_SIDE = 16, MAX_AREAS = 24 };

static const uint64_t MULTIPLIER = 0x9E3779B97F4A7C15U; // any large odd number

// Every shape is hashed in every frame, so this takes eight bytes at a time.
static uint64_t hash_words(uint64_t hash, Str bytes) {
    size_t offset = 0;
    for (uint64_t word = 0; offset + sizeof word <= bytes.length; offset += sizeof word) {
        memcpy(&word, bytes.data + offset, sizeof word);
        hash = (hash ^ word) * MULTIPLIER;
        hash ^= hash >> 32;
    }
    return hash_add(hash, (Str){bytes.data + offset, bytes.length - offset});
}

#define HASH_VALUE(hash, value) hash_words(hash, (Str){(const char *)&(value), sizeof(value)})

static uint64_t hash_corners(uint64_t hash, const Scene *scene, Span span) {
    const Corners corners = scene_corners(scene, span);
    return hash_words(hash, (Str){(const char *)corners.items, corners.count * sizeof(vec2s)});
}

// A span is replaced by what it holds, since its place shifts with the shapes that come earlier.
static uint64_t hash_shape(uint64_t hash, const Scene *scene, Shape shape) {
    hash = hash_words(hash, (Str){(const char *)&shape, offsetof(Shape, pick)});
    switch (shape.kind) {
    case SHAPE_BLOCKS:
        return HASH_VALUE(hash, shape.blocks);
    case SHAPE_LABEL:
        hash = hash_words(hash, str_span(buffer_str(&scene->text), shape.label.text));
        shape.label.text = (Span){0};
        return HASH_VALUE(hash, shape.label);
    case SHAPE_PIECE_SIDE:
        hash = hash_corners(hash, scene, shape.piece_side.sharp);
        hash = hash_corners(hash, scene, shape.piece_side.flat);
        shape.piece_side.sharp = shape.piece_side.flat = (Span){0};
        return HASH_VALUE(hash, shape.piece_side);
    case SHAPE_GRID:
        hash = hash_words(hash, (Str){(const char *)grid_colors(scene, &shape.grid),
                                      grid_cell_count(&shape.grid) * sizeof(Color)});
        shape.grid.first_color = 0;
        return HASH_VALUE(hash, shape.grid);
    case SHAPE_TILE:
    case SHAPE_MARK:
        break;
    }
    if (shape.outline.polygon == POLYGON_CONVEX) {
        hash = hash_corners(hash, scene, shape.outline.corners);
        shape.outline.corners = (Span){0};
    }
    return HASH_VALUE(hash, shape.outline);
}

static uint64_t hash_part(const ScenePart *part) {
    return HASH_VALUE(HASH_VALUE(EMPTY_HASH, part->clip), part->camera);
}

uint64_t shape_hash(const Scene *scene, const ScenePart *part, const Shape *shape) {
    return hash_shape(hash_part(part), scene, *shape);
}

static int cells_across(int pixels) {
    return (pixels + CELL_SIDE - 1) / CELL_SIDE;
}

// `bounds` lies within the frame.
static void add_to_cells(Changes *changes, int columns, Rect bounds, uint64_t hash) {
    const int left = (int)bounds.x / CELL_SIDE;
    const int right = cells_across((int)ceilf(bounds.x + bounds.width));
    const int bottom = cells_across((int)ceilf(bounds.y + bounds.height));
    for (int row = (int)bounds.y / CELL_SIDE; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            uint64_t *cell = &changes->cells.items[row * columns + column];
            *cell = (*cell << 5 | *cell >> 59) * MULTIPLIER + hash;
        }
    }
}

static void add_scene(Changes *changes, const SceneStack *stack, const Scene *scene, Fonts *fonts) {
    const Rect whole = {0, 0, (float)stack->width, (float)stack->height};
    const size_t first = changes->bounds.count;
    changes->bounds.count += scene->shapes.count;
    ARRAY_RESERVE(&changes->bounds, changes->bounds.count);
    for (size_t p = 0; p < scene->parts.count; p++) {
        const ScenePart *part = &scene->parts.items[p];
        const uint64_t part_hash = hash_part(part);
        const Rect clip = rect_intersect(whole, rect_rounded(part->clip));
        for (size_t i = part->first; i < part->first + part->count; i++) {
            const Shape *shape = &scene->shapes.items[i];
            const Rect bounds =
                rect_intersect(clip, shape_bounds(scene, &part->camera, shape, fonts));
            changes->bounds.items[first + i] = bounds;
            if (!rect_is_empty(bounds)) {
                add_to_cells(changes, cells_across(stack->width), bounds,
                             hash_shape(part_hash, scene, *shape));
            }
        }
    }
}

// An area grows to take in those that it touches. If there are too many, it takes in one more.
static void add_area(Changes *changes, Rect area) {
    for (size_t i = 0; i < changes->areas.count;) {
        const Rect other = changes->areas.items[i];
        if (changes->areas.count == MAX_AREAS || rect_overlaps(rect_inset(area, -1, -1), other)) {
            area = rect_union(area, other);
            changes->areas.items[i] = ARRAY_POP(&changes->areas);
            i = 0;
        } else {
            i++;
        }
    }
    ARRAY_PUSH(&changes->areas, area);
}

static bool has_changed(const Changes *changes, size_t cell) {
    return cell >= changes->cells_before.count ||
           changes->cells_before.items[cell] != changes->cells.items[cell];
}

static void add_changes_in_row(Changes *changes, int row, int columns) {
    const size_t first = (size_t)row * (size_t)columns;
    int start = 0; // of a run of changed cells
    for (int column = 0; column <= columns; column++) {
        if (column < columns && has_changed(changes, first + (size_t)column)) {
            continue;
        }
        if (column > start) {
            const Rect run = {(float)start, (float)row, (float)(column - start), 1};
            add_area(changes, rect_scale(run, CELL_SIDE));
        }
        start = column + 1;
    }
}

void changes_find(Changes *changes, const SceneStack *stack, Fonts *fonts) {
    const int columns = cells_across(stack->width);
    const int rows = cells_across(stack->height);
    const size_t count = (size_t)columns * (size_t)rows;
    const uint64_t blank = HASH_VALUE(
        HASH_VALUE(HASH_VALUE(EMPTY_HASH, stack->width), stack->height), stack->background);
    changes->areas.count = changes->bounds.count = changes->cells.count = 0;
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(&changes->cells, blank);
    }
    for (size_t i = 0; i < stack->count; i++) {
        add_scene(changes, stack, stack->scenes[i], fonts);
    }
    for (int row = 0; row < rows; row++) {
        add_changes_in_row(changes, row, columns);
    }
    ARRAY_RESERVE(&changes->cells_before, count);
    memcpy(changes->cells_before.items, changes->cells.items, count * sizeof(uint64_t));
    changes->cells_before.count = count;
}

void changes_free(Changes *changes) {
    ARRAY_FREE(&changes->areas);
    ARRAY_FREE(&changes->bounds);
    ARRAY_FREE(&changes->cells);
    ARRAY_FREE(&changes->cells_before);
}
