// Places the vertices of a RiverMesh. Its three attributes are the arguments of waterRiverVertex.
#include "surface/vertex.glsl"
#include "WaterFlow.block"

// Fixed-point steps toward the rest point whose water is at a vertex.
const int WATER_RIVER_STEPS = 3;
// As RiverGrid.PRECEDENCE.
const float WATER_RIVER_PRECEDENCE = 0.05;
// In significant heights, how far the sea's own mesh may stray from the true surface.
const float WATER_SEA_MESH_ERROR = 0.08;

// What is left of the waves where the river has risen above its mouth: never so little that the sea is higher.
float waterRiverWaveShare(float rise) {
    return 1.0 - smoothstep(0.0, waterRiverWaveClimb * waterSignificantHeight + 1e-6, rise);
}

// Returns the point to project, in metres from the camera, and sets the outputs that surface/pixel.glsl reads.
vec3 waterRiverVertex(vec4 place, vec4 surface, vec4 flow) {
    vec2 onMap = (place.xy + waterRiverOrigin.xy) + (place.zw + waterRiverOrigin.zw);
    float share = waterRiverWaveShare(surface.x);
    // The banks hold the vertex, so it takes the height of whatever water the waves have carried there.
    vec2 rest = onMap;
    for (int i = 0; i < WATER_RIVER_STEPS && share > 0.0; i++) {
        rest = mix(onMap, rest + onMap - waterSurfaceVertex(rest, surface.w, 1.0).xz, min(4.0 * share, 1.0));
    }
    float wave = waterSurfaceVertex(rest, surface.w, share).y - waterLevel;
    vec3 position = vec3(onMap.x, waterRiverMouthLevel + surface.x + wave, onMap.y);
    waterPositionAndWeight.xyz = position;
    waterRiverFlow = flow;
    waterRiverSlope = surface.yz;

    // Where it lies on another water, its depth is brought forward so that the two do not fight.
    float lift = max(
        WATER_RIVER_PRECEDENCE * (1.0 - smoothstep(1.0, 2.0, flow.w)),
        WATER_SEA_MESH_ERROR * waterSignificantHeight * share * share);
    vec3 toEye = waterTowardEye(position);
    return position + toEye * min(lift / max(abs(toEye.y), 0.05), 0.1 * abs(dot(position, toEye)));
}
