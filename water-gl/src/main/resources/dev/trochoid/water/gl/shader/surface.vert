#include "surface/endless.glsl"
#include "surface/vertex.glsl"

#ifdef WATER_OWN_MESH
layout(location = 0) in vec3 waterMeshPosition;
layout(location = 1) in float waterMeshWeight;
#else
layout(location = 0) in vec3 waterTileCorner;
layout(location = 1) in vec4 waterTile;
#endif

void main() {
#ifdef WATER_OWN_MESH
    vec3 position = waterSurfaceVertex(waterMeshPosition.xz + waterMeshFocus.xz, waterMeshSpacing, waterMeshWeight);
#else
    WaterMeshPoint point = waterEndlessPoint(waterTileCorner.xz, waterTile);
    vec3 position = waterSurfaceVertex(point.rest, point.cellSize, 1.0);
#endif
    gl_Position = waterProject(position);
}
