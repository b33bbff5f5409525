package dev.trochoid.water.gl.shader;

import dev.trochoid.water.gl.uniform.BlockLayout;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.gl.uniform.FlowBlock;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.uniform.SceneBlock;
import dev.trochoid.water.gl.uniform.ShoreBlock;
import dev.trochoid.water.gl.uniform.SkyBlock;
import dev.trochoid.water.gl.uniform.StylizedBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.uniform.WakesBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import dev.trochoid.water.gl.uniform.WindBlock;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins the library's GLSL chunks into text for a host's own shader. The text has no {@code #version} line, and every
 * global name in it contains "water", so it can go into any engine's shader:
 *
 * <pre>{@code
 * String source = Dialect.GL_330.header() + Glsl.chunks(UniformStyle.PLAIN, Set.of(), "waves.glsl") + myMain;
 * }</pre>
 */
public final class Glsl {
    /** Every block that a chunk can ask for, with {@code #include "Name.block"}. */
    public static final List<BlockLayout> BLOCKS = List.of(
            ViewBlock.LAYOUT,
            StylizedBlock.LAYOUT,
            WavesBlock.LAYOUT,
            FftBlock.LAYOUT,
            ShoreBlock.LAYOUT,
            FlowBlock.LAYOUT,
            MeshBlock.LAYOUT,
            LightBlock.LAYOUT,
            MaterialBlock.LAYOUT,
            SceneBlock.LAYOUT,
            RainBlock.LAYOUT,
            WakesBlock.LAYOUT,
            SkyBlock.LAYOUT,
            WindBlock.LAYOUT);

    /** An include may end in {@code if WATER_X}, and is then left out without that feature. */
    private static final Pattern INCLUDE =
            Pattern.compile("\\s*#include\\s+\"([^\"]+)\"(?: if WATER_(\\w+))?\\s*(//.*)?");

    private static final Pattern CHUNK_NAME = Pattern.compile("(\\w+/)*\\w+\\.(glsl|vert|frag|comp)");

    private final UniformStyle style;
    private final Set<Feature> features;
    private final Set<String> included = new HashSet<>();
    private final StringBuilder text = new StringBuilder();

    private Glsl(UniformStyle style, Set<Feature> features) {
        this.features = features;
        this.style = style;
    }

    /**
     * The named chunks and all that they include, each once, after the macros of those {@code features} that they test.
     *
     * @param names chunks such as {@code "waves.glsl"}, or blocks such as {@code "WaterView.block"}
     */
    public static String chunks(UniformStyle style, Set<Feature> features, String... names) {
        Glsl joined = new Glsl(style, features);
        for (String name : names) {
            joined.include(name);
        }
        StringBuilder macros = new StringBuilder();
        for (Feature feature : Feature.values()) {
            if (features.contains(feature) && joined.text.indexOf(feature.macro()) >= 0) {
                macros.append("#define ").append(feature.macro()).append(" 1\n");
            }
        }
        return macros.append(joined.text).toString();
    }

    private void include(String name) {
        if (!included.add(name)) {
            return;
        }
        for (BlockLayout block : BLOCKS) {
            if (name.equals(block.name() + ".block")) {
                text.append(style.declare(block));
                return;
            }
        }
        int openConditions = 0;
        for (String line : read(name).lines().toList()) {
            Matcher include = INCLUDE.matcher(line);
            if (!include.matches()) {
                openConditions +=
                        line.strip().startsWith("#if") ? 1 : line.strip().startsWith("#endif") ? -1 : 0;
                text.append(line).append('\n');
            } else if (openConditions == 0) {
                if (include.group(2) == null || features.contains(Feature.valueOf(include.group(2)))) {
                    include(include.group(1));
                }
            } else {
                // The chunk's one copy would vanish with the condition, for its other users too.
                throw new IllegalStateException(
                        name + " includes " + include.group(1) + " inside an #if: move the #if into that chunk");
            }
        }
    }

    private static String read(String name) {
        try (InputStream in = CHUNK_NAME.matcher(name).matches() ? Glsl.class.getResourceAsStream(name) : null) {
            if (in == null) {
                throw new IllegalArgumentException(
                        "There is no GLSL chunk \"" + name + "\": name one such as \"waves.glsl\"");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
