#include "lattice/lattice.h"

#include <stdlib.h>
#include <string.h>

const Rotation ROTATION_IDENTITY = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y, a.z + b.z};
}

Point point_subtract(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y, a.z - b.z};
}

Point point_scale(Point point, int32_t factor) {
    return (Point){point.x * factor, point.y * factor, point.z * factor};
}

int32_t point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

int32_t point_along(Point point, Axis axis) {
    return (const int32_t[]){point.x, point.y, point.z}[axis];
}

bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

Rotation rotation_quarter(Axis axis) {
    const unsigned from = (axis + 1) % AXIS_COUNT;
    const unsigned to = (axis + 2) % AXIS_COUNT;
    Rotation quarter = {{{0}}};
    quarter.matrix[axis][axis] = 1;
    quarter.matrix[to][from] = 1;
    quarter.matrix[from][to] = -1;
    return quarter;
}

static int32_t row_times(const int8_t row[3], Point point) {
    return row[0] * point.x + row[1] * point.y + row[2] * point.z;
}

Point rotation_apply(Rotation rotation, Point point) {
    return (Point){row_times(rotation.matrix[0], point), row_times(rotation.matrix[1], point),
                   row_times(rotation.matrix[2], point)};
}

Rotation rotation_then(Rotation first, Rotation second) {
    Rotation product;
    for (int column = 0; column < 3; column++) {
        const Point image = {first.matrix[0][column], first.matrix[1][column],
                             first.matrix[2][column]};
        for (int row = 0; row < 3; row++) {
            product.matrix[row][column] = (int8_t)row_times(second.matrix[row], image);
        }
    }
    return product;
}

Rotation rotation_inverse(Rotation rotation) {
    Rotation transpose;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            transpose.matrix[row][column] = rotation.matrix[column][row];
        }
    }
    return transpose;
}

Rotation rotation_power(Rotation rotation, int exponent) {
    Rotation power = ROTATION_IDENTITY;
    for (int i = 0; i < abs(exponent); i++) {
        power = rotation_then(power, rotation);
    }
    return exponent < 0 ? rotation_inverse(power) : power;
}

bool rotation_equal(Rotation a, Rotation b) {
    return memcmp(a.matrix, b.matrix, sizeof a.matrix) == 0;
}

int32_t floor_modulo(int32_t number, int32_t divisor) {
    return (number % divisor + divisor) % divisor;
}

int32_t floor_divide(int32_t number, int32_t divisor) {
    return (number - floor_modulo(number, divisor)) / divisor;
}
