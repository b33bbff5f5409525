// How far the FFT seas move a rest point, as WaterSurface.displacement has it.
#include "fft/tiles.glsl"

uniform highp sampler2DArray waterFftDisplacements;

const float WATER_FFT_GEOMETRY_TEXELS = 128.0;

// The twin of QuadraticSpline. Along each axis, two linear reads share the nearest texel between them.
vec3 waterQuadraticSpline(vec2 uv, float layer) {
    vec2 texels = fract(uv) * WATER_FFT_GEOMETRY_TEXELS;
    vec2 after = fract(texels);
    vec2 before = 1.0 - after;
    vec2 nearest = floor(texels) + 0.5;
    vec2 weightBefore = 0.5 * before * before;
    vec2 weightAfter = 0.5 * after * after;
    vec2 share = 0.5 * (1.0 + weightAfter - weightBefore);
    vec2 low = (nearest - weightBefore / (1.0 - share)) / WATER_FFT_GEOMETRY_TEXELS;
    vec2 high = (nearest + weightAfter / share) / WATER_FFT_GEOMETRY_TEXELS;
    vec3 lowLow = textureLod(waterFftDisplacements, vec3(low, layer), 0.0).xyz;
    vec3 highLow = textureLod(waterFftDisplacements, vec3(high.x, low.y, layer), 0.0).xyz;
    vec3 lowHigh = textureLod(waterFftDisplacements, vec3(low.x, high.y, layer), 0.0).xyz;
    vec3 highHigh = textureLod(waterFftDisplacements, vec3(high, layer), 0.0).xyz;
    return mix(mix(lowLow, highLow, share.x), mix(lowHigh, highHigh, share.x), share.y);
}

// Where samples lie farther apart than texels, the spline gives way to the mip maps, and those to nothing.
vec3 waterFftTileOffset(int layer, vec2 warped, float spacing) {
    WaterFftTile tile = waterFftTile(layer);
    float share = waterResolvedShare(tile.longestWavelength, spacing);
    vec2 uv = waterFftUv(tile, warped, WATER_FFT_GEOMETRY_TEXELS);
    float level = log2(max(spacing * WATER_FFT_GEOMETRY_TEXELS / tile.size, 1.0));
    vec3 offset = vec3(0.0);
    if (level < 1.0) {
        offset = (1.0 - level) * waterQuadraticSpline(uv, float(layer));
    }
    if (level > 0.0 && share > 0.0) {
        offset += min(level, 1.0) * textureLod(waterFftDisplacements, vec3(uv, layer), max(level, 1.0)).xyz;
    }
    return share * waterFftGain(tile) * tile.heightUnit * offset;
}

// All that samples `spacing` apart can show; a spacing of 0 keeps every wave. `firstWarps` is waterFftFirstWarps(rest).
vec3 waterFftOffset(vec2 rest, vec4 firstWarps, float spacing) {
    vec3 offset = vec3(0.0);
    if (waterFftSeaCount() == 0) {
        return offset;
    }
    // A software rasteriser runs the body of a loop that tests first once more than it needs to.
    int sea = 0;
    do {
        vec2 warped = waterFftWarped(sea, rest, firstWarps);
        int layer = WATER_FFT_CASCADES * sea;
        int end = layer + waterFftSea(sea).geometricCascades;
        do {
            offset += waterFftTileOffset(layer, warped, spacing);
        } while (++layer < end);
    } while (++sea < waterFftSeaCount());
    return offset;
}
