package dev.trochoid.water.headless;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OffscreenTargetTest {
    @ParameterizedTest
    @EnumSource
    void aClearedColourReachesThePng(Api api, @TempDir Path folder) throws IOException {
        try (HeadlessContext context = HeadlessContext.open(api);
                OffscreenTarget target = new OffscreenTarget(context, 5, 3, TargetFormat.DISPLAY.withSamples(4))) {
            target.clear(1, 0.2f, 0, 1);
            Path file = folder.resolve("new/picture.png");
            target.read().write(file);

            assertEquals(0xFFFF3300, ImageIO.read(file.toFile()).getRGB(4, 2));
            assertEquals(0, context.gl().glGetError());
        }
    }
}
