// The work of surface.vert and of the rasteriser, for one tile of the endless mesh a work group.
#define WATER_NO_VARYINGS
#include "deferred/key.glsl"
#include "scene/dry.glsl"
#include "scene/window.glsl"
#include "surface/endless.glsl"
#include "surface/vertex.glsl"

// Four threads share a triangle.
layout(local_size_x = 4, local_size_y = 128) in;

uniform highp sampler2D waterTiles;
// Stored depth for each unit of depth in clip space.
uniform float waterDepthScale;

layout(binding = 0, r32ui) uniform highp uimage2D waterKeys;
layout(binding = 1, rgba32f) writeonly uniform highp image2D waterCorners;

// Triangles overlap by this share of their size, so that rounding opens no crack.
const float WATER_OVERLAP = 1e-3;

shared vec4 waterWindows[WATER_RASTER_CORNERS];

void waterPlaceCorner(int tile, int corner) {
    int width = textureSize(waterTiles, 0).x;
    vec4 placing = texelFetch(waterTiles, ivec2(tile % width, tile / width), 0);
    WaterMeshPoint point = waterEndlessPoint(waterOwnCorner() - 0.5 * float(WATER_RASTER_CELLS), placing);
    vec4 position = vec4(waterSurfaceVertex(point.rest, point.cellSize, 1.0), 1.0);
    vec4 window = waterToWindow * position;
    window.z += waterDepthScale * (waterProject(position.xyz).z - (waterViewProjection * position).z);
    waterWindows[corner] = vec4(window.xyz, 1.0) / window.w - vec4(waterViewport.xy, 0.0, 0.0);
    imageStore(waterCorners, ivec2(corner, tile), waterWindows[corner]);
    imageStore(waterCorners, ivec2(WATER_RASTER_CORNERS + corner, tile), vec4(point.rest, 0.0, 0.0));
}

bool waterIsCut(vec2 place, float stored) {
    return waterDepthOrder * (stored - waterNearStored) < 0.0
        || waterIsDry(waterUnproject(waterViewport.xy + place, stored));
}

void main() {
    int tile = int(gl_WorkGroupID.x);
    if (int(gl_LocalInvocationIndex) < WATER_RASTER_CORNERS) {
        waterPlaceCorner(tile, int(gl_LocalInvocationIndex));
    }
    barrier();
    int index = int(gl_LocalInvocationID.y);
    ivec3 corners = waterCornersOf(index);
    vec4 a = waterWindows[corners.x];
    vec4 b = waterWindows[corners.y];
    vec4 c = waterWindows[corners.z];
    // Cells are small beside their distance, so one that reaches behind the eye is out of view.
    if (min(a.w, min(b.w, c.w)) <= 0.0) {
        return;
    }
    WaterTriangle triangle = waterTriangle(a.xy, b.xy, c.xy, waterPixelScale.zw);
    for (int y = triangle.least.y; y <= triangle.greatest.y; y++) {
        for (int x = triangle.least.x + int(gl_LocalInvocationID.x); x <= triangle.greatest.x; x += 4) {
            vec2 place = vec2(x, y) + 0.5;
            vec3 shares = waterShares(triangle, place);
            if (min(shares.x, min(shares.y, shares.z)) >= -WATER_OVERLAP
                    && !waterIsCut(place, waterStoredBetween(a, b, c, shares))) {
                imageAtomicMax(waterKeys, ivec2(x, y), waterKey(dot(shares, vec3(a.w, b.w, c.w)), tile, index));
            }
        }
    }
}
