package dev.trochoid.water.math;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads what a {@link ByteWriter} wrote. No count is believed until the bytes that it promises are seen to be there. */
public final class ByteReader {
    private static final String CURE = "give what toBytes wrote";

    private final ByteBuffer bytes;

    public ByteReader(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    public boolean flag() {
        return choice("a flag", List.of(false, true));
    }

    public <T> T choice(String name, List<T> options) {
        return options.get(Check.range(name, next(1).get(), 0, options.size() - 1, CURE));
    }

    public int integer() {
        return next(Integer.BYTES).getInt();
    }

    public int integer(String name, int min, int max) {
        return Check.range(name, integer(), min, max, CURE);
    }

    public long seed() {
        return next(Long.BYTES).getLong();
    }

    /** Any value, for a factory that checks it. */
    public double number() {
        return next(Double.BYTES).getDouble();
    }

    public double number(String name, double min, double max) {
        return Check.range(name, number(), min, max, CURE);
    }

    public double[] doubles(String name, int most) {
        double[] values = new double[count(name, most, Double.BYTES)];
        for (int i = 0; i < values.length; i++) {
            values[i] = number();
        }
        return values;
    }

    public float[] floats(String name, int most) {
        float[] values = new float[count(name, most, Float.BYTES)];
        bytes.asFloatBuffer().get(values);
        bytes.position(bytes.position() + Float.BYTES * values.length);
        return values;
    }

    /** A count, and then that many elements. */
    public <T> List<T> list(String name, int most, Supplier<T> element) {
        List<T> elements = new ArrayList<>();
        for (int left = count(name, most, 1); left > 0; left--) {
            elements.add(element.get());
        }
        return elements;
    }

    /** Refuses bytes that are left over. */
    public void end() {
        Check.range("the number of unread bytes", bytes.remaining(), 0, 0, CURE);
    }

    private int count(String name, int most, int bytesEach) {
        int count = integer("the number of " + name, 0, most);
        next((long) count * bytesEach);
        return count;
    }

    private ByteBuffer next(long needed) {
        if (bytes.remaining() < needed) {
            throw Check.refusal("the number of bytes left", bytes.remaining(), "at least " + needed, CURE);
        }
        return bytes;
    }
}
