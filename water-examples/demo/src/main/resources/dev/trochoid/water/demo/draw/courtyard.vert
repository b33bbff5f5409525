#version 330 core
uniform mat4 viewProjection;
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec3 vertexColour;
layout(location = 3) in vec3 vertexFinish;
out vec3 position;
centroid out vec3 normal;
flat out vec3 paint;
flat out vec3 finish;

void main() {
    position = vertexPosition;
    normal = vertexNormal;
    paint = vertexColour;
    finish = vertexFinish;
    gl_Position = viewProjection * vec4(position, 1.0);
}
