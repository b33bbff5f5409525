#include "water_point.glsl"
#include "light/body.glsl"
#include "light/crest.glsl"
#include "light/foam.glsl"
#include "light/fog.glsl"
#include "light/foam_light.glsl"
#include "light/glitter.glsl"
#include "light/haze.glsl"
#include "light/reflection.glsl"
#include "light/sparkle.glsl"

// The linear light that reaches the eye from a point.
vec3 waterShade(WaterPoint point, vec3 toEye) {
    float range = abs(dot(point.position, toEye));
    vec3 foam = waterMayFoam(point) ? waterFoamCover(point) : vec3(0.0);
    float variance = point.slopeVariance + waterRippleVariance;
    float cosine = dot(point.normal, toEye);
    float visibleCosine = waterVisibleCosine(cosine, variance);
    vec3 skylight = waterSkylight();
    vec3 daylight = skylight + waterLightColour * max(waterLightDirection.y, 0.0);

    vec3 below = waterBodyLight(point.normal, daylight) + waterCrestLight(point, toEye, skylight);
    below += waterThinCrestColour * daylight * (1.1 * foam.z);
    vec3 above = waterReflectedSky(point.normal, toEye, cosine, visibleCosine, variance);
    vec3 colour = mix(below, above, waterFresnel(visibleCosine));
    float glitter = waterGlitter(point.normal, toEye, cosine, variance);
    if (glitter > 0.0) {
        colour += waterLightColour * (glitter * waterSparkle(point, toEye));
    }
    if (foam.x > 0.0) {
        // Thin foam lies partly under water, which takes out its red.
        vec3 tint = foam.y * mix(vec3(0.84, 0.97, 1.0), vec3(1.0), foam.x);
        colour = mix(colour, tint * waterFoamLight(point.normal, skylight), foam.x);
    }
    return waterAddFog(waterAddHaze(colour, toEye, range), range);
}
