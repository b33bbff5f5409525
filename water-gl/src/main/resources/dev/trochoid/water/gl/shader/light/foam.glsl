#include "water_point.glsl"
#include "light/tier.glsl"
#include "WaterMaterial.block"
#include "WaterWind.block"
#include "flow/layers.glsl" if WATER_FLOW

uniform sampler2D waterFoamPattern;

// Tiles of the pattern a metre: whole numbers in 256 m, and stretched along the wind.
const vec2 WATER_FROTH_SCALE = vec2(87.0, 101.0) / 256.0;
const vec2 WATER_LACE_SCALE = vec2(23.0, 31.0) / 256.0;
const vec2 WATER_STREAK_SCALE = vec2(3.0, 7.0) / 256.0;

bool waterMayFoam(WaterPoint point) {
    // The last traces show only as a mean, far off; near by, leaving them out spares most pixels the reads.
    return (point.foam + waterStreaks) * waterFoamAmount > (point.footprint < -2.0 ? 0.012 : 0.002);
}

// How much of the pixel foam hides, in y how bright it is, and in z how milky bubbles make the water about it. As the
// amount falls, holes open and grow into lace.
vec3 waterFoamCover(WaterPoint point) {
#ifdef WATER_FLOW
    vec4 fine = waterFlowingTexel(waterFoamPattern, vec2(53.0, 61.0) / 256.0, point.footprint + 6.5);
    vec4 broad = waterFlowingTexel(waterFoamPattern, vec2(13.0, 17.0) / 256.0, point.footprint + 4.6);
#else
    vec4 fine = textureLod(waterFoamPattern, point.foamUv * WATER_LACE_SCALE, point.footprint + 5.5);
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
    float order = fine.r * (0.78 + 0.4 * fine.b);
    float close = clamp(-3.5 - point.footprint, 0.0, 1.0);
    if (WATER_FINE_LIGHT && close > 0.0) {
#ifdef WATER_FLOW
        vec4 froth = waterFlowingTexel(waterFoamPattern, vec2(173.0, 199.0) / 256.0, floor(point.footprint) + 9.0);
#else
        vec4 froth = textureLod(waterFoamPattern, point.foamUv * WATER_FROTH_SCALE, level + 8.0);
#endif
        order += close * (0.5 * froth.r + 0.16 * froth.b - 0.36);
    }
    float thickness = max(order + 0.9 * sqrt(amount) - 1.0, 0.0) * (0.9 + 1.2 * fine.a);
    float sharp = (1.0 - exp(-2.2 * thickness)) * min(7.0 * amount, 1.0) + 0.15 * amount;
    // Far off, the pattern has blurred to its mean, and the amount itself is the cover.
    float cover = mix(min(sharp, 1.0), 1.0 - exp(-1.1 * amount), smoothstep(-3.5, -0.5, point.footprint));
    return vec3(cover, 0.6 + 0.38 * order + 0.14 * broad.a, min(amount, 0.6) * (0.4 + 1.2 * fine.a));
}
