package dev.trochoid.water.gl.mesh;

import java.util.function.IntConsumer;

/** Evenly spaced rings about a centre. Ring n has 6n vertices, so triangles are about equal everywhere. */
record Disc(double radius, int rings) implements Topology {
    private static final int SECTORS = 6;

    /** The step along a ring over the step between rings. */
    static final double ARC_STEP = 2 * Math.PI / SECTORS;

    @Override
    public double sizeX() {
        return 2 * radius;
    }

    @Override
    public double sizeZ() {
        return 2 * radius;
    }

    @Override
    public boolean covers(double x, double z) {
        return x * x + z * z <= radius * radius;
    }

    @Override
    public double spacing() {
        return ARC_STEP * radius / rings;
    }

    @Override
    public int vertexCount() {
        return index(rings + 1, 0);
    }

    @Override
    public int triangleCount() {
        return SECTORS * rings * rings;
    }

    @Override
    public void vertices(VertexSink sink) {
        sink.accept(0, 0);
        for (int ring = 1; ring <= rings; ring++) {
            for (int step = 0; step < SECTORS * ring; step++) {
                double angle = ARC_STEP * step / ring;
                double distance = radius * ring / rings;
                sink.accept(distance * StrictMath.cos(angle), distance * StrictMath.sin(angle));
            }
        }
    }

    @Override
    public void indices(IntConsumer sink) {
        for (int ring = 1; ring <= rings; ring++) {
            for (int outer = 0; outer < SECTORS * ring; outer++) {
                int inner = outer - outer / ring;
                sink.accept(index(ring - 1, inner));
                sink.accept(index(ring, outer + 1));
                sink.accept(index(ring, outer));
                if ((outer + 1) % ring != 0) {
                    sink.accept(index(ring - 1, inner));
                    sink.accept(index(ring - 1, inner + 1));
                    sink.accept(index(ring, outer + 1));
                }
            }
        }
    }

    private static int index(int ring, int step) {
        return ring == 0 ? 0 : 1 + SECTORS * ring * (ring - 1) / 2 + step % (SECTORS * ring);
    }
}
