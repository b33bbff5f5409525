// A square chart of rest points, fine at its middle and coarse at its rim, on which the waves' offsets are kept from
// one frame to the next.

// Its middle's x and z from the camera, and the metres within which it is evenly fine.
uniform vec3 waterChart;

// The rim is sinh of this, 122, times as far out.
const float WATER_CHART_SPREAD = 5.5;

// A place runs from -1 to 1.
vec2 waterChartRest(vec2 place) {
    return waterChart.xy + waterChart.z * sinh(WATER_CHART_SPREAD * place);
}

vec2 waterChartPlace(vec2 rest) {
    vec2 scaled = (rest - waterChart.xy) / waterChart.z;
    return sign(scaled) * asinh(abs(scaled)) / WATER_CHART_SPREAD; // asinh cancels badly below 0
}

// Metres for each unit of place, along the coarser axis.
float waterChartScale(vec2 place) {
    return waterChart.z * WATER_CHART_SPREAD * cosh(WATER_CHART_SPREAD * max(abs(place.x), abs(place.y)));
}
