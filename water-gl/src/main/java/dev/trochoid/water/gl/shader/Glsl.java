package dev.trochoid.water.gl.shader;

import dev.trochoid.water.gl.program.Includes;
import dev.trochoid.water.gl.program.Switch;
import java.util.EnumSet;
import java.util.Set;

/**
 * Joins the library's GLSL chunks into text for a host's own shader. The text has no {@code #version} line, and every
 * global name in it contains "water", so it can go into any engine's shader:
 *
 * <pre>{@code
 * String source = Dialect.GL_330.header() + Glsl.chunks(UniformStyle.PLAIN, Set.of(), "waves.glsl") + myMain;
 * }</pre>
 */
public final class Glsl {
    private Glsl() {}

    /**
     * The named chunks and all that they include, each once, after the macros of those {@code features} that they test.
     *
     * @param names chunks such as {@code "waves.glsl"}, or blocks such as {@code "WaterView.block"}. Those that the
     *     manual does not name are the renderer's own, and may change in any version
     */
    public static String chunks(UniformStyle style, Set<Feature> features, String... names) {
        Set<Switch> switches = EnumSet.noneOf(Switch.class);
        features.forEach(feature -> switches.add(Switch.valueOf(feature.name())));
        return Includes.join(style::declare, switches, names);
    }
}
