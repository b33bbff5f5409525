// The vertex half of the surface, for any mesh.
#ifndef WATER_NO_VARYINGS
#define WATER_VARYING out
#endif
#include "surface/varyings.glsl"
#include "surface/breaking.glsl"
#include "surface/gusts.glsl"
#include "surface/pixel_waves.glsl"
#include "fft/offset.glsl" if WATER_FFT_SEAS
#include "shore_field.glsl" if WATER_SEABED
#include "view.glsl"
#include "wakes.glsl" if WATER_WAKES

// A slope interpolates smoothly only with this many times the samples that a height needs.
const float WATER_SLOPE_OVERSAMPLING = 4.0;
// A triangle takes its first uncarried wave from one corner, and its other corners may be this much coarser.
const float WATER_CORNER_MARGIN = 1.15;

// Long waves are shaded from the vertices, which saves each pixel their sum. Returns the spacing that picks them.
float waterCarriedSpacing(vec3 atRest, float cellSize) {
    // Shaping bends long waves on a fine scale.
    if (waterShapingRange().y > 0) {
        return WATER_NOTHING_CARRIED;
    }
    // Far off, pixels are longer than cells. Waves tilt the surface, so no view stays wholly edge-on.
    float grazing = max(abs(waterTowardEye(atRest).y), 1e-2 * min(waterSignificantHeight, 1.0) + 1e-4);
    return max(WATER_SLOPE_OVERSAMPLING * cellSize, waterPixelSize(atRest) / grazing);
}

// The work of waterSurfaceVertex, with or without the offset of the FFT seas.
vec3 waterCarryToPixels(vec2 rest, float cellSize, float weight, bool withSeas) {
    vec3 atRest = vec3(rest.x, waterLevel, rest.y);
    float carriedSpacing = waterCarriedSpacing(atRest, cellSize);
#ifdef WATER_SEABED
    WaterShoreSite site = waterShoreSite(rest);
    waterShoreValues = site.values;
    waterShoreSlopes = site.slopes;
#endif
    WaterMotion carried = WATER_STILL;
    // Every source of displacement adds to this offset.
    vec3 offset = waterMotion(rest, cellSize, carriedSpacing, carried).offset;
    float seaHeight = 0.0;
#ifdef WATER_FFT_SEAS
    waterFftCarriedWarps = waterFftFirstWarps(rest);
    vec3 seaOffset = withSeas ? waterFftOffset(rest, waterFftCarriedWarps, cellSize) : vec3(0.0);
    offset += seaOffset;
    seaHeight = seaOffset.y;
#endif
#ifdef WATER_SEABED
    offset += waterSurf(site, rest, cellSize).motion.offset;
#endif
#ifdef WATER_WAKES
    offset.y += waterWakeLift(waterWakes(rest, cellSize).w);
#endif
    vec3 position = atRest + weight * offset;

    float shortestWhole = WATER_FULL_SAMPLES * WATER_CORNER_MARGIN * carriedSpacing;

    waterRest = rest;
    waterPositionAndWeight = vec4(position, weight);
    waterCarriedPerXAndHeight = vec4(carried.perX, carried.offset.y + seaHeight);
    waterCarriedPerZAndSpacing = vec4(carried.perZ, carriedSpacing);
    waterCellSizeFoamAndGust = vec3(cellSize, waterBreakingFoam(rest, cellSize), waterGust(rest, cellSize));
    waterFirstUncarried =
        ivec2(waterFirstShorter(waterWaveRange(), shortestWhole), waterFirstShorter(waterNoiseRange(), shortestWhole));
    return position;
}

// Returns a vertex's place, in metres from the camera, and sets the outputs that surface/pixel.glsl reads. `rest` is
// (x, z) from the camera, `cellSize` the mesh's spacing there, and `weight` scales the waves.
vec3 waterSurfaceVertex(vec2 rest, float cellSize, float weight) {
    return waterCarryToPixels(rest, cellSize, weight, true);
}
