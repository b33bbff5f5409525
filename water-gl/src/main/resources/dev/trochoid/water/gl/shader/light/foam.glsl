#include "water_point.glsl"
#include "light/tier.glsl"
#include "WaterMaterial.block"
#include "pattern.glsl"
#include "flow/layers.glsl" if WATER_FLOW

uniform sampler2D waterFoamPattern;

// Tiles of the pattern a metre: whole numbers in 256 m, and stretched along the wind.
const vec2 WATER_FROTH_SCALE = vec2(139.0, 163.0) / 256.0;
const vec2 WATER_LACE_SCALE = vec2(23.0, 31.0) / 256.0;
const vec2 WATER_STREAK_SCALE = vec2(3.0, 7.0) / 256.0;

bool waterMayFoam(WaterPoint point) {
    // The last traces show only as a mean, far off; near by, leaving them out spares most pixels the reads.
    return (point.foam + waterStreaks) * waterFoamAmount > (point.footprint < -2.0 ? 0.012 : 0.002);
}

// How much of the pixel foam hides, in y how bright it is, and in z how milky bubbles make the water about it. As the
// amount falls, holes open and grow into lace.
vec3 waterFoamCoverOfOneStep(WaterPoint point) {
#ifdef WATER_FLOW
    vec4 fine = waterFlowingTexel(waterFoamPattern, vec2(53.0, 61.0) / 256.0, point.footprint + 6.1);
    vec4 broad = waterFlowingTexel(waterFoamPattern, vec2(13.0, 17.0) / 256.0, point.footprint + 4.6);
#else
    vec4 fine = textureLod(waterFoamPattern, point.foamUv * WATER_LACE_SCALE, point.footprint + 4.9);
    // The other two layers only vary this one, so a whole mip level, which is half the work, will do.
    float level = floor(point.footprint);
    vec4 broad = vec4(0.5, 0.67, 0.5, 0.5); // what gives the mean
    if (WATER_FINE_LIGHT) {
        broad = textureLod(waterFoamPattern, point.foamUv * WATER_STREAK_SCALE, level + 3.0);
    }
#endif
    float streak = broad.g * broad.g;
    // Far off, streaks would line up with their repeats.
    streak = mix(streak * streak, 0.08, smoothstep(-1.0, 1.0, point.footprint));
    float amount = (point.foam + 0.3 * waterStreaks * streak) * waterFoamAmount;
    // Foam gathers on the small crests and tears over the troughs between them.
    amount = min(amount * clamp(0.1 + 1.5 * broad.r + 1.5 * point.compression, 0.2, 2.0), 1.5);

    // Thin foam is threads on the walls of the pattern's cells, and thick foam fills them in.
    float order = fine.r;
    float density = 0.65 + 0.9 * fine.a;
    float grain = fine.b;
    float close = clamp(-3.0 - point.footprint, 0.0, 1.0);
    if (WATER_FINE_LIGHT && close > 0.0) {
#ifdef WATER_FLOW
        vec4 froth = waterFlowingTexel(waterFoamPattern, vec2(173.0, 199.0) / 256.0, floor(point.footprint) + 8.0);
#else
        vec4 froth = textureLod(waterFoamPattern, point.foamUv * WATER_FROTH_SCALE, level + 8.0);
#endif
        // The threads are themselves lace.
        density *= 1.0 + close * (1.3 * froth.r - 0.65);
        order += close * (0.24 * froth.r - 0.12);
        grain += close * 0.6 * (froth.b - 0.5);
    }
    float thickness = max(order + 1.1 * sqrt(amount) - 1.0, 0.0) * density + max(amount - 0.8, 0.0);
    // Foam is so much brighter than water that a half cover looks white, so it starts slowly: a film, then a heap.
    float sharp = thickness * thickness / (0.2 + 0.85 * thickness * thickness) * min(9.0 * amount, 1.0) + 0.06 * amount;
    // Far off, the pattern has blurred to its mean, and the amount itself is the cover.
    float cover = mix(min(sharp, 1.0), min(0.8 * amount, 0.9), smoothstep(-3.0, -0.5, point.footprint));
    return vec3(cover, 0.33 + 0.2 * order + 0.15 * fine.a + 0.6 * grain, min(amount, 0.6) * (0.4 + 1.2 * fine.a));
}

vec3 waterFoamCover(WaterPoint point) {
    vec3 cover = vec3(0.0);
    int index = 0;
    do {
        cover += waterPatternShare(index) * waterFoamCoverOfOneStep(point);
        point.foamUv = waterNextPatternUv(point.foamUv);
    } while (waterPatternShare(++index) > 0.0);
    return cover;
}
