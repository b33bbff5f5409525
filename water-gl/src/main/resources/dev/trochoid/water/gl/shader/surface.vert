#include "surface/endless.glsl"
#include "surface/vertex.glsl"
#include "flow/river.glsl" if WATER_RIVER

#if defined(WATER_RIVER)
layout(location = 0) in vec4 waterRiverPlace;
layout(location = 1) in vec4 waterRiverSurface;
layout(location = 2) in vec4 waterRiverStream;
#elif defined(WATER_OWN_MESH)
layout(location = 0) in vec3 waterMeshPosition;
layout(location = 1) in float waterMeshWeight;
#else
layout(location = 0) in vec3 waterTileCorner;
layout(location = 1) in vec4 waterTile;
#endif
#if defined(WATER_OUTLINE) && !defined(WATER_RIVER)
layout(location = 2) in vec4 waterTileBox;   // the outline's least and greatest x and z, from the camera
layout(location = 3) in vec4 waterTileWater; // rise over waterLevel, the focus's height, the box's margin, table entry
flat out vec3 waterShore;
#endif

void main() {
#if defined(WATER_RIVER)
    vec3 position = waterRiverVertex(waterRiverPlace, waterRiverSurface, waterRiverStream);
#elif defined(WATER_OWN_MESH)
    vec3 position = waterSurfaceVertex(waterMeshPosition.xz + waterMeshFocus.xz, waterMeshSpacing, waterMeshWeight);
#elif defined(WATER_OUTLINE)
    WaterMeshPoint point = waterEndlessPoint(waterTileCorner.xz, waterTile, waterTileWater.y);
    // A distant pond is far smaller than its tile, whose other pixels would be shaded and thrown away.
    vec2 rest = clamp(point.rest, waterTileBox.xy - waterTileWater.z, waterTileBox.zw + waterTileWater.z);
    vec3 position = waterSurfaceVertex(rest, point.cellSize, 1.0) + vec3(0.0, waterTileWater.x, 0.0);
    waterPositionAndWeight.xyz = position;
    waterShore = vec3(waterTileBox.xy, waterTileWater.w);
#else
    WaterMeshPoint point = waterEndlessPoint(waterTileCorner.xz, waterTile);
    vec3 position = waterSurfaceVertex(point.rest, point.cellSize, 1.0);
#endif
    gl_Position = waterProject(position);
}
