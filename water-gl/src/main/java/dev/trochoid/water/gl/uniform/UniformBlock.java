package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.gl.model.Buffers;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * The values of one block. Upload {@link #bytes} to a uniform buffer, or, in an engine without blocks, set each of
 * the layout's members from {@link #get}. Nothing here allocates after construction.
 */
public abstract class UniformBlock {
    private final BlockLayout layout;
    private final ByteBuffer bytes;

    /** A block of zeros. */
    protected UniformBlock(BlockLayout layout) {
        this.layout = layout;
        bytes = Buffers.ofBytes(layout.sizeInBytes());
    }

    /** The names, types and offsets of the values. */
    public final BlockLayout layout() {
        return layout;
    }

    /** The whole block as std140 bytes: always the same direct buffer, rewound. Read it; do not write to it. */
    public final ByteBuffer bytes() {
        return bytes.clear();
    }

    /** Copies the {@link Member#floats} values of one member to the start of {@code dest}, and returns it. */
    public final float[] get(Member member, float[] dest) {
        if (!layout.members().contains(member)) {
            throw new IllegalArgumentException(
                    member.name() + " is no member of " + layout.name() + ": take it from layout().members()");
        }
        for (int i = 0; i < member.floats(); i++) {
            dest[i] = bytes().getFloat((member.offset() + i) * Float.BYTES);
        }
        return dest;
    }

    /** Writes a {@code float}. */
    protected final void put(Member member, double x) {
        write(start(member, Member.Type.FLOAT), x);
    }

    /** Writes a {@code vec2}. */
    protected final void put(Member member, double x, double y) {
        int at = start(member, Member.Type.VEC2);
        write(at, x);
        write(at + 1, y);
    }

    /** Writes a {@code vec3}. */
    protected final void put(Member member, double x, double y, double z) {
        int at = start(member, Member.Type.VEC3);
        write(at, x);
        write(at + 1, y);
        write(at + 2, z);
    }

    /** Writes a {@code vec3}. */
    protected final void put(Member member, Vector3fc vector) {
        put(member, vector.x(), vector.y(), vector.z());
    }

    /** Writes a {@code vec4}. */
    protected final void put(Member member, double x, double y, double z, double w) {
        putElement(member, 0, x, y, z, w);
    }

    /** Writes one element of an array of {@code vec4}s. */
    protected final void putElement(Member member, int index, double x, double y, double z, double w) {
        int at = start(member, Member.Type.VEC4) + 4 * Objects.checkIndex(index, member.floats() / 4);
        write(at, x);
        write(at + 1, y);
        write(at + 2, z);
        write(at + 3, w);
    }

    /** Writes a {@code mat4}. */
    protected final void put(Member member, Matrix4fc matrix) {
        int at = start(member, Member.Type.MAT4);
        for (int i = 0; i < 16; i++) {
            write(at + i, matrix.get(i / 4, i % 4));
        }
    }

    private static int start(Member member, Member.Type written) {
        if (member.type() != written) {
            throw new IllegalArgumentException(member.name() + " is a " + member.type() + ", not a " + written);
        }
        return member.offset();
    }

    private void write(int floatIndex, double value) {
        bytes().putFloat(floatIndex * Float.BYTES, (float) value);
    }
}
