// The inside of a large shape, far from any edge. The colour comes premultiplied: llvmpipe 22 has
// a fast path for shaders as short as this, and it takes `rgb * a` for `rgb * rgb`.
flat in vec4 v_fill;

void main() {
    fragment = v_fill;
}
