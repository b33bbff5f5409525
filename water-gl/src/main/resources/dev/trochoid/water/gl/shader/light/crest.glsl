#include "water_point.glsl"
#include "WaterLight.block"
#include "WaterMaterial.block"

// Light that enters the back of a wave and scatters on to the eye. It needs a high, pinched crest, which is thin, and a
// face turned to the eye; scattering is strongly forward, so sunlight comes through only against the sun.
vec3 waterCrestLight(WaterPoint point, vec3 toEye, vec3 skylight) {
    float thin = clamp(0.25 + 0.95 * point.crest + 0.25 * point.compression, 0.0, 1.2);
    float facing = clamp(0.12 + 2.6 * dot(point.normal.xz, toEye.xz), 0.0, 1.0);
    float against = max(-dot(toEye, waterLightDirection), 0.0);
    against *= against;
    // The sky about a low sun is bright too, and keeps the glow from turning grass green.
    vec3 light = against * against * (waterLightColour + 1.5 * skylight) + vec3(0.5, 0.5, 0.35) * skylight;
    return mix(waterThickCrestColour, waterThinCrestColour, min(thin, 1.0)) * light * (waterCrestGlow * thin * thin * facing);
}
