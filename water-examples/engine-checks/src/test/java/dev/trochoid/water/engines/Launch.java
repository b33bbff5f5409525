package dev.trochoid.water.engines;

import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.harbour.Shot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;

/**
 * One run of a game's jar under Xvfb, which saves several screenshots into target/. A take is named by its shot, and
 * after a hyphen by the extras that it leaves out.
 */
record Launch(String engine, String flag, boolean split) {
    Launch(String engine, String flag) {
        this(engine, flag, false);
    }

    Launch shoot(String... takes) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of("xvfb-run", "--auto-servernum", java, "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-jar", "../" + engine + "/target/water-" + engine + ".jar"));
        command.addAll(List.of(flag, "--size", (split ? 2 : 1) * Photo.WIDTH + "x" + Photo.HEIGHT));
        if (split) {
            command.add("--split");
        }
        for (String take : takes) {
            Files.deleteIfExists(file(take));
            command.addAll(List.of(("--" + take.replace("-", " --without ")).split(" ")));
            command.addAll(List.of("--screenshot", file(take).toString(), "--then"));
        }
        Path log = Path.of("target", this + ".log");
        Process game = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!game.waitFor(4, TimeUnit.MINUTES)) {
            game.descendants().forEach(ProcessHandle::destroy);
        }
        assertEquals(0, game.waitFor(), Files.readString(log));
        return this;
    }

    Photo photo(String take) {
        try {
            return new Photo(
                    ImageIO.read(file(take).toFile()), Shot.valueOf(take.split("-")[0].toUpperCase(Locale.ROOT)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path file(String take) {
        return Path.of("target", this + "-" + take + ".png");
    }

    @Override
    public String toString() {
        return engine + flag + (split ? "--split" : "");
    }
}
