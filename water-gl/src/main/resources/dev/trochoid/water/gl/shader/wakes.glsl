// Wakes and ripples, from the window that the renderer simulates about the camera.
#include "WaterWakes.block"

uniform sampler2D waterWakeField;

// Bounded, so that a blunt hull's bow wave does not stand over its deck and the lens knows how near it may come.
float waterWakeLift(float height) {
    float reach = waterWakeLimits.x;
    return height * reach * inversesqrt(reach * reach + height * height);
}

// Slopes along x and z, foam and height at a rest point, without what is too fine for a spacing in metres.
vec4 waterWakes(vec2 rest, float spacing) {
    vec2 uv = (rest - waterWakeWindow.xy) * waterWakeWindow.z;
    float level = log2(max(spacing * waterWakeWindow.w, 1.0));
    // The coarsest levels would smear the window's edge over the whole sea.
    float inside = clamp(25.0 - 50.0 * max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.0, 1.0);
    return inside > 0.0 ? inside * textureLod(waterWakeField, uv, level) : vec4(0.0);
}
