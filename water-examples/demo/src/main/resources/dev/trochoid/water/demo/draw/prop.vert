#version 330 core
// World positions are measured from the camera.
uniform mat4 model;
uniform mat4 viewProjection;
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec3 vertexColour;
layout(location = 3) in vec3 vertexFinish;
layout(location = 4) in vec3 vertexInPattern;
out vec3 evenLocal;
centroid out vec3 local;
centroid out vec3 position;
centroid out vec3 normal;
flat out vec3 paint;
flat out vec3 finish;

void main() {
    local = vertexInPattern;
    evenLocal = vertexInPattern;
    position = (model * vec4(vertexPosition, 1.0)).xyz;
    normal = mat3(model) * vertexNormal;
    paint = vertexColour;
    finish = vertexFinish;
    gl_Position = viewProjection * vec4(position, 1.0);
}
