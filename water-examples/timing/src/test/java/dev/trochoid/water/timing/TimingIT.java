package dev.trochoid.water.timing;

import static org.junit.jupiter.api.Assertions.*;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** That the command reaches its programs and that they print their rows; what the figures are is not for a test. */
class TimingIT {
    @Test
    void aChoiceOfTinyPicturesGivesItsRowsAndNoOthers() throws Exception {
        File log = new File("target/timing.log");
        Process timing = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-jar",
                        System.getProperty("runnable.jar"),
                        "scenes:stylized",
                        "libgdx:shallows",
                        "--size",
                        "64x36",
                        "--brief")
                .directory(new File("../.."))
                .redirectErrorStream(true)
                .redirectOutput(log)
                .start();
        if (!timing.waitFor(3, TimeUnit.MINUTES)) {
            timing.descendants().forEach(ProcessHandle::destroy);
        }
        assertEquals(0, timing.waitFor(), Files.readString(log.toPath()));
        assertEquals(
                "stylized 4, shallows 3",
                String.join(
                        ", ",
                        Files.readAllLines(log.toPath()).stream()
                                .filter(line -> line.matches("\\| \\w+ +\\|( +-?\\d+\\.\\d+ \\|)+"))
                                .map(line -> line.split("[| ]+"))
                                .map(cells -> cells[1] + " " + (cells.length - 2))
                                .toList()),
                "each row's name and its number of figures");
    }
}
