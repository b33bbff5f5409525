package dev.trochoid.water.engines;

import static org.junit.jupiter.api.Assertions.*;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Both games show one scene from one camera, so one set of checks serves them. Pictures stay in target/. */
class EnginesIT {
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource({"libgdx, --msaa", "libgdx, --parts", "jme3, --msaa", "jme3, --filters"})
    void theWaterLiesBetweenTheGamesOwnLayers(String engine, String option) throws Exception {
        BufferedImage picture = screenshot(engine, option);

        assertEquals(
                1,
                share(picture, 0, 0, 960, 30, c -> c.getBlue() > 200 && c.getRed() < c.getGreen()),
                "the game's sky");
        assertEquals(1, share(picture, 330, 180, 10, 60, EnginesIT::isPost), "the post above the water");
        assertEquals(0, share(picture, 330, 420, 50, 30, EnginesIT::isPost), "the post deep below it");
        assertTrue(share(picture, 540, 230, 100, 130, EnginesIT::isCrate) > 0.1, "the crate afloat");
        assertTrue(
                share(picture, 640, 200, 300, 300, c -> c.getBlue() > c.getRed() + 15) > 0.9, "water, blue with sky");
        assertTrue(contrast(picture, 640, 200, 300, 100) > 5, "waves");
        assertTrue(
                share(picture, 440, 270, 80, 50, c -> c.getGreen() > c.getBlue() + 30) > 0.9, "glass over the water");
        assertTrue(contrast(picture, 440, 270, 80, 50) > 2, "waves through the glass");
        assertEquals(1, share(picture, 230, 502, 35, 24, Color.BLACK::equals), "the interface's panel");
        assertTrue(share(picture, 20, 502, 180, 24, c -> c.getRed() > 200) > 0.02, "its text");
    }

    @Test
    void rainWetsTheEnginesOwnMaterialExceptUnderARoof() throws Exception {
        BufferedImage picture = screenshot("jme3", "--rain");

        assertTrue(share(picture, 60, 330, 150, 80, c -> c.getRed() > 105) > 0.95, "pale, dry stone under the roof");
        assertTrue(share(picture, 370, 380, 90, 100, c -> c.getRed() < 95) > 0.9, "dark, wet stone beside it");
        assertTrue(share(picture, 560, 390, 70, 70, c -> c.getRed() < 70) > 0.8, "a darker puddle");
    }

    private static BufferedImage screenshot(String engine, String option) throws Exception {
        File file = new File("target/" + engine + option + ".png").getAbsoluteFile();
        Path log = Path.of("target/" + engine + option + ".log");
        Files.deleteIfExists(file.toPath());
        List<String> command = new ArrayList<>(List.of("xvfb-run", "--auto-servernum"));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:TieredStopAtLevel=1", "-jar"));
        command.addAll(
                List.of("../" + engine + "/target/water-" + engine + ".jar", option, "--screenshot", file.getPath()));
        Process game = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!game.waitFor(3, TimeUnit.MINUTES)) {
            game.descendants().forEach(ProcessHandle::destroy);
        }
        assertTrue(game.waitFor() == 0 && file.exists(), Files.readString(log));
        return ImageIO.read(file);
    }

    private static boolean isPost(Color colour) {
        return colour.getRed() > 150 && colour.getGreen() < 40 && colour.getBlue() < 40;
    }

    private static boolean isCrate(Color colour) {
        return colour.getRed() > 150 && colour.getGreen() > 90 && colour.getBlue() < 40;
    }

    private static double share(BufferedImage picture, int x, int y, int width, int height, Predicate<Color> kind) {
        int[] pixels = picture.getRGB(x, y, width, height, null, 0, width);
        return Arrays.stream(pixels).mapToObj(Color::new).filter(kind).count() / (double) pixels.length;
    }

    /** The mean step in red to the pixel four rows down, which a smooth gradient keeps below 2. */
    private static double contrast(BufferedImage picture, int x, int y, int width, int height) {
        int[] pixels = picture.getRGB(x, y, width, height + 4, null, 0, width);
        double sum = 0;
        for (int i = 0; i < width * height; i++) {
            sum += Math.abs(new Color(pixels[i]).getRed() - new Color(pixels[i + 4 * width]).getRed());
        }
        return sum / (width * height);
    }
}
