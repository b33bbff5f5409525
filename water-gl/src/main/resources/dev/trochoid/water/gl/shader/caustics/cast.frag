#include "caustics/focus.glsl"

in vec2 waterEntered;
in vec2 waterLanded;
out vec4 waterColour;

float waterAreaOf(vec2 place) {
    return abs(determinant(mat2(dFdx(place), dFdy(place))));
}

void main() {
    float light = waterFocused(waterAreaOf(waterEntered), waterAreaOf(waterLanded));
    // A ray that strays from its window would light the next one.
    waterColour = vec4(abs(waterLanded.x) < 0.5 ? light : 0.0);
}
