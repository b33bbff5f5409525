// The rings and bands of light under wakes and splashes. These do not repeat, so they are no part of the caustic map.
#include "under/optics.glsl"
#include "wakes.glsl"

// The share of the sun that thick foam keeps from the bed.
const float WATER_FOAM_SHADE = 0.6;
// A ring then has up to three times the sun's light.
const float WATER_SHARPEST_RING = 0.5;

// The sun's light at a position some metres under water, over what it would be without wakes. `blur` is in metres.
float waterWakeCaustics(vec3 position, float depth, float blur) {
    vec3 toSun = waterRefractedSun();
    float path = depth / toSun.y;
    vec2 entry = position.xz + toSun.xz * path;
    // The shortest ripples are far past their focus in deep water, and wash out.
    float span = max(max(blur, 0.012 * path), 1.0 / waterWakeWindow.w);
    vec2 aside = vec2(0.5 * span, 0.0);
    vec4 east = waterWakes(entry + aside, span);
    vec4 west = waterWakes(entry - aside, span);
    vec4 south = waterWakes(entry + aside.yx, span);
    vec4 north = waterWakes(entry - aside.yx, span);
    // A crest is a lens: to first order, a beam under it narrows by its curvature times its path.
    float curvature = (west.x - east.x + north.y - south.y) / span;
    // Taken for one wave of about 14 spans, that is a cosine, and the slope gives its sine.
    float slope = 0.25 * length(east.xy + west.xy + south.xy + north.xy);
    vec2 gathered = vec2(curvature, 0.45 * slope / span) * (0.5 * path * (1.0 - 1.0 / WATER_REFRACTIVE_INDEX));
    gathered *= inversesqrt(1.0 + dot(gathered, gathered) / (WATER_SHARPEST_RING * WATER_SHARPEST_RING));
    // Poisson's kernel: thin bright lines between broad dim bands, and 1 on average over a wave.
    float squared = dot(gathered, gathered);
    float light = (1.0 - squared) / (1.0 + squared - 2.0 * gathered.x);
    float foam = 0.25 * (east.z + west.z + south.z + north.z) * waterFoamAmount;
    return light * (1.0 - WATER_FOAM_SHADE * min(foam, 1.0));
}
