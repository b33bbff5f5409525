// How waves feel a seabed: the twins of Shoaling. Without the feature SEABED, every wave is whole.
const float WATER_STEEPEST_BED = 0.3;
const float WATER_SWASH_DEPTH = 0.3;
const float WATER_CASCADE_WAVELENGTH = 1.0 / 7.0;

#ifdef WATER_SEABED
// The depth, and its derivatives along x and z, where waves are next summed. waterShoreSite sets it.
vec3 waterBedDepth = vec3(1e9, 0.0, 0.0);

// The share that is left of the octave about a wavelength, and its derivatives along x and z.
vec3 waterBandGain(float wavelength) {
    vec3 share = waterBedDepth * (4.2426407 * exp2(-floor(log2(1.0093 * wavelength))));
    float t = clamp(share.x, 0.0, 1.0);
    return vec3(t * t * (3.0 - 2.0 * t), 6.0 * t * (1.0 - t) * share.yz);
}
#else
vec3 waterBandGain(float wavelength) {
    return vec3(1.0, 0.0, 0.0);
}
#endif

float waterSoftDepth(float depth, float atShore) {
    float root = sqrt(depth * depth + 4.0 * atShore * atShore);
    return depth > 0.0 ? 0.5 * (depth + root) : 2.0 * atShore * atShore / (root - depth);
}
