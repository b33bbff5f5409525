// One wave of the table that WavesBlock writes: shaping waves, then waves proper, then noise, each longest first.
#include "WaterWaves.block"
#include "motion.glsl"
#include "shoaling.glsl"

struct WaterWave {
    vec2 turnsPerMetre;
    float turnsAtCamera;
    float wavelength;
    vec2 sideways;
    float amplitude;
    float tailVariance; // mean square slope of this wave and all the shorter ones of its role
    vec3 gain;          // the share that the seabed leaves of it, and its derivatives
};

#ifdef WATER_WAVE_TEXTURE
uniform highp sampler2D waterWaveTexture;

vec4 waterWaveTexel(int index) {
    // WavesBlock.TEXTURE_WIDTH is 512.
    return texelFetch(waterWaveTexture, ivec2(index & 511, index >> 9), 0);
}

ivec3 waterTableEnds() {
    return ivec3(waterRoleEnds);
}
#else
vec4 waterWaveTexel(int index) {
    return waterWaveTable[index];
}

// A host that has more waves than the block holds, and no texture, loses the rest but never reads past the end.
ivec3 waterTableEnds() {
    return min(ivec3(waterRoleEnds), 256); // WavesBlock.CAPACITY
}
#endif

WaterWave waterWave(int index) {
    vec4 phase = waterWaveTexel(2 * index);
    vec4 size = waterWaveTexel(2 * index + 1);
    vec3 gain = index < waterTableEnds().x ? vec3(1.0, 0.0, 0.0) : waterBandGain(phase.w);
    return WaterWave(phase.xy, phase.z, phase.w, size.xy, size.z, size.w, gain);
}

#ifdef WATER_NO_HARMONICS
const bool WATER_HAS_HARMONICS = false;
#else
const bool WATER_HAS_HARMONICS = true;
#endif

#ifdef WATER_NO_NOISE
const bool WATER_HAS_NOISE = false;
#else
const bool WATER_HAS_NOISE = true;
#endif

// Ranges of the table: the first index, and one past the last. The compiler drops a loop over a constant empty one.
ivec2 waterShapingRange() {
    return WATER_HAS_NOISE ? ivec2(0, waterTableEnds().x) : ivec2(0);
}

ivec2 waterWaveRange() {
    return WATER_HAS_HARMONICS ? waterTableEnds().xy : ivec2(0);
}

ivec2 waterNoiseRange() {
    return WATER_HAS_NOISE ? waterTableEnds().yz : ivec2(0);
}

// Where in a range the waves shorter than a wavelength begin: this cuts a role into bands.
int waterFirstShorter(ivec2 range, float wavelength) {
    while (range.x < range.y) {
        int middle = (range.x + range.y) >> 1;
        range = waterWave(middle).wavelength < wavelength ? ivec2(range.x, middle) : ivec2(middle + 1, range.y);
    }
    return range.x;
}

const float WATER_TURN = 6.28318530718;

WaterMotion waterWaveMotion(WaterWave wave, vec2 rest) {
    // GLSL promises nothing of the sine of a large angle, so whole turns go first.
    float turns = dot(wave.turnsPerMetre, rest) + wave.turnsAtCamera;
    float angle = WATER_TURN * (turns - floor(turns + 0.5));
    float sine = sin(angle);
    float cosine = cos(angle);
    vec3 size = vec3(wave.sideways.x, wave.amplitude, wave.sideways.y);
    vec3 perTurn = WATER_TURN * size * vec3(-sine, cosine, -sine);
    WaterMotion motion = WaterMotion(
        size * vec3(cosine, sine, cosine), perTurn * wave.turnsPerMetre.x, perTurn * wave.turnsPerMetre.y);
#ifdef WATER_SEABED
    motion = WaterMotion(
        wave.gain.x * motion.offset,
        wave.gain.x * motion.perX + wave.gain.y * motion.offset,
        wave.gain.x * motion.perZ + wave.gain.z * motion.offset);
#endif
    return motion;
}
