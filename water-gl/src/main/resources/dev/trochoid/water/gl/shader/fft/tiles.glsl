// Where a rest point lies on the tiles of the FFT seas that FftBlock describes. Rest points are (x, z) in metres from
// the camera. Cascade c of sea s is entry, and texture layer, 4s + c.
#include "WaterFft.block"
#include "sampling.glsl"
#include "shoaling.glsl"

struct WaterFftSea {
    int geometricCascades;
    float weight;
    float meanFoam; // on each of its first two tiles
};

struct WaterFftTile {
    mat2 tilesPerMetre;
    vec2 atCamera;
    float size;
    float longestWavelength; // that its mip maps can show
    float heightUnit;        // metres for each unit in the displacement texture, weight included
    float choppiness;
};

const int WATER_FFT_CASCADES = 4;
const int WATER_FFT_WARP_TERMS = 4;

int waterFftSeaCount() {
    return int(waterFftCounts.x);
}

WaterFftSea waterFftSea(int sea) {
    vec4 entry = waterFftSeas[sea];
    return WaterFftSea(int(entry.x), entry.y, entry.z);
}

WaterFftTile waterFftTile(int layer) {
    vec4 place = waterFftPlaces[layer];
    vec4 sizes = waterFftSizes[layer];
    return WaterFftTile(mat2(place.x, -place.y, place.y, place.x), place.zw, sizes.x, sizes.y, sizes.z, sizes.w);
}

// The share of a cascade that the seabed leaves.
float waterFftGain(WaterFftTile tile) {
    return waterBandGain(WATER_CASCADE_WAVELENGTH * tile.size).x;
}

// The shift at which a sea's tiles are read: FftWarp's W.
vec2 waterFftWarp(int sea, vec2 rest) {
    vec2 shift = vec2(0.0);
    for (int i = 0; i < WATER_FFT_WARP_TERMS; i++) {
        vec4 term = waterFftWarps[WATER_FFT_WARP_TERMS * sea + i];
        // GLSL promises nothing of the sine of a large angle, so whole turns go first.
        float turns = dot(term.xy, rest) + term.z;
        float angle = 6.28318530718 * (turns - floor(turns + 0.5));
        shift += term.w * vec2(cos(angle), sin(angle));
    }
    return shift;
}

// The warps of the first two seas. They vary so slowly that vertices can work them out for pixels.
vec4 waterFftFirstWarps(vec2 rest) {
    vec4 warps = vec4(waterFftWarp(0, rest), 0.0, 0.0);
    if (waterFftSeaCount() > 1) {
        warps.zw = waterFftWarp(1, rest);
    }
    return warps;
}

vec2 waterFftWarped(int sea, vec2 rest, vec4 firstWarps) {
    if (sea > 1) {
        return rest + waterFftWarp(sea, rest);
    }
    return rest + (sea == 0 ? firstWarps.xy : firstWarps.zw);
}

// Texel i of a grid lies at i / resolution of its tile, where GL would put it half a texel farther on.
vec2 waterFftUv(WaterFftTile tile, vec2 warped, float resolution) {
    return tile.tilesPerMetre * warped + (tile.atCamera + 0.5 / resolution);
}
