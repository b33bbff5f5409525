// Carries patterns along a current. A pattern that rode it for ever would be sheared to threads, so two copies each
// ride for a short life, half a life apart, and fade in and out (Vlachos, "Water Flow in Portal 2", 2010).
#include "WaterFlow.block"

// Of the two copies: where they are read, in metres, and their weights, whose squares add to 1. A weighted sum of
// unrelated patterns then keeps its contrast, so nothing pulses. waterFollowFlow sets them.
vec4 waterFlowUvs = vec4(0.0);
vec2 waterFlowWeights = vec2(1.0, 0.0);

// `rest` is (x, z) from the camera, and `current` in m/s.
void waterFollowFlow(vec2 rest, vec2 current) {
    vec2 place = rest + waterFlowOrigin;
    // Lives start at different times from place to place. The waves are whole numbers in 256 m.
    vec3 angles = (6.2831853 / 256.0) * (place * mat3x2(19.0, 7.0, -11.0, 27.0, 37.0, -23.0));
    vec2 clocks = waterFlowClock + vec2(0.0, 0.5);
    vec2 staggered = clocks + dot(sin(angles), vec3(0.14, 0.11, 0.07));
    vec2 lives = floor(staggered);
    // The stagger is left out of the age, or its gradient would bend the pattern's speed.
    vec2 ages = (clocks - lives - 0.5) * waterFlowLife;
    // Each life shows another part of the pattern.
    vec4 jumps = mod(lives.xxyy * vec4(97.0, 59.0, 157.0, 41.0) + vec4(0.0, 0.0, 3.4, 1.7), 256.0);
    vec4 carried = place.xyxy - current.xyxy * ages.xxyy + jumps;
    // A gentle warp, which rides along, keeps one tile of a pattern from matching the next.
    vec4 turns = (carried * vec4(5.0, -4.0, 3.0, 6.0) + carried.yxwz * vec4(9.0, 11.0, -10.0, 7.0)) / 256.0;
    waterFlowUvs = carried + 0.7 * sin(6.2831853 * fract(turns));
    float share = smoothstep(0.0, 0.5, 0.5 - abs(staggered.x - lives.x - 0.5));
    waterFlowWeights = normalize(vec2(share, 1.0 - share));
}

// A pattern whose mean is a half. `tiles` a metre must be whole numbers in 256 m.
vec4 waterFlowingTexel(sampler2D pattern, vec2 tiles, float level) {
    vec4 first = textureLod(pattern, waterFlowUvs.xy * tiles, level) - 0.5;
    vec4 second = textureLod(pattern, waterFlowUvs.zw * tiles.yx, level) - 0.5;
    return clamp(0.5 + waterFlowWeights.x * first + waterFlowWeights.y * second, 0.0, 1.0);
}
