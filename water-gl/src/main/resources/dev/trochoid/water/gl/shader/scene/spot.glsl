// Reads the host's opaque scene.
#include "light/encode.glsl"
#include "scene/window.glsl"

uniform sampler2D waterSceneColour;
uniform sampler2D waterSceneDepth;

// What one pixel shows.
struct WaterSpot {
    vec2 pixel;
    vec3 position;
    bool solid; // false on the far plane, where the position means nothing
};

float waterStoredDepth(vec2 pixel) {
    return texelFetch(waterSceneDepth, waterTexelOf(pixel), 0).r;
}

// Unfiltered, so that nothing bleeds in from a neighbour whose depth has not been looked at.
vec3 waterSceneLight(vec2 pixel) {
    return waterDecode(texelFetch(waterSceneColour, waterTexelOf(pixel), 0).rgb);
}

// A resolved pixel on an outline has the colours of both sides and the depth of one. Returns the step along an axis
// to its neighbour on the farther side.
float waterStepOffOutline(vec2 pixel, float stored, vec2 axis) {
    float after = waterStoredDepth(pixel + axis) - stored;
    float before = waterStoredDepth(pixel - axis) - stored;
    // On a plane the two cancel; a jump is large beside what is left to the far plane.
    float jump = 0.5 * abs(after - before) + 0.02 * abs(waterFarStored - stored);
    return abs(after + before) > jump ? sign(waterDepthOrder * (after - before)) : 0.0;
}

// Rebuilds the slope that 16 bits have cut into terraces. Opposite reads cancel on a plane, so their mean is unbiased;
// a pair that does not cancel has met an outline, and is left out.
float waterSmoothedDepth(vec2 pixel, float stored) {
    const float STEP = 1.0 / 65535.0;
    vec3 position = waterUnproject(pixel, stored);
    float terrace = distance(position, waterUnproject(pixel, stored - waterDepthOrder * STEP));
    // Wide enough to span a terrace on a bed that falls 1 in 20.
    float radius = clamp(20.0 * terrace / waterPixelSize(position), 2.0, 0.08 * waterPixelScale.w);
    float noise = waterPixelNoise(pixel);
    vec2 sum = vec2(0.0, 0.5);
    for (float pair = 0.0; pair < 6.0; pair++) {
        float angle = 2.4 * pair + 6.2832 * noise;
        vec2 offset = round(radius * (pair + 0.5 + noise) / 6.5 * vec2(cos(angle), sin(angle)));
        float rise = 0.5 * (waterStoredDepth(pixel + offset) + waterStoredDepth(pixel - offset)) - stored;
        sum += abs(rise) < 1.25 * STEP ? vec2(rise, 1.0) : vec2(0.0);
    }
    return stored + clamp(sum.x / sum.y, -0.5 * STEP, 0.5 * STEP);
}

WaterSpot waterSpot(vec2 pixel) {
    float stored = waterStoredDepth(pixel);
    if (stored == waterFarStored) {
        return WaterSpot(pixel, vec3(0.0), false);
    }
#ifdef WATER_MULTISAMPLED
    pixel += vec2(waterStepOffOutline(pixel, stored, vec2(1.0, 0.0)), waterStepOffOutline(pixel, stored, vec2(0.0, 1.0)));
    stored = waterStoredDepth(pixel);
    if (stored == waterFarStored) {
        return WaterSpot(pixel, vec3(0.0), false);
    }
#endif
#ifdef WATER_COARSE_DEPTH
    stored = waterSmoothedDepth(pixel, stored);
#endif
    return WaterSpot(pixel, waterUnproject(pixel, stored), true);
}

// The spot at which a ray ends once the waves have bent it by `bend` metres. It stays as it was unless the new one lies
// behind the surface at `crossing`, and on its far side: below it if `side` is -1, above it if 1.
WaterSpot waterBentSpot(WaterSpot straight, vec3 bend, vec3 crossing, float side) {
    vec2 shift = waterPixelOf(straight.position + bend) - straight.pixel;
    // Nothing is known beyond the viewport, so the shift dies down toward its edges.
    vec2 room = max(min(straight.pixel - waterViewport.xy, waterViewport.zw - straight.pixel), 0.5);
    room = min(room, 0.06 * waterPixelScale.w);
    vec2 pixel = floor(straight.pixel + shift * inversesqrt(1.0 + shift * shift / (room * room))) + 0.5;
    WaterSpot bent = waterSpot(pixel);
#ifdef WATER_MULTISAMPLED
    // Stepping off an outline would double a bend of one pixel, and eat into the thing.
    if (bent.pixel != pixel && distance(pixel, straight.pixel) < 1.5) {
        return straight;
    }
#endif
    vec3 beyond = bent.position - crossing;
    // A ray has not strayed this far yet where it passes something much nearer, which would otherwise show twice.
    float nearest = 0.5 * max(dot(straight.position - crossing, waterForward), 0.0);
    if (bent.solid && (dot(beyond, waterForward) <= nearest || side * beyond.y < 0.0)) {
        return straight;
    }
    return bent;
}
