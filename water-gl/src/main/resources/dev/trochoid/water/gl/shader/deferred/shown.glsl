// What a pixel shows of the mesh, from either of the two ways to find out.
#include "deferred/key.glsl"
#include "scene/spot.glsl"
#include "surface/pixel_waves.glsl"

struct WaterShown {
    float stored; // waterFarStored where there is no water
    vec2 rest;
    WaterFootprint footprint;
};

// From raster.comp.
uniform highp sampler2D waterPlacedCorners;

// From rest.frag.
uniform highp sampler2D waterShownRests;
uniform highp sampler2D waterShownDepths;

WaterShown waterNothingShown() {
    return WaterShown(waterFarStored, vec2(0.0), WaterFootprint(vec2(0.0), vec2(0.0)));
}

vec4 waterCorner(int tile, int corner) {
    return texelFetch(waterPlacedCorners, ivec2(corner, tile), 0);
}

WaterShown waterShownByKey(ivec2 texel, uint key) {
    if (key == 0u) {
        return waterNothingShown();
    }
    int tile = int(bitfieldExtract(key, WATER_TRIANGLE_BITS, WATER_TILE_BITS));
    ivec3 corners = waterCornersOf(int(bitfieldExtract(key, 0, WATER_TRIANGLE_BITS)));
    vec4 a = waterCorner(tile, corners.x);
    vec4 b = waterCorner(tile, corners.y);
    vec4 c = waterCorner(tile, corners.z);
    WaterTriangle triangle = waterTriangle(a.xy, b.xy, c.xy, waterPixelScale.zw);
    vec3 shares = waterShares(triangle, vec2(texel) + 0.5);
    float stored = waterStoredBetween(a, b, c, shares);
#ifdef WATER_SEE_THROUGH
    // The scene's depth is at hand, so what it hides need be neither shaded nor shown.
    if (waterDepthOrder * (stored - waterStoredDepth(waterViewport.xy + vec2(texel) + 0.5)) > 0.0) {
        return waterNothingShown();
    }
#endif
    corners += WATER_RASTER_CORNERS;
    vec2 first = waterCorner(tile, corners.x).xy;
    mat2 sides = mat2(waterCorner(tile, corners.y).xy - first, waterCorner(tile, corners.z).xy - first);
    // Interpolation in perspective, and its derivatives.
    vec3 weights = vec3(a.w, b.w, c.w) / dot(shares, vec3(a.w, b.w, c.w));
    vec2 way = sides * (shares.yz * weights.yz);
    mat2 perShare = mat2(weights.y * (sides[0] - way) + weights.x * way, weights.z * (sides[1] - way) + weights.x * way);
    mat2 perPixel = perShare * triangle.toShares;
    return WaterShown(stored, first + way, WaterFootprint(perPixel[0], perPixel[1]));
}

float waterShownDepth(ivec2 texel) {
    bool inside = all(greaterThanEqual(texel, ivec2(0))) && all(lessThan(texel, ivec2(waterPixelScale.zw)));
    return inside ? texelFetch(waterShownDepths, texel, 0).r : waterFarStored;
}

// The way to a neighbour's rest point, and in z its square; vast if the neighbour shows no water.
vec3 waterRestStep(ivec2 neighbour, vec2 rest) {
    if (waterShownDepth(neighbour) == waterFarStored) {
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

WaterShown waterShownByRests(ivec2 texel) {
    float stored = waterShownDepth(texel);
    if (stored == waterFarStored) {
        return waterNothingShown();
    }
    vec2 rest = texelFetch(waterShownRests, texel, 0).xy;
    vec2 right = waterRestDerivative(texel, rest, ivec2(1, 0));
    return WaterShown(stored, rest, WaterFootprint(right, waterRestDerivative(texel, rest, ivec2(0, 1))));
}
