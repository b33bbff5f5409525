#include "caustics/focus.glsl"

in vec2 waterEntered;
in vec2 waterLanded;
out vec4 waterColour;

float waterAreaOf(vec2 place) {
    return abs(determinant(mat2(dFdx(place), dFdy(place))));
}

void main() {
    waterColour = vec4(waterFocused(waterAreaOf(waterEntered), waterAreaOf(waterLanded)));
}
