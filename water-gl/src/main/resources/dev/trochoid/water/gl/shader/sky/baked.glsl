// Answers light/sky.glsl from the textures that the renderer bakes.
#include "sky/sky_map.glsl"

uniform sampler2D waterAmbient;

vec3 waterSkyLight(vec3 direction, float blur) {
    float squaredTexels = blur * texelFetch(waterAmbient, ivec2(0), 0).a * 1024.0;
    return waterSkyMapLight(direction, 0.5 * log2(1.0 + squaredTexels));
}

vec3 waterSkylight() {
    return texelFetch(waterAmbient, ivec2(0), 0).rgb;
}
