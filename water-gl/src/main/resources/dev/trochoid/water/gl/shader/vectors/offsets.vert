// Asks the surface's own vertex code, so whatever moves the drawn water counts.
#include "surface/vertex.glsl"
#include "vectors/chart.glsl"

layout(location = 0) in vec3 waterGridPoint; // x and z from -0.5 to 0.5

uniform float waterGridCells;

out vec3 waterOffset;

void main() {
    vec2 place = 2.0 * waterGridPoint.xz;
    vec2 rest = waterChartRest(place);
    waterOffset = waterSurfaceVertex(rest, 2.0 * waterChartScale(place) / waterGridCells, 1.0) - vec3(rest.x, waterLevel, rest.y);
    gl_Position = vec4(place, 0.0, 1.0);
}
