// Light within the water. Depths are metres below the surface; `skylight` is the colour of a white, level surface under
// the sky alone.
#include "light/fresnel.glsl"
#include "WaterLight.block"
#include "WaterMaterial.block"

// The cosine from the vertical, under calm water, of a ray that has this one in the air (Snell).
float waterRefractedCosine(float cosine) {
    return sqrt(1.0 - (1.0 - cosine * cosine) / (WATER_REFRACTIVE_INDEX * WATER_REFRACTIVE_INDEX));
}

// The unit direction to the sun from under calm water.
vec3 waterRefractedSun() {
    vec2 level = waterLightDirection.xz / WATER_REFRACTIVE_INDEX;
    return vec3(level.x, waterRefractedCosine(waterLightDirection.y), level.y);
}

// The share of a beam that is left after some metres (Beer and Lambert).
vec3 waterTransmission(float metres) {
    return exp(-waterExtinction * metres);
}

// How fast daylight weakens, per metre of depth. Light that is scattered onward still lights what lies below.
vec3 waterDimmingRate() {
    return waterDiffuseAttenuation / waterRefractedCosine(waterLightDirection.y);
}

vec3 waterDimming(float depth) {
    return exp(-waterDimmingRate() * max(depth, 0.0));
}

// The colour of a white, level surface under the sun alone.
vec3 waterSunlight() {
    return waterLightColour * max(waterLightDirection.y, 0.0);
}

// How much brighter the water's own light is along a ray than straight down. Particles scatter mostly forward, so it is
// brightest toward the sun: a lobe of Henyey and Greenstein's form.
float waterSunGlow(vec3 ray) {
    float spread = inversesqrt(1.36 - 1.2 * dot(ray, waterRefractedSun()));
    return 1.0 + 0.6 * smoothstep(-1.0, 0.3, ray.y) * spread * spread * spread;
}

float waterSkyGlow(vec3 ray) {
    return 1.0 + smoothstep(-1.0, 0.3, ray.y) * (0.5 + ray.y * abs(ray.y));
}

// Daylight that the water scatters into the first metres of a unit ray that starts at a depth. Straight down from the
// surface and without end, that is the colour of deep water. `shafts` scales the sun's part.
vec3 waterScatteredLight(vec3 ray, float depth, float metres, vec3 skylight, float shafts) {
    vec3 rate = waterDimmingRate();
    vec3 source = waterDeepReflectance * (waterExtinction + rate)
        * (waterSkyGlow(ray) * skylight + shafts * waterSunGlow(ray) * waterSunlight());
    // The integral of an exponential, from the logarithms of its ends, so that no term overflows.
    vec3 first = -rate * max(depth, 0.0);
    vec3 last = -rate * max(depth - ray.y * metres, 0.0) - waterExtinction * metres;
    vec3 fall = max(abs(first - last), 1e-3);
    return source * metres * exp(max(first, last)) * (1.0 - exp(-fall)) / fall;
}
