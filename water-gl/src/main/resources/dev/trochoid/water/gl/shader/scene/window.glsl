// Between positions and the host's pixels. A pixel is as gl_FragCoord.xy has it, a stored depth as gl_FragCoord.z.
#include "WaterScene.block"
#include "view.glsl"

vec3 waterUnproject(vec2 pixel, float stored) {
    vec4 position = waterFromWindow * vec4(pixel, stored, 1.0);
    return position.xyz / position.w;
}

vec2 waterPixelOf(vec3 position) {
    vec4 window = waterToWindow * vec4(position, 1.0);
    return window.xy / max(window.w, 1e-6); // what lies behind the eye lands far off the screen
}

// From 0 to 1 across the viewport, and back.
vec2 waterViewportShare(vec2 pixel) {
    return (pixel - waterViewport.xy) / waterPixelScale.zw;
}

vec2 waterPixelAt(vec2 share) {
    return waterViewport.xy + share * waterPixelScale.zw;
}

ivec2 waterTexelOf(vec2 pixel) {
    return ivec2(clamp(pixel, waterViewport.xy, waterViewport.zw - 0.5));
}

// Where a pixel's ray crosses the near plane.
vec3 waterLensPoint(vec2 pixel) {
    return waterUnproject(pixel, waterNearStored);
}

// From 0 to 1, and unlike its neighbours: Jimenez's interleaved gradient noise.
float waterPixelNoise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}
