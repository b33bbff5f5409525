// The water that climbs a half-sunk lens: a dark, curved band with a thread of skylight on its crest.
#include "light/encode.glsl"
#include "scene/dry.glsl"
#include "sky/baked.glsl"
#include "under/mask.glsl"
#include "under/optics.glsl"

out vec4 waterColour;

// Half the band's width, as a share of the viewport's height.
const float WATER_MENISCUS_RADIUS = 0.011;
const float WATER_MENISCUS_READS = 32.0;

void main() {
    vec2 pixel = gl_FragCoord.xy;
    float radius = max(WATER_MENISCUS_RADIUS * waterPixelScale.w, 1.5);
    bool corner = waterIsSubmerged(pixel + radius);
    if (corner == waterIsSubmerged(pixel - radius) && corner == waterIsSubmerged(pixel + vec2(radius, -radius))
            && corner == waterIsSubmerged(pixel + vec2(-radius, radius)) || waterIsDry(waterLensPoint(pixel))) {
        discard;
    }
    // The wet share of a disc, read along a sunflower's spiral, tells the distance to a line at any slant.
    float wet = 0.0;
    for (float i = 0.5; i < WATER_MENISCUS_READS; i++) {
        vec2 offset = radius * sqrt(i / WATER_MENISCUS_READS) * vec2(cos(2.39996 * i), sin(2.39996 * i));
        wet += waterIsSubmerged(pixel + offset) ? 1.0 / WATER_MENISCUS_READS : 0.0;
    }
    float cover = smoothstep(0.0, 0.35, wet) * smoothstep(1.0, 0.5, wet);
    float crest = smoothstep(0.5, 0.2, wet);
    vec3 daylight = waterSkylight() + waterSunlight();
    vec3 light = mix(0.8 * waterDeepReflectance * daylight, waterSkylight() + 0.2 * daylight, crest * crest);
    waterColour = 0.85 * cover * waterEncode(light);
}
