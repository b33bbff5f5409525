#include "caustics/fringe.glsl"

in vec2 waterUv;
out vec4 waterColour;

void main() {
    waterColour = waterFringed(waterUv);
}
