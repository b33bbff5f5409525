package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Mesh;
import dev.trochoid.water.gl.model.Buffers;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;

/** The floats of one instanced draw, gathered anew for each. It grows as it must. */
final class Instances {
    private static final float[] SQUARE = {-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1};

    private FloatBuffer floats = bytes(1024).asFloatBuffer();
    private int count;

    /** A mesh of loose triangles. */
    static Mesh mesh(Device device, float[] vertices, int[] vertexFloats, int... instanceFloats) {
        int corners = vertices.length / IntStream.of(vertexFloats).sum();
        Mesh mesh = device.mesh(vertexFloats, instanceFloats);
        mesh.setVertices(bytes(vertices.length).asFloatBuffer().put(vertices).flip());
        mesh.setIndices(bytes(corners)
                .asIntBuffer()
                .put(IntStream.range(0, corners).toArray())
                .flip());
        return mesh;
    }

    /** Six corners, from -1 to 1. */
    static Mesh square(Device device, int... instanceFloats) {
        return mesh(device, SQUARE, new int[] {2}, instanceFloats);
    }

    /** Begins another instance. */
    Instances next() {
        count++;
        return this;
    }

    Instances put(double value) {
        if (!floats.hasRemaining()) {
            floats = bytes(2 * floats.capacity()).asFloatBuffer().put(floats.flip());
        }
        floats.put((float) value);
        return this;
    }

    Instances put(double x, double y, double z, double w) {
        return put(x).put(y).put(z).put(w);
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Draws them with the program in use, and starts afresh. */
    void draw(Mesh mesh, int corners) {
        int drawn = count;
        count = 0;
        try {
            mesh.setInstances(floats.flip());
            mesh.draw(0, corners, drawn);
        } finally {
            floats.clear();
        }
    }

    private static ByteBuffer bytes(int floatCount) {
        return Buffers.ofBytes(Float.BYTES * floatCount);
    }
}
