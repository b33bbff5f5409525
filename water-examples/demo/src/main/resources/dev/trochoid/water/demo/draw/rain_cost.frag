#version 330 core
// The least that a host's material does: one texture read and one GGX light. It uses all that the rain returns.
#include "library: rain.glsl"
in vec3 position;
in vec3 normal;
in vec2 uv;
out vec4 colour;

void main() {
    vec4 map = texture(waterRainGroundMap, 0.25 * uv);
    vec3 face = normalize(normal);
    WaterRainSurface surface =
        WaterRainSurface(map.rgb, normalize(face + 0.2 * (map.bga - 0.5)), map.g, 0.5, step(0.9, map.a), map.b);
#ifdef RAIN
    surface = waterRain(surface, position, face, map.r);
#endif
    const vec3 LIGHT = vec3(0.36, 0.8, 0.48);
    vec3 halfway = normalize(normalize(vec3(0.0, 3.0, 3.0) - position) + LIGHT);
    float alpha = surface.roughness * surface.roughness;
    float cosine = max(dot(surface.normal, halfway), 0.0);
    float spread = alpha / (1.0 + cosine * cosine * (alpha * alpha - 1.0));
    vec3 reflectance = mix(vec3(0.08 * surface.specular), surface.albedo, surface.metalness);
    vec3 light = surface.albedo * (1.0 - surface.metalness) + 0.25 * spread * spread * reflectance;
    colour = vec4(light * max(dot(surface.normal, LIGHT), 0.0), 1.0);
}
