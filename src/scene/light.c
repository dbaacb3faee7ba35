#include "scene/light.h"

const vec3s LIGHT_DIRECTION = {{-0.348F, 0.746F, 0.567F}};

Color light_flat(Color color, vec3s normal) {
    const float shade = 0.1F - 0.11F * glms_vec3_dot(normal, LIGHT_DIRECTION);
    return color_mix(color, (Color){.alpha = color.alpha}, shade);
}
