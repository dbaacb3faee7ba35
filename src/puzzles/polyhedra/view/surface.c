#include "puzzles/polyhedra/view/surface.h"

// The half-spaces that meet in a block: the faces', and then those of its cuts.
typedef struct Bounds {
    size_t count;
    HalfSpace spaces[MAX_FACES + 2];
} Bounds;

static Bounds bounds_of(const Model *model, const Block *block) {
    Bounds bounds = {0};
    for (size_t face = 0; face < model->face_count; face++) {
        bounds.spaces[bounds.count++] = (HalfSpace){model->faces[face].normal, 1};
    }
    if (isfinite(block->low)) {
        bounds.spaces[bounds.count++] = half_space_opposite((HalfSpace){block->axis, block->low});
    }
    if (isfinite(block->high)) {
        bounds.spaces[bounds.count++] = (HalfSpace){block->axis, block->high};
    }
    return bounds;
}

static double height_above(HalfSpace space, Vector point) {
    return vector_dot(space.normal, point) - space.distance;
}

// The one of `spaces` whose boundary crosses a side's plane along an edge, or NULL.
static const HalfSpace *space_at_edge(const HalfSpace *spaces, size_t count,
                                      const SurfaceSide *side, size_t edge) {
    const ConvexPolygon *outline = &side->outline;
    for (const HalfSpace *space = spaces; space < spaces + count; space++) {
        if (fabs(height_above(*space, outline->corners[edge])) < TOLERANCE &&
            fabs(height_above(*space, outline->corners[(edge + 1) % outline->count])) < TOLERANCE &&
            fabs(vector_dot(space->normal, side->normal)) < 1 - TOLERANCE) {
            return space;
        }
    }
    return NULL;
}

static SurfaceEdge edge_of(const Model *model, const Block *block, const Bounds *bounds,
                           const SurfaceSide *side, size_t edge) {
    const HalfSpace *bound = space_at_edge(bounds->spaces, bounds->count, side, edge);
    if (bound) {
        return (SurfaceEdge){.kind = block_shows(block, *bound) ? EDGE_RIDGE : EDGE_SILHOUETTE,
                             .bend = vector_dot(bound->normal, side->normal)};
    }
    const HalfSpace *cut = space_at_edge(model->cuts, model->cut_count, side, edge);
    if (!cut) {
        return (SurfaceEdge){.kind = EDGE_SEAM};
    }
    const double bend = vector_dot(cut->normal, side->normal);
    return (SurfaceEdge){.kind = EDGE_SEAM,
                         .bend =
                             height_above(*cut, convex_center(&side->outline)) < 0 ? bend : -bend};
}

static bool is_on_hidden_side(const Block *block, const Bounds *bounds, Vector point) {
    for (const HalfSpace *space = bounds->spaces; space < bounds->spaces + bounds->count; space++) {
        if (fabs(height_above(*space, point)) < TOLERANCE && !block_shows(block, *space)) {
            return true;
        }
    }
    return false;
}

static void find_edges(SurfaceSide *side, const Model *model, const Block *block,
                       const Bounds *bounds) {
    for (size_t edge = 0; edge < side->outline.count; edge++) {
        side->edges[edge] = edge_of(model, block, bounds, side, edge);
        side->is_on_silhouette[edge] =
            is_on_hidden_side(block, bounds, side->outline.corners[edge]);
    }
}

static void split_sides(Surface *surface, size_t first, HalfSpace cut) {
    for (size_t i = first, end = surface->count; i < end; i++) {
        SurfaceSide outside = surface->items[i];
        const ConvexPolygon inside = convex_clip(&outside.outline, cut);
        outside.outline = convex_clip(&outside.outline, half_space_opposite(cut));
        if (inside.count > 0 && outside.outline.count > 0) {
            surface->items[i].outline = inside;
            ARRAY_PUSH(surface, outside);
        }
    }
}

// The block's side in a cutting plane, divided by the other cuts.
static void add_cut(Surface *surface, const Model *model, const Block *block, const Bounds *bounds,
                    size_t bound) {
    const size_t first = surface->count;
    const Vector normal = bounds->spaces[bound].normal;
    ARRAY_PUSH(surface, (SurfaceSide){.outline = convex_side(bounds->spaces, bounds->count, bound),
                                      .normal = normal});
    for (const HalfSpace *cut = model->cuts; cut < model->cuts + model->cut_count; cut++) {
        if (fabs(vector_dot(cut->normal, normal)) < 1 - TOLERANCE) {
            split_sides(surface, first, *cut);
        }
    }
    for (size_t i = first; i < surface->count; i++) {
        find_edges(&surface->items[i], model, block, bounds);
    }
}

