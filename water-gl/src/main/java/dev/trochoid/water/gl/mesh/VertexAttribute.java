package dev.trochoid.water.gl.mesh;

/** What a {@link WaterMesh} can write for each vertex. */
public enum VertexAttribute {
    /** x, 0, z in metres from the mesh's centre. */
    POSITION(3),
    /** u along +X and v along +Z, from 0 to 1 over the mesh's bounds. */
    UV(2),
    /** The factor on the waves there; 1 unless the mesh has weights. */
    WEIGHT(1);

    private final int floats;

    VertexAttribute(int floats) {
        this.floats = floats;
    }

    /** The number of floats that it takes. */
    public int floats() {
        return floats;
    }
}
