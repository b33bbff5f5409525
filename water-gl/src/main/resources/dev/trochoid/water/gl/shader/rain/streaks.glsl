// Falling drops, for a vertex shader: draw 6 vertices without attributes for each.
#include "hash.glsl"
#include "rain/shelter.glsl"

// Seconds over which the eye blurs a drop, and the metres across that it is drawn.
const float WATER_STREAK_SECONDS = 0.025;
const float WATER_STREAK_WIDTH = 0.002;

struct WaterStreak {
    vec3 position; // of this corner, from the block's origin
    vec2 corner;   // -1 to 1 across the streak, and from its tail to its head
    float opacity; // in its middle
};

// A corner of any moving drop. `pixelSize` is the metres that a pixel spans at the eye, and what that gains for each
// metre of distance.
WaterStreak waterStreak(vec3 middle, vec3 velocity, float width, float opacity, vec2 corner, vec3 eye, vec2 pixelSize) {
    // A streak thinner than a pixel would flicker, so it is drawn wider and as much fainter.
    float drawn = max(width, 1.2 * (pixelSize.x + pixelSize.y * distance(middle, eye)));
    vec3 across = normalize(cross(velocity, middle - eye) + 1e-6); // a drop may fall straight at the eye
    vec3 offset = corner.x * drawn * across + corner.y * 0.5 * WATER_STREAK_SECONDS * velocity;
    return WaterStreak(middle + (opacity > 0.0 ? offset : vec3(0.0)), corner, opacity * width / drawn);
}

// A corner of a raindrop, from gl_VertexID. A downpour needs some 30,000 drops.
WaterStreak waterRainStreak(int vertex, vec3 eye, vec2 pixelSize) {
    int drop = vertex / 6;
    int bit = 1 << (vertex - 6 * drop);
    vec2 corner = vec2((bit & 22) != 0 ? 1.0 : -1.0, (bit & 52) != 0 ? 1.0 : -1.0);
    vec4 random = waterHash(ivec3(drop, 0, 0));

    // Drops keep their places in the world and wrap round boxes about the eye: few in a small one, most in a large.
    float box = drop % 8 == 0 ? 8.0 : drop % 8 < 4 ? 16.0 : 32.0;
    vec3 size = vec3(box, 0.5 * box, box);
    vec3 velocity = waterRainVelocity + vec3(0.0, 0.25 * floor(9.0 * random.w - 4.0), 0.0);
    vec3 travelled = vec3(waterRainDrift.x, velocity.y * waterRainClock, waterRainDrift.y);
    vec3 within = fract(random.xyz + (travelled - waterRainOrigin - eye) / size) - 0.5;
    vec3 middle = within * size;

    // One far drop stands for several.
    float weight = fract(97.0 * random.w);
    float opacity = (0.12 + 0.55 * weight * weight) * sqrt(box / 8.0) * waterRainReach(eye + middle)
        * (1.0 - smoothstep(0.35, 0.5, length(within))) * smoothstep(0.3, 1.0, length(middle));
    return waterStreak(eye + middle, velocity, WATER_STREAK_WIDTH, opacity, corner, eye, pixelSize);
}

// For the fragment shader: the share of a streak's opacity at an interpolated corner.
float waterStreakShape(vec2 corner) {
    return max(1.0 - abs(corner.x), 0.0) * max(1.0 - corner.y * corner.y, 0.0);
}
