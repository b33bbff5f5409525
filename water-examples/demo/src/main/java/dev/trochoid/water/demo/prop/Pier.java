package dev.trochoid.water.demo.prop;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import dev.trochoid.water.demo.world.World;
import dev.trochoid.water.gl.view.PointLight;
import java.util.Random;
import org.joml.Vector3f;

/** A wooden pier that runs along Z, with lanterns that light the water after dark. */
public final class Pier {
    private static final float DECK = 1.25f;
    private static final float HALF_WIDTH = 1.1f;
    private static final float PLANK = 0.24f;
    private static final float SPAN = 3;
    private static final float LANTERN = DECK + 2.3f;
    private static final float PILE_FOOT = -6;
    private static final int SPANS_A_LANTERN = 4;
    private static final Finish PILE = Finish.of(0.2, 0.15, 0.1);
    private static final Finish IRON = Finish.of(0.03, 0.035, 0.04);
    private static final Finish FLAME = Finish.of(1, 0.62, 0.26).glowing(2);

    private Pier() {}

    /** Adds one whose head is at a point and which runs some spans of 3 m toward -Z. */
    public static void addTo(World world, float x, float headZ, int spans) {
        Shape timber = new Shape(Substance.WOOD);
        Shape lanterns = new Shape();
        Random random = new Random(spans);
        for (float z = headZ + 0.3f; z > headZ - spans * SPAN; z -= PLANK) {
            double shade = random.nextDouble(0.18, 0.32);
            timber.paint(Finish.of(shade, 0.8 * shade, 0.6 * shade))
                    .block(
                            new Vector3f(x + random.nextFloat(-0.04f, 0.04f), DECK, z),
                            new Vector3f(HALF_WIDTH, 0.025f, 0.5f * PLANK));
        }
        timber.paint(PILE);
        for (int span = 0; span <= spans; span++) {
            float z = headZ - span * SPAN;
            for (int side = -1; side <= 1; side += 2) {
                float edge = x + side * HALF_WIDTH;
                timber.post(edge, z, PILE_FOOT, DECK + random.nextDouble(0.35, 0.6), 0.13);
                timber.rod(new Vector3f(edge, DECK - 0.2f, z), new Vector3f(2 * x - edge, 0.15f, z), 0.045);
                timber.block(
                        new Vector3f(x + 0.85f * side * HALF_WIDTH, DECK - 0.125f, z - SPAN / 2),
                        new Vector3f(0.05f, 0.1f, SPAN / 2));
            }
            if (span % SPANS_A_LANTERN == 0) {
                addLantern(world, lanterns, x + HALF_WIDTH, z);
            }
        }
        world.add(timber).add(lanterns);
    }

    private static void addLantern(World world, Shape lanterns, float x, float z) {
        lanterns.paint(IRON).post(x, z, DECK, LANTERN - 0.1, 0.03).post(x, z, LANTERN + 0.11, LANTERN + 0.15, 0.16);
        lanterns.paint(FLAME).ball(new Vector3f(x, LANTERN, z), 0.12, 6);
        world.add(new PointLight()
                .setPosition(x, LANTERN, z)
                .setColour(new Vector3f(FLAME.red(), FLAME.green(), FLAME.blue()).mul(2))
                .setRange(40));
    }
}
