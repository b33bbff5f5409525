// Deep water pulls a wave back in proportion to its wavenumber k. A Laplacian gives k squared, but only for the waves
// that its level still holds; weighted by cell size and summed over the levels, they give k.
#include "wake/laplacian.glsl"

uniform highp sampler2D waterWakeLevel;
uniform highp sampler2D waterWakeCoarserPull;
uniform vec2 waterWakeWeights; // of this level, and of the coarser ones

in vec2 waterUv;
out vec4 waterPull;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float own = waterLaplacian(waterWakeLevel, texel, texelFetch(waterWakeLevel, texel, 0)).r;
    waterPull = vec4(dot(waterWakeWeights, vec2(own, textureLod(waterWakeCoarserPull, waterUv, 0.0).r)));
}
