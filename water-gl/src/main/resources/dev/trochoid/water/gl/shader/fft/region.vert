// Two triangles over the lower left part of the target: draw six vertices, with no attributes.
uniform vec2 waterFftRegion; // shares of the target's sides

void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : 6 - gl_VertexID;
    gl_Position = vec4(vec2(corner & 1, corner >> 1) * waterFftRegion * 2.0 - 1.0, 0.0, 1.0);
}
