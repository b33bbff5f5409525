// Gusts and lulls, hundreds of metres across. From the air they are what keeps a sea from looking woven.
#include "WaterWind.block"

// Radians a metre along X and Z: whole turns in the 16,384 m after which waterGustOrigin wraps.
const vec4 WATER_GUSTS_X = vec4(5.0, -11.0, 17.0, 23.0) * (6.28318531 / 16384.0);
const vec4 WATER_GUSTS_Z = vec4(7.0, 9.0, -13.0, 19.0) * (6.28318531 / 16384.0);

// From -1 in a lull to 1 in a gust, and 0 on average. Samples lie `spacing` apart.
float waterGust(vec2 rest, float spacing) {
    vec2 at = rest + waterGustOrigin;
    vec4 angles = at.x * WATER_GUSTS_X + at.y * WATER_GUSTS_Z;
    // Each wave bends another, which hides all four.
    vec4 waves = sin(angles + 1.1 * sin(angles.yzwx));
    return dot(waves, vec4(0.25)) * clamp(2.0 - spacing / 150.0, 0.0, 1.0) * min(waterWindSpeed, 1.0);
}
