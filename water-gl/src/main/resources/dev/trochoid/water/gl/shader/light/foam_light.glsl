#include "WaterLight.block"
#include "WaterMaterial.block"

// Foam is matt, and light soaks round its lumps.
vec3 waterFoamLight(vec3 normal, vec3 skylight, float sunlit) {
    float lit = sunlit * max(0.8 * dot(normal, waterLightDirection) + 0.2, 0.0);
    return waterFoamColour * (skylight * (1.9 + 0.9 * dot(normal.xz, waterLightDirection.xz)) + 0.55 * lit * waterLightColour);
}

vec3 waterFoamLight(vec3 normal, vec3 skylight) {
    return waterFoamLight(normal, skylight, 1.0);
}
