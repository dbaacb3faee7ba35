// Every shape is quads in view space; src/render/mesh.h says what each attribute holds.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 local;
layout(location = 2) in vec4 color;
layout(location = 3) in vec3 right;
layout(location = 4) in vec3 up;
layout(location = 5) in vec4 size;
layout(location = 6) in vec4 style;

uniform vec4 to_clip; // scale in xy, offset in zw
uniform vec2 lens;    // the camera's perspective, and 1 over its scale

out vec4 v_local;
out vec4 v_eye; // towards the eye in xyz, and the size of a pixel in w
flat out vec4 v_color;
flat out vec3 v_right;
flat out vec3 v_up;
flat out vec4 v_size;
flat out vec4 v_style;

void main() {
    vec3 to_eye = vec3(0.0, 0.0, 1.0) - position * lens.x;
    gl_Position = vec4(position.xy * to_clip.xy + to_clip.zw * to_eye.z, 0.0, to_eye.z);
    v_local = local;
    v_eye = vec4(to_eye, to_eye.z * lens.y);
    v_color = color;
    v_right = right;
    v_up = up;
    v_size = size;
    v_style = style;
}
