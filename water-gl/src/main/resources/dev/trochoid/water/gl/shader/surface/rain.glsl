#include "rain/rings.glsl"
#include "rain/shelter.glsl"
#include "water_point.glsl"

// Rain rings on the library's own water. `rest` is the rest position from the camera, so that the
// rings ride the waves. `perX` and `perY` are its steps from pixel to pixel.
WaterRainLayer waterSurfaceRings(vec3 position, vec2 rest, vec2 perX, vec2 perY) {
    WaterRainPlace place =
        waterRainPlace(position, vec3(0.0, 1.0, 0.0), vec3(perX.x, 0.0, perX.y), vec3(perY.x, 0.0, perY.y));
    place.pattern.xz = rest + waterRainOrigin.xz;
    WaterRainLayer rings = waterRainRings(place);
    float exposure = waterRainReach(position);
    return WaterRainLayer(0.0, exposure * rings.tilt, exposure * rings.variance);
}

WaterPoint waterAddRain(WaterPoint point, vec2 rest, vec2 perX, vec2 perY) {
    WaterRainLayer rings = waterSurfaceRings(point.position, rest, perX, perY);
    point.normal = normalize(point.normal + rings.tilt);
    point.slopeVariance += rings.variance;
    return point;
}
