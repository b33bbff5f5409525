package dev.trochoid.water.gl.mesh;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.model.Buffers;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The levels and outlines of waters that are drawn in one call, and the texture from which {@code outline.glsl} tells
 * water from land. It allocates only when an outline changes.
 */
public final class OutlineTable {
    /** The width of the texture, in texels. */
    public static final int TEXTURE_WIDTH = 512;

    private static final int TEXEL_FLOATS = 4;

    private final List<Water> waters = new ArrayList<>();
    private int[] entries = new int[0];
    private FloatBuffer texels = allocate(1);

    /** Of no water, until {@link #set}. */
    public OutlineTable() {}

    /** Takes the waters, and returns whether {@link #texels} has changed and must be uploaded again. */
    @SuppressWarnings("ReferenceEquality") // An equal outline would cost as much to compare as to write.
    public boolean set(List<Water> all) {
        boolean changed = all.size() != waters.size();
        for (int i = 0; !changed && i < all.size(); i++) {
            changed = all.get(i).outline() != waters.get(i).outline();
        }
        waters.clear();
        for (int i = 0; i < all.size(); i++) {
            waters.add(all.get(i));
        }
        if (changed) {
            writeTables();
        }
        return changed;
    }

    private void writeTables() {
        int count = 0;
        entries = new int[waters.size()];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = count;
            count = Math.addExact(count, waters.get(i).outline().tableTexels());
        }
        texels = allocate(count / TEXTURE_WIDTH + 1);
        for (Water water : waters) {
            water.outline().writeTable(texels);
        }
    }

    /** The rows of the texture, 1 or more. */
    public int textureHeight() {
        return texels.capacity() / (TEXEL_FLOATS * TEXTURE_WIDTH);
    }

    /** The RGBA32F texels for the sampler {@code waterOutlines}, which needs nearest filtering. Do not keep it. */
    public FloatBuffer texels() {
        return texels.clear();
    }

    int count() {
        return waters.size();
    }

    Water water(int index) {
        return waters.get(index);
    }

    /** The texel at which a water's table begins. */
    int entry(int index) {
        return entries[index];
    }

    private static FloatBuffer allocate(int rows) {
        return Buffers.ofFloats(Math.multiplyExact(rows, TEXTURE_WIDTH * TEXEL_FLOATS));
    }
}
