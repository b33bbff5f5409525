#include "WaterRain.block"

#ifdef WATER_SHELTER
uniform highp sampler2DShadow waterShelterMap;
#endif

// 1 at a point in the air that rain reaches, 0 under a roof. It works in a vertex shader too.
float waterRainReach(vec3 position) {
#ifdef WATER_SHELTER
    vec3 map = (waterShelterMatrix * vec4(position, 1.0)).xyz;
    if (max(abs(map.x - 0.5), abs(map.y - 0.5)) < 0.5) {
        return textureLod(waterShelterMap, vec3(map.xy, clamp(map.z, 0.0, 1.0)), 0.0);
    }
#endif
    return 1.0;
}

// The share of the rain that reaches a face. `fray` is a fine noise from 0 to 1 that hides the map's texels, or 0.5.
float waterRainExposure(vec3 position, vec3 faceNormal, float fray) {
    // The texels that are read lie up to 1.7 away, fray and all: stand off the face so far that it hides none of them.
    vec3 offset = 1.7 * faceNormal;
    // From the ground that way leads back along the rain, so that it moves no edge.
    offset.xz += (1.3 * fray - 0.65 - (1.7 / 8.0) * waterRainVelocity.xz) * faceNormal.y;
    return waterRainReach(position + waterShelterTexel * offset);
}
