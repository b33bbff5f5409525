// What the FFT seas add to a pixel: each cascade that it can resolve, filtered to its footprint.
#include "fft/tiles.glsl"
#include "motion.glsl"

// Slope along X and along Z, steepness, foam.
uniform highp sampler2DArray waterFftSlopes;

const float WATER_FFT_SHADING_TEXELS = 256.0;
// A bilinear read stands for this many texels of a footprint's length.
const float WATER_FFT_READ_TEXELS = 1.5;

struct WaterFftShading {
    vec2 slope;
    vec2 rippleSlope; // the part of it in waves under about half a metre
    float compression;
    float slopeVariance; // of the waves that filtering removed
    float foam;
};

// A cascade's mean square slope, less what a filter 2^logWidth metres wide lets through, at this share of full size.
float waterFftLostVariance(int layer, float logWidth, float share) {
    vec4 band = waterFftBands[layer];
    return band.x * (1.0 - share * share * clamp(band.y + band.z * logWidth, 0.0, 1.0));
}

// Bilinear reads along a slanted footprint, which is `along` metres long. Each rounds the mip level at another point,
// so that together they pass between levels in small steps. Doing this here and not in the sampler costs half as much,
// gives every driver the same picture, and spares llvmpipe a filter that takes minutes a frame.
vec4 waterFftFiltered(WaterFftTile tile, int layer, vec2 warped, vec2 along, float longSide, float logShortSide) {
    float texel = tile.size / WATER_FFT_SHADING_TEXELS;
    float taps = longSide > texel ? waterFftCounts.y : 1.0;
    float share = 1.0 / taps;
    // The reads part from one point as the footprint outgrows a texel, so that no seam shows.
    vec2 stride = tile.tilesPerMetre * along * (share * clamp(longSide / texel - 1.0, 0.0, 1.0));
    vec2 uv = waterFftUv(tile, warped, WATER_FFT_SHADING_TEXELS) - 0.5 * (taps - 1.0) * stride;
    float level = max(logShortSide + waterFftTails[layer].z, 0.0) + 0.5 * share;
    vec4 sum = vec4(0.0);
    do {
        sum += textureLod(waterFftSlopes, vec3(uv, layer), floor(level));
        uv += stride;
        level += share;
    } while (--taps > 0.0);
    return sum * share;
}

// `right` and `up` are the metres at rest from this pixel to the next. Every loop here tests at its end: a software
// rasteriser runs the body of any other once more than it needs to.
WaterFftShading waterFftShading(vec2 rest, vec4 firstWarps, vec2 right, vec2 up) {
    WaterFftShading sum = WaterFftShading(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0);
    if (waterFftSeaCount() == 0) {
        return sum;
    }
    vec2 along = dot(right, right) > dot(up, up) ? right : up;
    // The floor keeps the logarithm finite.
    float longSide = max(length(along), 1e-6);
    float shortSide = abs(right.x * up.y - right.y * up.x) / longSide;
    shortSide = max(shortSide, longSide / (WATER_FFT_READ_TEXELS * waterFftCounts.y));
    float logShortSide = log2(shortSide);
    float logWidth = 0.5 * (log2(longSide) + logShortSide);

    int index = 0;
    do {
        WaterFftSea sea = waterFftSea(index);
        vec2 warped = waterFftWarped(index, rest, firstWarps);
        vec2 foam = vec2(sea.meanFoam);
        int cascade = 0;
        vec2 finer; // cascades: their longest wave, and their mean square slope
        do {
            int layer = WATER_FFT_CASCADES * index + cascade;
            WaterFftTile tile = waterFftTile(layer);
            float share = waterResolvedShare(tile.longestWavelength, shortSide);
            vec4 texel = waterFftFiltered(tile, layer, warped, along, longSide, logShortSide);
            float gain = waterFftGain(tile);
            vec2 slope = sea.weight * gain * share * texel.xy;
            sum.slope += slope;
            sum.rippleSlope += max(0.95 - 0.6 * tile.longestWavelength, 0.0) * slope;
            sum.compression += sea.weight * gain * share * tile.choppiness * texel.z;
            sum.slopeVariance += gain * gain * waterFftLostVariance(layer, logWidth, share);
            float cover = gain * mix(sea.meanFoam, texel.w, share);
            foam = vec2(cascade == 0 ? cover : foam.x, cascade == 1 ? cover : foam.y);
            finer = waterFftTails[layer].xy;
            cascade++;
        } while (finer.x > WATER_NYQUIST_SAMPLES * shortSide);
        sum.slopeVariance += finer.y;
        sum.foam += sea.weight * sea.weight * foam.x * foam.y;
    } while (++index < waterFftSeaCount());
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
