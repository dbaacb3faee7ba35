// Tells whether a puzzle is cropped by the edge of the fixture's picture.
#pragma once

#include "support/graphics/render_fixture.h"

// The faint rim of the shadow may reach the border, with up to this alpha.
enum { SHADOW_RIM_ALPHA = 32 };

static inline int most_opaque_on_border(Image image) {
    const size_t side = FIXTURE_SIDE;
    int most = 0;
    for (size_t i = 0; i < side; i++) {
        const size_t border[] = {i, (side - 1) * side + i, i * side, i * side + side - 1};
        for (size_t edge = 0; edge < COUNT_OF(border); edge++) {
            most = MAX(most, image.pixels[border[edge]].alpha);
        }
    }
    return most;
}
