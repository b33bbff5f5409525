// The patterns of the demo's solids, by Substance.
struct Look {
    vec3 albedo;
    float roughness;
    float bump; // metres
};

const int GROUND = 1;
const int ROCK = 2;
const int WOOD = 3;
const int LEAF = 4;
const int HILLSIDE = 5;
const int TILES = 6;
const int PAVING = 7;

const vec3 RUST = vec3(0.13, 0.04, 0.014);
const vec3 WEED = vec3(0.018, 0.026, 0.01);

float hash(ivec3 cell) {
    uint bits = uint(cell.x + 157 * cell.y + 11311 * cell.z) * 0x9E3779B1u;
    bits = (bits ^ (bits >> 15)) * 0x85EBCA6Bu;
    return float(bits >> 8) / 16777216.0;
}

float noiseOfLayer(vec2 point, int layer) {
    ivec3 cell = ivec3(floor(point), layer);
    vec2 t = smoothstep(0.0, 1.0, fract(point));
    return mix(
        mix(hash(cell), hash(cell + ivec3(1, 0, 0)), t.x),
        mix(hash(cell + ivec3(0, 1, 0)), hash(cell + ivec3(1, 1, 0)), t.x),
        t.y);
}

// Turned, so that the lattices of two scales do not line up.
float noise(vec2 point) {
    return noiseOfLayer(mat2(0.8, 0.6, -0.6, 0.8) * point, 0);
}

float noise(vec3 point) {
    point = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64) * point;
    int layer = int(floor(point.z));
    return mix(noiseOfLayer(point.xy, layer), noiseOfLayer(point.xy, layer + 1), smoothstep(0.0, 1.0, fract(point.z)));
}

// Rounded stones, one to a cell: the height of the nearest, from 0 in the gaps to 1, and a number of its own.
vec2 stones(vec2 point) {
    vec3 nearest = vec3(9.0, 9.0, 0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 cell = ivec2(floor(point)) + ivec2(i % 3, i / 3) - 1;
        float own = hash(ivec3(cell, 3));
        vec2 away = vec2(cell) + fract(own * vec2(61.0, 977.0)) - point;
        float squared = dot(away, away);
        nearest = squared < nearest.x ? vec3(squared, nearest.x, own) : vec3(nearest.x, min(nearest.y, squared), nearest.z);
    }
    return vec2(smoothstep(-0.1, 1.1, 1.0 - 0.8 * nearest.x / nearest.y - 1.5 * nearest.x), nearest.z);
}

// How much of a pattern of some size a pixel can show.
float shown(float size, float pixel) {
    return smoothstep(1.5, 4.0, size / pixel);
}

Look paintLook(vec3 at, vec3 paint, float roughness, float weathering) {
    float blotches = 0.65 * noise(at * 5.0) + 0.35 * noise(at * 19.0);
    float streaks = noise(at * vec3(17.0, 1.3, 17.0));
    float rust = weathering * smoothstep(0.58, 0.8, 0.55 * streaks + 0.45 * blotches);
    float weed = weathering * (1.0 - smoothstep(0.08, 0.3, at.y + 0.25 * (blotches - 0.5)));
    vec3 albedo = mix(mix(paint * (1.0 - 0.3 * weathering * blotches), RUST, 0.85 * rust), WEED, 0.92 * weed);
    return Look(albedo, mix(mix(roughness, 0.8, rust), 0.25, weed), 0.0);
}

