// The host's scene in the reflection.
#include "scene/trace.glsl"
#include "water_point.glsl"
#include "WaterMaterial.block"

#ifdef WATER_MIRROR
uniform sampler2D waterMirror;
#endif

const float WATER_PIXEL_TRACE_STEPS = 24.0;
// One read stands for rays that the waves spread far and wide, so the scene is mirrored in calmer waves than the sky is.
const float WATER_MIRRORED_SLOPE = 0.55;

// What the rays about a traced one meet, `radius` pixels from its hit. Near an outline some miss, so the reflection fades
// out before single pixels start to hit and miss by chance.
vec4 waterAboutHit(vec3 hit, float radius) {
    vec4 sum = vec4(waterSceneLight(hit.xy), 1.0);
    for (float i = 0.5; i < 8.0; i++) {
        vec2 pixel = hit.xy + radius * sqrt(i / 8.0) * vec2(0.5 * cos(2.4 * i), sin(2.4 * i));
        sum += waterStoredDepth(pixel) == waterFarStored ? vec4(0.0) : vec4(waterSceneLight(pixel), 1.0);
    }
    return vec4(sum.rgb / sum.a, hit.z * smoothstep(1.0, 9.0, sum.a));
}

// Linear light, and how much of the sky it hides. `behind` is the metres to whatever the straight ray meets under
// water: for a post or a hull, that is also how far the reflected ray goes.
vec4 waterMirroredScene(WaterPoint point, vec3 toEye, float behind) {
    vec3 ray = reflect(-toEye, normalize(WATER_MIRRORED_SLOPE * waterBroadTilt(point) + vec3(0.0, point.normal.y, 0.0)));
    ray.y = max(abs(ray.y), 0.25 * toEye.y);
#if defined(WATER_MIRROR)
    // A steeper ray reads the picture nearer the eye, where it would find things that stand in front of this water.
    ray.y = min(ray.y, mix(toEye.y, ray.y, 0.15));
    // Only a low ray goes far before it strikes anything.
    float reach = 0.6 + max(0.5 - 1.3 * toEye.y, 0.04) * abs(dot(point.position, toEye));
    vec3 struck = point.position + ray * min(behind, reach);
    // A mirror lies under the eye; a level of 0 stands for ponds that each have their own.
    struck.y = 2.0 * (waterMirrorLevel < 0.0 ? waterMirrorLevel : point.position.y) - struck.y;
    vec4 mirrored = textureLod(waterMirror, waterViewportShare(waterPixelOf(struck)), 0.0);
    if (mirrored.a > 0.004) {
        // An engine that adds a pass for each light adds up their alphas too, and a float target keeps the sum.
        float cover = min(mirrored.a, 1.0);
        return vec4(waterDecode(mirrored.rgb / cover), cover);
    }
#elif defined(WATER_SCREEN_REFLECTIONS)
    vec3 hit = waterTrace(point.position, normalize(ray), WATER_PIXEL_TRACE_STEPS);
    if (hit.z > 0.0) {
        float spread = sqrt(point.slopeVariance + waterRippleVariance + dot(point.rippleSlope, point.rippleSlope));
        return waterAboutHit(hit, 0.7 * spread * distance(hit.xy, waterPixelOf(point.position)));
    }
#endif
    return vec4(0.0);
}
