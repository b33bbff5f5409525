// Sunlight in the Earth's air. Lengths are kilometres; coefficients are those of Bruneton's and Hillaire's skies.
#include "WaterSky.block"

const float WATER_EARTH_RADIUS = 6360.0;
const vec3 WATER_RAYLEIGH = vec3(5.8e-3, 13.5e-3, 33.1e-3);
const vec3 WATER_OZONE = vec3(1.3e-3, 1.88e-3, 0.085e-3);
const vec2 WATER_SCALE_HEIGHTS = vec2(8.0, 0.15); // of air, of haze

// Sea-level kilometres of air, haze and ozone along a rising ray: Chapman's function, and a shell of ozone 25 km up.
vec3 waterAirColumn(float height, float rise) {
    vec2 x = sqrt(0.5 * WATER_EARTH_RADIUS / WATER_SCALE_HEIGHTS);
    vec2 y = x * rise;
    vec2 chapman = 1.7725 * x / (1.128 * y + sqrt(1.0 + 0.415 * y * y));
    float ozone = 15.0 * clamp((40.0 - height) / 30.0, 0.0, 1.0) * inversesqrt(rise * rise + 0.006);
    // The cap keeps a ray that passes under the ground finite; it is black long before.
    return vec3(WATER_SCALE_HEIGHTS * chapman * exp(min(-height / WATER_SCALE_HEIGHTS, 20.0)), ozone);
}

// The share of light from space that reaches a height, from a direction whose upward part is `rise`.
vec3 waterAirTransmittance(float height, float rise) {
    vec3 column = waterAirColumn(height, abs(rise));
    if (rise < 0.0) {
        float lowest = (WATER_EARTH_RADIUS + height) * sqrt(1.0 - rise * rise) - WATER_EARTH_RADIUS;
        column = 2.0 * waterAirColumn(lowest, 0.0) - column;
    }
    return exp(-(WATER_RAYLEIGH * column.x + waterAerosol * column.y + WATER_OZONE * column.z));
}

// Henyey and Greenstein's phase function, scaled so that even scattering is 1.
float waterPhase(float cosine, float forward) {
    float base = 1.0 + forward * (forward - 2.0 * cosine);
    return (1.0 - forward * forward) / (base * sqrt(base));
}
