// Halves a level with the weights 1, 3, 3, 1. That is the transpose of reading it back bilinearly, so the whole
// pyramid is a symmetric operator, and makes no energy.
uniform highp sampler2D waterWakeFiner;

in vec2 waterUv;
out vec4 waterCoarser;

void main() {
    vec2 step = vec2(0.75, -0.75) / float(textureSize(waterWakeFiner, 0).x);
    float sum = textureLod(waterWakeFiner, waterUv + step.xx, 0.0).r + textureLod(waterWakeFiner, waterUv + step.xy, 0.0).r
        + textureLod(waterWakeFiner, waterUv + step.yx, 0.0).r + textureLod(waterWakeFiner, waterUv + step.yy, 0.0).r;
    waterCoarser = vec4(0.25 * sum);
}