Look groundLook(vec3 at, vec3 sand, float pixel) {
    float broad = noise(at.xz * 0.11);
    float middling = noise(at.zx * 0.47);
    float small = mix(0.5, noise(at.xz * 2.3), shown(0.8, pixel));
    float fine = mix(0.5, noise(at.zx * 11.0), shown(0.18, pixel));
    float grain = mix(0.5, noise(at.xz * 60.0), shown(0.033, pixel));
    float patches = 0.5 * broad + 0.28 * middling + 0.14 * small + 0.08 * fine;

    float sunk = smoothstep(-0.1, -0.7, at.y);
    float ripples = sin(13.0 * at.z + 5.0 * at.x + 16.0 * middling + 3.5 * small) * shown(0.3, pixel);
    vec3 albedo = sand * (0.8 + 0.14 * middling + 0.12 * fine + 0.14 * grain + 0.035 * ripples * sunk);
    // Sand is dark and glossy as far up as the waves wash.
    float wet = smoothstep(0.55, 0.3, at.y + 0.25 * (middling - 0.5)) * (1.0 - 0.7 * sunk);
    albedo *= mix(vec3(1.0), vec3(0.6, 0.56, 0.5), wet);

    // Rubble gathers about the weed, and thins out over the open sand.
    vec2 stone = stones(4.2 * at.xz + 0.8 * small);
    float stony = smoothstep(0.44, 0.66, patches) * smoothstep(-0.9, -1.8, at.y);
    float lying = step(stone.y, 0.9 * stony * stony);
    float rubble = mix(0.6 * stony * stony, lying * smoothstep(0.15, 0.45, stone.x), shown(0.2, pixel));
    albedo *= 1.0 - 0.45 * stony * stony - 0.4 * lying * smoothstep(0.0, 0.3, stone.x) * shown(0.2, pixel);
    vec3 overgrown = mix(vec3(0.07, 0.085, 0.03), vec3(0.34, 0.24, 0.15), fract(17.0 * stone.y) * fine + 0.2 * grain);
    albedo = mix(albedo, overgrown, rubble);

    float grass = smoothstep(1.8, 2.0, at.y + 3.0 * (patches - 0.5) + 0.5 * (small - 0.5));
    vec3 green = mix(vec3(0.03, 0.065, 0.014), vec3(0.14, 0.17, 0.045), middling * (0.3 + small)) * (0.5 + fine);
    float bump = 0.009 * ripples * (0.25 + 0.75 * sunk) + 0.025 * small + 0.003 * fine
        + 0.03 * lying * stone.x * shown(0.1, pixel);
    return Look(mix(albedo, green, grass), 1.0 - 0.7 * wet * smoothstep(-0.5, 0.0, at.y), mix(bump, 0.1 * small, grass));
}

// `upright` is the y of the rock's normal.
Look rockLook(vec3 at, vec3 stone, float upright, float pixel) {
    float broad = noise(at * 0.9);
    float middling = mix(0.5, noise(at.zxy * 3.7), shown(0.35, pixel));
    float small = mix(0.5, noise(at.yzx * 11.0), shown(0.2, pixel));
    float grain = mix(0.5, noise(at * 37.0), shown(0.06, pixel));
    float mottle = 0.45 * broad + 0.3 * middling + 0.17 * small + 0.08 * grain;
    // Rain leaves dark streaks down the sides, and lichen grows on top.
    float streaks = smoothstep(0.45, 0.8, noise(2.6 * at.xz + 0.4 * broad) + 0.3 * (small - 0.5)) * (1.0 - upright * upright);
    float lichen = smoothstep(0.58, 0.63, 0.35 * broad + 0.3 * middling + 0.35 * small) * smoothstep(0.0, 0.6, upright);
    vec3 albedo = stone * mix(vec3(0.55, 0.6, 0.68), vec3(1.35, 1.2, 1.0), smoothstep(0.3, 0.7, mottle));
    albedo *= (0.3 + 0.7 * small + 0.7 * grain) * (1.0 - 0.45 * streaks);
    albedo = mix(albedo, vec3(0.3, 0.29, 0.2), 0.5 * lichen);
    float tide = smoothstep(0.42, 0.25, at.y + 0.5 * (mottle - 0.5));
    float sunk = smoothstep(0.0, -0.5, at.y);
    vec3 crust = mix(vec3(0.4, 0.6, 0.22), vec3(1.9, 1.25, 0.95), smoothstep(0.42, 0.6, 0.5 * middling + 0.5 * small));
    albedo *= mix(vec3(1.0), mix(vec3(0.34, 0.34, 0.27), crust, sunk), tide);
    float bump = 0.07 * broad + 0.025 * middling + 0.011 * small + 0.002 * grain;
    return Look(albedo, mix(0.9, 0.55, tide - sunk), bump);
}

