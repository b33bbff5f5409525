#include "WaterSky.block"

uniform samplerCube waterSkyCube;

// The host's sky, in linear light that a half float holds.
vec3 waterCubeSky(vec3 direction) {
    vec3 colour = max(textureLod(waterSkyCube, mat3(waterCubeAxes) * direction, 0.0).rgb, 0.0);
    if (waterCubeEncoded > 0.5) {
        colour = mix(colour / 12.92, pow((colour + 0.055) / 1.055, vec3(2.4)), step(0.04045, colour));
    }
    return min(colour * waterSkyBrightness, 65000.0);
}
