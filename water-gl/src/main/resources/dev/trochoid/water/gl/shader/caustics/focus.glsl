// A triangle's light is as much brighter as its area has shrunk, so the sum over the map is kept.

// A sliver at a focus covers a texel only by chance; this much light in one would flicker.
const float WATER_BRIGHTEST_FOCUS = 40.0;

float waterFocused(float areaEntered, float areaLanded) {
    return min(areaEntered / areaLanded, WATER_BRIGHTEST_FOCUS);
}
