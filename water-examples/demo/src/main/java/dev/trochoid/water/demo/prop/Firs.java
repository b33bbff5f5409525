package dev.trochoid.water.demo.prop;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import java.util.Random;
import org.joml.Vector3f;

/** Conifers, all in one shape: whorls of drooping boughs about a thin spire. */
public final class Firs {
    private static final int BOUGHS = 64;
    private static final double GOLDEN_ANGLE = 2.39996;

    private final Shape shape = new Shape(Substance.LEAF);
    private final Random random;

    public Firs(long seed) {
        random = new Random(seed);
    }

    /** Adds one of a height in metres, standing on a world point, with some pairs of twigs to a bough. */
    public Firs add(double x, double y, double z, double height, int twigs) {
        Vector3f foot = new Vector3f((float) x, (float) y, (float) z);
        shape.paint(Finish.of(0.03, 0.025, 0.015).withRoughness(1));
        for (int side = 0; side < 3; side++) {
            shape.triangle(
                    point(foot, side * 2.094, 0.025 * height, -0.5),
                    point(foot, 0, 0, height),
                    point(foot, (side + 1) * 2.094, 0.025 * height, -0.5));
        }
        double hue = random.nextDouble();
        for (int bough = 0; bough < BOUGHS; bough++) {
            double up = Math.pow((bough + 1.0) / BOUGHS, 0.9);
            double reach = height * (0.025 + 0.22 * (1 - up)) * random.nextDouble(0.75, 1.2);
            double root = height * (0.2 + 0.8 * up);
            double droop = 0.55 * reach + 0.05 * height;
            double angle = GOLDEN_ANGLE * bough + 6 * hue;
            double shade = (0.55 + 0.6 * up) * random.nextDouble(0.7, 1.2);
            shape.paint(Finish.of(shade * (0.016 + 0.02 * hue), shade * (0.045 + 0.02 * hue), shade * 0.016)
                    .withRoughness(1));
            addBough(foot, angle, reach, root, droop, twigs);
        }
        return this;
    }

    /** Sprays of twigs hang from both sides of a limb that sags and turns up at its tip. */
    private void addBough(Vector3f foot, double angle, double reach, double root, double droop, int twigs) {
        Vector3f from = point(foot, angle, 0, root);
        for (int twig = 1; twig <= twigs; twig++) {
            double out = (double) twig / twigs;
            double y = root - droop * out * (1.6 - 0.8 * out);
            Vector3f to = point(foot, angle, reach * out, y);
            for (int side = -1; side <= 1; side += 2) {
                double aside = side * (0.9 - 0.72 * out) * random.nextDouble(0.7, 1.2);
                double hang = droop * random.nextDouble(0.2, 0.55) * (1.3 - out);
                shape.triangle(from, to, point(foot, angle + aside, reach * (0.12 + 0.8 * out), y - hang));
            }
            from = to;
        }
    }

    private static Vector3f point(Vector3f foot, double angle, double out, double up) {
        return new Vector3f((float) (out * Math.cos(angle)), (float) up, (float) (out * Math.sin(angle))).add(foot);
    }

    public Shape shape() {
        return shape;
    }
}
