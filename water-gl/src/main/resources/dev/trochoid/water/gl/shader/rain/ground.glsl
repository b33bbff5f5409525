#include "rain/place.glsl"

uniform sampler2D waterRainGroundMap;

// Two noises from 0 to 1, the same all down a wall: the lie of the land, and a fine one. Call it outside any branch.
vec2 waterRainGround(WaterRainPlace place) {
    return texture(waterRainGroundMap, place.pattern.xz / 32.0).rg;
}
