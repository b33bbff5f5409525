#include "WaterScene.block"

#ifdef WATER_SHADOW_MAP
uniform highp sampler2DShadow waterShadowMap;
#endif

// In stored depth, so that what the map itself holds does not shade itself.
const float WATER_SHADOW_BIAS = 0.001;

// How much of the sun reaches a position, from 0 to 1.
float waterSunlit(vec3 position) {
#ifdef WATER_SHADOW_MAP
    vec4 projected = waterToShadowMap * vec4(position, 1.0);
    vec3 place = projected.xyz / projected.w;
    float inside = clamp(20.0 - 40.0 * max(abs(place.x - 0.5), abs(place.y - 0.5)), 0.0, 1.0);
    if (projected.w > 0.0 && inside > 0.0) {
        // Beyond the map's far plane, only what was drawn casts a shadow.
        place.z = clamp(place.z, 0.0, 1.0) - waterShadowOrder * WATER_SHADOW_BIAS;
        float noLess = textureLod(waterShadowMap, place, 0.0);
        return 1.0 - inside * (waterShadowOrder > 0.0 ? 1.0 - noLess : noLess);
    }
#endif
    return 1.0;
}
