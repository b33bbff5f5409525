// Fills the table of the cloudless sky: single scattering, with an estimate of the higher orders.
#include "sky/atmosphere.glsl"
#include "sky/air_table.glsl"

out vec4 waterColour;

const int WATER_AIR_STEPS = 24;

vec3 waterScatteredLight(vec3 ray, vec3 light) {
    float cosine = dot(ray, light);
    float airPhase = 0.75 * (1.0 + cosine * cosine);
    float hazePhase = 0.42 * waterPhase(cosine, 0.3) + 0.13 * waterPhase(cosine, 0.8);
    float along = WATER_EARTH_RADIUS * ray.y;
    float toSpace = sqrt(along * along + 2.0 * WATER_EARTH_RADIUS * 60.0) - along;
    vec3 sum = vec3(0.0);
    vec3 clear = vec3(1.0);
    for (int i = 0; i < WATER_AIR_STEPS; i++) {
        vec2 ends = vec2(i, i + 1) / float(WATER_AIR_STEPS);
        ends *= ends * ends * toSpace;
        vec3 point = ray * 0.5 * (ends.x + ends.y) + vec3(0.0, WATER_EARTH_RADIUS, 0.0);
        float height = max(length(point) - WATER_EARTH_RADIUS, 0.0);
        float rise = dot(normalize(point), light);
        vec2 density = exp(-height / WATER_SCALE_HEIGHTS);
        vec3 air = WATER_RAYLEIGH * density.x;
        float haze = waterAerosol * density.y;
        vec3 direct = waterAirTransmittance(height, rise);
        // Light scattered before comes from the blue air overhead, which the sun reaches long after it has set here.
        vec3 diffuse = waterAirTransmittance(height + 14.0, rise + 0.02) * (0.16 + 0.84 * sqrt(max(rise, 0.0)));
        vec3 source = direct * (air * airPhase + haze * hazePhase)
            + diffuse * (air * vec3(0.15, 0.52, 1.1) + haze * vec3(0.6, 0.85, 1.3) * (1.0 + vec3(0.3, 0.8, 0.9) * max(rise, 0.0)));
        vec3 extinction = air + haze + WATER_OZONE * max(1.0 - abs(height - 25.0) / 15.0, 0.0);
        vec3 passed = exp(-extinction * (ends.y - ends.x));
        sum += clear * source * (1.0 - passed) / extinction;
        clear *= passed;
    }
    return 0.25 * sum; // from a phase of 1 and an irradiance of pi
}

void main() {
    vec2 at = floor(gl_FragCoord.xy) / (WATER_AIR_TABLE_SIDE - 1.0);
    float rise = at.y * at.y;
    float around = 1.0 - 2.0 * at.x * at.x;
    vec3 ray = vec3(around, 0.0, sqrt(max(1.0 - around * around, 0.0))) * sqrt(max(1.0 - rise * rise, 0.0));
    ray.y = rise;
    vec3 sun = vec3(length(waterSkySun.xz), waterSkySun.y, 0.0);
    vec3 sky = waterSunPower * waterScatteredLight(ray, sun);
    if (waterMoonPower.b > 0.0) {
        sky += waterMoonPower * waterScatteredLight(ray, -sun);
    }
    // The glare under the sun would burn out on a host with no tone curve. The eye compresses it too.
    vec3 level = mix(sky, vec3(max(sky.r, max(sky.g, sky.b))), 0.7) / (1.15 * waterSkyBrightness + 1e-9);
    sky *= inversesqrt(1.0 + level * level);
    // Under a closed deck the air is lit by the clouds alone.
    vec3 grey = waterDeckLight * (0.85 + 0.25 * dot(ray, sun) + 0.8 * ray.y);
    waterColour = vec4(mix(sky, grey, waterOvercast), 1.0);
}
