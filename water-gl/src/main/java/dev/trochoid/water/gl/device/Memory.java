package dev.trochoid.water.gl.device;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.system.MemoryUtil;

/** Hands buffers to the driver, which would read past a short one's end. */
final class Memory {
    private Memory() {}

    static long remainingBytes(Buffer buffer) {
        return (long) buffer.remaining() * elementBytes(buffer);
    }

    static long address(Buffer buffer, long neededBytes) {
        if (!buffer.isDirect() || remainingBytes(buffer) < neededBytes) {
            throw new IllegalArgumentException(buffer + " must be direct, with " + neededBytes
                    + " bytes remaining: use ByteBuffer.allocateDirect");
        }
        return MemoryUtil.memAddress0(buffer) + (long) buffer.position() * elementBytes(buffer);
    }

    static int elementBytes(Buffer buffer) {
        if (buffer instanceof FloatBuffer || buffer instanceof IntBuffer) {
            return Integer.BYTES;
        }
        if (buffer instanceof ShortBuffer || buffer instanceof ByteBuffer) {
            return buffer instanceof ShortBuffer ? Short.BYTES : 1;
        }
        throw new IllegalArgumentException(buffer + " must hold bytes, shorts, ints or floats");
    }
}
