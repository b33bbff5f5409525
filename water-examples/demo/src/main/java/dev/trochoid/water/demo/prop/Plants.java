package dev.trochoid.water.demo.prop;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import dev.trochoid.water.demo.world.World;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3f;

/** Palms, shrubs and sea grass on the ground. The same seed gives the same ones. */
public final class Plants {
    private static final Finish BARK = Finish.of(0.25, 0.2, 0.14);
    private static final int TRUNK_PIECES = 7;
    private static final int LEAFLETS = 14;

    private final Shape trunks = new Shape(Substance.WOOD).paint(BARK);
    private final Shape leaves = new Shape(Substance.LEAF);
    private final DoubleBinaryOperator ground;
    private final Random random;

    public Plants(DoubleBinaryOperator ground, long seed) {
        this.ground = ground;
        random = new Random(seed);
    }

    /** Tries some places within some metres of a point, and plants a palm or a shrub on those above the beach. */
    public Plants grove(double x, double z, double within, int tries) {
        for (int i = 0; i < tries; i++) {
            Vector3f foot = somewhere(x, z, within);
            if (foot.y > 1.3 && i % 3 == 0) {
                palm(foot, between(4.5, 9));
            } else if (foot.y > 1.8) {
                crown(foot, 11, between(1.6, 3), 0.4);
            }
        }
        return this;
    }

    /** Plants one palm. */
    public Plants palm(double x, double z) {
        palm(somewhere(x, z, 1e-3), between(3.5, 5.5));
        return this;
    }

    /** Plants a row of shrubs along X. */
    public Plants hedge(double fromX, double toX, double z) {
        for (double x = fromX; x < toX; x += between(0.6, 1.3)) {
            crown(somewhere(x, z, 0.3), 16, between(1.1, 2), 0.6);
        }
        return this;
    }

    /** Plants tufts within some metres of a point, where the water is deep enough to cover them. */
    public Plants seaGrass(double x, double z, double within, int tufts) {
        for (int i = 0; i < tufts; i++) {
            Vector3f foot = somewhere(x, z, within);
            for (int blade = 0; foot.y < -1.5 && blade < 9; blade++) {
                double green = between(0.1, 0.24);
                leaves.paint(Finish.of(0.65 * green, green, 0.2 * green).withRoughness(1));
                blade(level(between(0, 0.2)).add(foot), between(0.3, 0.9));
            }
        }
        return this;
    }

    private void blade(Vector3f foot, float height) {
        Vector3f side = level(0.014f);
        Vector3f lean = level(0.35f * height).add(0.2f * height, 0, 0);
        Vector3f low = foot;
        for (int piece = 1; piece <= 3; piece++) {
            float share = piece / 3f;
            Vector3f high = new Vector3f(foot).fma(share * share, lean).add(0, height * share, 0);
            Vector3f narrower = new Vector3f(side).mul(1.1f - 0.2f * piece);
            leaves.quad(
                    new Vector3f(low).sub(side),
                    new Vector3f(low).add(side),
                    new Vector3f(high).add(narrower),
                    new Vector3f(high).sub(narrower));
            low = high;
            side = narrower;
        }
    }

    private void palm(Vector3f foot, float height) {
        Vector3f lean = level(between(0.1, 0.4) * height);
        Vector3f low = new Vector3f(foot).sub(0, 0.3f, 0);
        for (int piece = 1; piece <= TRUNK_PIECES; piece++) {
            float share = (float) piece / TRUNK_PIECES;
            Vector3f high = new Vector3f(foot).fma(share * (2 - share), lean).add(0, height * share, 0);
            trunks.rod(low, high, 0.19 - 0.08 * share);
            low = high;
        }
        crown(low, 18, between(2.6, 3.4), -0.4);
    }

    private void crown(Vector3f centre, int fronds, float length, double lowestRadians) {
        for (int i = 0; i < fronds; i++) {
            double green = between(0.09, 0.2);
            leaves.paint(
                    Finish.of(between(0.45, 0.75) * green, green, 0.16 * green).withRoughness(0.5));
            frond(centre, level(1), between(lowestRadians, 1.35), length * between(0.8, 1.1));
        }
    }

    /** A rib that bends down as it goes, with narrow leaflets hanging from both sides. */
    private void frond(Vector3f root, Vector3f outward, double radians, float length) {
        Vector3f across = new Vector3f(outward.z, 0, -outward.x);
        Vector3f at = root;
        for (int i = 0; i < LEAFLETS; i++) {
            double share = (i + 1.0) / LEAFLETS;
            double pitch = radians - 1.4 * share * share;
            Vector3f step = new Vector3f(outward)
                    .mul((float) Math.cos(pitch))
                    .add(0, (float) Math.sin(pitch), 0)
                    .mul(length / LEAFLETS);
            Vector3f next = new Vector3f(at).add(step);
            float width = (float) (0.22 * length * Math.sin(0.3 + 2.5 * share));
            for (int side = -1; side <= 1; side += 2) {
                Vector3f tip = new Vector3f(next).add(step).fma(side * width, across);
                leaves.triangle(at, next, tip.sub(0, width * between(0.3, 0.8), 0));
            }
            at = next;
        }
    }

    private Vector3f somewhere(double x, double z, double within) {
        Vector3f place =
                level((float) (within * Math.sqrt(random.nextDouble()))).add((float) x, 0, (float) z);
        return place.add(0, (float) ground.applyAsDouble(place.x, place.z), 0);
    }

    private Vector3f level(float length) {
        return new Vector3f(length, 0, 0).rotateY(between(0, 2 * Math.PI));
    }

    private float between(double low, double high) {
        return (float) random.nextDouble(low, high);
    }

    public void addTo(World world) {
        world.add(trunks).add(leaves);
    }
}
