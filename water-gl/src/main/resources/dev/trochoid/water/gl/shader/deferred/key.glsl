// A pixel's key names the triangle that it shows in its low bits, under a nearness, so that the greatest key wins.
// The image of corners has a row for each tile: 81 places in the window, and then their 81 rest points.
#include "raster.glsl"

const int WATER_TRIANGLE_BITS = 7;
const int WATER_TILE_BITS = 12;

// Nearness is 1/w to 0.4 %, from 2^-27 to 32: enough to tell a crest from the wave behind it. No key is 0.
uint waterKey(float inverseW, int tile, int triangle) {
    uint nearness = clamp(floatBitsToUint(inverseW) >> 15, 25601u, 33791u) - 25600u;
    return (nearness << WATER_TILE_BITS | uint(tile)) << WATER_TRIANGLE_BITS | uint(triangle);
}

// The corners hold the pixel in the viewport, the stored depth and 1/w.
float waterStoredBetween(vec4 a, vec4 b, vec4 c, vec3 shares) {
    return a.z + (shares.y * (b.z - a.z) + shares.z * (c.z - a.z));
}
