// Finds the sides of a block's pieces that face the eye, and what each of their edges meets.
#pragma once

#include "puzzles/polyhedra/view/blocks.h"

typedef enum EdgeKind {
    EDGE_SEAM,       // against another piece
    EDGE_RIDGE,      // where the block's surface bends, and both sides are seen
    EDGE_SILHOUETTE, // where it bends out of sight
} EdgeKind;

typedef struct SurfaceEdge {
    EdgeKind kind;
    double bend;  // the cosine of the angle between the normals of the piece's two sides
    bool is_open; // a seam at a block's zigzag end, behind which the piece bends out of sight
} SurfaceEdge;

typedef struct SurfaceSide {
    ConvexPolygon outline;
    Vector normal;
    SurfaceEdge edges[MAX_CORNERS];     // each from its corner to the next
    bool is_on_silhouette[MAX_CORNERS]; // each corner
} SurfaceSide;

typedef ARRAY(SurfaceSide) Surface;

// The sides that bear stickers.
void surface_add_outer(Surface *surface, const Model *model, const Block *block);

// The sides that a turn uncovers.
void surface_add_inner(Surface *surface, const Model *model, const Block *block);

// The corners of a convex block's sides that face the eye, if each side were moved in by `inset`.
// Each is listed once for each side that has it. Returns their number.
enum { MAX_BLOCK_CORNERS = (MAX_FACES + 2) * MAX_CORNERS };
size_t surface_corners(const Model *model, const Block *block, double inset,
                       Vector corners[MAX_BLOCK_CORNERS]);

// Whether the blocks are convex, as they are if planes cut the puzzle. Otherwise their outer sides
// may hide some of their inner ones.
static inline bool has_convex_blocks(const Model *model) {
    return model->cut_count > 0;
}
