// What being under water does to the light that falls on the host's scene.
#include "caustics/read.glsl"
#include "caustics/wakes.glsl" if WATER_WAKE_CAUSTICS
#include "light/sky.glsl"
#include "scene/shadow.glsl"
#include "scene/spot.glsl"

// From a pixel's position to its neighbour's along an axis, taken on the side that does not cross an outline.
vec3 waterAlongScene(vec2 pixel, float stored, vec2 axis) {
    float after = waterStoredDepth(pixel + axis) - stored;
    float before = stored - waterStoredDepth(pixel - axis);
    return waterUnproject(pixel + axis, stored + (abs(after) < abs(before) ? after : before)) - waterUnproject(pixel, stored);
}

// The cosine at which the sun falls on a spot.
float waterSunOnScene(WaterSpot spot) {
#if (defined(WATER_CAUSTICS) || defined(WATER_WAKE_CAUSTICS)) && !defined(WATER_COARSE_DEPTH)
    // Neighbours are two pixels off, so that rounding in the depth counts for less, and within the viewport.
    vec2 pixel = min(max(spot.pixel, waterViewport.xy + 2.5), waterViewport.zw - 2.5);
    float stored = waterStoredDepth(pixel);
    if (stored == waterFarStored) {
        return 0.0;
    }
    vec3 across = cross(waterAlongScene(pixel, stored, vec2(2.0, 0.0)), waterAlongScene(pixel, stored, vec2(0.0, 2.0)));
    // A mirrored projection turns the cross product over.
    return dot(across, waterLightDirection) * sign(dot(across, waterTowardEye(spot.position))) / (length(across) + 1e-20);
#else
    return waterLightDirection.y; // terraces of 16 bits have no slope to tell
#endif
}

// The factor on a colour that the host lit as if in air. `dimming` is waterDimming(depth), and the sun falls on the
// position at `sunCosine`.
vec3 waterSunkenLight(vec3 position, float depth, vec3 dimming, float sunCosine) {
    vec3 factor = waterDims > 0.5 ? dimming : vec3(1.0);
#if defined(WATER_CAUSTICS) || defined(WATER_WAKE_CAUSTICS)
    // A pixel on a level bed is longer than it is wide; this is between the two.
    float blur = 1.3 * waterPixelSize(position) * inversesqrt(abs(waterTowardEye(position).y) + 0.01);
    vec3 sun = waterLightColour * max(sunCosine, 0.0);
    vec3 sunShare = waterSunlit(position) * sun / (sun + waterSkylight() + 1e-9); // night may be black
#ifdef WATER_CAUSTICS
    vec3 gained = waterCaustics(position, depth, blur);
#else
    vec3 gained = vec3(0.0);
#endif
#ifdef WATER_WAKE_CAUSTICS
    gained = (1.0 + gained) * waterWakeCaustics(position, depth, blur) - 1.0;
#endif
    factor *= 1.0 + gained * sunShare;
#endif
    return factor;
}
