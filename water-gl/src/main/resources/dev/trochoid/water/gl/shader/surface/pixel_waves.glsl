// The waves that a pixel adds to those its vertices carried. What is too short even for the pixel becomes roughness
// (Bruneton, Neyret and Holzschuch, "Real-time realistic ocean lighting using seamless transitions", 2010).
#include "waves.glsl"

struct WaterFootprint {
    vec2 right; // metres at rest from this pixel to the next
    vec2 up;
};

// At a grazing view a pixel is a long strip, which waves that run along the line of sight do not alias in. Past this
// ratio of its sides they are dropped all the same, so that the loop ends early.
const float WATER_MAX_ANISOTROPY = 6.0;

// Sums a range, less the share of each wave that samples `carriedSpacing` apart have shown already.
WaterMotion waterSumPixelWaves(
        ivec2 range, vec2 rest, WaterFootprint pixel, float carriedSpacing, inout float slopeVariance) {
    float narrowest = sqrt(max(dot(pixel.right, pixel.right), dot(pixel.up, pixel.up))) / WATER_MAX_ANISOTROPY;
    WaterMotion sum = WATER_STILL;
    for (int i = range.x; i < range.y; i++) {
        WaterWave wave = waterWave(i);
        // Negated so that a footprint of NaN, past the horizon, leaves too.
        if (!(wave.wavelength > WATER_NYQUIST_SAMPLES * narrowest)) {
            slopeVariance += wave.tailVariance;
            break;
        }
        vec2 turns = vec2(dot(wave.turnsPerMetre, pixel.right), dot(wave.turnsPerMetre, pixel.up));
        float share = waterResolvedShare(wave.wavelength, max(length(turns) * wave.wavelength, narrowest));
        float carried = waterResolvedShare(wave.wavelength, carriedSpacing);
        float shown = mix(share, 1.0, carried);
        sum = waterAdd(sum, waterWaveMotion(wave, rest), shown - carried);
        float slope = WATER_TURN * wave.amplitude / wave.wavelength;
        slopeVariance += 0.5 * slope * slope * (1.0 - shown * shown);
    }
    return sum;
}

// A spacing at which vertices carry no wave.
const float WATER_NOTHING_CARRIED = 1e9;

// `first` holds the first wave and the first noise wave that the vertices did not carry whole.
WaterMotion waterPixelMotion(
        vec2 rest, WaterFootprint pixel, ivec2 first, float carriedSpacing, inout float slopeVariance) {
    float noSlope = 0.0;
    WaterMotion shaping = waterSumPixelWaves(waterShapingRange(), rest, pixel, WATER_NOTHING_CARRIED, noSlope);
    ivec2 waveRange = ivec2(WATER_HAS_HARMONICS ? first.x : 0, waterWaveRange().y);
    ivec2 noiseRange = ivec2(WATER_HAS_NOISE ? first.y : 0, waterNoiseRange().y);
    WaterMotion waves = waterSumPixelWaves(waveRange, rest + shaping.offset.xz, pixel, carriedSpacing, slopeVariance);
    WaterMotion noise = waterSumPixelWaves(noiseRange, rest, pixel, carriedSpacing, slopeVariance);
    return waterAdd(WATER_HAS_NOISE ? waterShape(waves, shaping) : waves, noise, 1.0);
}
