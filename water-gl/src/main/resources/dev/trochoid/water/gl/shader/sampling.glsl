// The share of a wave to keep at a sample spacing: 0 at the Nyquist limit of two samples, rising smoothly to 1 at
// four. The twin of Sampling.resolvedShare.
const float WATER_NYQUIST_SAMPLES = 2.0;
const float WATER_FULL_SAMPLES = 4.0;

float waterResolvedShare(float wavelength, float spacing) {
    // The floor lets a spacing of 0 mean "keep everything".
    return smoothstep(WATER_NYQUIST_SAMPLES, WATER_FULL_SAMPLES, wavelength / max(spacing, 1e-12));
}
