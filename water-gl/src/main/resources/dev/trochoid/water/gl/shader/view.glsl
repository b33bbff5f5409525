// The camera. Positions are in metres from it, along the world's axes.
#include "WaterView.block"

vec3 waterTowardEye(vec3 position) {
    return waterOrthographic > 0.5 ? -waterForward : -normalize(position);
}

// Metres that a pixel spans at a position, square on.
float waterPixelSize(vec3 position) {
    return waterPixelScale.x + waterPixelScale.y * length(position);
}

// A clip position that the far plane never cuts: what lies beyond is held just inside it.
vec4 waterProject(vec3 position) {
    vec4 clip = waterViewProjection * vec4(position, 1.0);
    clip.z = waterDepthSign * min(waterDepthSign * clip.z, waterDepthSign * waterFarthestDepth * clip.w);
    return clip;
}
