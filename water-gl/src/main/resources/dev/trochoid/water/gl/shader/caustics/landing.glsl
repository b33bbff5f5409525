// Where one of the sun's rays lands once the waves have refracted it. A window of caustics/read.glsl lies about the
// place where calm water would have sent the ray.
#include "fft/shading.glsl" if WATER_FFT_SEAS
#include "shore_field.glsl" if WATER_SEABED
#include "waves.glsl"
#include "surface/ripples.glsl"
#include "under/optics.glsl"
#include "WaterScene.block"

uniform float waterGridCells;

// Waves of three cells count, though a mesh would show them as rough: they draw the finest lines.
const float WATER_CAUSTIC_SPACING = 0.75;

// Both places run from -0.5 to 0.5 across the window.
vec2 waterLanding(vec2 entered, int index) {
    vec4 window = waterCausticWindows[index];
    vec2 rest = window.xy + entered * window.z;
    float spacing = WATER_CAUSTIC_SPACING * window.z / waterGridCells;
    WaterMotion motion = WATER_STILL;
#ifdef WATER_SEABED
    motion = waterSurf(waterShoreSite(rest), rest, spacing).motion;
#endif
    motion = waterAdd(motion, waterMotion(rest, spacing), 1.0);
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
    return entered + stray * (window.w / window.z);
}
