// Reads the caustic map: square windows side by side, each wider, coarser and focused deeper than the last. Short waves
// focus near the surface and long ones far below, so going down the windows also blurs the pattern as depth does.
#include "under/optics.glsl"
#include "WaterScene.block"

#ifdef WATER_CAUSTICS
// An array of one layer, so that it shares the program that makes the mip maps of FFT seas.
uniform sampler2DArray waterCausticMap;

// Metres of blur for each of depth: the sun's disc, and ripples too fine to cast rays of their own.
const float WATER_CAUSTIC_BLUR = 0.018;

// The sun's light at a position some metres under water, over what calm water would let through. `blur` is in metres.
vec3 waterCaustics(vec3 position, float depth, float blur) {
    vec3 toSun = waterRefractedSun();
    vec2 entry = position.xz + toSun.xz * (depth / toSun.y);
    vec3 light = vec3(1.0);
    float left = 1.0;
    blur = max(blur, WATER_CAUSTIC_BLUR * depth);
    for (int i = 0; i < int(waterCausticCount) && left > 0.02; i++) {
        vec4 window = waterCausticWindows[i];
        vec2 place = (entry - window.xy) / window.z;
        float focus = depth / window.w;
        float share = left * smoothstep(0.46, 0.3, length(place)) * smoothstep(3.6, 1.4, focus);
        if (share > 0.02) {
            vec3 uv = vec3((place.x + 0.5 + float(i)) / waterCausticCount, place.y + 0.5, 0.0);
            float level = log2(blur * waterCausticTexels / window.z + 1e-6);
            // Above their focus, rays have had less room to gather.
            light += share * min(1.6 * focus / (0.6 + focus), 1.0) * (textureLod(waterCausticMap, uv, level).rgb - 1.0);
            left -= share;
        }
    }
    // Light that has been scattered on its way down still arrives, but evenly.
    float scattered = (waterExtinction.g - waterDiffuseAttenuation.g) * depth;
    return 1.0 + (light - 1.0) / (1.0 + 0.5 * scattered);
}
#endif
