// Fills an image with one value, far quicker than the fixed pipeline's clear on GPUs that are built for compute.
layout(local_size_x = 16, local_size_y = 16) in;

uniform float waterFill;

layout(binding = 0, r32f) writeonly uniform highp image2D waterFilled;

void main() {
    imageStore(waterFilled, ivec2(gl_GlobalInvocationID.xy), vec4(waterFill));
}
