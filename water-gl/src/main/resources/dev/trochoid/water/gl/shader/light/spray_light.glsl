#include "light/fog.glsl"
#include "light/foam_light.glsl"
#include "light/haze.glsl"
#include "sky/baked.glsl"
#include "view.glsl"

// What reaches the eye from a range. Drops scatter strongly forward, so spray blazes against the sun.
vec3 waterSprayLight(vec3 toEye, float range) {
    float against = max(-dot(toEye, waterLightDirection), 0.0);
    vec3 light = waterFoamLight(vec3(0.0, 1.0, 0.0), waterSkylight()) * 1.1 + 0.8 * pow(against, 12.0) * waterLightColour;
    return waterAddFog(waterAddHaze(light, toEye, range), range);
}
