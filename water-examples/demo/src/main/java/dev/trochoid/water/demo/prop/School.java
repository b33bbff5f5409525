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

    private static final int BANDS = 15;
    private static final Finish BARS = Finish.of(0.02, 0.025, 0.04);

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
        for (int band = 0; band < BANDS; band++) {
            double from = -0.36 + 0.86 * band / BANDS;
            double to = from + 0.86 / BANDS;
            shape.paint(band % 3 == 1 && band < BANDS - 3 ? BARS : scales.withRoughness(0.45))
                    .lathe(flattened, 12, girth(from), from, girth(to), to);
        }
        for (int side = -1; side <= 1; side += 2) {
            shape.paint(BARS).ball(new Vector3f(0.03f * side, 0.035f, 0.38f), 0.022, 4);
        }
        shape.paint(scales.withRoughness(0.8));
        Vector3f root = new Vector3f(0, 0, -0.3f);
        for (int side = -1; side <= 1; side += 2) {
            shape.triangle(root, new Vector3f(0, 0, -0.45f), new Vector3f(0, 0.19f * side, -0.58f));
            shape.triangle(root, new Vector3f(0, 0.16f * side, 0.15f), new Vector3f(0, 0.24f * side, -0.14f));
        }
    }

    /** Half the body's height, from the root of the tail at -0.36 to the nose at 0.5. */
    private static double girth(double z) {
        double along = Math.min(1, (z + 0.36) / 0.86);
        return 0.03 * (1 - along) + 0.19 * Math.pow(Math.max(0, Math.sin(Math.PI * Math.pow(along, 1.2))), 0.8);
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
