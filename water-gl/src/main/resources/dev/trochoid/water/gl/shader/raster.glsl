// Rasterises in compute shaders, which beats the fixed pipeline when triangles cover only a few pixels. A work group
// takes a grid of 8 x 8 cells: its first 81 threads place the corners, and then all of them fill the 128 triangles.
const int WATER_RASTER_CELLS = 8;
const int WATER_RASTER_SIDE = WATER_RASTER_CELLS + 1;
const int WATER_RASTER_CORNERS = WATER_RASTER_SIDE * WATER_RASTER_SIDE;

struct WaterTriangle {
    vec2 first;
    mat2 toShares; // from a pixel less the first corner to the shares of the other two
    float area;    // in pixels; 0 if it covers none
    ivec2 least;
    ivec2 greatest;
};

// The cell corner that this thread places, if its index is below WATER_RASTER_CORNERS.
vec2 waterOwnCorner() {
    int index = int(gl_LocalInvocationIndex);
    return vec2(index % WATER_RASTER_SIDE, index / WATER_RASTER_SIDE);
}

// The corners of one of the grid's triangles, cut along the same diagonal as WaterMesh.grid.
ivec3 waterCornersOf(int index) {
    int corner = index / (2 * WATER_RASTER_CELLS) * WATER_RASTER_SIDE + index / 2 % WATER_RASTER_CELLS;
    return corner + ivec3(0, WATER_RASTER_SIDE + 1, index % 2 == 0 ? 1 : WATER_RASTER_SIDE);
}

// Corners are in pixels, with a pixel's centre at a half. The box is cut to a target of `size`.
WaterTriangle waterTriangle(vec2 a, vec2 b, vec2 c, vec2 size) {
    mat2 sides = mat2(b - a, c - a);
    float area = 0.5 * abs(determinant(sides));
    vec2 least = ceil(clamp(min(a, min(b, c)) - 0.51, vec2(0.0), size));
    vec2 greatest = floor(clamp(max(a, max(b, c)) - 0.49, vec2(-1.0), size - 1.0));
    // Negated so that NaN covers nothing too.
    if (!(area > 1e-8)) {
        return WaterTriangle(a, mat2(1.0), 0.0, ivec2(0), ivec2(-1));
    }
    return WaterTriangle(a, inverse(sides), area, ivec2(least), ivec2(greatest));
}

// The three corners' shares of a place; it lies inside if none is negative.
vec3 waterShares(WaterTriangle triangle, vec2 place) {
    vec2 shares = triangle.toShares * (place - triangle.first);
    return vec3(1.0 - shares.x - shares.y, shares);
}
