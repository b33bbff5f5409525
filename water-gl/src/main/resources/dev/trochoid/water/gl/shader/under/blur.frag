// Averages three texels each way, over which waterPixelNoise takes every value.
uniform sampler2D waterSource;

in vec2 waterUv;
out vec4 waterColour;

void main() {
    vec4 reach = vec4(0.75, 0.75, -0.75, -0.75) / vec2(textureSize(waterSource, 0)).xyxy;
    waterColour = 0.25 * (textureLod(waterSource, waterUv + reach.xy, 0.0) + textureLod(waterSource, waterUv + reach.xw, 0.0)
        + textureLod(waterSource, waterUv + reach.zy, 0.0) + textureLod(waterSource, waterUv + reach.zw, 0.0));
}
