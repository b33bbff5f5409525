#include "fft/spectrum.glsl"

uniform int waterFftResolution;

out vec4 waterFields;

void main() {
    int cascade = int(gl_FragCoord.y / float(waterFftRowsInBand()));
    int row = int(gl_FragCoord.y) - waterFftRow(0, cascade);
    waterFields = waterFftSpectrum(ivec2(waterFftMode(int(gl_FragCoord.x), waterFftResolution), row), cascade);
}
