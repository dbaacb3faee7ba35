// A tile's side is its outline seen again on the plane of its underside, at `v_local.zw`.
void main() {
    float bevel = v_style.z;
    float gloss = v_style.w;
    vec3 edge = outline(v_local.xy);
    float width = pixel_width(edge, v_local.xy);
    float top = coverage(edge.z, width);
    float cover = max(top, coverage(outline(v_local.zw).z, width));

    // A bevel narrower than a pixel would only shimmer, so it flattens out.
    float slope = clamp(1.0 + edge.z / (abs(bevel) + 1e-6), 0.0, 1.0) * clamp(bevel / width, -0.96, 0.96);
    vec2 outwards = normalize(edge.xy + 1e-6);
    vec3 flat_normal = cross(v_right, v_up);
    vec3 normal = to_view(vec3(outwards * slope, sqrt(1.0 - slope * slope)));

    float relief = dot(normal - flat_normal, LIGHT);
    vec2 shine = reflection(normal);
    vec3 color = v_color.rgb * (daylight(flat_normal) + 0.42 * relief);
    color += gloss * (0.13 * shine.x + 0.75 * gloss * shine.y * min(4.0 * abs(slope), 1.0));

    vec3 side = v_color.rgb * (0.58 + 0.18 * dot(to_view(vec3(outwards, 0.0)), LIGHT));
    fragment = vec4(min(mix(side, color, top / max(cover, 1e-4)), 1.0), 1.0) * (v_color.a * cover);
}
