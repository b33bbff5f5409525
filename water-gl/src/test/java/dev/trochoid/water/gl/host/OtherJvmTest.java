package dev.trochoid.water.gl.host;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL46C.*;

import dev.trochoid.water.headless.Api;
import dev.trochoid.water.headless.Picture;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherJvmTest {
    private static Picture expected;

    @TempDir
    Path folder;

    @BeforeAll
    static void drawOnTheNewestOfEverything() {
        try (Host host = new Host(Api.CORE)) {
            expected = host.pictureOfEverything();
        }
    }

    private static String classPath(String lwjglVersion) throws IOException {
        try (Stream<Path> older = Files.list(Path.of("target/older-lwjgl"))) {
            Stream<String> own = Arrays.stream(
                            System.getProperty("java.class.path").split(File.pathSeparator))
                    .filter(entry -> lwjglVersion.isEmpty()
                            || !Path.of(entry).getFileName().toString().startsWith("lwjgl"));
            Stream<String> lwjgl =
                    older.map(Path::toString).filter(jar -> !lwjglVersion.isEmpty() && jar.contains(lwjglVersion));
            return String.join(File.pathSeparator, Stream.concat(own, lwjgl).toList());
        }
    }

    /** Returns what it printed. An empty version is the build's own. */
    private String run(String lwjglVersion, Map<String, String> environment, List<String> flags, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(flags);
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", classPath(lwjglVersion), OtherJvm.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }

    private String assertSamePicture(Api api, String lwjglVersion, Map<String, String> environment, String... flags)
            throws IOException, InterruptedException {
        Path file = folder.resolve("pixels");
        String output = run(lwjglVersion, environment, List.of(flags), "picture", api.name(), file.toString());
        assertTrue(output.contains("LWJGL " + lwjglVersion), output);
        Host.assertAlike(
                expected, Picture.of(ByteBuffer.wrap(Files.readAllBytes(file)), Host.WIDTH, Host.HEIGHT, false), 0.5);
        return output;
    }

    @Test
    void openGl33OnLwjgl333InTurkish() throws Exception {
        Map<String, String> floor = Map.of(
                "MESA_GL_VERSION_OVERRIDE",
                "3.3",
                "MESA_GLSL_VERSION_OVERRIDE",
                "330",
                "MESA_EXTENSION_OVERRIDE",
                "-GL_ARB_clip_control -GL_ARB_viewport_array -GL_ARB_query_buffer_object");
        String output = assertSamePicture(Api.CORE, "3.3.3", floor, "-Duser.language=tr", "-Duser.country=TR");
        assertTrue(output.contains(" 3.3 "), output);
    }

    @Test
    void lwjgl336WithoutItsEsBindingInGerman() throws Exception {
        assertSamePicture(Api.CORE, "3.3.6", Map.of(), "-Duser.language=de", "-Duser.country=DE");
    }

    @Test
    void es30WithoutFloatFilteringNeverLoadsTheDesktopBinding() throws Exception {
        Map<String, String> floor = Map.of(
                "MESA_GLES_VERSION_OVERRIDE",
                "3.0",
                "MESA_EXTENSION_OVERRIDE",
                "-GL_OES_texture_float_linear -GL_EXT_float_blend -GL_EXT_depth_clamp -GL_EXT_clip_control"
                        + " -GL_EXT_sRGB_write_control -GL_EXT_texture_filter_anisotropic -GL_EXT_disjoint_timer_query");
        String output = assertSamePicture(Api.ES, "3.3.3", floor, "-verbose:class");
        assertTrue(output.contains("OpenGL ES 3.0") && output.contains("org.lwjgl.opengles.GLES "));
        assertFalse(output.contains("org.lwjgl.opengl."));
    }

    @Test
    void withoutFloatTargetsStylisedWaterIsDrawnAndTheOtherNamesTheCure() throws Exception {
        Map<String, String> weak = Map.of(
                "MESA_GLES_VERSION_OVERRIDE", "3.0",
                "MESA_EXTENSION_OVERRIDE", "-GL_EXT_color_buffer_float -GL_EXT_color_buffer_half_float");
        String output = run("", weak, List.of(), "stylized");
        assertTrue(output.contains("blue true") && output.contains("WaterMaterial.stylized()"), output);
    }

    @Test
    void tooOldAContextAndNoneAreRefusedWithTheCure() throws Exception {
        String output = run("", Map.of("MESA_GL_VERSION_OVERRIDE", "2.1"), List.of(), "refusals");
        assertTrue(output.contains("\"2.1") && output.contains("ask for a 3.3 core profile"), output);
        assertTrue(output.contains("createCapabilities()"), output);
    }

    /** A cycle takes about a second on a software driver, so the full thousand is for -Dtrochoid.cycles=1000. */
    @Test
    void cyclesOfCreateResizeAndCloseLeaveNothingBehind() throws Exception {
        List<String> fixedHeap = List.of("-Xms64m", "-Xmx64m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC");
        // So that what the driver frees goes back to the system at once.
        Map<String, String> thrifty = Map.of("MALLOC_ARENA_MAX", "1", "MALLOC_MMAP_THRESHOLD_", "32768");
        String output = run("", thrifty, fixedHeap, "cycles", System.getProperty("trochoid.cycles", "6"));
        System.out.print("Native memory over the second half of the cycles: " + output);
        long growth = Long.parseLong(output.replaceAll("(?s).*growth (-?\\d+) KiB.*", "$1"));
        assertTrue(growth < 8192, output);
    }
}
