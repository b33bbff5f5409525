// One stage of Stockham's inverse transform on the fragment path, which stacks the cascades one above another. Stages
// go four ways, but for a last one of two ways where the resolution is an odd power of two.
#include "fft/band.glsl"

uniform highp sampler2D waterFftWork;
uniform int waterFftResolution;
uniform int waterFftSpan; // the length of the transforms that this stage joins
uniform int waterFftAxis; // 0 along rows, 1 along columns

// An element of the line through a texel.
vec4 waterFftInput(ivec2 texel, int index) {
    if (waterFftAxis == 0) {
        texel.x = index;
    } else if (waterFftSpan > 1) {
        texel.y = (texel.y & -waterFftResolution) + index;
    } else {
        index = waterFftMode(index, waterFftResolution);
        texel.y = waterFftRow(index, int((float(texel.y) + 0.5) / float(waterFftResolution)));
    }
    bool kept = waterFftAxis == 0 || waterFftSpan > 1 || waterFftInBand(index);
    return texelFetch(waterFftWork, texel, 0) * float(kept);
}

vec4 waterFftStage(ivec2 texel) {
    int index = (waterFftAxis == 0 ? texel.x : texel.y) & (waterFftResolution - 1);
    bool four = 4 * waterFftSpan <= waterFftResolution;
    int shift = four ? 2 : 1;
    int joined = waterFftSpan << shift;
    int within = index & (joined - 1);
    int first = ((index - within) >> shift) + (index & (waterFftSpan - 1));
    int stride = waterFftResolution >> shift;
    vec2 turn = waterFftTurn(float(within) / float(joined));

    vec4 sum = waterFftInput(texel, first + stride);
    if (four) {
        vec4 last = waterFftTurned(waterFftInput(texel, first + 3 * stride), turn);
        sum += waterFftTurned(waterFftInput(texel, first + 2 * stride) + last, turn);
    }
    return waterFftInput(texel, first) + waterFftTurned(sum, turn);
}
