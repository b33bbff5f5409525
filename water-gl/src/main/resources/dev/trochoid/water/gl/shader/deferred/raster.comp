// The work of surface.vert and rest.frag, for one tile of the endless mesh a work group. It runs twice: to find each
// pixel's nearest depth, and then to let the triangle at that depth note its rest point.
#define WATER_RASTER_TEAM 8
#define WATER_NO_VARYINGS
#include "raster.glsl"
#include "scene/dry.glsl"
#include "scene/spot.glsl"
#include "surface/endless.glsl"
#include "surface/vertex.glsl"

uniform highp sampler2D waterTiles;
uniform int waterNotesRests;
// Stored depth for each unit of depth in clip space.
uniform float waterDepthScale;

// The bits of floats, which order as the floats do.
layout(binding = 0, r32ui) uniform highp uimage2D waterDepthBits;
layout(binding = 1, rgba32f) writeonly uniform highp image2D waterRests;

// Triangles overlap by this share of their size, so that rounding opens no crack.
const float WATER_OVERLAP = 1e-3;

// Pixel in the viewport, stored depth, and 1/w.
shared vec4 waterCornerWindows[WATER_RASTER_CORNERS];
shared vec2 waterCornerRests[WATER_RASTER_CORNERS];

void waterPlaceCorner() {
    int width = textureSize(waterTiles, 0).x;
    vec4 tile = texelFetch(waterTiles, ivec2(int(gl_WorkGroupID.x) % width, int(gl_WorkGroupID.x) / width), 0);
    WaterMeshPoint point = waterEndlessPoint(waterOwnCorner() - 0.5 * float(WATER_RASTER_CELLS), tile);
    vec4 position = vec4(waterSurfaceVertex(point.rest, point.cellSize, 1.0), 1.0);
    vec4 window = waterToWindow * position;
    window.z += waterDepthScale * (waterProject(position.xyz).z - (waterViewProjection * position).z);
    waterCornerWindows[gl_LocalInvocationIndex] = vec4(window.xyz, 1.0) / window.w - vec4(waterViewport.xy, 0.0, 0.0);
    waterCornerRests[gl_LocalInvocationIndex] = point.rest;
}

void waterCover(ivec2 texel, float stored, vec2 rest) {
    if (waterDepthOrder * (stored - waterNearStored) < 0.0
            || waterIsDry(waterUnproject(waterViewport.xy + vec2(texel) + 0.5, stored))) {
        return;
    }
#ifdef WATER_SEE_THROUGH
    // The scene's depth is at hand, so what it hides need be neither shaded nor shown.
    if (waterDepthOrder * (stored - waterStoredDepth(waterViewport.xy + vec2(texel) + 0.5)) > 0.0) {
        return;
    }
#endif
    uint bits = floatBitsToUint(abs(stored));
    if (waterNotesRests != 0) {
        if (imageLoad(waterDepthBits, texel).r == bits) {
            imageStore(waterRests, texel, vec4(rest, 0.0, 0.0));
        }
    } else if (waterDepthOrder > 0.0) {
        imageAtomicMin(waterDepthBits, texel, bits);
    } else {
        imageAtomicMax(waterDepthBits, texel, bits);
    }
}

void main() {
    if (int(gl_LocalInvocationIndex) < WATER_RASTER_CORNERS) {
        waterPlaceCorner();
    }
    barrier();
    ivec3 corners = waterOwnTriangle();
    vec4 a = waterCornerWindows[corners.x];
    vec4 b = waterCornerWindows[corners.y];
    vec4 c = waterCornerWindows[corners.z];
    // Cells are small beside their distance, so one that reaches behind the eye is out of view.
    if (min(a.w, min(b.w, c.w)) <= 0.0) {
        return;
    }
    mat3x2 rests = mat3x2(waterCornerRests[corners.x], waterCornerRests[corners.y], waterCornerRests[corners.z]);
    WaterTriangle triangle = waterTriangle(a.xy, b.xy, c.xy, waterPixelScale.zw);
    int member = int(gl_LocalInvocationID.x);
    for (int y = triangle.least.y + member / 4; y <= triangle.greatest.y; y += 2) {
        for (int x = triangle.least.x + member % 4; x <= triangle.greatest.x; x += 4) {
            vec3 shares = waterShares(triangle, vec2(x, y) + 0.5);
            if (min(shares.x, min(shares.y, shares.z)) >= -WATER_OVERLAP) {
                vec3 weights = shares * vec3(a.w, b.w, c.w);
                float stored = a.z + (shares.y * (b.z - a.z) + shares.z * (c.z - a.z));
                waterCover(ivec2(x, y), stored, rests * weights / (weights.x + weights.y + weights.z));
            }
        }
    }
}
