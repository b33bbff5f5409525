// The camera. Positions are in metres from it, along the world's axes.
#include "WaterView.block"

vec3 waterTowardEye(vec3 position) {
    return waterOrthographic > 0.5 ? -waterForward : -normalize(position);
}

// Metres that a pixel spans at a position, square on. The z and w of waterPixelScale are the viewport's size.
float waterPixelSize(vec3 position) {
    return waterPixelScale.x + waterPixelScale.y * length(position);
}

// A clip position that the far plane never cuts: what lies beyond is squeezed in just before it.
vec4 waterProject(vec3 position) {
    vec4 clip = waterViewProjection * vec4(position, 1.0);
    // waterFarDepth: the slope and offset of the squeeze, the farthest depth, and the sign that makes depth grow.
    float depth = waterFarDepth.w * clip.z;
    float squeezed = min(waterFarDepth.x * depth + waterFarDepth.y * clip.w, waterFarDepth.z * clip.w);
    clip.z = waterFarDepth.w * min(depth, squeezed);
    return clip;
}
