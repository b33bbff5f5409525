#include "scene/calm_mirror.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0, rgba16f) writeonly uniform highp image2D waterMirrored;

void main() {
    vec2 share = (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(imageSize(waterMirrored));
    imageStore(waterMirrored, ivec2(gl_GlobalInvocationID.xy), waterCalmMirror(share));
}
