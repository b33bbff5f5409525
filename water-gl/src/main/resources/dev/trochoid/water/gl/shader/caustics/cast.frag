// A triangle's light is as much brighter as its area has shrunk, so the sum over the map is kept.
in vec2 waterEntered;
in vec2 waterLanded;
out vec4 waterColour;

// A sliver at a focus covers a texel only by chance; this much light in one would flicker.
const float WATER_BRIGHTEST_FOCUS = 16.0;

float waterAreaOf(vec2 place) {
    return abs(determinant(mat2(dFdx(place), dFdy(place))));
}

void main() {
    float light = min(waterAreaOf(waterEntered) / waterAreaOf(waterLanded), WATER_BRIGHTEST_FOCUS);
    // A ray that strays from its window would light the next one.
    waterColour = vec4(abs(waterLanded.x) < 0.5 ? light : 0.0);
}
