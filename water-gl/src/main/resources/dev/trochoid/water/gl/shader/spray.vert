// Puffs of spray. Each cell of a grid on the world throws one up again and again, and it shows where the foam under it
// is fresh. Nothing is kept from frame to frame, so spray is there at once and the same at any frame rate.
#include "fft/offset.glsl" if WATER_FFT_SEAS
#include "fft/shading.glsl" if WATER_FFT_SEAS
#include "hash.glsl"
#include "light/spray_light.glsl"
#include "shore_field.glsl" if WATER_SEABED
#include "surface/breaking.glsl"
#include "view.glsl"

uniform vec4 waterSprayGrid;  // the middle cell's corner from the camera, a cell's size, and cells a side
uniform vec2 waterSprayCell;  // the middle cell's number in the world, modulo 65536
uniform vec2 waterSprayClock; // puffs' lives since time began, modulo 256, and seconds in a life
uniform vec2 waterSprayStrengths; // over whitecaps, and over surf

out vec4 waterPuffUv; // from -1 to 1 over the puff, and on the pattern
flat out vec4 waterPuff; // light, opacity
flat out float waterHeaped; // 1 for a heap of white water on a breaker, 0 for mist

void main() {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0); // outside the view, unless there is a puff
    waterPuffUv = vec4(0.0);
    waterPuff = vec4(0.0);
    waterHeaped = 0.0;
    int side = int(waterSprayGrid.w);
    float cellSize = waterSprayGrid.z;
    int puff = gl_VertexID / 6;
    ivec2 cell = ivec2(puff % side, puff / side) - side / 2;
    // Far cells are drawn first, so that heaps hide those behind them.
    cell = abs(waterForward.x) > abs(waterForward.z) ? cell.yx : cell;
    cell = ivec2(waterForward.x > 0.0 ? -1 - cell.x : cell.x, waterForward.z > 0.0 ? -1 - cell.y : cell.y);
    ivec2 name = (cell + ivec2(waterSprayCell)) & 0xffff;
    float lives = waterSprayClock.x + waterHash(ivec3(name, 256)).x;
    vec4 random = waterHash(ivec3(name, int(lives) & 255));
    vec2 rest = waterSprayGrid.xy + (vec2(cell) + random.xy) * cellSize;

    vec3 offset = vec3(0.0);
    float thrown = 0.0;
#ifdef WATER_SEABED
    WaterSurf surf = waterSurf(waterShoreSite(rest), rest, 0.5 * cellSize);
    offset = surf.motion.offset;
    thrown = waterSprayStrengths.y * smoothstep(0.8, 1.5, surf.foam) * (1.15 - random.w);
    // What leaps high is mist.
    waterHeaped = thrown > 0.0 && random.w < 0.7 ? 1.0 : 0.0;
#endif
    if (waterSprayStrengths.x > 0.0) {
        float foam = waterBreakingFoam(rest, 0.5 * cellSize);
#ifdef WATER_FFT_SEAS
        foam += waterFftFoam(rest, 0.5 * cellSize);
#endif
        thrown += waterSprayStrengths.x * smoothstep(0.45, 1.3, foam);
    }
    float rim = 1.0 - smoothstep(0.35, 0.5, length(vec2(cell)) / float(side));
    float age = fract(lives);
    float opacity = thrown * rim * min(8.0 * age, 1.0) * (1.0 - age);
    if (opacity < 0.01) {
        return;
    }

    offset += waterMotion(rest, cellSize).offset;
#ifdef WATER_FFT_SEAS
    offset += waterFftOffset(rest, waterFftFirstWarps(rest), 0.5 * cellSize);
#endif
    float seconds = age * waterSprayClock.y;
    // The wind takes hold of it gradually, as its leap dies away.
    vec2 blown = (1.0 - waterHeaped) * waterWind * seconds * (0.05 + 0.22 * age) * (0.5 + random.z);
    float height = waterSignificantHeight;
#ifdef WATER_SEABED
    height = clamp(waterBedDepth.x, 0.0, height);
    opacity *= smoothstep(0.1, 0.6, height);
#endif
    float leap = 0.35 * height * (0.08 + random.w * random.w * random.w) * age * (2.0 - 1.3 * age);
    vec3 centre = vec3(rest.x + blown.x, waterLevel + leap, rest.y + blown.y) + offset;
    float radius = cellSize * (0.3 + 0.9 * age) * (0.5 + 0.8 * random.z);
    radius = mix(radius, min(radius, 0.18 + 0.36 * height), waterHeaped);
    centre.y += 0.4 * radius;

    vec3 toEye = waterTowardEye(centre);
    float range = abs(dot(centre, toEye));
    // The small term stands in when looking straight down.
    vec3 right = normalize(vec3(toEye.z + 1e-6, 0.0, -toEye.x));
    int index = gl_VertexID % 6;
    index = index < 3 ? index : index - 2;
    vec2 corner = vec2(index & 1, index >> 1) * 2.0 - 1.0;
    vec3 reach = radius * (corner.x * right + 0.7 * corner.y * cross(toEye, right));
    vec2 downwind = waterWind / max(waterWindSpeed, 1e-3);
    reach.xz += downwind * (dot(reach.xz, downwind) * age + 0.5 * reach.y) * (1.0 - waterHeaped);

    // A puff that the eye is about to enter would be a screenful of blur.
    opacity *= smoothstep(2.0, 5.0, range / radius);
    gl_Position = opacity > 0.0 ? waterProject(centre + reach) : gl_Position;
    waterPuffUv = vec4(corner, random.xy + 0.085 * corner);
    waterPuff = vec4(waterSprayLight(toEye, range), opacity);
}
