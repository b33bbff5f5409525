// The scrolling textures of stylised water. A map is its coordinates at the camera, tiles a metre, and its strength.
#include "WaterStyle.block"
#include "flow/ripples.glsl" if WATER_FLOW

uniform sampler2D waterStyleFirstNormals;
uniform sampler2D waterStyleSecondNormals;
uniform sampler2D waterStyleTint;
uniform sampler2D waterStyleLace;
uniform sampler2D waterStyleCausticNet;

vec2 waterStyleUv(vec4 map, vec2 place) {
    return map.xy + map.z * place;
}

// `right` and `up` are the metres from this pixel to the next. On flowing water a map rides the current in place of
// its own scrolling: call waterFollowFlow first.
vec4 waterStyleTexel(sampler2D pattern, vec4 map, vec2 place, vec2 right, vec2 up) {
#ifdef WATER_FLOW
    float tiles = max(round(256.0 * map.z), 1.0) / 256.0;
    float texels = tiles * float(textureSize(pattern, 0).x);
    return waterFlowingTexel(pattern, vec2(tiles), 0.5 * log2(texels * texels * max(dot(right, right), dot(up, up))));
#else
    return texture(pattern, waterStyleUv(map, place));
#endif
}

// What the two normal maps add to the normal's x and z.
vec2 waterStyleTilt(vec2 rest, vec2 right, vec2 up) {
    vec2 first = waterStyleTexel(waterStyleFirstNormals, waterStyleFirstMap, rest, right, up).xy;
    vec2 second = waterStyleTexel(waterStyleSecondNormals, waterStyleSecondMap, rest, right, up).xy;
    return waterStyleFirstMap.w * (2.0 * first - 1.0) + waterStyleSecondMap.w * (2.0 * second - 1.0);
}

vec3 waterStyleCausticLayer(vec4 map, vec2 place, vec2 right, vec2 up) {
    vec2 uv = waterStyleUv(map, place);
    float split = waterStyleColourSplit;
    return vec3(
        textureGrad(waterStyleCausticNet, uv + vec2(split, split), map.z * right, map.z * up).r,
        textureGrad(waterStyleCausticNet, uv + vec2(split, -split), map.z * right, map.z * up).r,
        textureGrad(waterStyleCausticNet, uv - vec2(split, split), map.z * right, map.z * up).r);
}

vec3 waterStyleCausticLight(vec2 place, vec2 right, vec2 up) {
    return waterStyleCaustics
        * min(waterStyleCausticLayer(waterStyleFirstCaustic, place, right, up),
              waterStyleCausticLayer(waterStyleSecondCaustic, place, right, up));
}
