package dev.trochoid.water.gl.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** Makes buffers as GL reads them: direct, and in the machine's byte order. */
public final class Buffers {
    private Buffers() {}

    public static ByteBuffer ofBytes(int count) {
        return ByteBuffer.allocateDirect(count).order(ByteOrder.nativeOrder());
    }

    public static FloatBuffer ofFloats(int count) {
        return ofBytes(Math.multiplyExact(count, Float.BYTES)).asFloatBuffer();
    }
}
