// Reads the caustic map: one tile, which is true to the waves near the camera and repeats beyond them.
#include "under/optics.glsl"
#include "WaterScene.block"

#ifdef WATER_CAUSTICS
// An array of one layer, so that it shares the program that makes the mip maps of FFT seas.
uniform sampler2DArray waterCausticMap;

// Metres of blur for each square metre of depth. Past their focus, the lines of the short waves cross and wash out.
const float WATER_CAUSTIC_BLUR = 0.0018;

// The sun's light at a position some metres under water, over what calm water would let through, less 1. `blur` is in
// metres.
vec3 waterCaustics(vec3 position, float depth, float blur) {
    vec3 toSun = waterRefractedSun();
    vec2 entry = position.xz + toSun.xz * (depth / toSun.y);
    float level = log2(max(blur, WATER_CAUSTIC_BLUR * depth * depth) * waterCausticTexelsPerMetre);
    vec3 light = textureLod(waterCausticMap, vec3(entry * waterCausticTile.z + waterCausticTile.xy, 0.0), level).rgb;
    // Above their focus, rays have had less room to gather.
    float room = 0.4 * waterCausticDepth + depth;
    // Light that has been scattered on its way down still arrives, but evenly.
    float scattered = (waterExtinction.g - waterDiffuseAttenuation.g) * depth;
    // The mip levels end at 4, and what is left there would show its repeats.
    return (light - 1.0) * (min(1.4 * depth, room) * clamp(3.0 - 0.5 * level, 0.0, 1.0) / (room * (1.0 + 0.5 * scattered)));
}
#endif
