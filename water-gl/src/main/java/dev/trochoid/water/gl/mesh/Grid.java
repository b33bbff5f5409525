package dev.trochoid.water.gl.mesh;

import java.util.function.IntConsumer;

/** A rectangle of cells, row by row along +X. All diagonals run one way, so halving a grid gives the coarser grid. */
record Grid(double sizeX, double sizeZ, int cellsX, int cellsZ) implements Topology {
    /** Triangles go in strips this many cells wide, so that the row before is still in the GPU's vertex cache. */
    private static final int STRIP_CELLS = 8;

    @Override
    public double spacing() {
        return Math.max(sizeX / cellsX, sizeZ / cellsZ);
    }

    @Override
    public int vertexCount() {
        return (cellsX + 1) * (cellsZ + 1);
    }

    @Override
    public int triangleCount() {
        return 2 * cellsX * cellsZ;
    }

    @Override
    public void vertices(VertexSink sink) {
        for (int row = 0; row <= cellsZ; row++) {
            for (int column = 0; column <= cellsX; column++) {
                sink.accept((column - cellsX / 2.0) * sizeX / cellsX, (row - cellsZ / 2.0) * sizeZ / cellsZ);
            }
        }
    }

    @Override
    public void indices(IntConsumer sink) {
        for (int strip = 0; strip < cellsX; strip += STRIP_CELLS) {
            for (int row = 0; row < cellsZ; row++) {
                for (int column = strip; column < Math.min(cellsX, strip + STRIP_CELLS); column++) {
                    int corner = row * (cellsX + 1) + column;
                    int nextRow = corner + cellsX + 1;
                    sink.accept(corner);
                    sink.accept(nextRow);
                    sink.accept(nextRow + 1);
                    sink.accept(corner);
                    sink.accept(nextRow + 1);
                    sink.accept(corner + 1);
                }
            }
        }
    }
}
