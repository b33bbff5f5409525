#version 330 core
// Painted steel under the sun and sky, in linear light.
uniform vec3 towardLight;
uniform vec3 lightColour;
uniform vec3 skyLight[5]; // toward +X, -X, +Z, -Z and up
uniform float extinction;
centroid in vec3 local;
centroid in vec3 position;
centroid in vec3 normal;
flat in vec3 paint;
flat in vec3 finish; // roughness, weathering, glow
out vec4 colour;

const vec3 RUST = vec3(0.13, 0.04, 0.014);
const vec3 WEED = vec3(0.018, 0.026, 0.01);
const vec3 SEA_ALBEDO = vec3(0.1, 0.15, 0.18);

float hash(ivec3 cell) {
    uint bits = uint(cell.x + 157 * cell.y + 11311 * cell.z) * 0x9E3779B1u;
    bits = (bits ^ (bits >> 15)) * 0x85EBCA6Bu;
    return float(bits >> 8) / 16777216.0;
}

float noise(vec3 point) {
    ivec3 cell = ivec3(floor(point));
    vec3 t = smoothstep(0.0, 1.0, fract(point));
    float sum = 0.0;
    for (int i = 0; i < 8; i++) {
        ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
        vec3 weight = mix(1.0 - t, t, vec3(corner));
        sum += weight.x * weight.y * weight.z * hash(cell + corner);
    }
    return sum;
}

// The light that comes from around a direction. Below the horizon is the sea.
vec3 surroundings(vec3 direction) {
    vec3 weight = direction * direction;
    vec3 sky = weight.x * skyLight[direction.x > 0.0 ? 0 : 1] + weight.z * skyLight[direction.z > 0.0 ? 2 : 3]
        + weight.y * skyLight[4];
    return sky * mix(SEA_ALBEDO, vec3(1.0), smoothstep(-0.6, 0.6, direction.y));
}

// GGX with Kelemen's visibility, times pi to match a light given as the colour of a white surface.
float highlight(vec3 n, vec3 towardEye, float roughness) {
    vec3 halfway = normalize(towardEye + towardLight);
    float alphaSquared = pow(roughness, 4.0);
    float spread = mix(1.0, alphaSquared, pow(max(dot(n, halfway), 0.0), 2.0));
    float cosine = max(dot(halfway, towardEye), 0.2);
    return 0.04 * alphaSquared / (4.0 * spread * spread * cosine * cosine);
}

void main() {
    float weathering = finish.y;
    float blotches = 0.65 * noise(local * 5.0) + 0.35 * noise(local * 19.0);
    float streaks = noise(local * vec3(17.0, 1.3, 17.0));
    float rust = weathering * smoothstep(0.58, 0.8, 0.55 * streaks + 0.45 * blotches);
    float weed = weathering * (1.0 - smoothstep(0.08, 0.3, local.y + 0.25 * (blotches - 0.5)));
    vec3 albedo = mix(mix(paint * (1.0 - 0.3 * weathering * blotches), RUST, 0.85 * rust), WEED, 0.92 * weed);
    float roughness = max(mix(mix(finish.x, 0.8, rust), 0.25, weed), 0.1);

    vec3 towardEye = normalize(-position);
    vec3 n = normalize(gl_FrontFacing ? normal : -normal);
    float fresnel = 0.03 + 0.6 * (1.0 - roughness) * pow(1.0 - clamp(dot(n, towardEye), 0.0, 1.0), 5.0);
    vec3 direct = lightColour * max(dot(n, towardLight), 0.0);
    vec3 light = mix(albedo * (direct + surroundings(n)), surroundings(reflect(-towardEye, n)), fresnel)
        + direct * highlight(n, towardEye, roughness) + paint * finish.z;

    vec3 haze = surroundings(normalize(vec3(-towardEye.x, 0.6, -towardEye.z)));
    colour = vec4(mix(haze, light, exp(-extinction * length(position))), 1.0);
}
