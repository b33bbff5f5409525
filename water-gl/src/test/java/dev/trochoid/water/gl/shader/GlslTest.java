package dev.trochoid.water.gl.shader;

import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.gl.program.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GlslTest {
    private static final Path CHUNKS = Path.of("src/main/resources/dev/trochoid/water/gl/shader");

    /** The chunks that docs/parts.md offers to a host. */
    private static final List<String> VERTEX_CHUNKS = List.of(
            "view.glsl", "sampling.glsl", "motion.glsl", "waves.glsl", "surface/endless.glsl", "surface/vertex.glsl");

    private static final List<String> FRAGMENT_CHUNKS =
            List.of("view.glsl", "waves.glsl", "surface/pixel.glsl", "light.glsl");

    @Test
    void eachChunkCompilesAloneInEveryStyleAndDialect(@TempDir Path folder) throws Exception {
        Glslang glslang = new Glslang(folder);
        for (Stage stage : List.of(Stage.VERTEX, Stage.FRAGMENT)) {
            for (String chunk : stage == Stage.VERTEX ? VERTEX_CHUNKS : FRAGMENT_CHUNKS) {
                for (UniformStyle style : UniformStyle.values()) {
                    for (Dialect dialect : List.of(Dialect.GL_330, Dialect.GLES_300)) {
                        String source = dialect.header() + Glsl.chunks(style, Set.of(), chunk) + "void main() {}\n";
                        glslang.add(chunk + " " + style + " " + dialect, stage, source);
                    }
                }
            }
        }
        glslang.assertAllCompile();
    }

    @Test
    void eachEffectOfTheRainCompilesAloneAndCanBeLeftOut(@TempDir Path folder) throws Exception {
        Glslang glslang = new Glslang(folder);
        for (Dialect dialect : List.of(Dialect.GL_330, Dialect.GLES_300)) {
            for (String effect :
                    List.of("wetness", "pixel", "beads", "drips", "rings", "puddles", "cover", "shelter")) {
                String chunk = Glsl.chunks(UniformStyle.PLAIN, Set.of(Feature.SHELTER), "rain/" + effect + ".glsl");
                glslang.add(effect + " " + dialect, Stage.FRAGMENT, dialect.header() + chunk + "void main() {}\n");
            }
            String whole = Glsl.chunks(UniformStyle.BLOCKS, Set.of(), "rain.glsl") + "void main() {}\n";
            for (String macro : List.of("HOSTS_OWN", "WATER_NO_BEADS", "WATER_NO_DRIPS", "WATER_NO_PUDDLES")) {
                glslang.add(
                        macro + " " + dialect, Stage.FRAGMENT, dialect.header() + "#define " + macro + "\n" + whole);
            }
        }
        glslang.assertAllCompile();
    }

    @Test
    void everyGlobalNameSaysWaterSoThatNoneMeetsAHosts() throws IOException {
        Pattern global = Pattern.compile(
                "(?m)^(?:#define |(?:(?:const|uniform|highp|in|out|flat|centroid) )*\\w+ )(\\w+)\\s*[(=;{\\[\\n]");
        try (Stream<Path> files = Files.walk(CHUNKS)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".glsl")).toList()) {
                global.matcher(Files.readString(file))
                        .results()
                        .forEach(
                                name -> assertTrue(name.group(1).matches("(?i).*water.*"), file + ": " + name.group()));
            }
        }
    }

    @Test
    void aChunkComesOnceHoweverOftenItIsAskedFor() {
        assertEquals(
                Glsl.chunks(UniformStyle.BLOCKS, Set.of(), "waves.glsl"),
                Glsl.chunks(UniformStyle.BLOCKS, Set.of(), "waves.glsl", "motion.glsl", "waves.glsl"));
    }

    @Test
    void onlyFeaturesThatTheTextTestsAreDefined() {
        String text = Glsl.chunks(UniformStyle.BLOCKS, EnumSet.allOf(Feature.class), "wave_table.glsl");
        assertTrue(text.startsWith("#define WATER_WAVE_TEXTURE 1\n"));
        assertFalse(text.contains("WATER_OWN_MESH"));
    }

    @Test
    void aNameThatIsNoChunkIsRefused() {
        for (String name : List.of("", "wave.glsl", "Glsl.class", "../shader/waves.glsl", "Water.block")) {
            assertThrows(IllegalArgumentException.class, () -> Glsl.chunks(UniformStyle.PLAIN, Set.of(), name), name);
        }
    }
}
