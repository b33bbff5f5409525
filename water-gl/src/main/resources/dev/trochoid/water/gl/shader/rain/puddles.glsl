#include "rain/pixel.glsl"
#include "rain/rings.glsl"

// How far above the water the ground is still damp, as a share of its whole range of height.
const float WATER_PUDDLE_RIM = 0.14;

// The lie of the land with the host's height map, 0 in its hollows to 1 on its tops, worked in.
float waterRainRelief(float ground, float height) {
    return clamp(ground + 0.4 * (height - 0.5), 0.0, 1.0);
}

// How much of a pixel is under a puddle, and how damp it is from one near by. `ground` runs from 0 to 1, and `level`
// is the block's, less any shelter.
vec2 waterRainPuddleMask(WaterRainPlace place, float ground, float level) {
    level *= waterRamp(0.98, 0.997, place.normal.y);
    // The shore widens with the pixel, until far off the mask is the share of the ground that is covered.
    float shore = 0.025 + 0.5 * place.pixel;
    float depth = level * (1.0 + shore) - ground;
    float damp = waterRamp(-WATER_PUDDLE_RIM, 0.0, depth - 0.5 * place.pixel) * waterRamp(0.0, 0.05, level);
    return vec2(clamp(depth / shore, 0.0, 1.0), damp);
}

// The ripples that the wind raises.
WaterRainLayer waterRainRuffles(WaterRainPlace place) {
    float sharp = waterRamp(0.04, 0.012, place.pixel);
    WaterRainLayer ruffles = WaterRainLayer(0.0, vec3(0.0), waterRainRuffleVariance * (1.0 - sharp));
    if (sharp * waterRainRuffle > 0.0) {
        vec2 first = textureLod(waterRainGroundMap, place.pattern.xz * (26.0 / 64.0) + waterRainRuffleShifts.xy, 0.0).ba;
        vec2 second = textureLod(waterRainGroundMap, place.pattern.xz * (35.0 / 64.0) + waterRainRuffleShifts.zw, 0.0).ba;
        ruffles.tilt.xz = (1.0 - first - second) * (sharp * waterRainRuffle);
    }
    return ruffles;
}

// A puddle's level surface, with rain rings and wind ripples.
WaterRainLayer waterRainPuddle(WaterRainPlace place) {
    WaterRainLayer rings = waterRainRings(place);
    WaterRainLayer ruffles = waterRainRuffles(place);
    vec2 tilt = rings.tilt.xz + ruffles.tilt.xz - place.normal.xz;
    return WaterRainLayer(1.0, vec3(tilt.x, 0.0, tilt.y), rings.variance + ruffles.variance);
}
