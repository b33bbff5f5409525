package dev.trochoid.water.demo.prop;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.demo.world.Actor;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Painter;
import dev.trochoid.water.demo.world.Shape;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Small fish that circle a point. Their places follow from the time alone. */
public final class School implements Actor {
    private static final double METRES_PER_SECOND = 0.45;

    private record Fish(double radius, double rise, double phase, double length) {}

    private final Shape shape = new Shape();
    private final Vector3dc centre;
    private final Fish[] fish;
    private final Matrix4d pose = new Matrix4d();

    /** Some fish of a colour, on rings of about a radius in metres about a world point. */
    public School(Vector3dc centre, double radius, int count, Finish scales) {
        this.centre = new Vector3d(centre);
        Random random = new Random(count);
        fish = new Fish[count];
        for (int i = 0; i < count; i++) {
            fish[i] = new Fish(
                    radius * random.nextDouble(0.6, 1.3),
                    random.nextDouble(-0.4, 0.4),
                    0.7 * random.nextGaussian(),
                    random.nextDouble(0.17, 0.27));
        }
        // A metre long, with its nose toward +Z.
        Matrix4f flattened = new Matrix4f().scaling(0.35f, 1, 1).rotateX((float) Math.PI / 2);
        shape.paint(scales.withRoughness(0.8))
                .lathe(flattened, 10, 0.03, -0.36, 0.13, -0.16, 0.19, 0.08, 0.16, 0.28, 0.08, 0.43, 0, 0.5);
        Vector3f root = new Vector3f(0, 0, -0.3f);
        for (int side = -1; side <= 1; side += 2) {
            shape.triangle(root, new Vector3f(0, 0, -0.45f), new Vector3f(0, 0.19f * side, -0.58f));
            shape.triangle(root, new Vector3f(0, 0.16f * side, 0.15f), new Vector3f(0, 0.24f * side, -0.14f));
        }
    }

    @Override
    public void draw(WaterSurface surface, Painter painter) {
        double seconds = surface.time();
        for (Fish one : fish) {
            // All turn at one rate, so that the school keeps together.
            double angle = one.phase + seconds * METRES_PER_SECOND / fish[0].radius;
            pose.translation(centre)
                    .rotateY(-angle)
                    .translate(one.radius, one.rise + 0.08 * Math.sin(0.7 * seconds + 9 * one.phase), 0)
                    .rotateY(0.14 * Math.sin(9 * seconds + 40 * one.phase))
                    .scale(one.length);
            painter.draw(shape, pose);
        }
    }
}
