// The rings that drops make on water, after Lagarde's "Water drop 2b: dynamic rain and its effects".
#include "rain/place.glsl"

uniform sampler2D waterRainRingMap;

// Tiles a metre of each layer.
const vec4 WATER_RING_SCALES = vec4(27.0, 23.0, 32.0, 38.0) / 64.0;
// Wavelengths from a disc's middle to its rim, and that many times the discs that would fit across a tile.
const float WATER_RING_WAVES = 4.0;
const float WATER_RING_WAVES_A_TILE = WATER_RING_WAVES / 0.075;

vec2 waterRingLayer(WaterRainPlace place, float scale, vec2 shift, float clock, float strength, bool varied) {
    vec4 disc = textureLod(waterRainRingMap, scale * place.pattern.xz + shift, 0.0);
    vec2 outward = disc.rg - 0.5; // half a unit long
    float cycle = clock + disc.b;
    float age = cycle - floor(cycle);
    // Two waves trail the front. In the two plainest layers each drop has a weight of its own, so that a disc does
    // not beat like a drum.
    float behind = clamp((age + disc.a - 1.0) * (WATER_RING_WAVES / 2.0), 0.0, 1.0);
    float height = varied ? strength + strength * fract(floor(cycle) * (39.0 / 64.0) + disc.b) : strength;
    height -= height * age;
    height -= height * behind;
    // At a low view the sides of a ring stay sharp for much further than its front and back.
    float span = abs(dot(outward, place.perX.xz)) + abs(dot(outward, place.perY.xz));
    float sharp = clamp(1.5 - 6.0 * WATER_RING_WAVES_A_TILE * scale * span, 0.0, 1.0);
    return outward * (sin(12.566371 * behind) * height * sharp);
}

// Four layers, which come in one by one as the rain grows. The mask is 0: rings need water to be there already.
WaterRainLayer waterRainRings(WaterRainPlace place) {
    float blurred = waterRamp(0.008, 0.06, place.pixel);
    WaterRainLayer rings = WaterRainLayer(0.0, vec3(0.0), blurred * waterRainRingVariance);
    float shown = waterRamp(0.07, 0.03, place.pixel);
    if (shown * waterRainIntensity > 0.0) {
        vec4 scales = WATER_RING_SCALES;
        vec4 clocks = waterRainRingClocks;
        vec4 strengths = waterRainRingStrengths;
        rings.tilt.xz = shown * (
            waterRingLayer(place, scales.x, vec2(0.0), clocks.x, strengths.x, true)
            + waterRingLayer(place, scales.y, vec2(0.55, 0.3), clocks.y, strengths.y, true)
            + waterRingLayer(place, scales.z, vec2(0.2, 0.85), clocks.z, strengths.z, false)
            + waterRingLayer(place, scales.w, vec2(0.7, 0.6), clocks.w, strengths.w, false));
    }
    return rings;
}
