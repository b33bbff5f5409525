// Follows a ray across the depth buffer. Stored depth is linear on the screen, so the march is too (McGuire and Mara,
// "Efficient GPU screen-space ray tracing", 2014).
#include "scene/spot.glsl"

const float WATER_TRACE_METRES = 2000.0;
const int WATER_TRACE_HALVINGS = 4;

bool waterIsBehind(vec3 window, float stored) {
    return stored != waterFarStored && waterDepthOrder * (window.z - stored) > 0.0;
}

bool waterIsHidden(vec3 window) {
    return waterIsBehind(window, waterStoredDepth(window.xy));
}

// How surely a ray that has just gone out of sight has struck what hides it, and has not passed behind it. `hidden`
// is moved up to where that happens.
float waterStrike(vec3 seen, inout vec3 hidden) {
    for (int i = 0; i < WATER_TRACE_HALVINGS; i++) {
        vec3 middle = 0.5 * (seen + hidden);
        if (waterIsHidden(middle)) {
            hidden = middle;
        } else {
            seen = middle;
        }
    }
    vec3 after = waterUnproject(hidden.xy, hidden.z);
    float behind = distance(after, waterUnproject(hidden.xy, waterStoredDepth(hidden.xy)));
    float thickness = 0.5 + 0.06 * abs(dot(after, waterForward)) + distance(after, waterUnproject(seen.xy, seen.z));
    return clamp(2.0 - behind / thickness, 0.0, 1.0);
}

// The pixel that a unit ray strikes, and in z how far to trust it: 0 for a miss, fading toward the viewport's edges.
vec3 waterTrace(vec3 start, vec3 ray, float steps) {
    vec4 near = waterToWindow * vec4(start, 1.0);
    vec4 perMetre = waterToWindow * vec4(ray, 0.0);
    // A ray that comes toward the eye stops short of it.
    vec4 far = near + perMetre * min(WATER_TRACE_METRES, 0.9 * near.w / max(-perMetre.w, 1e-9));
    vec3 from = near.xyz / near.w;
    vec3 course = far.xyz / far.w - from;
    vec2 room = abs(mix(waterViewport.xy, waterViewport.zw, step(0.0, course.xy)) - from.xy) / (abs(course.xy) + 1e-6);
    course *= min(1.0, min(room.x, room.y));

    vec3 next = from;
    float stored = waterFarStored;
    bool hidden = false;
    float taken = 0.0;
    vec3 beyond;
    float trust;
    // A crossing is looked into outside the loop that finds it: a software rasteriser would do so at every step.
    do {
        vec3 seen;
        bool crossed;
        do {
            seen = next;
            float wasStored = stored;
            bool wasHidden = hidden;
            // Short steps first, where a reflection must meet the foot of its object.
            float share = ++taken / steps;
            next = from + course * (share * (0.3 + 0.7 * share));
            stored = waterStoredDepth(next.xy);
            hidden = waterIsBehind(next, stored);
            // A step that has left an object's outline may have gone through its rim on the way.
            bool grazed = stored == waterFarStored && waterIsBehind(next, wasStored);
            beyond = grazed ? mix(seen, next, min((wasStored - seen.z) / (next.z - seen.z) + 0.05, 1.0)) : next;
            crossed = !wasHidden && (hidden || grazed);
        } while (!crossed && taken < steps);
        trust = crossed && waterIsHidden(beyond) ? waterStrike(seen, beyond) : 0.0;
    } while (trust <= 0.0 && taken < steps);
    if (trust <= 0.0) {
        return vec3(0.0);
    }
    vec2 margin = 0.5 - abs(waterViewportShare(beyond.xy) - 0.5);
    // A ray that runs along a side of the viewport is in no danger of leaving by it.
    vec2 fade = 0.25 * abs(beyond.xy - from.xy) / waterPixelScale.zw + 1e-4;
    vec2 kept = smoothstep(0.0, 1.0, margin / fade);
    return vec3(beyond.xy, trust * kept.x * kept.y);
}
