// The wind's ripples on a sum of waves, which stops far short of them: two drifting layers of one generated texture.
#include "WaterWind.block"

uniform sampler2D waterRipplePattern;

// Tiles of each layer a metre: whole numbers in 256 m.
const vec2 WATER_RIPPLE_SCALES = vec2(29.0, 113.0) / 256.0;
// Patterns.ripples stores a slope of one standard deviation as this much of a texel's range.
const float WATER_RIPPLE_UNIT = 0.125;

// Metres along and across the wind, for patterns that repeat within 256 m.
vec2 waterPatternUv(vec2 rest) {
    return rest * mat2(waterPatternAxis, -waterPatternAxis.y, waterPatternAxis.x) + waterPatternOrigin;
}

// The slope along X and Z. What a pixel with sides `right` and `up` filters away is added to the variance.
vec2 waterRippleSlope(vec2 uv, vec2 right, vec2 up, inout float slopeVariance) {
    vec2 sides = vec2(dot(right, right), dot(up, up)) + 1e-12;
    vec2 level = 0.3 * log2(max(sides.x, sides.y)) + 0.2 * log2(min(sides.x, sides.y)) + log2(256.0 * WATER_RIPPLE_SCALES);
    vec2 coarse = textureLod(waterRipplePattern, uv * WATER_RIPPLE_SCALES.x - waterRippleDrift.xy, level.x).rg;
    vec2 fine = textureLod(waterRipplePattern, uv * WATER_RIPPLE_SCALES.y - waterRippleDrift.zw, level.y).rg;
    // Each layer spreads its slopes evenly over the octaves that its first four mip levels remove.
    vec2 lost = clamp(level / 4.0, 0.0, 1.0);
    slopeVariance += 0.5 * waterRipples * waterRipples * (lost.x + lost.y);
    vec2 slope = (coarse + fine - 1.0) * (0.5 * waterRipples / WATER_RIPPLE_UNIT);
    return mat2(waterPatternAxis, -waterPatternAxis.y, waterPatternAxis.x) * slope;
}
