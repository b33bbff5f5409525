// All that the light needs to know of the surface under one pixel.
struct WaterPoint {
    vec3 position;       // metres from the camera, on the world's axes
    vec3 normal;         // unit
    vec2 rippleSlope;    // the part of the slope along X and Z that is too fine to bend a picture of the scene
    float slopeVariance; // mean square slope, x plus z, of the waves that filtering removed
    float crest;         // height above the level, in significant heights
    float compression;   // 1 - Jacobian: 0 at rest, 1 where the surface folds
    float foam;          // share of the surface that foam covers, 0 to 1
    vec2 foamUv;         // rest position in metres, x along the wind; may jump by multiples of 256
    float footprint;     // log2 of the metres at rest that a pixel spans, for reading patterns
    float detailLevel;   // of the mesh, 0 nearest; only the debug view reads it
};

// The level part of the normal, without the ripples. They scatter a pixel's rays over more of the scene than one read
// can gather, which would turn its picture to noise.
vec3 waterBroadTilt(WaterPoint point) {
    return vec3(point.normal.x + point.rippleSlope.x, 0.0, point.normal.z + point.rippleSlope.y);
}
