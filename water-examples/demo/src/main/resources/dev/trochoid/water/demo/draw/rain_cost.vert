#version 330 core
uniform vec3 face;
uniform float metresWide;
out vec3 position;
out vec3 normal;
out vec2 uv;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    vec3 across = normalize(vec3(1.0, 0.0, 0.0) - face.x * face);
    uv = 0.5 * metresWide * corner * vec2(1.0, 9.0 / 16.0);
    position = uv.x * across + uv.y * cross(face, across);
    normal = face;
    gl_Position = vec4(corner, 0.0, 1.0);
}
