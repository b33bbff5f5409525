// A whole transform in a work group's shared memory: one group a line, and one cascade for each y.
#include "fft/stage.glsl"

const int WATER_FFT_THREADS = 128; // all that OpenGL ES 3.1 promises
layout(local_size_x = 128) in;

uniform int waterFftResolution;

shared vec4 waterLines[512];
int waterLineStart = 0;

vec4 waterFftLine(int index) {
    return waterLines[waterLineStart + index];
}

// Reads the first half of the shared memory and writes the second, then the other way round.
void waterFftSharedStage(int span) {
    int written = 256 - waterLineStart;
    for (int index = int(gl_LocalInvocationID.x); index < waterFftResolution; index += WATER_FFT_THREADS) {
        waterLines[written + index] = waterFftStage(index, span, waterFftResolution);
    }
    waterLineStart = written;
}
