#include "fft/line.glsl"
#include "fft/spectrum.glsl"

layout(binding = 0, rgba32f) writeonly uniform highp image2D waterFftHalfDone;

void main() {
    int row = int(gl_WorkGroupID.x);
    int cascade = int(gl_WorkGroupID.y);
    for (int index = int(gl_LocalInvocationID.x); index < waterFftResolution; index += WATER_FFT_THREADS) {
        waterLines[index] = waterFftSpectrum(ivec2(index, row), cascade, waterFftResolution);
    }
    // OpenGL ES allows no barrier in a loop or a function.
    barrier();
    waterFftSharedStage(1);
    barrier();
    waterFftSharedStage(4);
    barrier();
    waterFftSharedStage(16);
    barrier();
    for (int index = int(gl_LocalInvocationID.x); index < waterFftResolution; index += WATER_FFT_THREADS) {
        // Transposed, so that the next pass reads along rows too.
        imageStore(waterFftHalfDone, ivec2(row, 256 * cascade + index), waterFftStage(index, 64, waterFftResolution));
    }
}
