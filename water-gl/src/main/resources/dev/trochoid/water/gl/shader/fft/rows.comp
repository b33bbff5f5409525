// One work group for each row in the band (x) of each cascade (y).
#include "fft/line.glsl"
#include "fft/spectrum.glsl"

layout(binding = 0, rgba32f) writeonly uniform highp image2D waterFftHalfDone;

void main() {
    int mode = int(gl_WorkGroupID.x) - waterFftHighestMode;
    int cascade = int(gl_WorkGroupID.y);
    for (int i = 0; i < 4; i++) {
        waterHeld[i] = waterFftSpectrum(ivec2(waterFftMode(waterFftHeldIndex(i), 256), mode), cascade);
    }
    WATER_FFT_TRADE(1);
    WATER_FFT_TRADE(4);
    WATER_FFT_TRADE(16);
    waterFftButterfly();
    for (int i = 0; i < 4; i++) {
        imageStore(waterFftHalfDone, ivec2(waterFftHeldIndex(i), waterFftRow(mode, cascade)), waterHeld[i]);
    }
}
