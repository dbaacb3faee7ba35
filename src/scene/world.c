#include "scene/world.h"

vec3s world_of_point(Point point) {
    return (vec3s){{(float)point.x, (float)point.y, (float)point.z}};
}

mat3s world_turn(Axis axis, float degrees) {
    vec3s direction = {0};
    direction.raw[axis] = 1;
    return glms_mat4_pick3(glms_rotate_make(glm_rad(degrees), direction));
}

vec3s world_of_hex(Point point) {
    return (vec3s){{(float)(point.x - point.z) / 2, 0, (float)point.y * sqrtf(3) / 2}};
}
