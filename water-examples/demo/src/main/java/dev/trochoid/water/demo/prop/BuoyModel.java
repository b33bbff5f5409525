package dev.trochoid.water.demo.prop;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import org.joml.Vector3f;

/**
 * A kind of buoy, modelled with its waterline at y = 0.
 *
 * @param radius metres, at the waterline
 * @param compliance the share of the water's slope that it follows; ballast holds it more upright
 */
public record BuoyModel(Shape shape, double radius, double compliance) {
    private static final Finish RED = Finish.of(0.55, 0.022, 0.014).weathered(1);
    private static final Finish GREEN = Finish.of(0.008, 0.26, 0.075).weathered(1);
    private static final Finish YELLOW = Finish.of(0.8, 0.48, 0.012).weathered(1);
    private static final Finish BLACK = Finish.of(0.018, 0.018, 0.02).weathered(0.5);
    private static final Finish WHITE = Finish.of(0.78, 0.78, 0.74).weathered(0.6);
    private static final Finish ORANGE = Finish.of(0.9, 0.15, 0.012).withRoughness(0.25);
    private static final Finish STEEL = Finish.of(0.25, 0.26, 0.27).weathered(0.7);
    private static final Finish RUBBER = Finish.of(0.015, 0.015, 0.015).withRoughness(0.7);
    private static final Finish SOLAR_CELL = Finish.of(0.006, 0.012, 0.05).withRoughness(0.12);

    private static final double HULL_RADIUS = 1.2;
    private static final double DECK = 0.72;
    private static final double TOWER_TOP = 3.3;

    /** A red channel mark with a can on its tower, 4.7 m tall. */
    public static BuoyModel port() {
        Shape shape = pillar(RED, RED, Finish.of(1, 0.06, 0.03));
        shape.paint(RED).lathe(0, 4.15, 0.26, 4.15, 0.26, 4.7, 0, 4.7);
        return new BuoyModel(shape, HULL_RADIUS, 0.75);
    }

    /** A green channel mark with a cone on its tower. */
    public static BuoyModel starboard() {
        Shape shape = pillar(GREEN, GREEN, Finish.of(0.05, 1, 0.3));
        shape.paint(GREEN).lathe(0, 4.15, 0.34, 4.15, 0, 4.8);
        return new BuoyModel(shape, HULL_RADIUS, 0.75);
    }

    /** A north cardinal mark: black over yellow, with two cones that point up. */
    public static BuoyModel cardinal() {
        Shape shape = pillar(YELLOW, BLACK, Finish.of(1, 0.9, 0.7));
        shape.paint(BLACK).lathe(0, 4.15, 0.3, 4.15, 0.03, 4.68, 0.03, 4.76, 0.3, 4.76, 0, 5.3);
        return new BuoyModel(shape, HULL_RADIUS, 0.75);
    }

    /** An orange float 0.6 m across, light enough to follow every wave. */
    public static BuoyModel mooringBall() {
        Shape shape = new Shape().paint(ORANGE).ball(new Vector3f(0, 0.1f, 0), 0.3, 14);
        shape.paint(WHITE).lathe(0.292, 0.18, 0.279, 0.22, 0.259, 0.26);
        shape.paint(STEEL).lathe(0.06, 0.38, 0.05, 0.43, 0.015, 0.44, 0.015, 0.5);
        shape.ball(new Vector3f(0, 0.52f, 0), 0.04, 6);
        return new BuoyModel(shape, 0.25, 1);
    }

    private static Shape pillar(Finish lower, Finish upper, Finish lamp) {
        Shape shape = new Shape();
        hull(shape, lower);
        tower(shape, lower, upper);
        shape.paint(upper).lathe(0, TOWER_TOP, 0.46, TOWER_TOP, 0.46, TOWER_TOP + 0.05, 0, TOWER_TOP + 0.05);
        shape.paint(STEEL).lathe(0.14, 3.35, 0.14, 3.5, 0.1, 3.52).lathe(0.13, 3.72, 0.12, 3.75, 0, 3.8);
        shape.paint(lamp.glowing(2.5).withRoughness(0.1)).lathe(0.1, 3.52, 0.12, 3.58, 0.12, 3.66, 0.1, 3.72);
        shape.paint(upper).ring(0.44, 3.8, 0.018);
        for (int leg = 0; leg < 4; leg++) {
            shape.rod(around(leg, 0.44, 3.35), around(leg, 0.44, 3.8), 0.016);
            shape.rod(around(leg, 0.44, 3.8), around(leg, 0.05, 4.17), 0.014);
        }
        return shape;
    }

    private static void hull(Shape shape, Finish paint) {
        double r = HULL_RADIUS;
        shape.paint(STEEL).lathe(0, -2.3, 0.42, -2.3, 0.42, -1.95, 0.24, -1.9, 0.24, -0.9);
        shape.paint(paint).lathe(0.24, -0.9, 0.85, -0.7, 1.1, -0.5, r, -0.25, r, -0.2, r, 0.5, r, 0.54);
        shape.lathe(r, 0.54, r - 0.03, 0.61, r - 0.1, 0.66, r - 0.2, 0.68, 0.3, DECK, 0.3, 0.8, 0, 0.82);
        shape.paint(RUBBER).ring(r + 0.01, 0.46, 0.055);
        shape.paint(STEEL);
        for (int eye = 0; eye < 4; eye++) {
            double turn = eye + 0.5;
            shape.rod(around(turn - 0.06, 0.98, 0.66), around(turn - 0.04, 0.98, 0.86), 0.022);
            shape.rod(around(turn - 0.05, 0.98, 0.85), around(turn + 0.05, 0.98, 0.85), 0.022);
            shape.rod(around(turn + 0.06, 0.98, 0.66), around(turn + 0.04, 0.98, 0.86), 0.022);
        }
    }

    private static void tower(Shape shape, Finish lower, Finish upper) {
        for (int leg = 0; leg < 4; leg++) {
            int next = leg + 1;
            shape.paint(lower).rod(onLeg(leg, DECK - 0.06), onLeg(leg, 2.1), 0.042);
            shape.rod(onLeg(leg, 0.85), onLeg(next, 1.5), 0.02).rod(onLeg(next, 0.85), onLeg(leg, 1.5), 0.02);
            shape.rod(onLeg(leg, 1.5), onLeg(next, 1.5), 0.026).rod(onLeg(leg, 1.5), onLeg(next, 2.1), 0.02);
            shape.paint(upper).rod(onLeg(leg, 2.1), onLeg(leg, TOWER_TOP), 0.042);
            shape.rod(onLeg(leg, 2.1), onLeg(next, 2.1), 0.026);
            plate(shape, leg, 2.14, 2.42);
            plate(shape.paint(WHITE), leg, 2.42, 2.62);
            plate(shape.paint(upper), leg, 2.62, 2.9);
            plate(shape.paint(SOLAR_CELL), leg, 2.96, 3.24);
        }
    }

    private static void plate(Shape shape, int leg, double bottom, double top) {
        shape.quad(onLeg(leg + 1, bottom), onLeg(leg, bottom), onLeg(leg, top), onLeg(leg + 1, top));
    }

    private static Vector3f onLeg(int leg, double height) {
        return around(leg, 0.85 - 0.47 * (height - DECK) / (TOWER_TOP - DECK), height);
    }

    private static Vector3f around(double quarterTurns, double radius, double height) {
        double angle = quarterTurns * Math.PI / 2;
        return new Vector3f().set(radius * Math.cos(angle), height, radius * Math.sin(angle));
    }
}
