// Patterns lie along the wind, in steps of direction. Between two steps both are read, and one fades into the other.
#include "WaterWind.block"

mat2 waterTurning(vec2 axis) {
    return mat2(axis, -axis.y, axis.x);
}

// Metres along and across the wind, for patterns that repeat within 256 m.
vec2 waterPatternUv(vec2 rest) {
    return rest * waterTurning(waterPatternAxis) + waterDownwindOrigin;
}

// The same for the next step.
vec2 waterNextPatternUv(vec2 uv) {
    return uv * waterTurning(waterPatternTurn.xy) + waterNextPatternShift;
}

// The share of step 0 or 1. Loop while it is above 0: software rasterisers leave a loop, but run both sides of a branch.
float waterPatternShare(int index) {
    return index == 0 ? 1.0 - waterPatternTurn.z : index == 1 ? waterPatternTurn.z : 0.0;
}
