// What being under water does to the light that falls on the host's scene.
#include "caustics/read.glsl"
#include "light/sky.glsl"
#include "scene/shadow.glsl"
#include "view.glsl"

// The factor on a colour that the host lit as if in air. `dimming` is waterDimming(depth).
vec3 waterSunkenLight(vec3 position, float depth, vec3 dimming) {
    vec3 factor = waterDims > 0.5 ? dimming : vec3(1.0);
#ifdef WATER_CAUSTICS
    // A pixel on a level bed is longer than it is wide; this is between the two.
    float blur = waterPixelSize(position) * inversesqrt(abs(waterTowardEye(position).y) + 0.01);
    vec3 sun = waterSunlight();
    vec3 sunShare = waterSunlit(position) * sun / (sun + waterSkylight() + 1e-9); // night may be black
    factor *= 1.0 + waterCaustics(position, depth, blur) * sunShare;
#endif
    return factor;
}
