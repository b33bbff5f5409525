// The screen as calm water would mirror it, laid out like a planar reflection. Tracing a small picture of calm water
// and bending it by the waves costs a small part of tracing from every pixel.
#include "scene/trace.glsl"

const float WATER_MIRROR_STEPS = 12.0;

// What level water mirrors at a position.
vec4 waterCalmMirrorAt(vec3 position, vec3 toEye) {
    vec3 hit = waterTrace(position, vec3(-toEye.x, toEye.y, -toEye.z), WATER_MIRROR_STEPS);
    return hit.z > 0.0 ? hit.z * vec4(texelFetch(waterSceneColour, waterTexelOf(hit.xy), 0).rgb, 1.0) : vec4(0.0);
}

// `share` runs from 0 to 1 across the viewport.
vec4 waterCalmMirror(vec2 share) {
    vec3 lens = waterLensPoint(waterPixelAt(share));
    vec3 toEye = waterTowardEye(lens);
    return toEye.y > 1e-4 ? waterCalmMirrorAt(lens + toEye * ((waterMirrorLevel - lens.y) / toEye.y), toEye) : vec4(0.0);
}
