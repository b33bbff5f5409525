package dev.trochoid.water.gl.mesh;

import java.util.function.IntConsumer;

/** The vertices and triangles of one shape, centred on (0, 0). Triangles are counter-clockwise from above. */
interface Topology {
    /** Takes the vertices in order. */
    interface VertexSink {
        void accept(double x, double z);
    }

    double sizeX();

    double sizeZ();

    /** The widest step between neighbours along a row or column, in metres. */
    double spacing();

    default boolean covers(double x, double z) {
        return Math.abs(x) <= sizeX() / 2 && Math.abs(z) <= sizeZ() / 2;
    }

    int vertexCount();

    int triangleCount();

    void vertices(VertexSink sink);

    void indices(IntConsumer sink);
}
