#include "water_point.glsl"
#include "WaterLight.block"
#include "WaterMaterial.block"

uniform sampler2D waterFoamPattern;

// Tiles of the pattern a metre: whole numbers in 256 m, and stretched along the wind.
const vec2 WATER_LACE_SCALE = vec2(25.0, 37.0) / 256.0;
const vec2 WATER_PATCH_SCALE = vec2(3.0, 8.0) / 256.0;

// How much of the pixel foam hides, and in y how bright it is. As the amount falls, holes open and grow into lace.
// The derivatives of foamUv come from the caller, because they are undefined inside its branch.
vec2 waterFoamCover(WaterPoint point, vec2 uvDx, vec2 uvDy) {
    vec2 uv = point.foamUv;
    vec4 lace = textureGrad(waterFoamPattern, uv * WATER_LACE_SCALE, uvDx * WATER_LACE_SCALE, uvDy * WATER_LACE_SCALE);
    float patches =
        textureGrad(waterFoamPattern, uv * WATER_PATCH_SCALE, uvDx * WATER_PATCH_SCALE, uvDy * WATER_PATCH_SCALE).g;
    float amount = min(point.foam * waterFoamAmount, 1.0);
    amount += (2.0 * patches - 1.0) * amount * (1.0 - amount);
    // Far off, the pattern has blurred to its mean, and the amount itself is the cover.
    float blurred = smoothstep(0.08, 0.9, sqrt(max(dot(uvDx, uvDx), dot(uvDy, uvDy))));
    float thickness = 1.3 * amount - 1.0 + lace.r + 0.14 * (lace.b - 0.5);
    float sharp = clamp(thickness * 1.7, 0.0, 1.0) * min(6.0 * amount, 1.0);
    return vec2(mix(sharp, amount, blurred), 0.74 + 0.2 * lace.a + 0.14 * lace.b);
}

// Foam is matt, and light soaks round its lumps.
vec3 waterFoamLight(vec3 normal, vec3 skylight) {
    float lit = max(0.8 * dot(normal, waterLightDirection) + 0.2, 0.0);
    return waterFoamColour * (1.25 * skylight + 0.8 * lit * waterLightColour);
}
