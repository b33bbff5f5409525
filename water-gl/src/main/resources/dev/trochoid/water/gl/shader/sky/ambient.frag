// One texel: the sky's light on a level surface, as the radiance of a white one. Alpha holds the square texels
// of the map in a square radian, in 1024ths to fit a half float.
#include "sky/sky_map.glsl"

out vec4 waterColour;

const int WATER_AMBIENT_RAYS = 64;

void main() {
    float side = float(textureSize(waterSkyMap, 0).x);
    float level = log2(side / 16.0);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < WATER_AMBIENT_RAYS; i++) {
        // A golden-angle spiral is even over the disc, and so weighted by the cosine over the hemisphere.
        float area = (float(i) + 0.5) / float(WATER_AMBIENT_RAYS);
        float angle = 2.399963 * float(i);
        sum += waterSkyMapLight(vec3(sqrt(area) * cos(angle), sqrt(1.0 - area), sqrt(area) * sin(angle)), level);
    }
    waterColour = vec4(sum / float(WATER_AMBIENT_RAYS), 0.16 * side * side / 1024.0);
}
