#include "caustics/fringe.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0, rgba16f) writeonly uniform highp image2DArray waterFringes;

void main() {
    vec2 uv = (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(imageSize(waterFringes).xy);
    imageStore(waterFringes, ivec3(gl_GlobalInvocationID.xy, 0), waterFringed(uv));
}
