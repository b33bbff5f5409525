// A cascade's spectrum at one time, as FftCascade defines it. Two real fields share each complex number, so that one
// transform of a vec4 gives (x, height, z, 0) for geometry, or (slope x, slope z, steepness, 0) for shading.
#include "fft/band.glsl"

uniform highp sampler2D waterFftAmplitudes;  // 256 rows for each cascade
uniform highp sampler2D waterFftFrequencies; // and geometry gains
uniform int waterFftLoopFraction;
uniform vec2 waterFftFirstModes[4];   // the wave vector of mode (1, 0) in each cascade
uniform vec3 waterFftGeometry;        // 1 for geometry and 0 for shading, choppiness, 1 / height unit

vec2 waterComplexProduct(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

vec4 waterFftSpectrum(ivec2 mode, int cascade) {
    ivec2 entry = (mode & 255) + ivec2(0, 256 * cascade);
    vec4 amplitudes = texelFetch(waterFftAmplitudes, entry, 0);
    vec2 frequencyAndGain = texelFetch(waterFftFrequencies, entry, 0).xy;

    // The product wraps, which drops whole turns exactly.
    int phase = int(uint(frequencyAndGain.x) * uint(waterFftLoopFraction));
    float angle = float(phase) * (6.28318530718 / 4294967296.0);
    vec2 turn = vec2(cos(angle), sin(angle));
    vec2 height = waterComplexProduct(amplitudes.xy, vec2(turn.x, -turn.y)) + waterComplexProduct(amplitudes.zw, turn);

    vec2 waveVector = waterComplexProduct(vec2(mode), waterFftFirstModes[cascade]);
    float wavenumber = length(waveVector);
    // A slope or a sideways shift is i * factor * height, and the second field rides as the first's imaginary part.
    vec4 factors = vec4(-waveVector.y, waveVector.x, wavenumber, 0.0);
    if (waterFftGeometry.x > 0.5) {
        // Mode (0, 0) has no direction, and no height either.
        vec2 sideways = waterFftGeometry.y * waveVector / max(wavenumber, 1e-20);
        factors = frequencyAndGain.y * waterFftGeometry.z * vec4(0.0, sideways.x + 1.0, 0.0, sideways.y);
    }
    return vec4(waterComplexProduct(factors.xy, height), waterComplexProduct(factors.zw, height));
}
