package dev.trochoid.water.demo.prop;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.joml.SimplexNoise;
import org.joml.Vector3f;

/** Boulders on the ground, all in one shape. The same seed gives the same ones. */
public final class Rocks {
    private static final int CUTS = 20;

    /** The higher, the sharper the edges between the cuts. */
    private static final double SHARPNESS = 44;

    private final Shape shape = new Shape(Substance.ROCK);
    private final DoubleBinaryOperator ground;
    private final Random random;

    public Rocks(DoubleBinaryOperator ground, long seed) {
        this.ground = ground;
        random = new Random(seed);
    }

    /** Adds one of about a radius in metres, sunk a little into the ground. */
    public Rocks add(double x, double z, double radius) {
        return add(x, ground.applyAsDouble(x, z), z, radius);
    }

    /** Adds one as if the ground were at some height. */
    public Rocks add(double x, double y, double z, double radius) {
        Vector3f[] cuts = new Vector3f[CUTS];
        for (int i = 0; i < CUTS; i++) {
            cuts[i] = new Vector3f(gaussian(), gaussian(), gaussian()).normalize(1.1f + 0.7f * random.nextFloat());
        }
        Vector3f size = new Vector3f(between(0.9, 1.4), between(0.8, 1.2), between(0.9, 1.4)).mul((float) radius);
        Vector3f centre = new Vector3f((float) x, (float) y + 0.3f * size.y, (float) z);
        int bands = (int) Math.min(48, 8 + 20 * radius);
        Vector3f[][] points = new Vector3f[2 * bands + 1][bands + 1];
        for (int around = 0; around <= 2 * bands; around++) {
            for (int down = 0; down <= bands; down++) {
                Vector3f way = new Vector3f(0, 1, 0)
                        .rotateX((float) (Math.PI * (down + 0.01) / (bands + 0.02)))
                        .rotateY((float) (Math.PI * around / bands));
                points[around][down] = way.mul(reach(way, cuts)).mul(size).add(centre);
            }
        }
        double shade = between(0.12, 0.2);
        shape.paint(Finish.of(shade, 0.88 * shade, 0.72 * shade)).sheet(points);
        return this;
    }

    /** Adds some about a point, within some metres of it. Most are far smaller than the largest radius. */
    public Rocks scatter(double x, double z, double within, int count, double largest) {
        for (int i = 0; i < count; i++) {
            double angle = between(0, 2 * Math.PI);
            double distance = within * Math.sqrt(random.nextDouble());
            double radius = largest * (0.15 + 0.85 * Math.pow(random.nextDouble(), 3));
            add(x + distance * Math.cos(angle), z + distance * Math.sin(angle), radius);
        }
        return this;
    }

    /** A ball with slices cut off, worn smooth, and roughened. */
    private static float reach(Vector3f way, Vector3f[] cuts) {
        double sum = 1;
        for (Vector3f cut : cuts) {
            sum += Math.pow(Math.max(0, cut.dot(way)), SHARPNESS);
        }
        float shift = 9 * cuts[0].x;
        float lumps = SimplexNoise.noise(2.5f * way.x + shift, 2.5f * way.y, 2.5f * way.z)
                + 0.4f * SimplexNoise.noise(6 * way.x + shift, 6 * way.y, 6 * way.z);
        // Joints run through it on two slanted planes.
        float joints = 0;
        for (int i = 1; i <= 2; i++) {
            joints += Math.max(0, 1 - 13 * Math.abs(cuts[i].dot(way) - 0.3f * i + 0.05f * lumps));
        }
        return (float) (1.45 * Math.pow(sum, -1 / SHARPNESS)) * (1 + 0.022f * lumps - 0.045f * joints);
    }

    private float gaussian() {
        return (float) random.nextGaussian();
    }

    private float between(double low, double high) {
        return (float) random.nextDouble(low, high);
    }

    public Shape shape() {
        return shape;
    }
}
