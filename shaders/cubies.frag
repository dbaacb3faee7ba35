// A whole box of cubies from its three front faces, so that its cost does not grow with the cube.
// Each cubie is a small box swept by a ball of the bevel's radius. `v_size` is half the box's
// size, and that radius.

// From a coordinate to the flat middle of the nearest cubie; 0 within it.
vec3 past_flat(vec3 point) {
    vec3 half_size = v_size.xyz;
    vec3 centre = clamp(floor(point + half_size), vec3(0.0), 2.0 * half_size - 1.0) + 0.5 - half_size;
    vec3 offset = point - centre;
    return offset - clamp(offset, v_size.w - 0.5, 0.5 - v_size.w);
}

// How near a ray passes to the small boxes. Seen along the ray, the box's silhouette has a pair of
// edges for each axis; the three components of every vector here work on those three at once.
float miss_distance(vec3 point, vec3 ray) {
    vec3 inner = v_size.xyz - v_size.w;
    vec3 sines = sqrt(max(1.0 - ray * ray, 1e-6));
    vec3 across = cross(ray, point);
    vec3 beyond = (abs(across) - inner.yzx * abs(ray.zxy) - inner.zxy * abs(ray.yzx)) / sines;

    vec3 from_next = point.yzx + inner.yzx * sign(across * ray.zxy);
    vec3 from_last = point.zxy - inner.zxy * sign(across * ray.yzx);
    vec3 along = point - ray * (from_next * ray.yzx + from_last * ray.zxy) / (sines * sines);
    vec3 notch = past_flat(along) * sines;

    vec3 squares = beyond * beyond + notch * notch;
    float is_outside = step(1e-4, max(beyond.x, max(beyond.y, beyond.z)));
    return is_outside * sqrt(min(squares.x, min(squares.y, squares.z)));
}

void main() {
    float bevel = v_size.w;
    vec3 point = v_local.xyz;
    vec3 eye = normalize(v_eye.xyz);
    vec3 ray = vec3(dot(eye, v_right), dot(eye, v_up), dot(eye, cross(v_right, v_up)));
    float cover = coverage(miss_distance(point, ray) - bevel, v_eye.w);

    vec3 rounding = past_flat(point);
    vec3 normal = to_view(normalize(rounding));
    vec2 shine = reflection(normal);
    float detail = clamp(0.5 * bevel / v_eye.w, 0.0, 1.0);
    vec3 color = v_color.rgb * (1.0 + 0.6 * dot(normal, LIGHT)) + detail * (0.035 * shine.x + 0.2 * shine.y);

    // Light does not reach down between two cubies.
    vec3 inner = abs(rounding) * step(abs(point), v_size.xyz - 0.5);
    float seam = max(inner.x, max(inner.y, inner.z)) / bevel;
    color *= 1.0 - 0.9 * detail * smoothstep(0.6, 1.0, seam);
    fragment = vec4(color, 1.0) * (v_color.a * cover);
}
