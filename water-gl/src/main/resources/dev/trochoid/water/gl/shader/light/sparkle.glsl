#include "water_point.glsl"
#include "light/tier.glsl"

// Near by, a pixel holds so few facets that most miss the sun and the odd one flashes. This is the factor on the mean
// glitter, 1 on average from above. Far off a pixel holds many, and is steady.
float waterSparkle(WaterPoint point, vec3 toEye) {
    // Cells of about a pixel, fixed to the water. They divide 256 m, by which foamUv may jump.
    float level = floor(point.footprint + 0.6);
    uvec2 cell = uvec2(mod(point.foamUv, 256.0) * exp2(-level));
    uint bits = cell.x * 0x9E3779B1u ^ cell.y * 0x85EBCA77u;
    bits = (bits ^ bits >> 15u) * 0x2C1B3C6Du;
    // As the waves tilt a cell, its facets turn into the sun and out again.
    float flash = abs(2.0 * fract(float(bits >> 16u) / 65536.0 + 1.1 * (point.normal.x + point.normal.z)) - 1.0);
    flash *= flash;
    flash *= flash * flash;
    float few = (1.0 - smoothstep(-1.5, 1.5, point.footprint)) * min(300.0 * point.slopeVariance, 0.72);
    // At a grazing view, long waves hide and shade many of the facets that the short ones turn to the sun.
    return (WATER_FINE_LIGHT ? mix(1.0, 7.0 * flash, few) : 1.0) * min(0.15 + 2.6 * abs(toEye.y), 1.0);
}
