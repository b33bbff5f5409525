// Where one of the sun's rays lands once the waves have refracted it, from where calm water would have sent it. The
// seabed is left out: the pattern is repeated far from the window, which may itself lie over land.
#include "caustics/window.glsl"
#include "fft/shading.glsl" if WATER_FFT_SEAS
#include "waves.glsl"
#include "surface/ripples.glsl"
#include "under/optics.glsl"
#include "WaterScene.block"

// Metres to which the waves are filtered. Shorter ones come to their focus higher up, and would draw spots, not lines.
const float WATER_CAUSTIC_SPACING = 0.1;
// What samples this far apart can show is left out too. Its broad bands would not fit the tile, and show the seams.
const float WATER_CAUSTIC_SWELL_SPACING = 1.1;

// Both places run from -0.5 to 0.5 across the window.
vec2 waterLanding(vec2 entered) {
    vec2 rest = waterCastWindow.xy + entered * waterCastWindow.z;
    float spacing = WATER_CAUSTIC_SPACING;
    WaterMotion swell = WATER_STILL;
    WaterMotion motion = waterMotion(rest, spacing, WATER_CAUSTIC_SWELL_SPACING, swell);
    motion = waterAdd(motion, swell, -1.0);
    if (WATER_HAS_HARMONICS && waterRipples > 0.0) {
        float unused = 0.0;
        vec2 slope = waterRippleSlope(waterPatternUv(rest), log2(2.0 * spacing), unused);
        motion.perX.y += slope.x;
        motion.perZ.y += slope.y;
    }
#ifdef WATER_FFT_SEAS
    WaterFftShading seas = waterFftShading(rest, waterFftFirstWarps(rest), vec2(spacing, 0.0), vec2(0.0, spacing));
    motion = waterAdd(motion, waterFftMotion(seas), 1.0);
#endif
    vec3 ray = refract(-waterLightDirection, waterNormal(motion), 1.0 / WATER_REFRACTIVE_INDEX);
    vec3 calm = waterRefractedSun();
    // The floor keeps the ray from the back of a steep wave within reach.
    vec2 stray = ray.xz / max(-ray.y, 0.3) + calm.xz / calm.y;
    return entered + stray * (waterCausticDepth / waterCastWindow.z);
}
