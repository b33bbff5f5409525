package dev.trochoid.water.math;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;

/** Writes big-endian numbers for a {@link ByteReader}, growing as it goes. */
public final class ByteWriter {
    private ByteBuffer bytes = ByteBuffer.allocate(256);

    public ByteWriter flag(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
        return this;
    }

    /** One byte: the place of a value among its options, whose order is part of the format. */
    public <T> ByteWriter choice(List<? extends T> options, T value) {
        room(1).put((byte) options.indexOf(value));
        return this;
    }

    public ByteWriter integer(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    public ByteWriter seed(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    /** Without their count. */
    public ByteWriter numbers(double... values) {
        for (double value : values) {
            room(Double.BYTES).putDouble(value);
        }
        return this;
    }

    /** After their count. */
    public ByteWriter array(DoubleBuffer values) {
        int length = Double.BYTES * values.remaining();
        integer(values.remaining()).room(length).asDoubleBuffer().put(values);
        return skip(length);
    }

    /** After their count. */
    public ByteWriter array(FloatBuffer values) {
        int length = Float.BYTES * values.remaining();
        integer(values.remaining()).room(length).asFloatBuffer().put(values);
        return skip(length);
    }

    private ByteWriter skip(int length) {
        bytes.position(bytes.position() + length);
        return this;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private ByteBuffer room(int more) {
        if (bytes.remaining() < more) {
            bytes = ByteBuffer.allocate(2 * bytes.capacity() + more).put(bytes.flip());
        }
        return bytes;
    }
}
