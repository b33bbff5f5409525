package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Mesh;
import dev.trochoid.water.gl.mesh.VertexAttribute;
import dev.trochoid.water.gl.mesh.WaterMesh;
import java.util.List;

/** A square grid from -0.5 to 0.5, for passes that sample the waves at its vertices. Uploaded when first drawn. */
final class UnitGrid {
    private final Mesh mesh;
    private int heldCells;
    private int indexCount;

    UnitGrid(Device device) {
        mesh = device.mesh(new int[] {VertexAttribute.POSITION.floats()}, new int[0]);
    }

    void draw(int cells) {
        if (cells != heldCells) {
            WaterMesh grid = WaterMesh.grid(1, 1, cells, cells);
            LoadedMesh.upload(grid, List.of(VertexAttribute.POSITION), mesh);
            indexCount = grid.indexCount();
            heldCells = cells;
        }
        mesh.draw(0, indexCount, 1);
    }
}
