package dev.trochoid.water.engines;

import dev.trochoid.water.harbour.Shot;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A game's screenshot, read at places in the world through a camera that owes nothing to the engine. */
record Photo(BufferedImage image, Shot shot) {
    static final int WIDTH = 480;
    static final int HEIGHT = 270;

    /** A rectangle of pixels, row by row. */
    record Patch(int[] pixels) {
        Stream<Color> colours() {
            return Arrays.stream(pixels).mapToObj(Color::new);
        }

        double mean(ToDoubleFunction<Color> of) {
            return colours().mapToDouble(of).average().orElseThrow();
        }

        double share(Predicate<Color> kind) {
            return mean(colour -> kind.test(colour) ? 1 : 0);
        }

        /** The standard deviation. */
        double spread(ToDoubleFunction<Color> of) {
            double mean = mean(of);
            return Math.sqrt(mean(colour -> Math.pow(of.applyAsDouble(colour) - mean, 2)));
        }

        /** The mean difference of red, green and blue, in levels of 255. */
        double distance(Patch other) {
            double sum = 0;
            for (int i = 0; i < 3 * pixels.length; i++) {
                sum += Math.abs((pixels[i / 3] >> 8 * (i % 3) & 255) - (other.pixels[i / 3] >> 8 * (i % 3) & 255));
            }
            return sum / (3 * pixels.length);
        }
    }

    Matrix4f camera() {
        return new Matrix4f()
                .perspective((float) Math.toRadians(Shot.FIELD_OF_VIEW), (float) WIDTH / HEIGHT, Shot.NEAR, Shot.FAR)
                .lookAt(shot.eye(), shot.target(), new Vector3f(0, 1, 0));
    }

    /** Where a place shows, from 0 to 1 rightward and upward. */
    Vector3f project(Vector3fc place) {
        return camera().transformProject(place, new Vector3f()).mul(0.5f).add(0.5f, 0.5f, 0.5f);
    }

    /** The pixels within some reach of a place. */
    Patch at(Vector3fc place, int reachX, int reachY) {
        Vector3f shown = project(place);
        int x = (int) (shown.x * WIDTH);
        int y = (int) ((1 - shown.y) * HEIGHT);
        return rectangle(x - reachX, y - reachY, 2 * reachX + 1, 2 * reachY + 1);
    }

    /** From the top left. */
    Patch rectangle(int x, int y, int width, int height) {
        return new Patch(image.getRGB(x, y, width, height, null, 0, width));
    }
}
