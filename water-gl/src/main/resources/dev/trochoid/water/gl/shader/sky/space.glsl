// What lies beyond the air: the disc of the sun or the moon, and stars. `pixel` is a pixel's width in radians.
#include "hash.glsl"
#include "sky/atmosphere.glsl"

// Twice the true radius, as the eye remembers it.
const float WATER_DISC_RADIUS = 0.0095;

vec3 waterDisc(vec3 ray, float pixel) {
    float apart = distance(ray, waterKeyDirection);
    float inside = 1.0 - smoothstep(WATER_DISC_RADIUS - pixel, WATER_DISC_RADIUS + pixel, apart);
    float aureole = 0.6 * exp(-60.0 * apart) + 0.07 * exp(-9.0 * apart);
    return waterKeyShare * waterKeyPower * (24.0 * inside + aureole);
}

// One star in each cell of a grid on the sphere, most of them too faint to see.
vec3 waterStars(vec3 ray, float pixel) {
    const float cells = 70.0;
    vec3 cell = floor(ray * cells);
    vec4 random = waterHash(ivec3(cell));
    vec3 star = normalize(cell + 0.25 + 0.5 * random.xyz);
    float width = max(0.7 * pixel, 4e-4);
    float apart = distance(ray, star) / width;
    float magnitude = 0.03 / (1.004 - random.w) - 0.03;
    vec3 tint = mix(vec3(1.0, 0.85, 0.7), vec3(0.75, 0.85, 1.0), random.x);
    return waterStarlight * tint * magnitude * exp(-apart * apart) * (8e-4 / width);
}

vec3 waterSpace(vec3 ray, float pixel) {
    vec3 light = waterDisc(ray, pixel);
    if (waterStarlight > 0.0) {
        light += waterStars(ray, pixel);
    }
    return light * waterAirTransmittance(0.0, ray.y);
}
