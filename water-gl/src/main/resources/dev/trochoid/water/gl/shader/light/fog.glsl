#include "WaterLight.block"

// The host's fog, `range` metres from the eye. Of the three curves' densities, two are 0.
vec3 waterAddFog(vec3 colour, float range) {
    if (waterFogged < 0.5) {
        return colour;
    }
    vec3 depth = waterFogDensities * max(range - waterFogStart, 0.0);
    return mix(waterFogColour, colour, exp(-depth.x - depth.y * depth.y) * max(1.0 - depth.z, 0.0));
}
