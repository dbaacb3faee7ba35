#include "puzzles/cube/panel/guide/words.h"

Holding holding_of(const Cube *cube) {
    const size_t size = (size_t)cube->geometry->size;
    const size_t area = size * size;
    const bool is_even = size % 2 == 0;
    return (Holding){cube_color(cube, FACE_U * area + (is_even ? area - 1 : area / 2)),
                     cube_color(cube, FACE_F * area + (is_even ? size - 1 : area / 2)), is_even};
}

static void write_layers(AxisTurn turn, int size, Buffer *out) {
    const bool is_high = turn.low + turn.high >= size - 1;
    const char *place = FACES[face_on(turn.axis, is_high ? 1 : -1)].place;
    const int first = is_high ? size - turn.high : turn.low + 1;
    const int count = turn.high - turn.low + 1;
    if (count == size) {
        buffer_add(out, str("the whole cube"));
    } else if (first == 1 && count == 1) {
        buffer_printf(out, "the %s %s", place, turn.axis == AXIS_Y ? "layer" : "side");
    } else if (first == 1) {
        buffer_printf(out, "the %d %s layers", count, place);
    } else if (turn.low + turn.high == size - 1) {
        buffer_printf(out, "the layer%s between %s and %s", PLURAL(count), place,
                      FACES[face_on(turn.axis, -1)].place);
    } else if (count == 1) {
        buffer_printf(out, "layer %d from the %s", first, place);
    } else {
        buffer_printf(out, "layers %d to %d from the %s", first, first + count - 1, place);
    }
}

// Each is as seen from the front. The first of a pair is the right-handed turn.
static const char *direction_of(AxisTurn turn) {
    static const char *const DIRECTIONS[AXIS_COUNT][2] = {
        [AXIS_X] = {"down, towards you", "up, away from you"},
        [AXIS_Y] = {"so that its front goes right", "so that its front goes left"},
        [AXIS_Z] = {"so that its top goes left", "so that its top goes right"},
    };
    const int quarters = turn_quarters_shortest(turn.quarters);
    return quarters == 0        ? "all the way round"
           : abs(quarters) == 2 ? "half way round"
                                : DIRECTIONS[turn.axis][quarters < 0];
}

bool words_go_by_centers(Turn turn, int size) {
    return size % 2 == 1 && turn.first == 1 && turn.last == size;
}

void words_write_turn(Turn turn, const Cube *after, const ColorNames *names, Buffer *out) {
    const int size = after->geometry->size;
    const AxisTurn layers = turn_on_axis(turn, size);
    buffer_add(out, str("Turn "));
    write_layers(layers, size, out);
    if (words_go_by_centers(turn, size)) {
        const Holding holding = holding_of(after);
        buffer_printf(out, ": %s on top, %s in front", names->of_face[holding.top],
                      names->of_face[holding.front]);
    } else {
        buffer_printf(out, " %s", direction_of(layers));
    }
}
