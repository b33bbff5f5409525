#include "scene/calm_mirror.glsl"

in vec2 waterUv;
out vec4 waterColour;

void main() {
    waterColour = waterCalmMirror(waterUv);
}
