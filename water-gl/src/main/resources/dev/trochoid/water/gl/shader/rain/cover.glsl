#include "rain/pixel.glsl"
#include "rain/wetness.glsl"

const float WATER_PUDDLE_ROUGHNESS = 0.02;

WaterRainLayer waterRainFade(WaterRainLayer layer, float share) {
    return WaterRainLayer(share * layer.mask, share * layer.tilt, share * layer.variance);
}

WaterRainLayer waterRainOver(WaterRainLayer upper, WaterRainLayer lower) {
    float open = 1.0 - upper.mask;
    return WaterRainLayer(
        max(upper.mask, lower.mask), upper.tilt + open * lower.tilt, upper.variance + open * lower.variance);
}

// Wets a surface by the greater of `wetness` and the layer's mask, and lays the layer's shape over its normal map.
// `depth` is 1 where the layer is a puddle, which hides that map and is a mirror.
WaterRainSurface waterRainCover(
        WaterRainSurface surface, WaterRainPlace place, WaterRainLayer layer, float wetness, float depth) {
    surface = waterRainWet(surface, max(wetness, layer.mask));
    // Standing water turns part of the light from its bed back down.
    surface.albedo *= 1.0 - 0.45 * depth * (1.0 - surface.metalness);
    float hidden = max(depth, 0.5 * layer.mask);
    surface.normal = normalize((1.0 - hidden) * surface.normal + (hidden * place.normal + layer.tilt));
    float roughness = (1.0 - depth) * surface.roughness + depth * WATER_PUDDLE_ROUGHNESS;
    // Slopes too small to draw add to the square of GGX's alpha.
    float alpha = roughness * roughness;
    surface.roughness = sqrt(sqrt(alpha * alpha + layer.variance));
    return surface;
}
