// The fragment path works on the cascades stacked one above another.
#include "fft/spectrum.glsl"

uniform int waterFftResolution;

out vec4 waterFields;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int cascade = int(gl_FragCoord.y / float(waterFftResolution));
    waterFields = waterFftSpectrum(texel, cascade, waterFftResolution);
}
