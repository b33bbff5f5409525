// Tells water from land, as Outline.contains does, from the tables that Shores writes. A table has a header (size x,
// size z, bands, whether it is endless), the range of texels of each band along z, and then each band's edges.
uniform highp sampler2D waterOutlines;

vec4 waterOutlineTexel(int index) {
    // Shores.TEXTURE_WIDTH is 512.
    return texelFetch(waterOutlines, ivec2(index & 511, index >> 9), 0);
}

// Whether a ray from the point along +x crosses an edge an odd number of times. The twin of Edge.flips.
bool waterFlips(vec4 edge, vec2 point) {
    vec2 fromStart = point - edge.xy;
    // A circle is its centre, its radius and a huge mark.
    if (edge.w > 1e29) {
        return dot(fromStart, fromStart) < edge.z * edge.z;
    }
    vec2 along = edge.zw - edge.xy;
    return (edge.y <= point.y) != (edge.w <= point.y)
        && (fromStart.x * along.y < fromStart.y * along.x) == (along.y > 0.0);
}

// `point` is in metres from the outline's least x and z, and `entry` is the first texel of its table.
bool waterContains(int entry, vec2 point) {
    vec4 header = waterOutlineTexel(entry);
    int band = int(clamp(point.y / header.y * header.z, 0.0, header.z - 1.0));
    ivec2 edges = entry + ivec2(waterOutlineTexel(entry + 1 + band).xy);
    bool inside = header.w > 0.5;
    for (int i = edges.x; i < edges.y; i++) {
        inside = inside != waterFlips(waterOutlineTexel(i), point);
    }
    return inside;
}
