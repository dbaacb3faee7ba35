// The inside of a large shape, far from any edge.
void main() {
    fragment = premultiplied(v_color.rgb, 1.0);
}
