#include "WaterRain.block"

#ifdef WATER_SHELTER
uniform highp sampler2DShadow waterShelterMap;
#endif

// 1 at a point in the air that rain reaches, 0 under a roof. It works in a vertex shader too.
float waterRainReach(vec3 position) {
#ifdef WATER_SHELTER
    vec3 map = (waterShelterMatrix * vec4(position, 1.0)).xyz;
    if (waterShelterTexel > 0.0 && max(abs(map.x - 0.5), abs(map.y - 0.5)) < 0.5) {
        return textureLod(waterShelterMap, vec3(map.xy, min(map.z, 1.0)), 0.0);
    }
#endif
    return 1.0;
}

// The share of the rain that reaches a face. `fray` is a fine noise from 0 to 1 that hides the map's texels, or 0.5.
float waterRainExposure(vec3 position, vec3 faceNormal, float fray) {
    // The four texels that are read lie up to 1.42 texels away: stand off the face so far that it hides none of them.
    float facing = dot(faceNormal, waterShelterAxis);
    float standOff = 0.2 + 1.5 * sqrt(max(1.0 - facing * facing, 0.0));
    const vec3 ASLANT = vec3(1.3, 2.0, 1.3);
    float slide = fray - 0.5;
    vec3 offset = slide * ASLANT + (standOff - slide * dot(ASLANT, faceNormal)) * faceNormal;
    return waterRainReach(position + waterShelterTexel * offset);
}
