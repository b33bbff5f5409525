// Stockham's inverse transform of 256 elements by one work group. Thread t holds elements t, t + 64, t + 128 and
// t + 192, before and after, and trades them through shared memory between the four stages. Geometry, which has half
// the resolution, takes every other result.
#include "fft/band.glsl"

layout(local_size_x = 64) in;

shared vec4 waterTraded[512];
vec4 waterHeld[4];

int waterFftHeldIndex(int i) {
    return int(gl_LocalInvocationID.x) + 64 * i;
}

void waterFftButterfly() {
    vec4 evenSum = waterHeld[0] + waterHeld[2];
    vec4 evenDifference = waterHeld[0] - waterHeld[2];
    vec4 oddSum = waterHeld[1] + waterHeld[3];
    vec4 oddDifference = waterFftTurned(waterHeld[1] - waterHeld[3], vec2(0.0, 1.0));
    waterHeld[0] = evenSum + oddSum;
    waterHeld[1] = evenDifference + oddDifference;
    waterHeld[2] = evenSum - oddSum;
    waterHeld[3] = evenDifference - oddDifference;
}

// Stages take turns at the two halves of the memory, so that one barrier between giving and taking is enough.
int waterFftHalf(int span) {
    return span == 4 ? 256 : 0;
}

// Joins four transforms of length `span`, and gives the results away.
void waterFftGive(int span) {
    waterFftButterfly();
    int thread = int(gl_LocalInvocationID.x);
    int within = thread & (span - 1);
    for (int i = 0; i < 4; i++) {
        waterTraded[waterFftHalf(span) + 4 * (thread - within) + within + i * span] = waterHeld[i];
    }
}

// Takes what waterFftGive(span) gave, turned for the next butterfly.
void waterFftTake(int span) {
    vec2 once = waterFftTurn(float(int(gl_LocalInvocationID.x) & (4 * span - 1)) / float(16 * span));
    vec2 turn = vec2(1.0, 0.0);
    for (int i = 0; i < 4; i++) {
        waterHeld[i] = waterFftTurned(waterTraded[waterFftHalf(span) + waterFftHeldIndex(i)], turn);
        turn = waterFftTurned(turn.xyxy, once).xy;
    }
}

// A macro, because OpenGL ES allows a barrier only in main, outside any loop.
#define WATER_FFT_TRADE(span) waterFftGive(span); barrier(); waterFftTake(span)
