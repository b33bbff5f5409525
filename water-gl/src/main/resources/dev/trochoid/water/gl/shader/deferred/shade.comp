// Shades each pixel of the surface once, with the functions of surface.vert and surface.frag.
#define WATER_NO_VARYINGS
#include "surface/vertex.glsl"
#include "surface/colour.glsl"
#include "surface/rain.glsl" if WATER_RAIN_RINGS
#include "scene/window.glsl"
#include "deferred/patches.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform highp sampler2D waterShownRests;
uniform highp sampler2D waterShownDepths;

layout(binding = 0, rgba16f) writeonly uniform highp image2D waterShaded;
layout(binding = 1, r32f) writeonly uniform highp image2D waterStamped;

// About the size of the mesh's cells, for each metre from the eye. It only splits the waves between the two halves.
const float WATER_CELL_PER_METRE = 1.0 / 32.0;

bool waterShows(ivec2 texel) {
    bool inside = all(greaterThanEqual(texel, ivec2(0))) && all(lessThan(texel, ivec2(waterPixelScale.zw)));
    return inside && texelFetch(waterShownDepths, texel, 0).r != waterFarStored;
}

// The way to a neighbour's rest point, and in z its square; vast if the neighbour shows no water.
vec3 waterRestStep(ivec2 neighbour, vec2 rest) {
    if (!waterShows(neighbour)) {
        return vec3(0.0, 0.0, 1e30);
    }
    vec2 way = texelFetch(waterShownRests, neighbour, 0).xy - rest;
    return vec3(way, dot(way, way));
}

// Of the two neighbours along an axis, the nearer at rest lies on the same wave.
vec2 waterRestDerivative(ivec2 texel, vec2 rest, ivec2 axis) {
    vec3 after = waterRestStep(texel + axis, rest);
    vec3 before = waterRestStep(texel - axis, rest);
    return min(after.z, before.z) == 1e30 ? 0.1 * rest : after.z < before.z ? after.xy : -before.xy;
}

// The mesh's own place is the one to compare with the scene. Beyond the far plane its depth is squeezed, and the point
// of the pixel's ray that is nearest to an estimate has to do.
vec3 waterShownPosition(vec2 pixel, float stored, vec3 estimate) {
    vec3 drawn = waterUnproject(pixel, stored);
    vec3 ray = normalize(waterLensPoint(pixel));
    float range = dot(estimate, ray);
    return abs(dot(drawn, ray) - range) < 0.01 * range + 2.0 * waterSignificantHeight + 0.5 ? drawn : range * ray;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (!waterShows(texel)) {
        return;
    }
    imageStore(waterStamped, texel / WATER_PATCH_PIXELS, vec4(waterPatchStamp));
    vec2 pixel = waterViewport.xy + vec2(texel) + 0.5;
    vec2 rest = texelFetch(waterShownRests, texel, 0).xy;
    WaterFootprint footprint =
        WaterFootprint(waterRestDerivative(texel, rest, ivec2(1, 0)), waterRestDerivative(texel, rest, ivec2(0, 1)));

    // The mesh has read the FFT seas' offset already, so the depth tells their height.
    vec3 withoutSeas = waterCarryToPixels(rest, WATER_CELL_PER_METRE * length(vec3(rest, waterLevel)), 1.0, false);
    waterPositionAndWeight.xyz = waterShownPosition(pixel, texelFetch(waterShownDepths, texel, 0).r, withoutSeas);
#ifdef WATER_FFT_SEAS
    waterCarriedPerXAndHeight.w += waterPositionAndWeight.y - withoutSeas.y;
#endif

    WaterPoint point = waterSurfacePoint(footprint);
#ifdef WATER_RAIN_RINGS
    point = waterAddRain(point, rest, footprint.right, footprint.up);
#endif
    imageStore(waterShaded, texel, waterSurfaceColour(point, pixel, true));
}
