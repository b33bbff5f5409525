package dev.trochoid.water.demo.prop;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import java.util.Random;
import org.joml.Vector3f;

/** Tussocks of grass, some in flower, as one shape. */
public final class Meadow {
    private static final int BLADES = 7;
    private static final Finish YELLOW = Finish.of(0.7, 0.5, 0.03);
    private static final Finish WHITE = Finish.of(0.65, 0.65, 0.6);

    private final Shape shape = new Shape(Substance.LEAF);
    private final Random random;

    public Meadow(long seed) {
        random = new Random(seed);
    }

    /** Adds a tussock some metres high at a world point. */
    public void add(double x, double y, double z, double height) {
        double dry = Math.max(0, 0.35 + 0.6 * Ground.hills(x, z, 7) + 0.15 * random.nextGaussian());
        Vector3f tip = new Vector3f();
        for (int blade = 0; blade < BLADES; blade++) {
            float turn = random.nextFloat(0, 6.3f);
            Vector3f out = new Vector3f((float) height, 0, 0).rotateY(turn);
            Vector3f half = new Vector3f(0, 0, 0.1f * (float) height).rotateY(turn);
            Vector3f root = new Vector3f().set(x, y - 0.03, z).fma(random.nextFloat(0.6f), out);
            tip = new Vector3f(root)
                    .fma(random.nextFloat(0.6f), out)
                    .add(0, random.nextFloat(0.6f, 1) * (float) height, 0);
            double shade = random.nextDouble(0.75, 1.25);
            shape.paint(Finish.of(
                                    shade * (0.03 + 0.075 * dry),
                                    shade * (0.062 + 0.04 * dry),
                                    shade * (0.014 + 0.02 * dry))
                            .withRoughness(1))
                    .triangle(new Vector3f(root).sub(half), root.add(half), tip);
        }
        double bloom = Ground.hills(z, x, 5) + 0.25 * random.nextGaussian();
        if (Math.abs(bloom) > 0.7) {
            shape.paint(bloom > 0 ? YELLOW : WHITE).ball(tip, 0.025, 2);
        }
    }

    public Shape shape() {
        return shape;
    }
}
