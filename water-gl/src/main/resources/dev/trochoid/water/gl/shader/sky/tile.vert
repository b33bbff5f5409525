// Two triangles over a square of the sky map: its corner in xy and its side in z, as shares of the map.
uniform vec3 waterSkyTile;

out vec2 waterUv;

void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : gl_VertexID - 2;
    waterUv = waterSkyTile.xy + waterSkyTile.z * vec2(corner & 1, corner >> 1);
    gl_Position = vec4(waterUv * 2.0 - 1.0, 0.0, 1.0);
}
