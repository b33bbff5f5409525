package dev.trochoid.water.demo.prop;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import org.joml.Matrix4f;

/** Furniture for a poolside. */
public final class Loungers {
    private static final Finish TEAK = Finish.of(0.22, 0.11, 0.045).withRoughness(0.7);
    private static final Finish CANVAS = Finish.of(0.75, 0.72, 0.64).withRoughness(1);
    private static final Finish TOWEL = Finish.of(0.75, 0.2, 0.05).withRoughness(1);

    private Loungers() {}

    /** Two that face +X, on both sides of a parasol that stands at a world point. */
    public static Shape pair(float x, double y, float z) {
        Shape shape = new Shape();
        Matrix4f foot = new Matrix4f().translation(x, (float) y, z);
        shape.place(foot).paint(TEAK).post(0, 0, 0, 2.35, 0.025).post(0, 0, 0, 0.07, 0.25);
        shape.paint(CANVAS).lathe(new Matrix4f(), 8, 1.45, 1.75, 1.45, 1.87, 0, 2.3);
        for (int side = -1; side <= 1; side += 2) {
            Matrix4f hinge = new Matrix4f(foot).translate(0, 0.3f, 0.9f * side);
            shape.place(hinge).paint(TEAK).box(-0.7, -0.06, -0.34, 1.3, 0, 0.34);
            for (int leg = 0; leg < 4; leg++) {
                shape.post(leg < 2 ? -0.55f : 1.15f, leg % 2 == 0 ? -0.29f : 0.29f, -0.3, -0.06, 0.03);
            }
            shape.paint(CANVAS).box(0, 0, -0.31, 1.27, 0.08, 0.31);
            shape.paint(TOWEL).box(0.75, -0.1, -0.35, 1.1, 0.09, 0.35);
            shape.place(hinge.rotateZ(-0.65f)).paint(CANVAS).box(-0.75, 0, -0.31, 0, 0.08, 0.31);
        }
        return shape;
    }
}
