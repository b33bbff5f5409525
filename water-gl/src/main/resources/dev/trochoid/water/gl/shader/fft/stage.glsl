// One stage of Stockham's inverse transform along a line, for two complex numbers at once. The includer says where
// the line is kept.
vec4 waterFftLine(int index);

// The stages go four ways, but for a last one of two ways where the resolution is an odd power of two.
int waterFftRadix(int span, int resolution) {
    return min(4, resolution / span);
}

// Element `index` after the stage that joins transforms of length `span`.
vec4 waterFftStage(int index, int span, int resolution) {
    bool four = waterFftRadix(span, resolution) == 4;
    int shift = four ? 2 : 1;
    int joined = span << shift;
    int within = index & (joined - 1);
    int first = ((index - within) >> shift) + (index & (span - 1));
    int stride = resolution >> shift;
    // GLSL's sine is most exact within half a turn of zero.
    float angle = 6.28318530718 * (float(within) / float(joined) - 0.5);
    float cosine = -cos(angle);
    vec4 sines = sin(angle) * vec4(1.0, -1.0, 1.0, -1.0);

    vec4 sum = waterFftLine(first + stride);
    if (four) {
        vec4 last = waterFftLine(first + 3 * stride);
        last = waterFftLine(first + 2 * stride) + cosine * last + sines * last.yxwz;
        sum += cosine * last + sines * last.yxwz;
    }
    return waterFftLine(first) + cosine * sum + sines * sum.yxwz;
}
