// One work group for each column (x) of each cascade (y).
#include "fft/line.glsl"
#include "light/whitecaps.glsl"

uniform highp sampler2D waterFftWork;
uniform int waterFftSkip; // 1 to keep every other result, 0 to keep all
uniform int waterFftFirstLayer;
uniform int waterFftFoamCascades;
uniform vec4 waterFftFoamRules[2];

layout(binding = 0, rgba16f) writeonly uniform highp image2DArray waterFftLayers;
layout(binding = 1, r32f) uniform highp image2D waterFftFoamImage;

void main() {
    int column = int(gl_WorkGroupID.x);
    int cascade = int(gl_WorkGroupID.y);
    for (int i = 0; i < 4; i++) {
        int mode = waterFftMode(waterFftHeldIndex(i), 256);
        ivec2 kept = ivec2(column << waterFftSkip, waterFftRow(mode, cascade));
        waterHeld[i] = texelFetch(waterFftWork, kept, 0) * float(waterFftInBand(mode));
    }
    WATER_FFT_TRADE(1);
    WATER_FFT_TRADE(4);
    WATER_FFT_TRADE(16);
    waterFftButterfly();
    vec4 rule = waterFftFoamRules[cascade & 1];
    for (int i = 0; i < 4; i++) {
        int row = waterFftHeldIndex(i);
        float foam = 0.0;
        if (cascade < waterFftFoamCascades) {
            ivec2 state = ivec2(column, 256 * cascade + row);
            foam = waterWhitecapStep(imageLoad(waterFftFoamImage, state).x, waterHeld[i].z, rule);
            imageStore(waterFftFoamImage, state, vec4(foam));
        }
        if ((row & waterFftSkip) == 0) {
            ivec3 texel = ivec3(column, row >> waterFftSkip, waterFftFirstLayer + cascade);
            imageStore(waterFftLayers, texel, vec4(waterHeld[i].xyz, foam));
        }
    }
}
