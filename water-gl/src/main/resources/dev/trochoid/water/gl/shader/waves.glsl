// The surface's motion, as WaterSurface.displacement has it. Rest points are (x, z) in metres from the camera.
#include "sampling.glsl"
#include "wave_table.glsl"

// The sum of a range of the table, less the waves too short for samples `spacing` apart.
WaterMotion waterSumWaves(ivec2 range, vec2 rest, float spacing) {
    WaterMotion sum = WATER_STILL;
    for (int i = range.x; i < range.y; i++) {
        WaterWave wave = waterWave(i);
        float share = waterResolvedShare(wave.wavelength, spacing);
        if (share <= 0.0) {
            break;
        }
        sum = waterAdd(sum, waterWaveMotion(wave, rest), share);
    }
    return sum;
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

// All waves that samples `spacing` apart can show; a spacing of 0 keeps every one.
WaterMotion waterMotion(vec2 rest, float spacing) {
    WaterMotion shaping = waterSumWaves(waterShapingRange(), rest, spacing);
    WaterMotion waves = waterSumWaves(waterWaveRange(), rest + shaping.offset.xz, spacing);
    return waterAdd(waterShape(waves, shaping), waterSumWaves(waterNoiseRange(), rest, spacing), 1.0);
}
