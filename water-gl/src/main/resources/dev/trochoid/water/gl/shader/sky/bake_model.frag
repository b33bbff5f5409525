// Bakes the built-in sky, without the sun's disc, which the water reflects analytically.
#include "sky/clouds.glsl"
#include "sky/sky_map.glsl"

in vec2 waterUv;
out vec4 waterColour;

void main() {
    waterColour = vec4(waterCloudySky(waterSkyMapDirection(waterUv), 0.5).rgb, 1.0);
}
