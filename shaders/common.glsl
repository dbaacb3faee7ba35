// Comes before each fragment shader. Edges are smoothed by distance, not by multisampling, which
// a software renderer cannot afford. Output is premultiplied.
in vec4 v_local;
in vec4 v_eye;
flat in vec4 v_color;
flat in vec3 v_right;
flat in vec3 v_up;
flat in vec4 v_size;
flat in vec4 v_style;

out vec4 fragment;

// In view space, so that the light follows the camera: above, a little to the left.
const vec3 LIGHT = vec3(-0.348, 0.746, 0.567);

// Nearly even, so that a sticker keeps its colour on every face.
float daylight(vec3 normal) {
    return 0.895 + 0.11 * dot(normal, LIGHT);
}

// A wide sheen in x, and a tight highlight in y.
vec2 reflection(vec3 normal) {
    float facing = max(dot(normal, normalize(LIGHT + normalize(v_eye.xyz))), 0.0);
    float sheen = facing * facing;
    sheen *= sheen;
    sheen *= sheen;
    float highlight = sheen * sheen;
    highlight *= highlight;
    return vec2(sheen, highlight * highlight);
}

vec3 to_view(vec3 direction) {
    return direction.x * v_right + direction.y * v_up + direction.z * cross(v_right, v_up);
}

// The signed distance from a rounded box, triangle or hexagon in z, and its gradient in xy.
// `v_size` is the reach, the corner radius and which polygon it is.
vec3 outline(vec2 point) {
    float is_box = step(v_size.w, 0.5);
    float is_triangle = step(abs(v_size.w - 1.0), 0.5);
    vec3 normals_x = mix(vec3(0.866025, 0.0, -0.866025), vec3(1.0, 0.0, 0.0), is_box);
    vec3 normals_y = mix(vec3(0.5, -1.0, 0.5), vec3(0.0, -1.0, 0.0), is_box);
    vec3 reaches = mix(v_size.xxx, vec3(v_size.xy, 1e6), is_box);

    vec3 sides = point.x * normals_x + point.y * normals_y;
    vec3 flips = mix(step(0.0, sides) * 2.0 - 1.0, vec3(1.0), is_triangle);
    sides = sides * flips - reaches + v_size.z;
    float inside = min(max(sides.x, max(sides.y, sides.z)), 0.0);
    vec3 weights = max(sides - inside + 1e-5, 0.0);
    float outside = length(weights);
    weights *= flips / outside;
    return vec3(dot(weights, normals_x), dot(weights, normals_y), outside + inside - v_size.z);
}

// How much an outline's distance changes across one pixel.
float pixel_width(vec3 edge, vec2 point) {
    return length(vec2(dot(edge.xy, dFdx(point)), dot(edge.xy, dFdy(point)))) + 1e-6;
}

float coverage(float distance, float width) {
    return clamp(0.5 - distance / width, 0.0, 1.0);
}
