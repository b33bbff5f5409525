#include "fft/line.glsl"
#include "light/whitecaps.glsl"

uniform highp sampler2D waterFftWork;
uniform int waterFftFirstLayer;
uniform int waterFftFoamCascades;
uniform vec4 waterFftFoamRules[2];

layout(binding = 0, rgba16f) writeonly uniform highp image2DArray waterFftLayers;
layout(binding = 1, r32f) uniform highp image2D waterFftFoamImage;

void main() {
    int column = int(gl_WorkGroupID.x);
    int cascade = int(gl_WorkGroupID.y);
    for (int index = int(gl_LocalInvocationID.x); index < waterFftResolution; index += WATER_FFT_THREADS) {
        waterLines[index] = texelFetch(waterFftWork, ivec2(index, 256 * cascade + column), 0);
    }
    barrier();
    waterFftSharedStage(1);
    barrier();
    waterFftSharedStage(4);
    barrier();
    waterFftSharedStage(16);
    barrier();
    for (int index = int(gl_LocalInvocationID.x); index < waterFftResolution; index += WATER_FFT_THREADS) {
        vec3 fields = waterFftStage(index, 64, waterFftResolution).xyz;
        float foam = 0.0;
        if (cascade < waterFftFoamCascades) {
            ivec2 state = ivec2(column, 256 * cascade + index);
            foam = waterWhitecapStep(imageLoad(waterFftFoamImage, state).x, fields.z, waterFftFoamRules[cascade]);
            imageStore(waterFftFoamImage, state, vec4(foam));
        }
        imageStore(waterFftLayers, ivec3(column, index, waterFftFirstLayer + cascade), vec4(fields, foam));
    }
}
