// Shades each pixel of the surface once, with the functions of surface.vert and surface.frag.
#define WATER_NO_VARYINGS
#include "surface/vertex.glsl"
#include "surface/colour.glsl"
#include "surface/rain.glsl" if WATER_RAIN_RINGS
#include "deferred/patches.glsl"
#include "deferred/shown.glsl"

// Four columns of 8 x 24 pixels. A group this large holds a thread to 80 registers: left to itself, NVIDIA's compiler
// takes so many that the shader runs at half the speed.
layout(local_size_x = 8, local_size_y = 24, local_size_z = 4) in;

uniform bool waterHasKeys;

layout(binding = 0, rgba16f) writeonly uniform highp image2D waterShaded;
layout(binding = 1, r32f) writeonly uniform highp image2D waterStamped;
// A key on the way in, and the bits of a stored depth on the way out.
layout(binding = 2, r32ui) uniform highp uimage2D waterKeys;

// About the size of the mesh's cells, for each metre from the eye. It only splits the waves between the two halves.
const float WATER_CELL_PER_METRE = 1.0 / 32.0;

// The mesh's own place is the one to compare with the scene. Beyond the far plane its depth is squeezed, and the point
// of the pixel's ray that is nearest to an estimate has to do.
vec3 waterShownPosition(vec2 pixel, float stored, vec3 estimate) {
    vec3 drawn = waterUnproject(pixel, stored);
    vec3 ray = normalize(waterLensPoint(pixel));
    float range = dot(estimate, ray);
    return abs(dot(drawn, ray) - range) < 0.01 * range + 2.0 * waterSignificantHeight + 0.5 ? drawn : range * ray;
}

void main() {
    ivec2 texel = ivec2(gl_WorkGroupID.xy * uvec2(32, 24) + gl_LocalInvocationID.xy + uvec2(8u * gl_LocalInvocationID.z, 0));
    WaterShown shown;
    if (waterHasKeys) {
        shown = waterShownByKey(texel, imageLoad(waterKeys, texel).r);
        imageStore(waterKeys, texel, uvec4(floatBitsToUint(shown.stored)));
    } else {
        shown = waterShownByRests(texel);
    }
    if (shown.stored == waterFarStored) {
        return;
    }
    imageStore(waterStamped, texel / WATER_PATCH_PIXELS, vec4(waterPatchStamp));
    vec2 pixel = waterViewport.xy + vec2(texel) + 0.5;
    vec2 rest = shown.rest;
    WaterFootprint footprint = shown.footprint;

    // The mesh has read the FFT seas' offset already, so the depth tells their height.
    vec3 withoutSeas = waterCarryToPixels(rest, WATER_CELL_PER_METRE * length(vec3(rest, waterLevel)), 1.0, false);
    waterPositionAndWeight.xyz = waterShownPosition(pixel, shown.stored, withoutSeas);
#ifdef WATER_FFT_SEAS
    waterCarriedPerXAndHeight.w += waterPositionAndWeight.y - withoutSeas.y;
#endif

    WaterPoint point = waterSurfacePoint(footprint);
#ifdef WATER_RAIN_RINGS
    point = waterAddRain(point, rest, footprint.right, footprint.up);
#endif
    imageStore(waterShaded, texel, waterSurfaceColour(point, pixel, true));
}
