package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.math.Check;
import java.util.ArrayList;
import java.util.List;

/**
 * The one definition of a std140 block, from which both its GLSL declaration and its bytes come. Members lie end to
 * end: a layout that std140 would pad is refused, so no driver can place a member elsewhere.
 */
public final class BlockLayout {
    /** The size of block that every OpenGL 3.3 and OpenGL ES 3.0 driver takes, in bytes. */
    public static final int MAX_BYTES = 16_384;

    private static final int ROW_FLOATS = 4;

    private final String name;
    private final List<Member> members;
    private final int floats;

    private BlockLayout(Builder builder) {
        name = builder.name;
        members = List.copyOf(builder.members);
        floats = builder.floats;
    }

    /** Starts a layout. Names, here and of members, are GLSL identifiers. */
    public static Builder named(String name) {
        return new Builder(identifier(name));
    }

    private static String identifier(String name) {
        if (!name.matches("[A-Za-z_]\\w*")) {
            throw new IllegalArgumentException(
                    "name is \"" + name + "\" but must be a GLSL identifier: use letters, digits and _");
        }
        return name;
    }

    /** The block's name in GLSL. */
    public String name() {
        return name;
    }

    /** The members, in order of offset. */
    public List<Member> members() {
        return members;
    }

    /** The block's size in bytes, a multiple of 16. */
    public int sizeInBytes() {
        return floats * Float.BYTES;
    }

    /** Takes the members in order; each call returns the handle that the block's writer needs. */
    public static final class Builder {
        private final String name;
        private final List<Member> members = new ArrayList<>();
        private int floats;

        private Builder(String name) {
            this.name = name;
        }

        /** Appends a {@code float}. */
        public Member scalar(String member) {
            return add(member, Member.Type.FLOAT, 0);
        }

        /** Appends a {@code vec2}. */
        public Member vec2(String member) {
            return add(member, Member.Type.VEC2, 0);
        }

        /** Appends a {@code vec3}. */
        public Member vec3(String member) {
            return add(member, Member.Type.VEC3, 0);
        }

        /** Appends a {@code vec4}. */
        public Member vec4(String member) {
            return add(member, Member.Type.VEC4, 0);
        }

        /** Appends a {@code mat4}. */
        public Member mat4(String member) {
            return add(member, Member.Type.MAT4, 0);
        }

        /** Appends an array of 1 to 1,024 {@code vec4}s. */
        public Member vec4Array(String member, int length) {
            return add(
                    member,
                    Member.Type.VEC4,
                    Check.range("length", length, 1, MAX_BYTES / 16, "put large tables in textures"));
        }

        /** The layout, which must fill 1 to 1,024 rows of 16 bytes. */
        public BlockLayout build() {
            requireAligned("the end of " + name, ROW_FLOATS);
            Check.range("the size of " + name, floats * Float.BYTES, 16, MAX_BYTES, "put large tables in textures");
            return new BlockLayout(this);
        }

        private Member add(String member, Member.Type type, int arrayLength) {
            requireAligned(member, type.alignment);
            Member added = new Member(identifier(member), type, arrayLength, floats);
            members.add(added);
            floats += added.floats();
            return added;
        }

        private void requireAligned(String what, int alignment) {
            if (floats % alignment != 0) {
                throw Check.refusal(
                        "the byte offset of " + what,
                        floats * Float.BYTES,
                        "a multiple of " + alignment * Float.BYTES,
                        "reorder the members, or fill the gap with one");
            }
        }
    }
}
