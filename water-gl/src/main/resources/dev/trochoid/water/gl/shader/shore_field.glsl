// Reads the texels of a ShoreField, as its sample method does. Rest points are (x, z) in metres from the camera.
#include "WaterShore.block"
#include "surf.glsl"

uniform highp sampler2D waterShoreField;

const float WATER_EDGE_ROUNDING = 4.0;

vec4 waterShoreTexel(ivec2 texel) {
    return texelFetch(waterShoreField, clamp(texel, ivec2(0), textureSize(waterShoreField, 0) - 1), 0);
}

// The travel down an even slope to a depth, and its derivative.
vec2 waterTravelDown(float depth) {
    float travel = 2.0 * sqrt(waterSoftDepth(depth, WATER_SWASH_DEPTH)) / WATER_STEEPEST_BED;
    return vec2(travel, 0.5 * travel * inversesqrt(depth * depth + 4.0 * WATER_SWASH_DEPTH * WATER_SWASH_DEPTH));
}

// Call it before summing any waves at this rest point: it also sets waterBedDepth.
WaterShoreSite waterShoreSite(vec2 rest) {
    vec2 size = vec2(textureSize(waterShoreField, 0));
    vec2 cells = rest / waterShoreSpacing + waterShoreCamera;
    vec2 inside = clamp(cells, vec2(-0.5), size - 0.5);
    vec2 nearest = min(floor(inside + 0.5), size - 1.0);
    vec2 past = inside - nearest;
    vec2 before = 0.5 * (0.5 - past) * (0.5 - past);
    vec2 after = 0.5 * (0.5 + past) * (0.5 + past);
    vec3 weights = vec3(before.y, 1.0 - before.y - after.y, after.y);
    vec3 slopes = vec3(past.y - 0.5, -2.0 * past.y, past.y + 0.5);
    WaterShoreSite site = WaterShoreSite(vec4(0.0), vec4(0.0));
    for (int j = 0; j < 3; j++) {
        ivec2 middle = ivec2(nearest) + ivec2(0, j - 1);
        vec4 centre = waterShoreTexel(middle);
        vec4 toLeft = waterShoreTexel(middle - ivec2(1, 0)) - centre;
        vec4 toRight = waterShoreTexel(middle + ivec2(1, 0)) - centre;
        vec4 value = centre + before.x * toLeft + after.x * toRight;
        site.values += weights[j] * value;
        site.slopes += vec4(weights[j] * ((past.x - 0.5) * toLeft.xy + (past.x + 0.5) * toRight.xy), slopes[j] * value.xy);
    }
    site.slopes /= waterShoreSpacing;

    vec2 beyond = cells - inside;
    vec2 rounded = abs(beyond) + WATER_EDGE_ROUNDING;
    vec2 sunk = WATER_STEEPEST_BED * waterShoreSpacing * beyond * beyond / rounded;
    vec2 edge = waterTravelDown(site.values.x);
    vec2 edgeSlopes = site.slopes.xz;
    site.values.x += sunk.x + sunk.y;
    site.slopes.xz += WATER_STEEPEST_BED * beyond * (rounded + WATER_EDGE_ROUNDING) / (rounded * rounded);
    vec2 here = waterTravelDown(site.values.x);
    site.values.y += here.x - edge.x;
    site.slopes.yw += here.y * site.slopes.xz - edge.y * edgeSlopes;

    waterBedDepth = vec3(site.values.x, site.slopes.xz);
    return site;
}
