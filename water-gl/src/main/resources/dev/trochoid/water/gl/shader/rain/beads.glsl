#include "rain/pixel.glsl"

uniform sampler2D waterRainBeadMap;

// The share of a surface that beads cover in a downpour, which is all that is left of them far off.
const float WATER_BEAD_COVER = 0.097;

// Drops on upward faces. Some sit while the surface is wet; the others land and fade while it rains.
WaterRainLayer waterRainBeads(WaterRainPlace place, float porosity) {
    float upward = waterRamp(0.4, 0.7, place.normal.y);
    float sharp = waterRamp(0.008, 0.003, place.pixel);
    float mean = WATER_BEAD_COVER * (0.6 * waterRainWetness + 0.4 * waterRainIntensity);
    WaterRainLayer beads = WaterRainLayer(upward * (1.0 - sharp) * mean, vec3(0.0), 0.0);
    float shown = upward * sharp;
    if (shown > 0.0) {
        vec4 bead = textureLod(waterRainBeadMap, 2.0 * place.pattern.xz, 0.0);
        float rank = fract(2.0 * bead.b);
        float age = fract(waterRainClock * (100.0 / 256.0) + 23.0 * bead.b);
        bool sits = bead.b < 0.5;
        // They come in by rank as their cause grows, and shrink away as it goes.
        float size = clamp(5.0 * ((sits ? waterRainWetness : waterRainIntensity) - 0.8 * rank), 0.0, 1.0);
        size *= sits ? 1.0 : min(25.0 * age, 1.0 - age * age);
        float inside = bead.a + size - 1.0;
        float mask = shown * clamp(inside / (0.1 + 150.0 * place.pixel), 0.0, 1.0);
        beads.mask += mask;
        // Porous stuff drinks a drop, and is left with a flat, dark spot.
        beads.tilt.xz = (2.0 * bead.rg - 1.0) * (mask * (1.5 - 1.4 * porosity));
    }
    return beads;
}
