#version 330 core
// The demo's solids under the sun and sky, in linear light.
#include "substances.glsl"

uniform vec3 towardLight;
uniform vec3 lightColour;
uniform vec3 skyLight[5]; // toward +X, -X, +Z, -Z and up
uniform vec3 lamps[8]; // of each, its position and its colour a metre away
uniform float lampCount;
uniform float extinction;
uniform float substance;
uniform float shadowed;
uniform mat4 toShadowMap;
uniform sampler2DShadow shadowMap;
in vec3 evenLocal; // at the pixel's centre, so that its derivatives hold at the edges of triangles
centroid in vec3 local;
centroid in vec3 position;
centroid in vec3 normal;
flat in vec3 paint;
flat in vec3 finish; // roughness, weathering, glow
out vec4 colour;

const vec3 SEA_ALBEDO = vec3(0.1, 0.15, 0.18);

// The light that comes from around a direction. Below the horizon is the sea.
vec3 surroundings(vec3 direction) {
    vec3 weight = direction * direction;
    vec3 sky = weight.x * skyLight[direction.x > 0.0 ? 0 : 1] + weight.z * skyLight[direction.z > 0.0 ? 2 : 3]
        + weight.y * skyLight[4];
    vec3 below = SEA_ALBEDO * (sky + 0.6 * max(towardLight.y, 0.0) * lightColour);
    return mix(below, sky, smoothstep(-0.6, 0.6, direction.y));
}

// GGX with Kelemen's visibility, times pi to match a light given as the colour of a white surface.
float highlight(vec3 n, vec3 towardEye, float roughness) {
    vec3 halfway = normalize(towardEye + towardLight);
    float alphaSquared = pow(roughness, 4.0);
    float spread = mix(1.0, alphaSquared, pow(max(dot(n, halfway), 0.0), 2.0));
    float cosine = max(dot(halfway, towardEye), 0.2);
    return 0.04 * alphaSquared / (4.0 * spread * spread * cosine * cosine);
}

float sunlit(vec3 n) {
    vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
    // Lifted off its own surface by two texels.
    float lift = 4.0 * texel.x / length(transpose(mat3(toShadowMap))[0]);
    vec3 place = 0.5 + 0.5 * (toShadowMap * vec4(position + lift * (n + 0.4 * towardLight), 1.0)).xyz;
    if (shadowed == 0.0 || max(abs(place.x - 0.5), abs(place.y - 0.5)) > 0.49) {
        return 1.0;
    }
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        sum += textureLod(shadowMap, place + vec3((vec2(i & 1, i >> 1) - 0.5) * texel, 0.0), 0.0);
    }
    return 0.25 * sum;
}

vec3 lamplight(vec3 n) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < int(lampCount); i++) {
        vec3 toLamp = lamps[2 * i] - position;
        sum += lamps[2 * i + 1] * max(dot(n, normalize(toLamp)), 0.0) / (dot(toLamp, toLamp) + 0.3);
    }
    return sum;
}

Look look(inout vec3 facing) {
    float pixel = max(length(dFdx(evenLocal)), length(dFdy(evenLocal)));
    switch (int(substance)) {
        case GROUND:
            return groundLook(local, paint, pixel);
        case ROCK:
            return rockLook(local, paint, normalize(normal).y, pixel);
        case WOOD:
            return woodLook(local, paint, normalize(normal).y, pixel);
        case HILLSIDE:
            return hillsideLook(local, paint, facing, pixel);
        case TILES:
            return squaresLook(local, normal, paint, 0.2, 0.06, 0.3, pixel);
        case PAVING:
            return squaresLook(local, normal, paint, 0.6, 0.02, 0.9, pixel);
        case LEAF:
            return Look(paint, finish.x, 0.0);
        default:
            return paintLook(local, paint, finish.x, finish.y);
    }
}

void main() {
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
    Look seen = look(facing);
    vec3 albedo = seen.albedo;
    float roughness = max(seen.roughness, 0.1);

    vec3 towardEye = normalize(-position);
    vec3 n = bumped(facing, position, seen.bump);
    float fresnel = 0.03 + 0.6 * (1.0 - roughness) * pow(1.0 - clamp(dot(n, towardEye), 0.0, 1.0), 5.0);
    float lit = int(substance) == LEAF ? 0.25 + 0.75 * abs(dot(n, towardLight)) : max(dot(n, towardLight), 0.0);
    vec3 direct = lightColour * lit * sunlit(facing);
    vec3 light = mix(albedo * (direct + surroundings(n) + lamplight(n)), surroundings(reflect(-towardEye, n)), fresnel)
        + direct * highlight(n, towardEye, roughness) + paint * finish.z;

    vec3 haze = surroundings(normalize(vec3(-towardEye.x, 0.6, -towardEye.z)));
    colour = vec4(mix(haze, light, exp(-extinction * length(position))), 1.0);
}
