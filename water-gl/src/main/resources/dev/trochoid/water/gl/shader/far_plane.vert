// One triangle over the whole viewport, on the far plane.
uniform float waterFarDevice;

void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, waterFarDevice, 1.0);
}
