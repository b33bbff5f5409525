// Whitecaps of a sum of waves, which has no tile to keep foam on. A vertex looks back at how steep the waves were at its
// rest point over the last seconds, so the foam depends on the time alone.
#include "WaterWind.block"
#include "waves.glsl"

// What is left of the foam from each of eight instants, the present first.
const vec4 WATER_RECENT_FOAM = vec4(1.0, 0.72, 0.52, 0.37);
const vec4 WATER_OLDER_FOAM = vec4(0.27, 0.19, 0.13, 0.07);

// Without a wind, waves break where they are close to folding.
const vec2 WATER_FOLDING_ONSET = vec2(0.45, 0.75);

// Waves with a smaller root mean square slope are swell, which no wind breaks.
const float WATER_GENTLEST_BREAKERS = 0.05;

// The share of the surface under foam, for samples `spacing` apart.
float waterBreakingFoam(vec2 rest, float spacing) {
    ivec2 range = waterWaveRange();
    if (!WATER_HAS_HARMONICS || waterShortestBreaker == 0.0 || range.x == range.y) {
        return 0.0;
    }
    bool windy = waterBreaking.z > 0.0;
    vec3 shaping = waterSumWaves(waterShapingRange(), rest, spacing).offset;
    vec4 recent = vec4(0.0);
    vec4 older = vec4(0.0);
    float variance = 0.0;
    for (int i = range.x; i < range.y; i++) {
        WaterWave wave = waterWave(i);
        float share = waterResolvedShare(wave.wavelength, max(spacing, waterShortestBreaker / 3.0));
        if (share <= 0.0) {
            break;
        }
        float wavenumber = WATER_TURN / wave.wavelength;
        float steepness = share * wavenumber * (windy ? wave.amplitude : length(wave.sideways));
        float angle = WATER_TURN * fract(dot(wave.turnsPerMetre, rest + shaping.xz) + wave.turnsAtCamera);
        // The instants lie a radian of the shortest breaker apart: more would break the trail into spots.
        float back = sqrt(waterShortestBreaker / wave.wavelength);
        recent += steepness * sin(angle + back * vec4(0.0, 1.0, 2.0, 3.0));
        older += steepness * sin(angle + back * vec4(4.0, 5.0, 6.0, 7.0));
        variance += 0.5 * steepness * steepness;
    }
    float deviation = sqrt(variance);
    vec2 onset = windy ? waterBreaking.xy * max(deviation, WATER_GENTLEST_BREAKERS) : WATER_FOLDING_ONSET;
    onset /= max(1.0 + shaping.y, 1e-3);
    vec4 foam = max(
        WATER_RECENT_FOAM * smoothstep(onset.x, onset.y, recent), WATER_OLDER_FOAM * smoothstep(onset.x, onset.y, older));
    // Far off, where the breakers are lost between vertices, their mean is left.
    float lost = smoothstep(0.5, 1.0, sqrt(waterWave(range.x).tailVariance) / WATER_GENTLEST_BREAKERS)
        - smoothstep(0.5, 1.0, deviation / WATER_GENTLEST_BREAKERS);
    return waterBreaking.w * max(max(foam.x, foam.y), max(foam.z, foam.w)) + waterBreaking.z * max(lost, 0.0);
}
