// Moves one cascade from the stack into its layer.
uniform highp sampler2D waterFftWork;
uniform highp sampler2D waterFftFoamState;
uniform int waterFftFirstRow;
uniform int waterFftHasFoam;

out vec4 waterFields;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy) + ivec2(0, waterFftFirstRow);
    float foam = waterFftHasFoam != 0 ? texelFetch(waterFftFoamState, texel, 0).x : 0.0;
    waterFields = vec4(texelFetch(waterFftWork, texel, 0).xyz, foam);
}
