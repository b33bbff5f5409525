#include "water_point.glsl"
#include "light/body.glsl"
#include "light/crest.glsl"
#include "light/foam.glsl"
#include "light/fog.glsl"
#include "light/foam_light.glsl"
#include "light/glitter.glsl"
#include "light/haze.glsl"
#include "light/reflection.glsl"
#include "light/setting.glsl"
#include "light/sparkle.glsl"

// The linear light that reaches the eye from a point.
vec3 waterShade(WaterPoint point, vec3 toEye, WaterSetting setting) {
    float range = abs(dot(point.position, toEye));
    vec3 foam = waterMayFoam(point) ? waterFoamCover(point) : vec3(0.0);
    float variance = point.slopeVariance + waterRippleVariance;
    float cosine = dot(point.normal, toEye);
    float visibleCosine = waterVisibleCosine(cosine, variance);
    vec3 skylight = waterSkylight();
    // The depths gather light from metres around, so a shadow takes only half of the sun from them.
    float sunInDepths = (0.5 + 0.5 * setting.sunlit) * max(waterLightDirection.y, 0.0);
    vec3 daylight = skylight + waterLightColour * sunInDepths + setting.lamplight;

    vec3 below = waterBodyLight(point.normal, daylight) + waterCrestLight(point, toEye, skylight);
    below = below * (1.0 - setting.clarity) + setting.bed;
    below += waterThinCrestColour * daylight * (1.1 * foam.z);
    vec3 above = waterReflectedSky(point.normal, toEye, cosine, visibleCosine, variance);
    above = mix(above, setting.mirrored.rgb, setting.mirrored.a);
    vec3 colour = mix(below, above, waterFresnel(visibleCosine));
    colour += setting.lampGlints;
    float glitter = setting.sunlit * waterGlitter(point.normal, toEye, waterLightDirection, cosine, variance);
    if (glitter > 0.0) {
        colour += waterLightColour * (glitter * waterSparkle(point, toEye));
    }
    if (foam.x > 0.0) {
        // Thin foam, and the hollows of thick foam, lie partly under water, which takes out its red.
        vec3 tint = foam.y * mix(vec3(0.74, 0.95, 1.0), vec3(1.0), foam.x * foam.y);
        vec3 lit = waterFoamLight(point.normal, skylight, setting.sunlit) + waterFoamColour * setting.lamplight;
#ifdef WATER_SEABED
        // The steep face of a breaker is lit through the wave, and by the shallows before it.
        lit += waterThinCrestColour * daylight * min(3.0 * (1.0 - point.normal.y), 0.6);
#endif
        colour = mix(colour, tint * lit, foam.x);
    }
    return waterAddFog(waterAddHaze(colour, toEye, range), range);
}

vec3 waterShade(WaterPoint point, vec3 toEye) {
    return waterShade(point, toEye, WATER_OPEN_SEA);
}
