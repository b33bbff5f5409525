// A layer of heaped cloud on a round Earth, marched with self-shadowing, under a veil of cirrus. Lengths are kilometres.
#include "sky/atmosphere.glsl"
#include "sky/air_table.glsl"

uniform sampler2D waterCloudPattern;
uniform sampler3D waterCloudBillows;

const float WATER_CLOUD_BASE = 1.1;
const float WATER_CLOUD_DEPTH = 1.3;
const float WATER_CLOUD_EXTINCTION = 22.0;
const float WATER_CLOUD_REACH = 70.0;
const int WATER_CLOUD_STEPS = 72;

float waterDistanceToHeight(float rise, float height) {
    float along = WATER_EARTH_RADIUS * rise;
    float lift = 2.0 * WATER_EARTH_RADIUS * height;
    return lift / (along + sqrt(along * along + lift));
}

// Positive inside the smooth hull of a cloud. The point's y is its height over the curved sea.
float waterCloudHull(vec3 point, float threshold) {
    vec2 pattern = textureLod(waterCloudPattern, point.xz / 44.0 + waterCloudOffset, 0.0).rg;
    float up = (point.y - WATER_CLOUD_BASE) / WATER_CLOUD_DEPTH;
    float heap = pattern.r - threshold;
    float dome = heap - up * abs(up) * (0.5 - 0.4 * pattern.g) - 0.08 * up;
    // A closed deck sags where it is heavy; fair-weather cloud has a flat base.
    float base = up * mix(1.5, 0.5, waterOvercast) + waterOvercast * 0.35 * (pattern.r - 0.5);
    return min(min(dome, base), 1.0 - up);
}

float waterCloudCrease(vec3 point) {
    return 0.2 * textureLod(waterCloudBillows, point * 0.42, 0.0).r;
}

// Optical depth toward the light: the nearest billows, then the bulk of the cloud.
float waterCloudShadow(vec3 point, float threshold) {
    vec3 near = point + 0.09 * waterKeyDirection;
    float billows = clamp(22.0 * (waterCloudHull(near, threshold) - waterCloudCrease(near)), 0.0, 1.0);
    float bulk = clamp(9.0 * waterCloudHull(point + 0.4 * waterKeyDirection, threshold) - 0.4, 0.0, 1.0);
    return WATER_CLOUD_EXTINCTION * (0.13 * billows + 0.4 * bulk);
}

vec3 waterCloudLight(vec3 point, float threshold, float crease, float cosine, vec3 key, vec3 ambient) {
    float shadow = waterCloudShadow(point, threshold);
    float up = (point.y - WATER_CLOUD_BASE) / WATER_CLOUD_DEPTH;
    // Light scattered once makes the silver lining; light scattered often seeps deep and goes every way.
    float direct = 0.11 * waterPhase(cosine, 0.6) * exp(-0.5 * shadow) + 0.3 / (1.0 + 0.42 * shadow);
    direct *= inversesqrt(1.0 + 3.0 * direct * direct);
    vec3 fair = key * direct * (0.8 + 1.5 * crease + 0.5 * up) + ambient * (0.6 + 0.7 * up);
    float load = textureLod(waterCloudPattern, point.xz / 44.0 + waterCloudOffset, 0.0).r;
    vec3 deck = waterDeckLight * exp(4.5 * (0.36 - load) + 7.0 * crease - 0.85) * (1.0 + 0.12 * waterPhase(cosine, 0.5));
    // An overcast sky is three times as bright overhead as at the horizon (Moon and Spencer).
    deck *= 0.75 + 1.5 * normalize(point).y;
    return mix(fair, deck, waterOvercast);
}

vec3 waterCirrus(vec3 ray, vec3 air) {
    float range = waterDistanceToHeight(ray.y, 8.0);
    vec2 at = mat2(0.8, 0.6, -0.6, 0.8) * ray.xz * range;
    vec3 broad = textureLod(waterCloudPattern, at / 170.0 + waterCloudOffset, 0.0).rgb;
    float fibres = textureLod(waterCloudPattern, at / vec2(90.0, 22.0) + 0.5 * broad.g, 0.0).b;
    float veil = smoothstep(0.48, 0.85, 0.6 * broad.b + 0.4 * fibres) * min(2.5 * waterCloudCover, 1.0 - waterOvercast);
    float rise = waterKeyDirection.y + dot(ray.xz, waterKeyDirection.xz) * range / WATER_EARTH_RADIUS;
    vec3 light = waterKeyPower * waterAirTransmittance(8.0, rise);
    light *= 0.19 + 0.025 * waterPhase(dot(ray, waterKeyDirection), 0.6);
    return mix(air, 0.6 * air + light, 0.7 * veil * exp(-range / 70.0));
}

// The sky along a ray at or above the horizon, and in alpha how much of space shows. `jitter` is from 0 to 1.
vec4 waterCloudySky(vec3 ray, float jitter) {
    vec3 air = waterAir(ray);
    if (waterCloudCover == 0.0) {
        return vec4(air, 1.0);
    }
    float cosine = dot(ray, waterKeyDirection);
    // Clouds part around the sun for as long as it shines on the water.
    float threshold = waterCloudThreshold + (0.3 + 0.25 * waterOvercast) * min(5.0 * waterKeyShare, 1.0) * exp(70.0 * (cosine - 1.0));
    vec3 key = waterKeyPower * waterAirTransmittance(2.5, waterKeyDirection.y + 0.01);
    vec3 ambient = 0.9 * waterAir(vec3(0.0, 0.5, 0.866)) + 0.15 * waterAir(vec3(ray.x, 0.1, ray.z));
    float range = waterDistanceToHeight(ray.y, WATER_CLOUD_BASE - 0.1 * waterOvercast);
    float end = min(waterDistanceToHeight(ray.y, WATER_CLOUD_BASE + WATER_CLOUD_DEPTH), WATER_CLOUD_REACH);
    float haze = 0.023 + 0.045 * waterAerosol;
    vec3 sum = vec3(0.0);
    float clear = 1.0;
    range += jitter * (0.02 + 0.005 * range);
    for (int i = 0; i < WATER_CLOUD_STEPS && range < end && clear > 0.03; i++) {
        vec3 point = ray * range;
        point.y += range * range * (0.5 / WATER_EARTH_RADIUS);
        float stride = 0.02 + 0.005 * range;
        float inside = waterCloudHull(point, threshold);
        if (inside > 0.0) {
            float crease = waterCloudCrease(point) + 0.045 * textureLod(waterCloudBillows, point * 1.9, 0.0).r;
            inside -= crease;
            if (inside > 0.0) {
                float opacity = 1.0 - exp(-WATER_CLOUD_EXTINCTION * stride * min(22.0 * inside, 1.0));
                float seen = exp(-haze * range) * min(2.0 - 2.0 * range / WATER_CLOUD_REACH, 1.0);
                sum += clear * opacity * mix(air, waterCloudLight(point, threshold, crease, cosine, key, ambient), seen);
                clear *= 1.0 - opacity;
            }
        } else {
            stride -= 3.0 * inside / (1.0 + 3.0 * ray.y);
        }
        range += stride;
    }
    // What the march left out when it stopped early is like what it saw last.
    float open = max(clear - 0.03, 0.0) / 0.97;
    sum *= (1.0 - open) / max(1.0 - clear, 1e-4);
    return vec4(sum + open * waterCirrus(ray, air), open);
}
