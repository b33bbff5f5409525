// What the FFT seas add to a pixel: each cascade that it can resolve, filtered to its footprint.
#include "fft/tiles.glsl"
#include "motion.glsl"

// Slope along X and along Z, steepness, foam.
uniform highp sampler2DArray waterFftSlopes;

const float WATER_FFT_SHADING_TEXELS = 256.0;

struct WaterFftShading {
    vec2 slope;
    float compression;
    float slopeVariance; // of the waves that filtering removed
    float foam;
};

// A cascade's mean square slope, less what a filter 2^logWidth metres wide lets through, at this share of full size.
float waterFftLostVariance(int layer, float logWidth, float share) {
    vec4 band = waterFftBands[layer];
    return band.x * (1.0 - share * share * clamp(band.y + band.z * logWidth, 0.0, 1.0));
}

// Up to waterFftCounts.y reads along a slanted footprint, `along` metres long and `width` wide. Doing this here and not
// in the sampler gives every driver the same picture, and spares llvmpipe a filter that takes seconds a frame.
vec4 waterFftFiltered(WaterFftTile tile, int layer, vec2 warped, vec2 along, float longSide, float width) {
    float texel = tile.size / WATER_FFT_SHADING_TEXELS;
    width = max(width, texel);
    float level = log2(width / texel);
    float taps = clamp(ceil(longSide / width - 0.25), 1.0, waterFftCounts.y);
    vec2 stride = tile.tilesPerMetre * along * (max(1.0 - 1.25 * width / longSide, 0.0) / max(taps - 1.0, 1.0));
    vec2 uv = waterFftUv(tile, warped, WATER_FFT_SHADING_TEXELS) - 0.5 * (taps - 1.0) * stride;
    vec4 sum = vec4(0.0);
    for (float tap = 0.0; tap < taps; tap++) {
        sum += textureLod(waterFftSlopes, vec3(uv + tap * stride, layer), level);
    }
    return sum / taps;
}

// `right` and `up` are the metres at rest from this pixel to the next.
WaterFftShading waterFftShading(vec2 rest, vec4 firstWarps, vec2 right, vec2 up) {
    vec2 along = dot(right, right) > dot(up, up) ? right : up;
    // The floor keeps the logarithm finite.
    float longSide = max(length(along), 1e-6);
    float shortSide = max(abs(right.x * up.y - right.y * up.x) / longSide, longSide / waterFftCounts.y);
    float logWidth = 0.5 * log2(longSide * shortSide);

    WaterFftShading sum = WaterFftShading(vec2(0.0), 0.0, 0.0, 0.0);
    for (int index = 0; index < waterFftSeaCount(); index++) {
        WaterFftSea sea = waterFftSea(index);
        vec2 warped = waterFftWarped(index, rest, firstWarps);
        float foam = sea.weight * sea.weight;
        for (int cascade = 0; cascade < WATER_FFT_CASCADES; cascade++) {
            int layer = WATER_FFT_CASCADES * index + cascade;
            WaterFftTile tile = waterFftTile(layer);
            float share = waterResolvedShare(tile.longestWavelength, shortSide);
            vec4 texel = vec4(0.0);
            if (share > 0.0) {
                texel = waterFftFiltered(tile, layer, warped, along, longSide, shortSide);
            }
            float gain = waterFftGain(tile);
            sum.slope += sea.weight * gain * share * texel.xy;
            sum.compression += sea.weight * gain * share * tile.choppiness * texel.z;
            sum.slopeVariance += gain * gain * waterFftLostVariance(layer, logWidth, share);
            foam *= cascade < 2 ? gain * mix(sea.meanFoam, texel.w, share) : 1.0;
        }
        sum.foam += foam;
    }
    return sum;
}

// The textures keep how much the surface is compressed but not which way. It is taken to be along the slope, as it is
// in a single wave. The offset is left to the vertices.
WaterMotion waterFftMotion(WaterFftShading shading) {
    // The small term only stands in where the surface is level, and the normal does not depend on the direction.
    vec2 along = normalize(shading.slope + vec2(1e-6, 0.0));
    // Short of a fold, where the slope would have no bound.
    vec2 squeeze = -min(shading.compression, 0.8) * along;
    return WaterMotion(
        vec3(0.0),
        vec3(squeeze.x * along.x, shading.slope.x, squeeze.y * along.x),
        vec3(squeeze.x * along.y, shading.slope.y, squeeze.y * along.y));
}

// The share of the surface under foam, for a shader that has no derivatives and takes samples `spacing` apart.
float waterFftFoam(vec2 rest, float spacing) {
    return waterFftShading(rest, waterFftFirstWarps(rest), vec2(spacing, 0.0), vec2(0.0, spacing)).foam;
}
