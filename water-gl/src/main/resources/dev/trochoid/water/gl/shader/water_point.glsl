// All that the light needs to know of the surface under one pixel.
struct WaterPoint {
    vec3 position;       // metres from the camera, on the world's axes
    vec3 normal;         // unit
    float slopeVariance; // mean square slope, x plus z, of the waves that filtering removed
    float crest;         // height above the level, in significant heights
    float compression;   // 1 - Jacobian: 0 at rest, 1 where the surface folds
    float foam;          // share of the surface that foam covers, 0 to 1
    vec2 foamUv;         // rest position in metres, x along the wind; may jump by multiples of 256
    float footprint;     // log2 of the metres at rest that a pixel spans, for reading patterns
    float detailLevel;   // of the mesh, 0 nearest; only the debug view reads it
};
