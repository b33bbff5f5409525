#include "light/sky.glsl"
#include "WaterLight.block"

// The sky as the visible facets mirror it, before Fresnel.
vec3 waterReflectedSky(vec3 normal, vec3 toEye, float cosine, float visibleCosine, float variance) {
    vec3 facet = normalize(normal + (visibleCosine - cosine) * toEye);
    vec3 ray = reflect(-toEye, facet);
    // A ray that heads down glances off the next wave and rises again, so no pixel reflects black.
    ray.y = abs(ray.y);
    // Blur stops short of the zenith at a grazing view, where rays spread far less sideways than upward.
    float spread = variance * (0.25 + visibleCosine);
    return waterSkyLight(ray, spread);
}
