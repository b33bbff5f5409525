#version 330 core
uniform mat4 model;
uniform mat4 viewProjection;
layout(location = 0) in vec3 vertexPosition;

void main() {
    gl_Position = viewProjection * model * vec4(vertexPosition, 1.0);
}
