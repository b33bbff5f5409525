#include "WaterLight.block"
#include "WaterMaterial.block"

// Foam is matt, and light soaks round its lumps.
vec3 waterFoamLight(vec3 normal, vec3 skylight, float sunlit) {
    float lit = sunlit * max(0.7 * dot(normal, waterLightDirection) + 0.3, 0.0);
    // The eye takes foam for white and discounts the blue of the sky on it.
    skylight = mix(skylight, skylight.ggg, 0.6);
    return waterFoamColour * (skylight * (1.9 + 0.9 * dot(normal.xz, waterLightDirection.xz)) + 0.54 * lit * waterLightColour);
}

vec3 waterFoamLight(vec3 normal, vec3 skylight) {
    return waterFoamLight(normal, skylight, 1.0);
}
