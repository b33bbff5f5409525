// Turns each pixel's key into what rest.frag would have left: its rest point and its depth.
#include "deferred/key.glsl"
#include "scene/spot.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform highp sampler2D waterPlacedCorners;

// A key on the way in, and the bits of a stored depth on the way out.
layout(binding = 0, r32ui) uniform highp uimage2D waterKeys;
layout(binding = 1, rgba32f) writeonly uniform highp image2D waterRests;

vec4 waterCorner(int tile, int corner) {
    return texelFetch(waterPlacedCorners, ivec2(corner, tile), 0);
}

float waterResolve(ivec2 texel, uint key) {
    int tile = int(bitfieldExtract(key, WATER_TRIANGLE_BITS, WATER_TILE_BITS));
    ivec3 corners = waterCornersOf(int(bitfieldExtract(key, 0, WATER_TRIANGLE_BITS)));
    vec4 a = waterCorner(tile, corners.x);
    vec4 b = waterCorner(tile, corners.y);
    vec4 c = waterCorner(tile, corners.z);
    vec3 shares = waterShares(waterTriangle(a.xy, b.xy, c.xy, waterPixelScale.zw), vec2(texel) + 0.5);
    float stored = waterStoredBetween(a, b, c, shares);
#ifdef WATER_SEE_THROUGH
    // The scene's depth is at hand, so what it hides need be neither shaded nor shown.
    if (waterDepthOrder * (stored - waterStoredDepth(waterViewport.xy + vec2(texel) + 0.5)) > 0.0) {
        return waterFarStored;
    }
#endif
    corners += WATER_RASTER_CORNERS;
    mat3x4 rests = mat3x4(waterCorner(tile, corners.x), waterCorner(tile, corners.y), waterCorner(tile, corners.z));
    vec3 weights = shares * vec3(a.w, b.w, c.w);
    imageStore(waterRests, texel, rests * weights / (weights.x + weights.y + weights.z));
    return stored;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    uint key = imageLoad(waterKeys, texel).r;
    imageStore(waterKeys, texel, uvec4(floatBitsToUint(key == 0u ? waterFarStored : waterResolve(texel, key))));
}
