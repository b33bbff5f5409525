#version 330 core
// An engine's usual material, lit by lamps, the sky and a mirror image. The rain is one call.
#include "library: rain.glsl hash.glsl"
#include "courtyard_lamps.glsl"
#include "courtyard_stuff.glsl"
uniform mat4 viewProjection;
uniform sampler2D mirror;
uniform samplerCube probe;
uniform vec3 probeCentre;
uniform sampler2DArrayShadow lampShadows;
in vec3 position;
centroid in vec3 normal;
flat in vec3 paint;
flat in vec3 finish; // roughness, unused, glow
out vec4 colour;

const vec3 BOUNCED = vec3(0.006, 0.004, 0.003);

// The light on a matt face: sky from above, lamplit walls and ground from around.
vec3 surroundings(vec3 direction) {
    return mix(BOUNCED + 0.05 * skyLight[4], 0.65 * skyLight[4], smoothstep(-0.6, 1.2, direction.y));
}

// The shelter's map also tells how much of the sky a point sees.
float openness(vec3 face) {
    float sum = 0.0;
    for (int i = 0; i < 6; i++) {
        float turn = 2.4 * float(i);
        sum += waterRainReach(position + 0.3 * face + (0.12 + 0.07 * float(i)) * vec3(cos(turn), 0.0, sin(turn)) * (1.0 - abs(face)));
    }
    return 0.3 + 0.7 * sum / 6.0;
}

// The share of a lamp's light that gets to this point. The maps look down, and all beside them is lit.
float unshadowed(int lamp, vec3 face) {
#ifdef MIRRORED
    return 1.0;
#else
    vec3 from = position + 0.06 * face - lamps[lamp];
    float below = max(-from.y, SHADOW_LENS.y);
    vec2 map = vec2(from.x, -from.z) / (SHADOW_LENS.x * below);
    float depth = (1.0 - SHADOW_LENS.y / below) * SHADOW_LENS.z / (SHADOW_LENS.z - SHADOW_LENS.y);
    float lit = 0.0;
    for (int i = 0; i < 2; i++) {
        lit += 0.5 * texture(lampShadows, vec4(0.5 + 0.5 * map + 0.0013 * (float(i) - 0.5), float(lamp), depth - 0.002));
    }
    return mix(lit, 1.0, max(smoothstep(0.7, 1.0, max(abs(map.x), abs(map.y))), 0.5 - 0.5 * smoothstep(0.0, 0.4, face.y)));
#endif
}

// GGX, widened by the lamp's size, with Kelemen's visibility; times pi, as the lamp's colour is a white surface's.
vec3 lamplight(WaterRainSurface surface, vec3 face, vec3 reflectance, vec3 toEye) {
    vec3 diffuse = surface.albedo * (1.0 - surface.metalness);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LAMPS; i++) {
        vec3 toLamp = lamps[i] - position;
        float nearness = inversesqrt(dot(toLamp, toLamp) + 0.05);
        vec3 light = normalize(toLamp);
        vec3 halfway = normalize(light + toEye);
        float edgeOn = max(dot(halfway, toEye), 0.1);
        float alpha = surface.roughness * surface.roughness + 0.5 * LAMP_RADIUS * nearness;
        float cosine = max(dot(surface.normal, halfway), 0.0);
        float spread = alpha / (1.0 + cosine * cosine * (alpha * alpha - 1.0));
        vec3 fresnel = mix(reflectance, vec3(1.0), pow(1.0 - edgeOn, 5.0));
        vec3 gloss = min(fresnel * spread * spread / (4.0 * edgeOn * edgeOn), 400.0);
        sum += (diffuse + gloss) * max(dot(surface.normal, light), 0.0) * nearness * nearness * unshadowed(i, face);
    }
    return lampColour * sum;
}

