package dev.trochoid.water.gl.mesh;

/** How many triangles an {@link EndlessMesh} spends. It changes the picture alone, never a query. */
public enum MeshDetail {
    /** Cells of 1/20 of their distance, and 12.5 cm at the finest. */
    LOW(20, 1.0 / 8),
    /** Cells of 1/32 of their distance, and 6.25 cm at the finest. */
    MEDIUM(32, 1.0 / 16),
    /** Cells of 1/56 of their distance, and 3.125 cm at the finest. */
    HIGH(56, 1.0 / 32);

    final double cellsToTheEye;
    final double finestCell;

    MeshDetail(double cellsToTheEye, double finestCell) {
        this.cellsToTheEye = cellsToTheEye;
        this.finestCell = finestCell;
    }
}
