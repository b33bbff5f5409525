// Bakes the built-in sky, without the sun's disc, which is drawn and reflected analytically.
#include "sky/clouds.glsl"
#include "sky/sky_map.glsl"

in vec2 waterUv;
out vec4 waterColour;

void main() {
    // Jimenez's interleaved gradient noise turns the march's bands into grain that filtering removes.
    float jitter = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    waterColour = waterCloudySky(waterSkyMapDirection(waterUv), jitter);
}
