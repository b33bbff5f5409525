// Puts each vertex of a grid on the waves where its ray lands.
#include "caustics/landing.glsl"

layout(location = 0) in vec3 waterGridPoint; // x and z from -0.5 to 0.5

out vec2 waterEntered;
out vec2 waterLanded;

void main() {
    waterEntered = waterGridPoint.xz;
    waterLanded = waterLanding(waterEntered);
    gl_Position = vec4(2.0 * waterLanded, 0.0, 1.0);
}
