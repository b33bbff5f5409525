// Rows of a spectrum beyond its band are zero, so only the others are kept and transformed: those from -highest to
// +highest, for one cascade after another.
uniform int waterFftHighestMode;

int waterFftRowsInBand() {
    return 2 * waterFftHighestMode + 1;
}

// The mode at an index of a transform's input.
int waterFftMode(int index, int resolution) {
    return ((index + resolution / 2) & (resolution - 1)) - resolution / 2;
}

bool waterFftInBand(int mode) {
    return abs(mode) <= waterFftHighestMode;
}

// Where a row is kept. One beyond the band gets that at its edge, which is safe to read.
int waterFftRow(int mode, int cascade) {
    return cascade * waterFftRowsInBand() + clamp(mode, -waterFftHighestMode, waterFftHighestMode) + waterFftHighestMode;
}

// Multiplies two complex numbers by a third.
vec4 waterFftTurned(vec4 pair, vec2 turn) {
    return turn.x * pair + turn.y * vec4(-pair.y, pair.x, -pair.w, pair.z);
}

// e^(2 pi i turns), for 0 to 1 turns. GLSL's sine is most exact within half a turn of zero.
vec2 waterFftTurn(float turns) {
    float angle = 6.28318530718 * (turns - 0.5);
    return -vec2(cos(angle), sin(angle));
}
