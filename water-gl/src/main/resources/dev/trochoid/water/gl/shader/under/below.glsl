// The surface seen from below: the sky within Snell's window, and beyond it the water itself, wholly reflected.
#include "light/foam.glsl"
#include "light/foam_light.glsl"
#include "scene/sunken.glsl"
#include "scene/trace.glsl"
#include "under/murk.glsl"

const float WATER_BELOW_TRACE_STEPS = 10.0;
const float WATER_BELOW_GUESSED_METRES = 8.0;

// Fresnel's reflectance for light that meets the surface from below; 1 past the critical angle.
float waterFresnelBelow(float cosine) {
    float squaredInAir = 1.0 - WATER_REFRACTIVE_INDEX * WATER_REFRACTIVE_INDEX * (1.0 - cosine * cosine);
    return cosine > 0.0 && squaredInAir > 0.0 ? waterFresnel(sqrt(squaredInAir)) : 1.0;
}

vec3 waterLightFromAir(WaterPoint point, vec3 ray, float variance, vec2 pixel) {
    float cosine = dot(ray, point.normal);
    vec3 along = WATER_REFRACTIVE_INDEX * (ray - cosine * point.normal);
    vec3 inAir = normalize(along + point.normal * sqrt(max(1.0 - dot(along, along), 0.0)));
#ifdef WATER_SEE_THROUGH
    WaterSpot thing = waterSpot(pixel);
    if (thing.solid) {
        thing = waterBentSpot(thing, -0.5 * distance(thing.position, point.position) * waterBroadTilt(point), point.position, 1.0);
    }
    if (thing.solid) {
        return waterSceneLight(thing.pixel);
    }
#endif
    // The sun's disc, spread by the ripples; its light sums to that of the sun.
    float spread = 0.25 * variance + 2e-4;
    float sun = min(exp(2.0 * (dot(inAir, waterLightDirection) - 1.0) / spread) / spread, 60.0);
    inAir.y = abs(inAir.y);
    return waterSkyLight(inAir, 0.2 * variance) + waterLightColour * (sun * waterSunlit(point.position));
}

// What a pixel shows, as it looks along a ray from the surface; in alpha, whether it lies under water at all. If it only
// stands in for what the ray meets, the ray goes on down to its depth.
vec4 waterMirroredBed(vec3 start, vec3 down, vec2 pixel, bool standsIn) {
    float stored = waterStoredDepth(pixel);
    if (stored == waterFarStored) {
        return vec4(0.0);
    }
    vec3 bed = waterUnproject(pixel, stored);
    float depth = max(start.y - bed.y, 0.0);
    float metres = standsIn ? max(depth / max(-down.y, 0.01), 0.5 * distance(bed, start)) : distance(bed, start);
    vec3 seen = waterSceneLight(pixel) * waterDimming(waterDims * depth) * waterTransmission(metres);
    return vec4(seen + waterScatteredLight(down, 0.0, metres, waterSkylight(), 1.0), standsIn ? min(4.0 * depth, 1.0) : 1.0);
}

vec3 waterLightFromDepths(WaterPoint point, vec3 ray) {
    vec3 down = reflect(ray, point.normal);
    // A ray that heads up meets the next wave and is turned down again.
    down.y = -abs(down.y);
    vec3 light = waterScatteredLight(down, 0.0, WATER_ENDLESS_METRES, waterSkylight(), 1.0);
#ifdef WATER_SCREEN_REFLECTIONS
    down = reflect(ray, normalize(0.5 * waterBroadTilt(point) + vec3(0.0, point.normal.y, 0.0)));
    down.y = -abs(down.y);
    vec3 hit = waterTrace(point.position, down, WATER_BELOW_TRACE_STEPS);
    // A ray that leaves the viewport is taken to find more of what lies at the rim, or the bed's picture would end there.
    vec2 rim = waterPixelOf(point.position + WATER_BELOW_GUESSED_METRES * down);
    rim = waterSpot(clamp(rim, waterViewport.xy + 0.5, waterViewport.zw - 0.5)).pixel;
    vec4 beyond = waterMirroredBed(point.position, down, rim, true);
    light = mix(light, beyond.rgb, beyond.a);
    if (hit.z > 0.0) {
        vec4 struck = waterMirroredBed(point.position, down, hit.xy, false);
        light = mix(light, struck.rgb, struck.a * hit.z);
    }
#endif
    return light;
}

// The linear light that leaves the surface toward the eye.
vec3 waterUndersideLight(WaterPoint point, vec3 toEye, vec2 pixel) {
    float variance = point.slopeVariance + waterRippleVariance;
    float cosine = -dot(point.normal, toEye);
    // Ripples finer than the pixel fray the window's rim: three tilts stand for them all.
    float tilt = sqrt(0.75 * variance * max(1.0 - cosine * cosine, 0.0));
    float reflected = (waterFresnelBelow(cosine - tilt) + waterFresnelBelow(cosine) + waterFresnelBelow(min(cosine + tilt, 1.0))) / 3.0;
    vec3 light = reflected * waterLightFromDepths(point, -toEye);
    if (reflected < 0.999) {
        // Light from the air is squeezed into a narrower cone, and so is brighter by the index squared.
        light += (1.0 - reflected) * WATER_REFRACTIVE_INDEX * WATER_REFRACTIVE_INDEX * waterLightFromAir(point, -toEye, variance, pixel);
    }
    if (waterMayFoam(point)) {
        vec3 foam = waterFoamCover(point);
        light = mix(light, 0.35 * foam.y * waterFoamLight(point.normal, waterSkylight()), foam.x);
    }
    return light;
}

// The linear light that reaches the eye.
vec3 waterShadeBelow(WaterPoint point, vec3 toEye, vec2 pixel) {
    vec3 lens = waterLensPoint(pixel);
    // On the horizon, multisampling extrapolates a point past any float, or to behind the eye.
    vec3 ray = -waterTowardEye(lens);
    float metres = distance(lens, point.position);
    metres = metres < WATER_ENDLESS_METRES ? metres : WATER_ENDLESS_METRES;
    bool shows = waterWetMetres(lens, ray, metres) < waterClearMetres;
    return waterThroughMurk(shows ? waterUndersideLight(point, toEye, pixel) : vec3(0.0), pixel, lens, ray, metres);
}
