// One triangle over the whole viewport: draw three vertices, with no attributes.
out vec2 waterUv;

void main() {
    waterUv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(waterUv * 2.0 - 1.0, 0.0, 1.0);
}
