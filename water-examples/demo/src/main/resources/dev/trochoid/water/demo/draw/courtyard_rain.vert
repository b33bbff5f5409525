#version 330 core
// The library's falling drops and then the demo's own splashes and eave drops, all lit by the lamps.
#include "library: rain/streaks.glsl"
#include "courtyard_lamps.glsl"
uniform mat4 viewProjection;
uniform float pixelAngle;
uniform int drops;
out vec2 corner;
flat out vec4 light;

const int DROPLETS_A_SPLASH = 5;

// A droplet that a drop throws up from the ground. `corner` is one of a streak's.
WaterStreak droplet(int index, vec2 corner) {
    int splash = index / DROPLETS_A_SPLASH;
    float cycle = 4.0 * waterRainClock + 0.618 * float(splash);
    vec4 spot = waterHash(ivec3(splash, int(cycle), 1));
    vec4 own = waterHash(ivec3(index, int(cycle), 2));
    float seconds = 0.25 * fract(cycle);
    float turn = 6.283 * own.x;
    vec3 start = vec3(eye.x, 0.0, eye.z) + (1.0 + 8.0 * spot.x) * vec3(cos(6.283 * spot.y), 0.0, sin(6.283 * spot.y));
    vec3 thrown = vec3(0.5 * cos(turn), 0.6 + 0.7 * own.y, 0.5 * sin(turn));
    vec3 velocity = thrown - vec3(0.0, 9.81 * seconds, 0.0);
    vec3 middle = start + 0.5 * (thrown + velocity) * seconds;
    float opacity = (1.0 - 4.0 * seconds) * waterRainIntensity * waterRainReach(start + vec3(0.0, 0.1, 0.0));
    return waterStreak(middle, velocity, 0.002, opacity, corner, eye, vec2(0.0, pixelAngle));
}

// A drop that falls from the lean-to's eave, in one of a row of threads.
WaterStreak eaveDrop(int index, vec2 corner) {
    vec4 own = waterHash(ivec3(index, 0, 3));
    float seconds = 0.7 * fract(1.5 * waterRainClock + own.x);
    vec3 velocity = vec3(0.2, -9.81 * seconds - 0.2, 0.0);
    vec3 middle = vec3(-2.88, 2.35, -10.0 + 5.4 * floor(23.0 * own.y) / 22.0) + vec3(1.0, 0.5, 0.0) * velocity * seconds;
    return waterStreak(middle, velocity, 0.004, 1.0, corner, eye, vec2(0.0, pixelAngle));
}

void main() {
    WaterStreak streak = waterRainStreak(gl_VertexID, eye, vec2(0.0, pixelAngle));
    int extra = gl_VertexID / 6 - drops;
    if (extra >= 0) {
        streak = extra % 20 == 0 ? eaveDrop(extra, streak.corner) : droplet(extra, streak.corner);
    }
    vec3 ray = normalize(streak.position - eye);
    float lit = 0.0;
    for (int i = 0; i < LAMPS; i++) {
        vec3 toLamp = lamps[i] - streak.position;
        // A drop throws most light forward, so rain shows best against a lamp.
        float forward = 0.5 + 0.5 * dot(ray, normalize(toLamp));
        lit += (0.08 + 1.1 * pow(forward, 4.0)) / (dot(toLamp, toLamp) + 0.3);
    }
    light = vec4(skyLight[4] + lampColour * lit, streak.opacity);
    corner = streak.corner;
    gl_Position = viewProjection * vec4(streak.position, 1.0);
}
