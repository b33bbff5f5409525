// The screen as calm water would mirror it, laid out like a planar reflection. Tracing a small picture of calm water
// and bending it by the waves costs a small part of tracing from every pixel.
#include "scene/trace.glsl"

const float WATER_MIRROR_STEPS = 12.0;

// `share` runs from 0 to 1 across the viewport.
vec4 waterCalmMirror(vec2 share) {
    vec3 lens = waterLensPoint(waterPixelAt(share));
    vec3 ray = -waterTowardEye(lens);
    if (ray.y < -1e-4) {
        vec3 start = lens + ray * ((waterMirrorLevel - lens.y) / ray.y);
        vec3 hit = waterTrace(start, vec3(ray.x, -ray.y, ray.z), WATER_MIRROR_STEPS, 0.0);
        if (hit.z > 0.0) {
            return hit.z * vec4(texelFetch(waterSceneColour, waterTexelOf(hit.xy), 0).rgb, 1.0);
        }
    }
    return vec4(0.0);
}