// Whether a facelet shares this edge with one of the same face that lies beyond `bound`.
static bool is_in_zigzag(const Model *model, size_t facelet, size_t edge, HalfSpace bound) {
    const size_t face = model->facelets[facelet].face;
    const ConvexPolygon *outline = &model->facelets[facelet].outline;
    const Vector from = outline->corners[(edge + 1) % outline->count];
    const Vector to = outline->corners[edge];
    for (const Facelet *other = model->facelets; other < model->facelets + model->facelet_count;
         other++) {
        const size_t count = other->face == face ? other->outline.count : 0;
        for (size_t i = 0; i < count; i++) {
            if (vector_equal(other->outline.corners[i], from) &&
                vector_equal(other->outline.corners[(i + 1) % count], to)) {
                return height_above(bound, model->slots[other->slot].center) > 0;
            }
        }
    }
    return false;
}

// Without cutting planes a block ends in a zigzag, which triangles join to a point on its axis.
// This is the triangle that an edge of a facelet has if it lies in that zigzag.
static SurfaceSide fan_triangle(const ConvexPolygon *outline, size_t edge, HalfSpace bound) {
    const Vector apex = vector_scale(bound.normal, bound.distance);
    const Vector from = outline->corners[(edge + 1) % outline->count];
    const Vector to = outline->corners[edge];
    return (SurfaceSide){.outline = {3, {from, to, apex}},
                         .normal = vector_unit(
                             vector_cross(vector_subtract(from, apex), vector_subtract(to, apex)))};
}

static bool shows_side(const Block *block, const SurfaceSide *side) {
    return block_shows(
        block, (HalfSpace){side->normal, vector_dot(side->normal, side->outline.corners[0])});
}

static void add_fan(Surface *surface, const Model *model, const Block *block, HalfSpace bound) {
    for (size_t i = 0; i < model->facelet_count; i++) {
        const ConvexPolygon *outline = &model->facelets[i].outline;
        for (size_t edge = 0; edge < outline->count && block_has_facelet(block, model, i); edge++) {
            const SurfaceSide triangle = fan_triangle(outline, edge, bound);
            if (shows_side(block, &triangle) && is_in_zigzag(model, i, edge, bound)) {
                ARRAY_PUSH(surface, triangle);
            }
        }
    }
}

static void find_open_edges(SurfaceSide *side, const Model *model, const Block *block,
                            size_t facelet, HalfSpace bound) {
    for (size_t edge = 0; edge < side->outline.count; edge++) {
        const SurfaceSide triangle = fan_triangle(&side->outline, edge, bound);
        side->edges[edge].is_open |=
            !shows_side(block, &triangle) && is_in_zigzag(model, facelet, edge, bound);
    }
}

void surface_add_outer(Surface *surface, const Model *model, const Block *block) {
    const Bounds bounds = bounds_of(model, block);
    for (size_t i = 0; i < model->facelet_count; i++) {
        const HalfSpace face = bounds.spaces[model->facelets[i].face];
        if (block_shows(block, face) && block_has_facelet(block, model, i)) {
            ARRAY_PUSH(surface,
                       (SurfaceSide){.outline = model->facelets[i].outline, .normal = face.normal});
            find_edges(&ARRAY_LAST(surface), model, block, &bounds);
            for (size_t k = model->face_count; k < bounds.count && !has_convex_blocks(model); k++) {
                find_open_edges(&ARRAY_LAST(surface), model, block, i, bounds.spaces[k]);
            }
        }
    }
}

void surface_add_inner(Surface *surface, const Model *model, const Block *block) {
    const Bounds bounds = bounds_of(model, block);
    for (size_t bound = model->face_count; bound < bounds.count; bound++) {
        if (!block_shows(block, bounds.spaces[bound])) {
            continue;
        }
        if (has_convex_blocks(model)) {
            add_cut(surface, model, block, &bounds, bound);
        } else {
            add_fan(surface, model, block, bounds.spaces[bound]);
        }
    }
}

size_t surface_corners(const Model *model, const Block *block, double inset,
                       Vector corners[MAX_BLOCK_CORNERS]) {
    Bounds bounds = bounds_of(model, block);
    for (size_t i = 0; i < bounds.count; i++) {
        bounds.spaces[i].distance -= inset;
    }
    size_t count = 0;
    for (size_t i = 0; i < bounds.count; i++) {
        if (block_shows(block, bounds.spaces[i])) {
            const ConvexPolygon side = convex_side(bounds.spaces, bounds.count, i);
            memcpy(corners + count, side.corners, side.count * sizeof *corners);
            count += side.count;
        }
    }
    return count;
}
