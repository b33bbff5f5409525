// Puts every pixel on the far plane, far quicker than the fixed pipeline's clear on GPUs that are built for compute.
#include "WaterScene.block"

layout(local_size_x = 16, local_size_y = 16) in;

layout(binding = 0, r32f) writeonly uniform highp image2D waterDepths;

void main() {
    imageStore(waterDepths, ivec2(gl_GlobalInvocationID.xy), vec4(waterFarStored));
}
