#include "fft/stage.glsl"

out vec4 waterFields;

void main() {
    waterFields = waterFftStage(ivec2(gl_FragCoord.xy));
}
