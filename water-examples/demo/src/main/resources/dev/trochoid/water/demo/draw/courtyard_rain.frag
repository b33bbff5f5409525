#version 330 core
#include "library: rain/streaks.glsl"
in vec2 corner;
flat in vec4 light;
out vec4 colour;

void main() {
    colour = vec4(light.rgb, 1.0) * (light.a * waterStreakShape(corner));
}
