// The surface's motion, as WaterSurface.displacement has it. Rest points are (x, z) in metres from the camera.
#include "sampling.glsl"
#include "wave_table.glsl"

// The sum of a range of the table, less the waves too short for samples `spacing` apart. The same loop adds to
// `smoother` what samples `wideSpacing` apart can show; that spacing is never the finer of the two.
WaterMotion waterSumWaves(ivec2 range, vec2 rest, float spacing, float wideSpacing, inout WaterMotion smoother) {
    WaterMotion sum = WATER_STILL;
    for (int i = range.x; i < range.y; i++) {
        WaterWave wave = waterWave(i);
        float share = waterResolvedShare(wave.wavelength, spacing);
        if (share <= 0.0) {
            break;
        }
        WaterMotion motion = waterWaveMotion(wave, rest);
        sum = waterAdd(sum, motion, share);
        smoother = waterAdd(smoother, motion, waterResolvedShare(wave.wavelength, wideSpacing));
    }
    return sum;
}

WaterMotion waterSumWaves(ivec2 range, vec2 rest, float spacing) {
    WaterMotion unused = WATER_STILL;
    return waterSumWaves(range, rest, spacing, spacing, unused);
}

// The shaping waves' sum jitters the others by its x and z, and scales them by one plus its y. Given those others
// summed at the jittered point, this is their true motion, by the chain and product rules.
WaterMotion waterShape(WaterMotion waves, WaterMotion shaping) {
    float gain = 1.0 + shaping.offset.y;
    vec3 perX = waves.perX * (1.0 + shaping.perX.x) + waves.perZ * shaping.perX.z;
    vec3 perZ = waves.perZ * (1.0 + shaping.perZ.z) + waves.perX * shaping.perZ.x;
    return WaterMotion(
        gain * waves.offset, gain * perX + shaping.perX.y * waves.offset, gain * perZ + shaping.perZ.y * waves.offset);
}

// As below, and adds to `smoother` the waves, unshaped, that samples `wideSpacing` apart can show.
WaterMotion waterMotion(vec2 rest, float spacing, float wideSpacing, inout WaterMotion smoother) {
    WaterMotion shaping = waterSumWaves(waterShapingRange(), rest, spacing);
    WaterMotion waves = waterSumWaves(waterWaveRange(), rest + shaping.offset.xz, spacing, wideSpacing, smoother);
    WaterMotion noise = waterSumWaves(waterNoiseRange(), rest, spacing, wideSpacing, smoother);
    return waterAdd(waterShape(waves, shaping), noise, 1.0);
}

// All waves that samples `spacing` apart can show; a spacing of 0 keeps every one.
WaterMotion waterMotion(vec2 rest, float spacing) {
    WaterMotion unused = WATER_STILL;
    return waterMotion(rest, spacing, spacing, unused);
}
