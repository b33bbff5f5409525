// The waves that run up a shore: the twin of ShoreWaves, with the foam that only the eye needs.
#include "WaterShore.block"
#include "motion.glsl"
#include "sampling.glsl"
#include "shoaling.glsl"

struct WaterShoreSite {
    vec4 values; // depth, travel from the waterline, and the way to the shore
    vec4 slopes; // of the first two along x, then along z
};

struct WaterSurf {
    WaterMotion motion;
    float foam;
};

const float WATER_BREAKING = 0.39;
const float WATER_BREAKER_STEEPNESS = 0.62;
const vec2 WATER_BREAKER_LEAN = vec2(0.8192, 0.5736);
const float WATER_SURF_EXPOSURE = 0.36;
const float WATER_RUN_UP = 0.3;
const float WATER_REMNANT_SHARE = 0.65;
const float WATER_LEAST_ROOM = 0.02;
// Metres, for differencing the breaker's shape in floats.
const float WATER_SURF_NUDGE = 0.01;

float waterKept(float squaredAmplitude, float room) {
    return room * inversesqrt(sqrt(room * room * room * room + squaredAmplitude * squaredAmplitude + 1e-30));
}

// The push toward the shore and the rise. `sums` holds the cosines, sines, pushes and powers of the harmonics.
vec2 waterBreaker(vec4 sums, float remnant, float depth) {
    float squared = dot(sums.xy, sums.xy);
    float envelope = sqrt(0.5 * (squared + abs(sums.w)) + 1e-12);
    float nearness = envelope * envelope / (envelope * envelope + depth * depth);
    float room = WATER_BREAKING * waterSoftDepth(depth, WATER_RUN_UP * envelope)
        + WATER_RUN_UP * envelope * nearness * nearness;
    room *= room / (room + remnant + 1e-30);
    float push = WATER_BREAKER_STEEPNESS * waterKept(envelope * envelope, room) * sums.z
        * sqrt(waterSoftDepth(depth, WATER_SWASH_DEPTH)) / (room + WATER_LEAST_ROOM);
    return vec2(push, waterKept(squared, room) * sums.y);
}

// White water starts on the face of a wave too high for its depth, and thins out behind it until the next one comes.
float waterSurfFoam(vec4 sums, float depth, float resolved) {
    float excess = sqrt(0.75 * dot(sums.xy, sums.xy) + 0.25 * sums.w) / (WATER_BREAKING * max(depth, 0.01));
    // The angle falls with time; the face lies 58 degrees ahead of the crest.
    float age = fract(0.41 - atan(sums.y, sums.x + 1e-12) / 6.28318530718);
    // The roller has spent itself by the time it runs up the sand.
    float spent = clamp(0.5 + depth, 0.45, 1.0);
    float trail = smoothstep(0.0, 0.03, age) * spent * (1.35 * spent * exp(-13.0 * age) + 0.6 * (1.0 - age) * (1.0 - age));
    float size = smoothstep(0.0, 0.12, sqrt(sums.w));
    return size * (smoothstep(0.8, 1.1, excess) * mix(0.22, trail, resolved) + 0.17 * smoothstep(1.0, 2.0, excess));
}

// All the surf that samples `spacing` apart can show. Its derivatives leave out the slow turning of the shore.
WaterSurf waterSurf(WaterShoreSite site, vec2 rest, float spacing) {
    float depth = site.values.x;
    if (depth >= waterSurfDepths.x) {
        return WaterSurf(WATER_STILL, 0.0);
    }
    vec2 shoreward = site.values.zw;
    vec4 sums = vec4(0.0);
    vec4 sumsPerX = vec4(0.0);
    vec4 sumsPerZ = vec4(0.0);
    vec3 remnant = vec3(0.0);
    float shortest = 1e9;
    for (int i = 0; i < int(waterSurfCount); i++) {
        vec4 phase = waterSurfWaves[2 * i]; // turns a metre, turns at the camera, turns for each unit of travel
        vec4 size = waterSurfWaves[2 * i + 1]; // direction, amplitude, wavelength offshore
        vec3 gain = waterBandGain(size.w);
        float facing = 1.0 - WATER_SURF_EXPOSURE + WATER_SURF_EXPOSURE * dot(shoreward, size.xy);
        vec3 amplitude = size.z * dot(shoreward, shoreward) * facing * vec3(1.0 - gain.x * gain.x, -2.0 * gain.x * gain.yz);
        float turns = dot(phase.xy, rest) + phase.z - phase.w * site.values.y;
        vec2 turnsPerMetre = phase.xy - phase.w * site.slopes.yw;
        float angle = 6.28318530718 * (turns - floor(turns + 0.5));
        vec2 circle = vec2(cos(angle), sin(angle));
        vec2 lean = WATER_BREAKER_LEAN / (6.28318530718 * phase.w);
        vec3 value = vec3(circle, dot(lean, circle));
        vec3 perTurn = 6.28318530718 * amplitude.x * vec3(-circle.y, circle.x, lean.y * circle.x - lean.x * circle.y);
        sums += amplitude.x * vec4(value, amplitude.x);
        sumsPerX += amplitude.y * vec4(value, 2.0 * amplitude.x) + vec4(turnsPerMetre.x * perTurn, 0.0);
        sumsPerZ += amplitude.z * vec4(value, 2.0 * amplitude.x) + vec4(turnsPerMetre.y * perTurn, 0.0);
        remnant += WATER_REMNANT_SHARE * size.z * gain;
        shortest = min(shortest, inversesqrt(dot(turnsPerMetre, turnsPerMetre) + 1e-12));
    }
    float h = WATER_SURF_NUDGE;
    vec2 here = waterBreaker(sums, remnant.x, depth);
    vec2 perX = (waterBreaker(sums + h * sumsPerX, abs(remnant.x + h * remnant.y), depth + h * site.slopes.x) - here) / h;
    vec2 perZ = (waterBreaker(sums + h * sumsPerZ, abs(remnant.x + h * remnant.z), depth + h * site.slopes.z) - here) / h;
    float resolved = waterResolvedShare(shortest, spacing);
    vec3 axes = resolved * vec3(shoreward.x, 1.0, shoreward.y);
    return WaterSurf(
        WaterMotion(axes * here.xyx, axes * perX.xyx, axes * perZ.xyx), waterSurfFoam(sums, depth, resolved));
}
