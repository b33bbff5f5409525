// The ripples of moving water. They take the place of the wind's, which would not ride the current.
#include "flow/layers.glsl"
#include "surface/ripples.glsl"
#include "water_point.glsl"

uniform sampler2D waterFlowMap;

// Tiles a metre, coarse and fine, of the first copy and then the second. No two repeat together.
const vec4 WATER_FLOW_RIPPLE_SCALES = vec4(23.0, 89.0, 29.0, 107.0) / 256.0;

// The twin of Current.velocity.
vec2 waterCurrent(vec2 rest) {
    if (waterFlowMapScale.x == 0.0) {
        return waterUniformCurrent;
    }
    return textureLod(waterFlowMap, rest * waterFlowMapScale + waterFlowMapOffset, 0.0).xy;
}

// The root mean square slope of the boils and wrinkles of a flow.
float waterTurbulence(vec2 current, float white) {
    return min(0.06 * sqrt(length(current)), 0.12) + 0.3 * white;
}

// The slope along X and Z of ripples with a root mean square `size`, after waterFollowFlow. What filtering removes
// is added to the variance.
vec2 waterFlowSlope(float size, float footprint, inout float slopeVariance) {
    vec4 scales = WATER_FLOW_RIPPLE_SCALES;
    vec4 level = footprint + log2(256.0 * scales);
    // The pattern's crests run one way, so every other read is turned over its diagonal.
    vec2 first = textureLod(waterRipplePattern, waterFlowUvs.xy * scales.x, level.x).rg
        + textureLod(waterRipplePattern, waterFlowUvs.yx * scales.y, level.y).gr;
    vec2 second = textureLod(waterRipplePattern, waterFlowUvs.wz * scales.z, level.z).gr
        + textureLod(waterRipplePattern, waterFlowUvs.zw * scales.w, level.w).rg;
    slopeVariance += 0.25 * size * size * dot(clamp(level / 4.0, 0.0, 1.0), vec4(1.0));
    return (waterFlowWeights.x * (first - 1.0) + waterFlowWeights.y * (second - 1.0)) * (0.5 * size / WATER_RIPPLE_UNIT);
}

// `river` holds a river's own current and white water, and `waveShare` what it leaves of the waves and their wind.
WaterPoint waterAddFlow(WaterPoint point, vec2 rest, vec2 slope, vec3 river, float waveShare) {
    vec2 current = river.xy + waterCurrent(rest);
    waterFollowFlow(rest, current);
    float size = length(vec2(waterTurbulence(current, river.z), waveShare * waterRipples));
    slope += waterFlowSlope(size, point.footprint, point.slopeVariance);
    point.normal = normalize(point.normal - point.normal.y * vec3(slope.x, 0.0, slope.y));
    point.rippleSlope += 0.6 * slope;
    point.crest *= waveShare;
    // Fresh foam is thicker than just covers the water.
    point.foam += river.z * (1.0 + 1.2 * river.z);
    return point;
}
