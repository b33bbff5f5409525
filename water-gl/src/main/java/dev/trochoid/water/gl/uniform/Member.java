package dev.trochoid.water.gl.uniform;

/**
 * One uniform of a {@link BlockLayout}. Every member is made of floats.
 *
 * @param name its name in GLSL
 * @param type its type, or the type of its elements
 * @param arrayLength its number of elements, or 0 if it is no array
 * @param offset where it starts in its block, in floats
 */
public record Member(String name, Type type, int arrayLength, int offset) {
    /** The GLSL types that a member may have. */
    public enum Type {
        /** {@code float}. */
        FLOAT(1, 1),
        /** {@code vec2}. */
        VEC2(2, 2),
        /** {@code vec3}. */
        VEC3(3, 4),
        /** {@code vec4}. */
        VEC4(4, 4),
        /** {@code mat4}, column-major. */
        MAT4(16, 4);

        final int floats;
        final int alignment;

        Type(int floats, int alignment) {
            this.floats = floats;
            this.alignment = alignment;
        }
    }

    /** The number of floats that it holds. */
    public int floats() {
        return type.floats * Math.max(1, arrayLength);
    }
}
