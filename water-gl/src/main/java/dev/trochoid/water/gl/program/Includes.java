package dev.trochoid.water.gl.program;

import dev.trochoid.water.gl.uniform.BlockLayout;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.gl.uniform.FlowBlock;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.uniform.ShoreBlock;
import dev.trochoid.water.gl.uniform.StylizedBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import dev.trochoid.water.gl.uniform.WindBlock;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins GLSL files and the declarations of blocks, following their {@code #include} lines. */
public final class Includes {
    /** Every block that a chunk can ask for, with {@code #include "Name.block"}. */
    private static final List<BlockLayout> BLOCKS = List.of(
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

    private static final String FOLDER = "/dev/trochoid/water/gl/shader/";
    private static final Pattern CHUNK_NAME = Pattern.compile("(\\w+/)*\\w+\\.(glsl|vert|frag|comp)");

    private final Function<BlockLayout, String> declarer;
    private final Set<Switch> features;
    private final Set<String> included = new HashSet<>();
    private final StringBuilder text = new StringBuilder();

    private Includes(Function<BlockLayout, String> declarer, Set<Switch> features) {
        this.features = features;
        this.declarer = declarer;
    }

    /** The named files and all that they include, each once, after the macros of those switches that they test. */
    public static String join(Function<BlockLayout, String> declarer, Set<Switch> features, String... names) {
        Includes joined = new Includes(declarer, features);
        for (String name : names) {
            joined.include(name);
        }
        StringBuilder macros = new StringBuilder();
        for (Switch feature : Switch.values()) {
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
                text.append(declarer.apply(block));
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
                if (include.group(2) == null || features.contains(Switch.valueOf(include.group(2)))) {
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
        try (InputStream in =
                CHUNK_NAME.matcher(name).matches() ? Includes.class.getResourceAsStream(FOLDER + name) : null) {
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