// Spurs and gullies, for which the ground's mesh is far too coarse: their height about 0, and its slopes along x and z.
// At a grazing view, slopes taken between pixels would be stippled.
vec3 crags(vec2 at) {
    vec3 sum = vec3(-0.62, 0.0, 0.0);
    mat2 turn = mat2(1.0);
    for (float size = 70.0; size > 3.0; size *= 0.43) {
        turn *= mat2(0.6, 0.8, -0.8, 0.6);
        vec2 point = turn * at / size;
        ivec3 cell = ivec3(floor(point), 5);
        vec2 f = fract(point);
        vec2 t = smoothstep(0.0, 1.0, f);
        vec2 near = vec2(hash(cell), hash(cell + ivec3(1, 0, 0)));
        vec2 far = vec2(hash(cell + ivec3(0, 1, 0)), hash(cell + ivec3(1, 1, 0)));
        vec2 across = mix(near, far, t.y);
        float value = 2.0 * mix(across.x, across.y, t.x) - 1.0;
        vec2 slope = 12.0 * f * (1.0 - f) * vec2(across.y - across.x, mix(far.x - near.x, far.y - near.y, t.x));
        sum += vec3(size * (1.0 - abs(value)), -clamp(8.0 * value, -1.0, 1.0) * slope * turn) / 120.0;
    }
    return sum;
}

// Tilts the ground's normal by the crags.
Look hillsideLook(vec3 at, vec3 rock, inout vec3 facing, float pixel) {
    float upright = abs(facing.y);
    float wide = noise(at.xz * 0.023);
    float broad = mix(0.5, noise(at.xz * 0.13), shown(12.0, pixel));
    float middling = mix(0.5, noise(at.zx * 0.8), shown(2.0, pixel));
    float small = mix(0.5, noise(at.xz * 3.7), shown(0.7, pixel));
    float fine = mix(0.5, noise(at.zx * 9.0), shown(0.3, pixel));
    float grain = mix(0.5, noise(at.xz * 27.0), shown(0.11, pixel));
    float patches = 0.3 * wide + 0.3 * broad + 0.24 * middling + 0.16 * small - 0.5;
    float high = smoothstep(14.0, 30.0, at.y);
    vec3 relief = high * crags(at.xz);
    float crag = relief.x;
    facing = normalize(facing - 34.0 * vec3(relief.y, 0.0, relief.z));

    // Some cobbles lie on gravel.
    vec2 cobble = stones(3.6 * at.xz + 0.7 * small);
    cobble.x *= step(fract(31.0 * cobble.y), 0.9 * middling);
    vec2 gravel = mix(vec2(0.2 + 0.6 * fine, 0.5), stones(10.0 * at.zx + 0.5 * fine), shown(0.12, pixel)) * vec2(0.55, 1.0);
    vec2 stone = mix(vec2(0.1 + 0.6 * small, 0.5), cobble.x > gravel.x ? cobble : gravel, shown(0.28, pixel));
    float pebbles = stone.x * shown(0.25, pixel);
    float wet = smoothstep(0.22, 0.08, at.y + 0.2 * (middling - 0.5)) * smoothstep(-0.5, -0.1, at.y);
    vec3 shingle = rock * mix(vec3(0.6, 0.62, 0.66), vec3(1.6, 1.45, 1.2), stone.y * stone.y + 0.3 * middling)
        * (0.3 + 1.4 * min(stone.x, 0.5)) * (0.8 + 0.4 * grain) * (1.0 - 0.5 * wet);
    vec3 turf = mix(vec3(0.022, 0.048, 0.014), vec3(0.115, 0.115, 0.04), clamp(0.45 + 2.2 * patches, 0.0, 1.0));
    turf *= 0.3 + 0.35 * small + 0.45 * fine + 0.6 * grain;
    float grown = smoothstep(0.4, 0.52, at.y + 1.5 * patches + 0.3 * (fine - stone.x))
        * smoothstep(0.74, 0.82, upright + 0.3 * patches)
        * smoothstep(85.0, 65.0, at.y + 60.0 * patches + 70.0 * crag);
    // Far off, forest climbs the gullies and snow lies in them, while the spurs stay bare.
    float wooded = high * smoothstep(0.05, -0.03, patches + 0.4 * crag + 0.004 * (at.y - 55.0));
    turf = mix(turf, vec3(0.008, 0.02, 0.01) * (0.3 + 1.4 * middling), wooded);
    shingle *= 1.0 - high * (0.35 - 0.9 * crag);
    float snow = smoothstep(100.0, 106.0, min(at.y, 125.0) + 70.0 * patches - 150.0 * crag + 60.0 * (upright - 0.85));
    float bump = (1.0 - grown) * 0.06 * pebbles + 0.04 * small + 0.012 * fine
        + (0.12 * middling + 1.2 * broad) * smoothstep(1.0, 12.0, at.y);
    return Look(mix(mix(shingle, turf, grown), vec3(0.7), snow), 1.0 - 0.6 * wet, bump);
}

