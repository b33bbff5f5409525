package dev.trochoid.water.gl.program;

import dev.trochoid.water.gl.uniform.BlockLayout;
import dev.trochoid.water.gl.uniform.Member;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the GLSL that declares a block's members. */
public final class Declarations {
    private Declarations() {}

    /** As one std140 block. */
    public static String block(BlockLayout layout) {
        return "layout(std140) uniform " + layout.name() + " {\n"
                + lines(layout, member -> "    " + declaration(member, "")) + "};\n";
    }

    /** As a uniform each. */
    public static String plain(BlockLayout layout) {
        return lines(layout, member -> "uniform " + declaration(member, ""));
    }

    /** As a uniform each, under the {@code m_} names that jMonkeyEngine gives material parameters. */
    public static String materialParameters(BlockLayout layout) {
        return lines(
                layout,
                member ->
                        "uniform " + declaration(member, "m_") + "\n#define " + member.name() + " m_" + member.name());
    }

    private static String lines(BlockLayout layout, Function<Member, String> line) {
        return layout.members().stream().map(line).collect(Collectors.joining("\n", "", "\n"));
    }

    // Stated precision keeps the two stages in agreement whatever default a host's header sets.
    private static String declaration(Member member, String prefix) {
        return "highp " + member.type().name().toLowerCase(Locale.ROOT) + " " + prefix + member.name()
                + (member.arrayLength() > 0 ? "[" + member.arrayLength() + "];" : ";");
    }
}
