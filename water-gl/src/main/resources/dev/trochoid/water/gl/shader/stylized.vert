// surface.vert, which places the vertices of any mesh, with a normal for each vertex in place of waves for each pixel.
#include "surface/vertex.glsl"

centroid out vec4 waterStyleNormalAndHeight;

// Differences over one cell take in every kind of wave, and only those that the mesh shows.
vec3 waterStylizedVertex(vec2 rest, float cellSize, float weight) {
    vec3 alongX = waterSurfaceVertex(rest + vec2(cellSize, 0.0), cellSize, weight);
    vec3 alongZ = waterSurfaceVertex(rest + vec2(0.0, cellSize), cellSize, weight);
    // Last, as each call sets the outputs.
    vec3 position = waterSurfaceVertex(rest, cellSize, weight);
    vec3 normal = cross((alongZ - position) / cellSize, (alongX - position) / cellSize);
    // In a fold the normal would vanish or point down.
    waterStyleNormalAndHeight = vec4(normalize(vec3(normal.x, max(normal.y, 1e-3), normal.z)), position.y - waterLevel);
    return position;
}

#define waterSurfaceVertex waterStylizedVertex
#include "surface.vert"
