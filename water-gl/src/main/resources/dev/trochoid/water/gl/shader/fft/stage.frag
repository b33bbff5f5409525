#include "fft/stage.glsl"

uniform highp sampler2D waterFftWork;
uniform int waterFftResolution;
uniform int waterFftSpan;
uniform int waterFftAxis; // 0 along rows, 1 along columns

out vec4 waterFields;

ivec2 waterLineStart = ivec2(0);
ivec2 waterLineStep = ivec2(0);

vec4 waterFftLine(int index) {
    return texelFetch(waterFftWork, waterLineStart + index * waterLineStep, 0);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int index = (waterFftAxis == 0 ? texel.x : texel.y) & (waterFftResolution - 1);
    waterLineStep = ivec2(1 - waterFftAxis, waterFftAxis);
    waterLineStart = texel - index * waterLineStep;
    waterFields = waterFftStage(index, waterFftSpan, waterFftResolution);
}
