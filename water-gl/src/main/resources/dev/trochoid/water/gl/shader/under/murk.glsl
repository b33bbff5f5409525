// The water between the lens and whatever a pixel shows.
#include "light/sky.glsl"
#include "scene/dry.glsl"
#include "scene/window.glsl"
#include "under/optics.glsl"

#ifdef WATER_SHAFTS
uniform sampler2D waterShafts;
#endif

// Farther than any water is clear.
const float WATER_ENDLESS_METRES = 10000.0;

// What is left of some light after the metres from a pixel's lens point, with the water's own light added.
vec3 waterThroughMurk(vec3 light, vec2 pixel, vec3 lens, vec3 ray, float metres) {
    // The water between eye and lens counts too, but fades in below the surface, or it would come with a jump.
    float toLens = abs(dot(lens, ray));
    float behind = clamp(waterLevelAtLens - max(lens.y, lens.y - toLens * ray.y), 0.0, toLens);
    vec3 start = lens - behind * ray;
    float wet = waterWetMetres(start, ray, metres + behind);
    float shafts = 1.0;
#ifdef WATER_SHAFTS
    shafts = textureLod(waterShafts, waterViewportShare(pixel), 0.0).r;
#endif
    return light * waterTransmission(wet) + waterScatteredLight(ray, waterLevelAtLens - start.y, wet, waterSkylight(), shafts);
}
