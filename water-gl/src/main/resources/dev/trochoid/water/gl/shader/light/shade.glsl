#include "water_point.glsl"
#include "light/body.glsl"
#include "light/crest.glsl"
#include "light/foam.glsl"
#include "light/fog.glsl"
#include "light/foam_light.glsl"
#include "light/glitter.glsl"
#include "light/haze.glsl"
#include "light/reflection.glsl"

// The linear light that reaches the eye from a point. Takes derivatives, so call it outside any branch.
vec3 waterShade(WaterPoint point, vec3 toEye) {
    float range = abs(dot(point.position, toEye));
    float footprint = waterFoamFootprint(point.foamUv);
    vec3 foam = waterMayFoam(point) ? waterFoamCover(point, footprint) : vec3(0.0);
    float variance = point.slopeVariance + waterRippleVariance;
    float cosine = dot(point.normal, toEye);
    float visibleCosine = waterVisibleCosine(cosine, variance);
    vec3 skylight = waterSkylight();
    vec3 daylight = skylight + waterLightColour * max(waterLightDirection.y, 0.0);

    vec3 below = waterBodyLight(point.normal, daylight) + waterCrestLight(point, toEye, skylight);
    below += waterThinCrestColour * daylight * (0.8 * foam.z);
    vec3 above = waterReflectedSky(point.normal, toEye, cosine, visibleCosine, variance);
    vec3 colour = mix(below, above, waterFresnel(visibleCosine));
    colour += waterLightColour * waterGlitter(point.normal, toEye, cosine, variance);
    colour = mix(colour, foam.y * waterFoamLight(point.normal, skylight), foam.x);
    return waterAddFog(waterAddHaze(colour, toEye, range), range);
}
