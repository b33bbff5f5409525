#include "rain/pixel.glsl"

uniform sampler2D waterRainDripMap;

// The share of a wall that drips cover in a downpour, which is all that is left of them far off.
const float WATER_DRIP_COVER = 0.1;

// Drips on an upright sheet of tracks that runs along the level vector `across`, in tiles a metre.
// Returns the mask, the tilt along `across`, the tilt upward, and the stain.
vec4 waterDripSheet(WaterRainPlace place, vec2 across, float porosity) {
    float u = dot(place.pattern.xz, across);
    float y = place.pattern.y;
    // Tracks are long and thin, so it is the pixel's width across them that matters.
    float width = max(abs(dot(place.perX.xz, across)) + abs(dot(place.perY.xz, across)), 0.25 * place.pixel);
    float level = log2(width * float(textureSize(waterRainDripMap, 0).x));
    vec4 track = textureLod(waterRainDripMap, vec2(u, 0.5 * y), level);

    // A track has one of two speeds: one that followed a textured porosity smoothly would shear its drops apart.
    float number = floor(255.0 * track.b + 0.5);
    vec3 own = fract(number * vec3(0.618, 0.755, 0.57) + floor(u) * vec3(0.0, 7.0 / 16.0, 3.0 / 16.0));
    float laps = floor((porosity > 0.1 + 0.8 * own.z ? 16.0 : 72.0) * (1.0 + 1.5 * own.x));
    // Drops are 1 m apart. The sine makes them catch and hurry by turns.
    float cycle = y + 0.03 * sin(6.2831853 * (2.0 * y + own.y)) + waterRainClock * laps / 256.0 + own.y;
    float behind = fract(cycle);
    float head = waterRamp(0.11, 0.02, behind);
    float tail = 1.0 - behind * behind;
    float running = clamp(5.0 * (waterRainRunoff - 0.8 * fract(own.x + own.y)), 0.0, 1.0);
    float girth = running * sqrt(waterRamp(0.0, 0.02, behind)) * (0.6 * tail + 0.4 * head);
    float mask = clamp((track.a + girth - 1.0) / (0.15 + 40.0 * width), 0.0, 1.0);

    float sharp = waterRamp(0.016, 0.006, width);
    vec2 tilt = vec2((2.0 * track.r - 1.0) * (0.6 + 0.6 * head), 0.25 * head - waterRamp(0.025, 0.0, behind));
    return vec4(mix(WATER_DRIP_COVER * waterRainRunoff, mask, sharp), sharp * mask * tilt, track.g);
}

// Water that runs down side faces. `stain` is a noise from 0 to 1 in long upright streaks.
WaterRainLayer waterRainDrips(WaterRainPlace place, float porosity, out float stain) {
    vec3 normal = place.normal;
    float side = waterRamp(0.9, 0.7, normal.y) * waterRamp(-0.6, -0.3, normal.y);
    stain = 0.5;
    if (side == 0.0) {
        return WATER_NO_RAIN;
    }
    // Sheets stand at every 45 degrees. A face takes the nearest square one and the nearest diagonal one, and each
    // gives way to the next only where it has no weight, so a curved wall has no seam.
    vec2 facing = abs(normal.xz);
    vec2 square = facing.x > facing.y ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
    vec2 diagonal = vec2(0.75, normal.x * normal.z > 0.0 ? -0.75 : 0.75);
    float turned = waterRamp(0.34, 0.49, min(facing.x, facing.y) / max(facing.x, facing.y));
    vec4 first = vec4(0.0);
    vec4 second = vec4(0.0);
    if (turned < 1.0) {
        first = (1.0 - turned) * waterDripSheet(place, square, porosity);
    }
    if (turned > 0.0) {
        second = turned * waterDripSheet(place, diagonal, porosity);
    }
    vec2 sideways = first.y * square + second.y * diagonal;
    vec4 both = first + second;
    stain = mix(0.5, both.w, side);
    return WaterRainLayer(side * both.x, side * (1.0 - 0.6 * porosity) * vec3(sideways.x, both.z, sideways.y), 0.0);
}

WaterRainLayer waterRainDrips(WaterRainPlace place, float porosity) {
    float stain;
    return waterRainDrips(place, porosity, stain);
}
