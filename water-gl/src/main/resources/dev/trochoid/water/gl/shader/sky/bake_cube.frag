// Bakes the host's cube map. Four reads a texel, as it may be finer than the map and have no mip maps.
#include "sky/cube.glsl"
#include "sky/sky_map.glsl"

in vec2 waterUv;
out vec4 waterColour;

void main() {
    vec2 quarter = 0.25 * vec2(dFdx(waterUv.x), dFdy(waterUv.y));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        sum += waterCubeSky(waterSkyMapDirection(waterUv + quarter * (2.0 * vec2(i & 1, i >> 1) - 1.0)));
    }
    waterColour = vec4(0.25 * sum, 1.0);
}
