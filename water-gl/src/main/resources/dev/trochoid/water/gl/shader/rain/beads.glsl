#include "rain/pixel.glsl"

uniform sampler2D waterRainBeadMap;

// Drops on upward faces. Some sit while the surface is wet; the others land and fade while it rains.
WaterRainLayer waterRainBeads(WaterRainPlace place, float porosity) {
    float upward = waterRamp(0.4, 0.7, place.normal.y);
    float sharp = waterRamp(0.008, 0.003, place.pixel);
    float shown = upward * sharp;
    WaterRainLayer beads = WaterRainLayer((upward - shown) * waterRainBeadCover, vec3(0.0), 0.0);
    if (shown > 0.0) {
        vec4 bead = textureLod(waterRainBeadMap, 2.0 * place.pattern.xz, 0.0);
        float age = fract(waterRainBeadClock + 23.0 * bead.b);
        // They come in by their numbers as their cause grows, and shrink away as it goes.
        float sitting = 5.0 * waterRainWetness - 8.0 * bead.b;
        float landed = min(5.0 * waterRainIntensity - 8.0 * (bead.b - 0.5), min(25.0 * age, 1.0 - age * age));
        float size = clamp(bead.b < 0.5 ? sitting : landed, 0.0, 1.0);
        float inside = bead.a + size - 1.0;
        float mask = shown * clamp(inside / (0.1 + 150.0 * place.pixel), 0.0, 1.0);
        beads.mask += mask;
        // Porous stuff drinks a drop, and is left with a flat, dark spot.
        beads.tilt.xz = (bead.rg - 0.5) * (mask * (3.0 - 2.8 * porosity));
    }
    return beads;
}