// What a surface mirrors, found where its ray leaves the yard's box. The ground looks that up in the mirror image,
// drawn out by roughness, and all else in the probe.
vec3 reflection(WaterRainSurface surface, vec3 face, vec3 toEye) {
    vec3 ray = reflect(-toEye, surface.normal);
#ifdef MIRRORED
    return surroundings(ray);
#else
    bool ground = face.y > 0.9 && position.y < 0.2;
    ray.y = ground ? abs(ray.y) : ray.y;
    vec3 walls = (mix(vec3(-6.5, 0.0, -10.0), vec3(6.5, 20.0, 20.0), step(0.0, ray)) - position) / ray;
    vec3 seen = position + clamp(min(min(walls.x, walls.y), walls.z), 0.0, 20.0) * ray;
    vec4 clip = viewProjection * vec4(seen.x, -seen.y, seen.z, 1.0);
    vec2 device = clip.xy / clip.w;
    float known = ground && clip.w > 0.0 ? 1.0 - smoothstep(1.0, 1.2, max(abs(device.x), abs(device.y))) : 0.0;
    vec4 image = vec4(0.0);
    if (known < 1.0) {
        image = (1.0 - known) * textureLod(probe, seen - probeCentre, 9.0 * surface.roughness);
    }
    if (known > 0.0) {
        float smear = 0.002 + 0.6 * surface.roughness * surface.roughness;
        float level = log2(0.4 * smear * float(textureSize(mirror, 0).y));
        for (int i = -2; i <= 2; i++) {
            image += 0.2 * known * textureLod(mirror, 0.5 + 0.5 * device + vec2(0.0, 0.5 * smear * float(i)), level);
        }
    }
    return image.rgb + (1.0 - image.a) * skyLight[4];
#endif
}

void main() {
#ifdef DEPTH_ONLY
    return;
#endif
    vec3 toEye = normalize(eye - position);
    vec3 face = normalize(stuff == LEAF || stuff == SLATE ? faceforward(normal, -toEye, normal) : normal);
    float height;
    float shade;
    WaterRainSurface surface = drySurface(position, face, paint, finish.x, height, shade);
#ifdef MIRRORED
    if (eye.y < 0.0 && position.y < 0.004) {
        discard; // a mirrored eye sees only what is above the ground
    }
    surface = waterRainWet(surface, 0.7 * waterRainWetness * waterRainExposure(position, face, 0.5));
    surface.roughness = max(surface.roughness, 0.5);
    float ambient = 0.8;
    float glow = min(finish.z, 5.0); // lamps have highlights of their own
#else
    WaterRainSurface wet = waterRain(surface, position, face, height);
    if (position.y > -0.01) {
        surface = wet;
    } else { // the pond's bed is soaked, but no rain falls on it and it has no gloss
        surface.albedo = 0.4 * waterRainWet(surface, 1.0).albedo;
    }
    // Normals that turn within a pixel would sparkle.
    vec3 turn = fwidth(surface.normal);
    surface.roughness = sqrt(sqrt(pow(surface.roughness, 4.0) + min(0.04 * dot(turn, turn), 0.02)));
    float ambient = shade * openness(face);
    float glow = finish.z * shade;
#endif

    vec3 reflectance = mix(vec3(0.08 * surface.specular), surface.albedo, surface.metalness);
    float grazing = pow(1.0 - clamp(dot(surface.normal, toEye), 0.0, 1.0), 5.0);
    vec3 fresnel = mix(reflectance, vec3(1.0), grazing * pow(1.0 - surface.roughness, 2.0));
    vec3 diffuse = surface.albedo * (1.0 - surface.metalness) * surroundings(surface.normal) * ambient;
    vec3 light = mix(diffuse, reflection(surface, face, toEye), fresnel) + lamplight(surface, face, reflectance, toEye)
        + paint * glow;
    float clear = exp(-(0.002 + 0.007 * waterRainIntensity) * distance(eye, position));
    colour = vec4(mix(0.35 * skyLight[4], light, clear) + halos(position), 1.0);
}
