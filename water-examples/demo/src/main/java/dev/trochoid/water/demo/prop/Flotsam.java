package dev.trochoid.water.demo.prop;

import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Floater;
import dev.trochoid.water.demo.world.Shape;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Kinds of cargo adrift. */
public final class Flotsam {
    private Flotsam() {}

    /** A boarded cube with a frame along its edges. */
    public static Floater crate(double size, double densityRatio, double shade) {
        Shape shape = new Shape();
        double half = size / 2;
        double skin = 0.47 * size;
        double bar = 0.11 * size;
        for (int board = 0; board < 4; board++) {
            double tone = shade * (0.85 + 0.1 * (board * 3 % 4));
            double from = skin * (board / 2.0 - 1) + 0.006 * size;
            shape.paint(timber(tone)).box(-skin, -skin, from, skin, skin, from + skin / 2 - 0.012 * size);
        }
        shape.paint(timber(0.62 * shade));
        for (int edge = 0; edge < 12; edge++) {
            // Each axis is a little thinner, so that no two faces lie in one plane.
            int axis = edge / 4;
            float thickness = (float) (bar / 2 - 0.002 * axis);
            Vector3f centre = new Vector3f()
                    .setComponent((axis + 1) % 3, (float) ((edge % 2 * 2 - 1) * (half - bar / 2)))
                    .setComponent((axis + 2) % 3, (float) ((edge % 4 < 2 ? 1 : -1) * (half - bar / 2)));
            shape.block(centre, new Vector3f(thickness).setComponent(axis, (float) half - 0.006f));
        }
        return Floater.of(shape, Hull.box(size, size, size), densityRatio);
    }

    /** A steel drum, along Y. */
    public static Floater drum(Finish paint, double densityRatio) {
        Shape shape = new Shape().paint(paint.withRoughness(0.3));
        shape.lathe(new Matrix4f(), 14, 0, -0.42, 0.27, -0.42, 0.29, -0.44, 0.29, 0.44, 0.27, 0.42, 0, 0.42);
        shape.paint(Finish.of(0.7, 0.7, 0.66)).lathe(new Matrix4f(), 14, 0.295, -0.12, 0.295, 0.12);
        return Floater.of(shape, Hull.ofPoints(new float[] {0, -0.2f, 0, 0, 0.2f, 0}, 0.22), densityRatio)
                .withWakeHull(Hull.box(0.5, 0.88, 0.5));
    }

    /** A baulk of timber. */
    public static Floater beam() {
        Shape shape = new Shape().paint(timber(0.8)).box(-0.95, -0.06, -0.13, 0.95, 0.06, 0.13);
        return Floater.of(shape, Hull.box(1.9, 0.12, 0.26), 0.45).withWakeHull(null);
    }

    /** A hollow float off a net. */
    public static Floater ball(Finish paint) {
        Shape shape = new Shape().paint(paint.withRoughness(0.2)).ball(new Vector3f(), 0.25, 7);
        return Floater.of(shape, Hull.sphere(0.25), 0.12).withWakeHull(null);
    }

    /** A shipping container, nearly empty. */
    public static Floater container(Finish paint) {
        Shape shape = new Shape().paint(paint.withRoughness(0.45)).box(-3, -1.25, -1.17, 3, 1.25, 1.17);
        for (double x = -2.85; x < 2.8; x += 0.28) {
            shape.box(x, -1.28, -1.2, x + 0.14, 1.28, 1.2);
        }
        for (int edge = 0; edge < 4; edge++) {
            Vector3f centre = new Vector3f(0, edge < 2 ? -1.23f : 1.23f, edge % 2 == 0 ? -1.15f : 1.15f);
            shape.block(centre, new Vector3f(3.03f, 0.07f, 0.07f));
        }
        return Floater.of(shape, Hull.box(6, 2.6, 2.4), 0.42).ballasted(-0.55);
    }

    /** A channel mark, which its ballast keeps upright. */
    public static Floater mark(BuoyModel model) {
        double side = 1.75 * model.radius();
        return Floater.of(model.shape(), Hull.box(side, 1.3, side), 0.5)
                .ballasted(-1.6)
                .withWakeHull(Hull.sphere(0.7 * model.radius()));
    }

    private static Finish timber(double shade) {
        return Finish.of(0.3 * shade, 0.165 * shade, 0.07 * shade).withRoughness(0.6);
    }
}
