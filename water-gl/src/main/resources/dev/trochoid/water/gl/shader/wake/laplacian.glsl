// Minus the Laplacian in cells, the same in every direction, of a square texture that wraps round.
vec4 waterLaplacian(sampler2D field, ivec2 texel, vec4 middle) {
    int wrap = textureSize(field, 0).x - 1;
    ivec2 low = (texel - 1) & wrap;
    ivec2 high = (texel + 1) & wrap;
    vec4 sides = texelFetch(field, ivec2(low.x, texel.y), 0) + texelFetch(field, ivec2(high.x, texel.y), 0)
        + texelFetch(field, ivec2(texel.x, low.y), 0) + texelFetch(field, ivec2(texel.x, high.y), 0);
    vec4 corners = texelFetch(field, low, 0) + texelFetch(field, high, 0)
        + texelFetch(field, ivec2(low.x, high.y), 0) + texelFetch(field, ivec2(high.x, low.y), 0);
    return (20.0 * middle - 4.0 * sides - corners) / 6.0;
}
