#include "rain/rings.glsl"
#include "rain/shelter.glsl"
#include "water_point.glsl"

// Rain rings on the library's own water. `rest` is the world's rest position, less any multiple of 64 m, so that the
// rings ride the waves. Takes derivatives, so call it outside any branch.
WaterPoint waterAddRain(WaterPoint point, vec2 rest) {
    WaterRainPlace place = waterRainPlace(point.position, point.normal);
    place.pattern.xz = rest;
    WaterRainLayer rings = waterRainRings(place);
    float exposure = waterRainReach(point.position);
    point.normal = normalize(point.normal + exposure * rings.tilt);
    point.slopeVariance += exposure * rings.variance;
    return point;
}
