package dev.trochoid.water.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.demo.scene.Scenes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged jar as a user would. */
class JarIT {
    private static final List<String> DEMO = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-jar",
            System.getProperty("runnable.jar"));

    @TempDir
    Path folder;

    @Test
    void listsItsScenes() throws Exception {
        String output = run(0, List.of(), "--list");
        assertEquals(
                Scenes.names(),
                output.lines().map(line -> line.substring(0, line.indexOf(' '))).toList());
    }

    @Test
    void misuseGetsOneLineAndStatusTwo() throws Exception {
        String output = run(2, List.of(), "--scene", "atlantis");
        assertTrue(
                output.contains("atlantis")
                        && output.contains("ocean")
                        && output.lines().count() == 1,
                output);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItWritesAPictureAndSaysWhere() throws Exception {
        String output = run(0, List.of(), "--size", "96x54", "--quality", "low");
        Path picture = folder.toRealPath().resolve("water-demo.png");
        assertTrue(output.contains(picture.toString()), output);
        assertEquals(List.of(96, 54), sizeOf(picture));
    }

    @Test
    void aFileThatCannotBeWrittenGetsNoStackTrace() throws Exception {
        Files.createDirectory(folder.resolve("taken.png"));
        String output = run(1, List.of(), "--size", "8x8", "--quality", "low", "--screenshot", "taken.png");
        assertTrue(output.contains("Cannot write"), output);
        assertFalse(output.contains("\tat "), output);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theWindowAnswersKeysAndClicks() throws Exception {
        // Without -noreset, the server restarts after each poll by xdotool, and may turn the demo away.
        String script =
                Path.of(JarIT.class.getResource("use_window.sh").toURI()).toString();
        String output = run(
                0,
                List.of("xvfb-run", "-a", "-s", "-screen 0 640x480x24 -noreset", "sh", script),
                "--size",
                "400x200",
                "--samples",
                "1",
                "--quality",
                "low");
        assertTrue(output.contains("Waves waves = SeaState.beaufort(0).asFft();"), output);
        assertEquals(List.of(360, 120), sizeOf(folder.resolve("water-nyquist-1.png")));
    }

    private String run(int status, List<String> wrapper, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(DEMO);
        command.addAll(List.of(arguments));
        Path log = folder.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            assertTrue(process.waitFor(3, TimeUnit.MINUTES), Files.readString(log));
            assertEquals(status, process.exitValue(), Files.readString(log));
            return Files.readString(log);
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }

    private static List<Integer> sizeOf(Path png) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(png));
        return List.of(bytes.getInt(16), bytes.getInt(20));
    }
}
