// The work of cast.vert and cast.frag.
#include "caustics/focus.glsl"
#include "caustics/landing.glsl"
#include "raster.glsl"

// Four threads share a triangle.
layout(local_size_x = 4, local_size_y = 128) in;

// The bits of floats that start at 64. From there to 128, adding 2^17 to the bits adds 1 to the float.
layout(binding = 0, r32ui) uniform highp uimage2D waterCastBits;

// Off the texel's centre, through which calm water's diagonals run: it must fall in one triangle, not in two.
const vec2 WATER_CAST_SAMPLE = vec2(0.4931, 0.5047);

shared vec2 waterLandings[WATER_RASTER_CORNERS];

void main() {
    float side = float(imageSize(waterCastBits).y);
    if (int(gl_LocalInvocationIndex) < WATER_RASTER_CORNERS) {
        vec2 corner = vec2(gl_WorkGroupID.xy) * float(WATER_RASTER_CELLS) + waterOwnCorner();
        waterLandings[gl_LocalInvocationIndex] = side * (waterLanding(corner / waterCastWindow.w - 0.5) + 0.5);
    }
    barrier();
    ivec3 corners = waterCornersOf(int(gl_LocalInvocationID.y));
    WaterTriangle triangle =
        waterTriangle(waterLandings[corners.x], waterLandings[corners.y], waterLandings[corners.z], vec2(side));
    float cell = side / waterCastWindow.w;
    uint light = uint(131072.0 * waterFocused(0.5 * cell * cell, max(triangle.area, 1e-8)));
    for (int y = triangle.least.y; y <= triangle.greatest.y; y++) {
        for (int x = triangle.least.x + int(gl_LocalInvocationID.x); x <= triangle.greatest.x; x += 4) {
            vec3 shares = waterShares(triangle, vec2(x, y) + WATER_CAST_SAMPLE);
            if (min(shares.x, min(shares.y, shares.z)) >= 0.0) {
                imageAtomicAdd(waterCastBits, ivec2(x, y), light);
            }
        }
    }
}
