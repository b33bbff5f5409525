// What a fragment shader knows of its place. Both functions take derivatives, so call them outside any branch.
#include "rain/place.glsl"

uniform sampler2D waterRainGroundMap;

WaterRainPlace waterRainPlace(vec3 position, vec3 faceNormal) {
    return waterRainPlace(position, faceNormal, dFdx(position), dFdy(position));
}

// Two noises from 0 to 1, the same all down a wall: the lie of the land, and a fine one.
vec2 waterRainGround(WaterRainPlace place) {
    return texture(waterRainGroundMap, place.pattern.xz / 32.0).rg;
}
