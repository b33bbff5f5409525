// The baked sky: the upper hemisphere in stereographic projection, which needs no arc tangent, distorts no shapes for
// the mip maps, and gives the horizon twice the texels of the zenith. Beyond the horizon's circle it repeats the horizon.
uniform sampler2D waterSkyMap;

const float WATER_SKY_MAP_RADIUS = 0.47;

// A unit direction at or above the horizon.
vec2 waterSkyMapUv(vec3 direction) {
    return 0.5 + WATER_SKY_MAP_RADIUS / (1.0 + direction.y) * direction.xz;
}

vec3 waterSkyMapLight(vec3 direction, float level) {
    return textureLod(waterSkyMap, waterSkyMapUv(direction), level).rgb;
}

vec3 waterSkyMapDirection(vec2 uv) {
    vec2 disc = (uv - 0.5) / WATER_SKY_MAP_RADIUS;
    disc /= max(length(disc), 1.0);
    float squared = dot(disc, disc);
    return vec3(2.0 * disc.x, max(1.0 - squared, 0.0), 2.0 * disc.y) / (1.0 + squared);
}
