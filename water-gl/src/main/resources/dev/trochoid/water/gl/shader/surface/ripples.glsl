// The wind's ripples on a sum of waves, which stops far short of them: two drifting layers of one generated texture.
#include "pattern.glsl"

uniform sampler2D waterRipplePattern;

// Tiles of each layer a metre: whole numbers in 256 m.
const vec2 WATER_RIPPLE_SCALES = vec2(29.0, 113.0) / 256.0;
// Patterns.ripples stores a slope of one standard deviation as this much of a texel's range.
const float WATER_RIPPLE_UNIT = 0.125;

// Log2 of the metres that a pixel with these sides spans: nearer the longer, which would otherwise alias.
float waterPatternFootprint(vec2 right, vec2 up) {
    vec2 sides = log2(vec2(dot(right, right), dot(up, up)) + 1e-12);
    return 0.3 * max(sides.x, sides.y) + 0.2 * min(sides.x, sides.y);
}

// The slope along X and Z. What filtering removes is added to the variance.
vec2 waterRippleSlope(vec2 uv, float footprint, inout float slopeVariance) {
    vec2 level = footprint + log2(256.0 * WATER_RIPPLE_SCALES);
    // Each layer spreads its slopes evenly over the octaves that its first four mip levels remove.
    vec2 lost = clamp(level / 4.0, 0.0, 1.0);
    slopeVariance += 0.5 * waterRipples * waterRipples * (lost.x + lost.y);
    vec2 axis = waterPatternAxis;
    vec2 slope = vec2(0.0);
    int index = 0;
    do {
        vec2 coarse = textureLod(waterRipplePattern, uv * WATER_RIPPLE_SCALES.x - waterRippleDrift.xy, level.x).rg;
        vec2 fine = textureLod(waterRipplePattern, uv * WATER_RIPPLE_SCALES.y - waterRippleDrift.zw, level.y).rg;
        slope += waterTurning(axis) * (coarse + fine - 1.0) * sqrt(waterPatternShare(index));
        uv = waterNextPatternUv(uv);
        axis = waterTurning(waterPatternTurn.xy) * axis;
    } while (waterPatternShare(++index) > 0.0);
    return slope * (0.5 * waterRipples / WATER_RIPPLE_UNIT);
}

// The boils and billows of white water, with a root mean square slope of `size`. Likewise adds to the variance.
vec2 waterChurnSlope(vec2 uv, float footprint, float size, inout float slopeVariance) {
    const float SCALE = 19.0 / 256.0;
    float level = max(footprint + log2(256.0 * SCALE), 0.0);
    slopeVariance += 0.25 * size * size * min(level / 4.0, 1.0);
    vec2 axis = waterPatternAxis;
    vec2 slope = vec2(0.0);
    int index = 0;
    do {
        // Two copies that cross, so that it seethes and has no grain.
        vec2 one = textureLod(waterRipplePattern, uv * SCALE - waterRippleDrift.xy, level).rg;
        vec2 other = textureLod(waterRipplePattern, uv.yx * SCALE - waterRippleDrift.xy, level).gr;
        slope += waterTurning(axis) * (one + other - 1.0) * sqrt(waterPatternShare(index));
        uv = waterNextPatternUv(uv);
        axis = waterTurning(waterPatternTurn.xy) * axis;
    } while (waterPatternShare(++index) > 0.0);
    return slope * (0.5 * size / WATER_RIPPLE_UNIT);
}
