// The host's scene in the reflection.
#include "scene/trace.glsl"
#include "water_point.glsl"

#ifdef WATER_MIRROR
uniform sampler2D waterMirror;
#endif

const float WATER_PIXEL_TRACE_STEPS = 24.0;
// Ripples scatter a reflection over far more of the screen than one read can gather, which would show as noise. So the
// scene is mirrored in calmer waves than the sky is.
const float WATER_MIRRORED_SLOPE = 0.45;

// Linear light, and how much of the sky it hides. `behind` is the metres to whatever the straight ray meets under
// water: for a post or a hull, that is also how far the reflected ray goes.
vec4 waterMirroredScene(WaterPoint point, vec3 toEye, float behind) {
    vec3 ray = reflect(-toEye, normalize(point.normal * vec3(WATER_MIRRORED_SLOPE, 1.0, WATER_MIRRORED_SLOPE)));
    ray.y = max(abs(ray.y), 0.25 * toEye.y);
#if defined(WATER_MIRROR)
    vec3 struck = point.position + ray * min(behind, 1.0 + 0.5 * abs(dot(point.position, toEye)));
    // A mirror lies under the eye; a level of 0 stands for ponds that each have their own.
    struck.y = 2.0 * (waterMirrorLevel < 0.0 ? waterMirrorLevel : point.position.y) - struck.y;
    vec4 mirrored = textureLod(waterMirror, waterViewportShare(waterPixelOf(struck)), 0.0);
    if (mirrored.a > 0.004) {
        return vec4(waterDecode(mirrored.rgb / mirrored.a), min(mirrored.a, 1.0));
    }
#elif defined(WATER_SCREEN_REFLECTIONS)
    vec3 hit = waterTrace(point.position, normalize(ray), WATER_PIXEL_TRACE_STEPS, 0.0);
    if (hit.z > 0.0) {
        return vec4(waterSceneLight(hit.xy), hit.z);
    }
#endif
    return vec4(0.0);
}
