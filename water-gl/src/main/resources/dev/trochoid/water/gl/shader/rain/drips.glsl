#include "rain/pixel.glsl"

uniform sampler2D waterRainDripMap;

// The share of a wall that drips cover in a downpour, which is all that is left of them far off.
const float WATER_DRIP_COVER = 0.094;
const float WATER_DRIP_TEXELS_A_METRE = 512.0;

// Tracks are mapped on upright sheets, which stand at every 45 degrees. Gives the level vector along the nearest, in
// tiles a metre, and a weight that dips to 0 where one gives way to the next, so that a curved wall has no seam.
vec3 waterDripSheet(WaterRainPlace place) {
    vec2 facing = abs(place.normal.xz);
    float wider = max(facing.x, facing.y);
    // That angle swings from place to place, or a flat wall that stood at it would have no drips.
    float swing = abs(fract(dot(place.pattern.xz, vec2(3.0, 2.0) / 16.0)) - 0.5);
    float turned = min(facing.x, facing.y) - wider * (0.3 + 0.46 * swing);
    vec2 square = facing.x == wider ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
    vec2 diagonal = vec2(0.75, place.normal.x * place.normal.z > 0.0 ? -0.75 : 0.75);
    return vec3(turned < 0.0 ? square : diagonal, waterRamp(0.0, 0.012, abs(turned)));
}

// Water that runs down side faces. `stain` is a noise from 0 to 1 in long upright streaks.
WaterRainLayer waterRainDrips(WaterRainPlace place, float porosity, out float stain) {
    vec3 sheet = waterDripSheet(place);
    float weight = sheet.z * waterRamp(0.75, 0.5, abs(place.normal.y - 0.15));
    float u = dot(place.pattern.xz, sheet.xy);
    float y = place.pattern.y;
    // Tracks are long and thin, so it is the pixel's width across them that matters.
    float width = abs(dot(place.perX.xz, sheet.xy)) + abs(dot(place.perY.xz, sheet.xy)) + 0.1 * place.pixel;
    vec4 track = textureLod(waterRainDripMap, vec2(u, 0.5 * y), log2(WATER_DRIP_TEXELS_A_METRE * width));
    stain = 0.5 + weight * (track.g - 0.5);

    // A track has one of two speeds: one that followed a textured porosity smoothly would shear its drops apart.
    float own = fract(7.0 * track.b + floor(u) * (7.0 / 16.0));
    float laps = floor((72.0 + 108.0 * track.b) * (porosity > 0.1 + 0.8 * own ? 0.225 : 1.0));
    // Drops are 1 m apart, and each draws a tail that thins behind it.
    float behind = fract(y + laps * waterRainClock * (1.0 / 256.0) + 9.0 * own);
    float nose = waterRamp(0.02, 0.0, behind);
    float head = waterRamp(0.11, 0.02, behind);
    float running = clamp(5.0 * waterRainRunoff - 4.0 * own, 0.0, 1.0);
    float girth = running * (1.0 - nose * nose) * (0.6 - 0.6 * behind * behind + 0.4 * head);

    float sharp = waterRamp(0.016, 0.006, width);
    float drop = weight * sharp * clamp((track.a + girth - 1.0) / (0.15 + 40.0 * width), 0.0, 1.0);
    float bulge = drop * (1.0 - 0.6 * porosity);
    float sideways = bulge * (track.r - 0.5) * (1.2 + 1.2 * head);
    return WaterRainLayer(
        drop + weight * (1.0 - sharp) * WATER_DRIP_COVER * waterRainRunoff,
        vec3(sideways * sheet.x, bulge * (0.25 * head - nose), sideways * sheet.y),
        0.0);
}

WaterRainLayer waterRainDrips(WaterRainPlace place, float porosity) {
    float stain;
    return waterRainDrips(place, porosity, stain);
}
