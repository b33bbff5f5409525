// The rings and bands of light under wakes and splashes. These do not repeat, so they are no part of the caustic map.
#include "under/optics.glsl"
#include "wakes.glsl"

// The share of the sun that thick foam keeps from the bed.
const float WATER_FOAM_SHADE = 0.6;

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
    float gathered = curvature * path * (1.0 - 1.0 / WATER_REFRACTIVE_INDEX);
    float foam = 0.25 * (east.z + west.z + south.z + north.z) * waterFoamAmount;
    // Bounded alike both ways, so that the troughs lose what the crests gain.
    return (1.0 + gathered * inversesqrt(1.0 + gathered * gathered)) * (1.0 - WATER_FOAM_SHADE * min(foam, 1.0));
}
