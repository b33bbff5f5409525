// The cloudless sky, tabulated by the angle around from the sun and by elevation, finest at the horizon.
#include "WaterSky.block"

uniform sampler2D waterAirTable;

const float WATER_AIR_TABLE_SIDE = 64.0;

vec3 waterAir(vec3 direction) {
    // The tiny terms give the zenith, which has no bearing, one.
    float around = dot(normalize(direction.xz + 1e-9), normalize(waterSkySun.xz + 1e-9));
    vec2 at = sqrt(clamp(vec2(0.5 - 0.5 * around, direction.y), 0.0, 1.0));
    return textureLod(waterAirTable, (at * (WATER_AIR_TABLE_SIDE - 1.0) + 0.5) / WATER_AIR_TABLE_SIDE, 0.0).rgb;
}
