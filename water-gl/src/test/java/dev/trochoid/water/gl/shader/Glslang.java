package dev.trochoid.water.gl.shader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.trochoid.water.gl.program.Stage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects shaders and checks them all in one run of the reference compiler, whose start is most of its cost. */
final class Glslang {
    private static final Pattern COMPLAINT = Pattern.compile("(ERROR|WARNING): \\d+:(\\d+):.*");

    private final Path folder;
    private final List<String> files = new ArrayList<>();

    Glslang(Path folder) {
        this.folder = folder;
    }

    void add(String label, Stage stage, String source) throws IOException {
        String file = "%d-%.200s%s".formatted(files.size(), label.replaceAll("\\W+", "-"), stage.extension);
        Files.writeString(folder.resolve(file), source);
        files.add(file);
    }

    void assertAllCompile() throws IOException, InterruptedException {
        assertFalse(files.isEmpty());
        List<String> command = new ArrayList<>(List.of("glslangValidator"));
        command.addAll(files);
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals("", firstComplaint(log));
        assertEquals(0, process.waitFor(), log);
    }

    private String firstComplaint(String log) throws IOException {
        String file = files.get(0);
        for (String line : log.lines().toList()) {
            Matcher complaint = COMPLAINT.matcher(line);
            if (files.contains(line)) {
                file = line;
            } else if (complaint.matches()) {
                List<String> source = Files.readAllLines(folder.resolve(file));
                int number = Math.min(Integer.parseInt(complaint.group(2)), source.size());
                return file + "\n" + line + "\n" + source.get(number - 1);
            }
        }
        return "";
    }
}
