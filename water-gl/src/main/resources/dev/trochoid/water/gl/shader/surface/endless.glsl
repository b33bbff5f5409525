// Places the vertices of EndlessMesh. With distance, each slides onto the next coarser grid (Strugar, "Continuous
// distance-dependent level of detail", 2009) and then goes on as that grid's vertex. Its place thus depends on the
// camera alone, not on its tile, and tiles of any two levels meet exactly.
#include "WaterMesh.block"

const int WATER_COARSEST_LEVEL = 31; // MeshLevels.COUNT - 1

struct WaterMeshPoint {
    vec2 rest; // (x, z) in metres from the camera
    float cellSize;
};

// `corner` counts cells from the middle of the tile; `tile` holds that middle cell, the level and its cell size.
WaterMeshPoint waterEndlessPoint(vec2 corner, vec4 tile, float focusHeight) {
    // Whole cells from the level's anchor: small integers, so exact.
    vec2 cell = tile.xy + corner;
    float size = tile.w;
    int index = int(tile.z);
    vec4 level = waterMeshLevels[index];
    float morph;
    for (;;) {
        vec2 fromFocus = cell * size + level.xy;
        morph = max((length(vec3(fromFocus, focusHeight)) - level.z) * level.w, 0.0);
        if (morph < 1.0 || index >= WATER_COARSEST_LEVEL) {
            break;
        }
        vec4 coarser = waterMeshLevels[++index];
        size *= 2.0;
        cell = floor(0.5 * cell) + round((level.xy - coarser.xy) / size);
        level = coarser;
    }
    vec2 slid = cell - morph * 2.0 * fract(0.5 * cell);
    return WaterMeshPoint(slid * size + level.xy + waterMeshFocus.xz, size * (1.0 + morph));
}

WaterMeshPoint waterEndlessPoint(vec2 corner, vec4 tile) {
    return waterEndlessPoint(corner, tile, waterMeshFocus.y);
}
