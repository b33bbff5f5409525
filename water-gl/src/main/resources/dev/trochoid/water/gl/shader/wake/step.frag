// One step of the wake field. The texture wraps round and stays put on the water; the window slides over it.
#include "shore_field.glsl" if WATER_SEABED
#include "wake/laplacian.glsl"

// Height plus the hulls' pressure, which is what shows; the height's rate; foam; the pressure.
uniform highp sampler2D waterWakeState;
uniform highp sampler2D waterWakeCoarserPull;
uniform highp sampler2D waterWakeSources;
uniform vec4 waterWakeCorner; // the window's first texel, and by how many cells it has just moved
uniform vec4 waterWakeRates;  // the step in seconds, gravity over a cell's size, the finest level's weight, a cell's size
uniform vec2 waterWakeModes;  // 1 if the last step came just before; 1 if all is land that the sources do not mark

uniform vec2 waterWakePlace;  // the window's corner in metres from the camera

in vec2 waterUv;
out vec4 waterNext;

const float WATER_WAKE_BEACH = 0.11;      // of the window: the border that swallows waves
const float WATER_WAKE_FADE = 0.05;       // a second, of the rate
const float WATER_WAKE_VISCOSITY = 0.025;  // cells squared a beat: it takes what is too short for the cells
const float WATER_WAKE_FOAM_SPREAD = 0.035; // square metres a second

const float WATER_WAKE_SHALLOWS = 2.0;      // cells of depth within which a seabed swallows waves

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int side = textureSize(waterWakeState, 0).x;
    ivec2 inWindow = (texel - ivec2(waterWakeCorner.xy)) & (side - 1);
    vec4 state = texelFetch(waterWakeState, texel, 0);
    vec4 bend = waterLaplacian(waterWakeState, texel, state);
    vec4 sources = texelFetch(waterWakeSources, inWindow, 0);
    float dt = waterWakeRates.x;
    float cell = waterWakeRates.w;
    float beats = sqrt(waterWakeRates.y); // a second: the pace of waves as short as the cells

    float pull = waterWakeRates.z * bend.x + textureLod(waterWakeCoarserPull, waterUv, 0.0).r;
    float rate = state.y - dt * (waterWakeRates.y * pull + WATER_WAKE_VISCOSITY * beats * bend.y + WATER_WAKE_FADE * state.y);
    // A crest that falls at much of g breaks, which whitens it.
    float breaking = smoothstep(0.33, 0.8, pull / cell) * (sources.r > 0.0 ? 0.0 : 1.0);
    float height = state.x + dt * rate + waterWakeModes.x * (sources.r - state.w) + sources.a;

    // Thick foam bursts fast, and leaves a thin film that lasts.
    float foam = state.z - min(WATER_WAKE_FOAM_SPREAD * dt / (cell * cell), 0.15) * bend.z;
    foam = foam / (1.0 + dt * (0.07 + 0.55 * foam)) + 4.0 * dt * breaking;
    foam = min(max(foam, sources.g), 1.6);

    vec2 fromEdge = 0.5 - abs((vec2(inWindow) + 0.5) / float(side) - 0.5);
    float beach = max(1.0 - min(fromEdge.x, fromEdge.y) / WATER_WAKE_BEACH, 0.0);
    float open = 1.0 - clamp(sources.b + waterWakeModes.y, 0.0, 1.0);
#ifdef WATER_SEABED
    float depth = waterShoreSite(waterWakePlace + (vec2(inWindow) + 0.5) * cell).values.x;
    beach = max(beach, 1.0 - depth / (WATER_WAKE_SHALLOWS * cell));
    open *= step(0.0, depth);
    foam *= step(0.0, depth);
#endif
    vec2 waves = vec2(height, rate) * (open * open / (1.0 + 0.8 * beats * dt * beach * beach));
    vec2 before = vec2(inWindow) + waterWakeCorner.zw;
    bool known = min(before.x, before.y) >= 0.0 && max(before.x, before.y) < float(side);
    waterNext = vec4(known ? vec3(clamp(waves, -100.0, 100.0), foam) : vec3(0.0), sources.r);
}
