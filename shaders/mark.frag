void main() {
    float stroke = v_style.x;
    float blur = v_style.y;
    vec3 edge = outline(v_local.xy);
    float width = pixel_width(edge, v_local.xy) + blur;
    float cover = coverage(edge.z, width) - coverage(edge.z + stroke, width) * sign(stroke);
    cover = mix(cover, cover * cover * (3.0 - 2.0 * cover), sign(blur));
    fragment = vec4(v_color.rgb, 1.0) * (v_color.a * cover);
}
