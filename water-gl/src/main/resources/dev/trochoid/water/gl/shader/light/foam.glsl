#include "water_point.glsl"
#include "WaterMaterial.block"
#include "WaterWind.block"

uniform sampler2D waterFoamPattern;

// Tiles of the pattern a metre: whole numbers in 256 m, and stretched along the wind.
const vec2 WATER_LACE_SCALE = vec2(21.0, 33.0) / 256.0;
const vec2 WATER_STREAK_SCALE = vec2(1.0, 5.0) / 256.0;

// Log2 of the metres that a pixel spans: between its sides, nearer the longer, which would otherwise alias.
float waterFoamFootprint(vec2 uv) {
    vec2 sides = vec2(dot(dFdx(uv), dFdx(uv)), dot(dFdy(uv), dFdy(uv))) + 1e-12;
    return 0.3 * log2(max(sides.x, sides.y)) + 0.2 * log2(min(sides.x, sides.y));
}

bool waterMayFoam(WaterPoint point) {
    return (point.foam + waterStreaks) * waterFoamAmount > 0.002;
}

// How much of the pixel foam hides, in y how bright it is, and in z how milky bubbles make the water about it. As the
// amount falls, holes open and grow into lace.
vec3 waterFoamCover(WaterPoint point, float footprint) {
    vec4 lace = textureLod(waterFoamPattern, point.foamUv * WATER_LACE_SCALE, footprint + 5.7);
    vec4 broad = textureLod(waterFoamPattern, point.foamUv * WATER_STREAK_SCALE, footprint + 2.8);
    float amount = min(point.foam * waterFoamAmount, 1.0);
    // Foam gathers on the small crests and tears over the troughs between them.
    amount *= 1.0 + (1.0 - amount) * clamp(2.5 * point.compression + 1.2 * broad.a - 0.6, -1.0, 1.0);
    float streak = broad.r * broad.r * broad.g;
    amount = min(amount + waterStreaks * waterFoamAmount * 0.5 * streak * streak, 1.0);

    float thickness = 1.45 * amount - 1.0 + lace.r + 0.16 * (lace.b - 0.5);
    float sharp = clamp(1.9 * thickness + 0.1, 0.0, 1.0) * min(9.0 * amount, 1.0);
    // Far off, the pattern has blurred to its mean, and the amount itself is the cover.
    float cover = mix(sharp, amount, smoothstep(-4.0, -0.5, footprint));
    return vec3(cover, 0.74 + 0.2 * lace.a + 0.14 * lace.b, amount * (0.4 + 1.2 * lace.a));
}
