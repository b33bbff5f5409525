// One step of the foam on the first two cascades, stacked as the fields are.
#include "light/whitecaps.glsl"

uniform highp sampler2D waterFftWork;
uniform highp sampler2D waterFftFoamState;
uniform vec4 waterFftFoamRules[2];

out float waterFoam;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float steepness = texelFetch(waterFftWork, texel, 0).z;
    waterFoam = waterWhitecapStep(texelFetch(waterFftFoamState, texel, 0).x, steepness, waterFftFoamRules[texel.y >> 8]);
}
