#version 330 core
uniform mat4 projection;
layout(location = 0) in vec2 vertexPosition;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColour;
out vec2 uv;
out vec4 tint;

void main() {
    uv = vertexUv;
    tint = vertexColour;
    gl_Position = projection * vec4(vertexPosition, 0.0, 1.0);
}