// The grain runs along X on a level face, which is a plank, and along Y on any other.
Look woodLook(vec3 at, vec3 timber, float upright, float pixel) {
    vec3 along = at * (abs(upright) > 0.9 ? vec3(0.06, 1.0, 1.0) : vec3(1.0, 0.06, 1.0));
    float blotches = noise(at * 2.7);
    float splits = mix(0.5, noise(along * 17.0), shown(0.08, pixel));
    float grain = mix(0.5, noise(along * 60.0), shown(0.025, pixel));
    float weed = smoothstep(0.4, 0.2, at.y + 0.3 * (blotches - splits));
    // The sun bleaches it grey in patches.
    vec3 albedo = mix(timber, 1.15 * timber.ggg, 0.7 * blotches) * (0.25 + 0.9 * splits + 0.6 * grain);
    return Look(mix(albedo, 3.0 * WEED * (0.2 + splits + grain), 0.8 * weed), 0.85, 0.008 * splits + 0.002 * grain);
}

// Squares of a size, with joints of a share of that, on a face that lies across one axis.
Look squaresLook(vec3 at, vec3 facing, vec3 paint, float size, float joint, float roughness, float pixel) {
    vec2 place = (abs(facing.y) > 0.5 ? at.xz : abs(facing.x) > 0.5 ? at.zy : at.xy) / size;
    vec2 toJoint = 0.5 - abs(fract(place) - 0.5);
    // Joints narrower than a pixel are widened and paled, which keeps their mean.
    float width = max(joint, pixel / size);
    float grout = (1.0 - smoothstep(0.0, width, min(toJoint.x, toJoint.y))) * joint / width;
    float tone = mix(0.5, hash(ivec3(floor(place), 7)), shown(size, pixel));
    float speckle = roughness * (mix(0.5, noise(at * 23.0), shown(0.08, pixel)) - 0.5);
    return Look(paint * (0.88 + 0.24 * tone + 0.2 * speckle) * (1.0 - 0.6 * grout), roughness, 0.0);
}

// Tilts a normal by a height that is known only at pixels (Mikkelsen, "Bump mapping unparametrized surfaces", 2010).
vec3 bumped(vec3 n, vec3 at, float height) {
    vec3 acrossUp = cross(dFdy(at), n);
    vec3 acrossRight = cross(n, dFdx(at));
    float area = dot(dFdx(at), acrossUp);
    return normalize((abs(area) + 1e-12) * n - sign(area) * (dFdx(height) * acrossUp + dFdy(height) * acrossRight));
}
