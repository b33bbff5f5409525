// All four smaller levels in one pass: a work group averages 16 x 16 texels down to one.
layout(local_size_x = 8, local_size_y = 8) in;

uniform highp sampler2DArray waterFullSize;

layout(binding = 0, rgba16f) writeonly uniform highp image2DArray waterLevel1;
layout(binding = 1, rgba16f) writeonly uniform highp image2DArray waterLevel2;
layout(binding = 2, rgba16f) writeonly uniform highp image2DArray waterLevel3;
layout(binding = 3, rgba16f) writeonly uniform highp image2DArray waterLevel4;

shared vec4 waterMeans[64];

// Whether this thread is the first of a square `side` threads wide. If so, it averages the square's quarters.
bool waterAverages(int side) {
    int own = int(gl_LocalInvocationIndex);
    if (((gl_LocalInvocationID.x | gl_LocalInvocationID.y) & uint(side - 1)) != 0u) {
        return false;
    }
    int right = side / 2;
    int up = 8 * right;
    waterMeans[own] =
        0.25 * (waterMeans[own] + waterMeans[own + right] + waterMeans[own + up] + waterMeans[own + up + right]);
    return true;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    int layer = int(gl_WorkGroupID.z);
    int own = int(gl_LocalInvocationIndex);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        sum += texelFetch(waterFullSize, ivec3(2 * texel + ivec2(i & 1, i >> 1), layer), 0);
    }
    waterMeans[own] = 0.25 * sum;
    imageStore(waterLevel1, ivec3(texel, layer), waterMeans[own]);
    barrier();
    if (waterAverages(2)) {
        imageStore(waterLevel2, ivec3(texel >> 1, layer), waterMeans[own]);
    }
    barrier();
    if (waterAverages(4)) {
        imageStore(waterLevel3, ivec3(texel >> 2, layer), waterMeans[own]);
    }
    barrier();
    if (waterAverages(8)) {
        imageStore(waterLevel4, ivec3(texel >> 3, layer), waterMeans[own]);
    }
}
