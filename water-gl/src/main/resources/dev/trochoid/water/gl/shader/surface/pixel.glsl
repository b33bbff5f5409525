// The fragment half of the surface: all that lighting needs to know of this pixel.
#ifndef WATER_NO_VARYINGS
#define WATER_VARYING in
#endif
#include "surface/varyings.glsl"
#include "surface/pixel_waves.glsl"
#include "fft/shading.glsl" if WATER_FFT_SEAS
#include "surface/ripples.glsl"
#include "flow/ripples.glsl" if WATER_FLOW
#include "flow/ripples.glsl" if WATER_RIVER
#include "surf.glsl" if WATER_SEABED
#include "wakes.glsl" if WATER_WAKES
#include "water_point.glsl"

WaterPoint waterSurfacePoint(WaterFootprint pixel) {
    WaterMotion carried = WaterMotion(
        vec3(0.0, waterCarriedPerXAndHeight.w, 0.0), waterCarriedPerXAndHeight.xyz, waterCarriedPerZAndSpacing.xyz);

#ifdef WATER_SEABED
    waterBedDepth = vec3(waterShoreValues.x, waterShoreSlopes.xz);
#endif

    // Every source of slopes adds to this motion, and what it filters away to this variance.
    float slopeVariance = 0.0;
    WaterMotion motion = waterAdd(
        carried,
        waterPixelMotion(waterRest, pixel, waterFirstUncarried, waterCarriedPerZAndSpacing.w, slopeVariance),
        1.0);
    float foam = waterCellSizeFoamAndGust.y;
    vec2 patternUv = waterPatternUv(waterRest);
    float footprint = waterPatternFootprint(pixel.right, pixel.up);
    vec2 rippleSlope = vec2(0.0);
#ifndef WATER_FLOW
    if (WATER_HAS_HARMONICS && waterRipples > 0.0) {
        vec2 slope = waterRippleSlope(patternUv, footprint, slopeVariance);
        motion.perX.y += slope.x;
        motion.perZ.y += slope.y;
        rippleSlope = 0.7 * slope;
    }
#endif
#ifdef WATER_FFT_SEAS
    WaterFftShading seas = waterFftShading(waterRest, waterFftCarriedWarps, pixel.right, pixel.up);
    motion = waterAdd(motion, waterFftMotion(seas), 1.0);
    rippleSlope += seas.rippleSlope;
    slopeVariance += seas.slopeVariance;
    foam += seas.foam;
#endif
    float gust = waterCellSizeFoamAndGust.z;
#ifndef WATER_NO_VARYINGS
    // With multisampling, llvmpipe extrapolates past the horizon, centroid or not. A negative variance would turn that
    // sample black.
    gust = clamp(gust, -1.0, 1.0);
#endif
    foam *= 1.0 + 0.85 * gust;
    slopeVariance *= 1.0 + 0.5 * gust;
#ifdef WATER_SEABED
    float pixelLength = sqrt(max(dot(pixel.right, pixel.right), dot(pixel.up, pixel.up)));
    WaterSurf surf = waterSurf(WaterShoreSite(waterShoreValues, waterShoreSlopes), waterRest, pixelLength);
    motion = waterAdd(motion, surf.motion, 1.0);
    foam += surf.foam;
    vec2 billows = waterChurnSlope(patternUv, footprint, 0.36 * smoothstep(0.35, 1.1, surf.foam), slopeVariance);
    motion.perX.y += billows.x;
    motion.perZ.y += billows.y;
#endif
    float weight = waterPositionAndWeight.w;
    motion = waterAdd(WATER_STILL, motion, weight);
    foam *= weight;

#ifdef WATER_WAKES
    vec4 wakes = waterWakes(waterRest, exp2(footprint));
#ifndef WATER_RIVER
    // On a river the weight keeps only the sea's waves from climbing it.
    wakes *= weight;
#endif
    // Only gentle slopes need to be shown too large. The back of a steep wave would turn into a strip of mirror.
    vec2 wakeSlope = wakes.xy * inversesqrt(1.0 + 9.0 * dot(wakes.xy, wakes.xy));
    float churn = min(sqrt(max(wakes.z, 0.0)), 1.0);
    wakeSlope += waterChurnSlope(patternUv, footprint, 0.2 * churn, slopeVariance);
    slopeVariance += 0.06 * churn * churn;
    motion.perX.y += wakeSlope.x;
    motion.perZ.y += wakeSlope.y;
    foam += wakes.z;
#endif

    WaterPoint point;
    point.position = waterPositionAndWeight.xyz;
    point.normal = waterNormal(motion);
    point.rippleSlope = weight * rippleSlope;
    point.slopeVariance = weight * weight * slopeVariance;
    point.crest = motion.offset.y / max(waterSignificantHeight, 1e-6); // flat water has no height to divide by
    point.compression = waterCompression(motion);
    point.foam = foam;
    point.foamUv = patternUv;
    point.footprint = footprint;
    point.detailLevel = log2(waterCellSizeFoamAndGust.x);
#ifdef WATER_RIVER
    point = waterAddFlow(point, waterRest, waterRiverSlope, waterRiverFlow.xyz, weight);
#elif defined(WATER_FLOW)
    point = waterAddFlow(point, waterRest, vec2(0.0), vec3(0.0), weight);
#endif
    return point;
}

#ifndef WATER_NO_VARYINGS
// Takes derivatives, so call it outside any branch.
WaterPoint waterSurfacePoint() {
    return waterSurfacePoint(WaterFootprint(dFdx(waterRest), dFdy(waterRest)));
}
#endif
