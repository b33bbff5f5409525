#include "WaterLight.block"
#include "WaterMaterial.block"

// Light that the depths scatter back up. `daylight` is the radiance of a white, level surface.
vec3 waterBodyLight(vec3 normal, vec3 daylight) {
    // The light spreads for metres before it returns, so a wave's own tilt counts for little.
    float tilt = dot(normal.xz, waterLightDirection.xz);
    return waterDeepReflectance * max(daylight + 0.3 * tilt * waterLightColour, 0.0);
}
