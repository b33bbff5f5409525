// What being under water does to the light that falls on the host's scene.
#include "caustics/read.glsl"
#include "light/sky.glsl"
#include "scene/shadow.glsl"
#include "view.glsl"

// The factor on a colour that the host lit as if in air. `dimming` is waterDimming(depth).
vec3 waterSunkenLight(vec3 position, float depth, vec3 dimming) {
    vec3 factor = waterDims > 0.5 ? dimming : vec3(1.0);
#ifdef WATER_CAUSTICS
    vec3 focused = waterCaustics(position, depth, 1.5 * waterPixelSize(position)) - 1.0;
    if (focused.g != 0.0) {
        vec3 sun = waterSunlight();
        factor *= 1.0 + focused * waterSunlit(position) * sun / (sun + waterSkylight() + 1e-9); // night may be black
    }
#endif
    return factor;
}
