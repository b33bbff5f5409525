package dev.trochoid.water.demo.rain;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.gl.view.PointLight;
import dev.trochoid.water.place.Outline;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The model of a paved yard between brick houses, with lamps, a roofed corner and a pond. The ground is at 0. */
public final class Courtyard {
    private static final float POND_X = 2.45f;
    private static final float POND_Z = -2.9f;
    private static final float POND_RADIUS = 1.3f;

    /** It ends inside the kerb. */
    public static final Outline POND = Outline.circle(POND_X, POND_Z, POND_RADIUS + 0.1);

    /** The colour of a white surface that faces a lamp from 1 m. */
    static final Vector3fc LAMP_COLOUR = new Vector3f(1.7f, 1.05f, 0.5f);

    private static final Finish BRICK = Finish.of(0.3, 0.16, 0.115);
    private static final Finish STONE = Finish.of(0.42, 0.39, 0.34);
    private static final Finish SLATE = Finish.of(0.15, 0.165, 0.2);
    private static final Finish OAK = Finish.of(0.33, 0.21, 0.12);
    private static final Finish IRON = Finish.of(0.025, 0.028, 0.03).withRoughness(0.45);
    private static final Finish GREEN = Finish.of(0.03, 0.12, 0.11).withRoughness(0.4);
    private static final Finish COPPER = Finish.of(0.85, 0.47, 0.3);

    final Map<Stuff, Shape> shapes = new EnumMap<>(Stuff.class);
    final List<Vector3f> lamps = new ArrayList<>();

    private final Random random = new Random(3);
    private final Matrix4f place = new Matrix4f();

    public Courtyard() {
        at(POND_X, POND_Z, 0);
        of(Stuff.PAVING, Finish.of(0.2, 0.195, 0.19)).lathe(60, 0, POND_RADIUS + 0.1, 0);
        pond();
        at(0, -10, 0).house(true);
        at(-6.5, -3, 90).house(false);
        at(6.5, -3, -90).house(false);
        at(-6.5, -7.4, 90).leanTo();
        at(-1.1, -3.4, 0).lampPost();
        at(4.2, -7.2, 0).lampPost();
        at(-0.8, 3.4, 0).lampPost();
        at(0.2, -10, 0).wallLamp();
        at(-0.62, 0.9, 20).table();
        at(2.15, 0.35, 0).copperButt();
        at(-5.6, -9.2, 0).barrel();
        at(-4.7, -9.35, 40).barrel();
        at(-3.9, -3.6, 0).barrel();
        at(-5.9, -6.6, 90).bench();
        at(3.9, -9.4, 0).bench();
        at(0.1, -9.3, 0).shrub(0.42);
        at(5.7, -9.1, 0).shrub(0.7);
        at(-5.4, -3.2, 0).shrub(0.6);
    }

    /** The lamps, for the water to glint in. */
    public List<PointLight> lights() {
        return lamps.stream()
                .map(lamp ->
                        new PointLight().setPosition(lamp.x, lamp.y, lamp.z).setColour(LAMP_COLOUR))
                .toList();
    }

    /** Sets where the next thing stands, and turns its front from +Z toward +X. */
    private Courtyard at(double x, double z, double degrees) {
        place.translation((float) x, 0, (float) z).rotateY((float) Math.toRadians(degrees));
        return this;
    }

    private Shape of(Stuff stuff, Finish finish) {
        return shapes.computeIfAbsent(stuff, unused -> new Shape())
                .paint(finish)
                .place(place);
    }

    private void pond() {
        double inner = POND_RADIUS;
        double outer = inner + 0.3;
        of(Stuff.STONE, STONE)
                .lathe(
                        outer,
                        0,
                        outer,
                        0.09,
                        outer - 0.02,
                        0.11,
                        inner + 0.02,
                        0.115,
                        inner,
                        0.09,
                        inner,
                        -0.6,
                        0,
                        -0.6);
    }

    /** A front 14 m wide on the plane z = 0. The low one has the door, and lets the puddles see the sky. */
    private void house(boolean low) {
        double eaves = low ? 3.45 : 5.6;
        of(Stuff.BRICK, BRICK).box(-7, 0, -5, 7, eaves, 0);
        of(Stuff.STONE, STONE).box(-7, 0, 0, 7, 0.5, 0.06).box(-7, 3.25, 0, 7, 3.4, 0.07);
        of(Stuff.SLATE, SLATE)
                .quad(
                        point(-7, eaves, 0.1),
                        point(7, eaves, 0.1),
                        point(7, eaves + 1.3, -2.5),
                        point(-7, eaves + 1.3, -2.5));
        of(Stuff.BRICK, BRICK).box(3.6, eaves, -2.6, 4.4, eaves + 2.1, -2);
        of(Stuff.COPPER, COPPER)
                .rod(point(-7, eaves - 0.02, 0.11), point(7, eaves - 0.02, 0.11), 0.06)
                .rod(point(3.1, 0.1, 0.13), point(3.1, eaves, 0.13), 0.05);
        for (int bay = 0; bay < 5; bay++) {
            double x = 2.6 * bay - 6.2;
            if (!low && x < 1) {
                window(x, 3.85, 1.25, random.nextBoolean());
            }
            if (low && bay == 3) {
                door(x);
            } else {
                window(x, 1.1, 1.55, bay % 2 == 0);
            }
        }
    }

    private void window(double x, double sill, double height, boolean lit) {
        double top = sill + height;
        Finish pane =
                Finish.of(1, 0.4 + 0.12 * random.nextDouble(), 0.12).glowing(lit ? 0.7 + 0.6 * random.nextDouble() : 0);
        of(Stuff.PANE, pane).box(x - 0.45, sill, 0, x + 0.45, top, 0.01);
        of(Stuff.STONE, STONE)
                .box(x - 0.62, sill - 0.1, 0, x + 0.62, sill, 0.15)
                .box(x - 0.62, top, 0, x + 0.62, top + 0.2, 0.08);
        Shape frame = of(Stuff.PAINT, GREEN);
        for (int i = -1; i <= 1; i++) {
            frame.box(x + 0.45 * i - 0.035, sill, 0, x + 0.45 * i + 0.035, top, 0.06);
        }
        for (int i = 0; i <= 3; i++) {
            frame.box(x - 0.45, sill + height * i / 3 - 0.016, 0, x + 0.45, sill + height * i / 3 + 0.016, 0.04);
        }
    }

    private void door(double x) {
        of(Stuff.WOOD, OAK).box(x - 0.65, 0.15, 0, x + 0.65, 2.5, 0.08);
        of(Stuff.STONE, STONE)
                .box(x - 0.88, 0, 0, x - 0.65, 2.5, 0.16)
                .box(x + 0.65, 0, 0, x + 0.88, 2.5, 0.16)
                .box(x - 1, 2.5, 0, x + 1, 2.8, 0.22)
                .box(x - 1, 0, 0, x + 1, 0.15, 0.6);
        of(Stuff.PAINT, IRON).box(x - 0.65, 0.6, 0, x + 0.3, 0.66, 0.095).box(x - 0.65, 2, 0, x + 0.3, 2.06, 0.095);
    }

    /** Its roof falls from a wall on the plane z = 0. {@code courtyard_rain.vert} knows where its eave is. */
    private void leanTo() {
        of(Stuff.SLATE, SLATE)
                .quad(point(-2.8, 2.4, 3.6), point(2.6, 2.4, 3.6), point(2.6, 4.7, 0), point(-2.8, 4.7, 0));
        Shape timber = of(Stuff.WOOD, OAK).box(-2.7, 2.36, 3.1, 2.6, 2.56, 3.26).box(-2.8, 2.31, 3.58, 2.6, 2.41, 3.61);
        for (double x = -2.74; x < 2.6; x += 0.65) {
            timber.rod(point(x, 2.32, 3.58), point(x, 4.62, 0), 0.055);
        }
        for (double x : new double[] {-2.55, -0.1, 2.35}) {
            of(Stuff.WOOD, OAK)
                    .box(x - 0.08, 0.25, 3.1, x + 0.08, 2.4, 3.26)
                    .rod(point(x, 1.75, 3.18), point(x + 0.5, 2.4, 3.18), 0.045);
            of(Stuff.STONE, STONE).box(x - 0.14, 0, 3.04, x + 0.14, 0.25, 3.32);
        }
        of(Stuff.PAINT, IRON).rod(point(-0.8, 2.5, 1.6), point(-0.8, 3.6, 1.6), 0.012);
        lantern(-0.8, 2.2, 1.6);
    }

    private void lampPost() {
        of(Stuff.PAINT, IRON)
                .lathe(
                        0.15, 0, 0.15, 0.1, 0.1, 0.16, 0.09, 0.7, 0.11, 0.74, 0.055, 0.85, 0.04, 2.3, 0.07, 2.36, 0,
                        2.45);
        lantern(0, 2.62, 0);
    }

    private void wallLamp() {
        of(Stuff.PAINT, IRON)
                .rod(point(0, 2.42, 0), point(0, 2.42, 0.55), 0.018)
                .rod(point(0, 2.05, 0), point(0, 2.42, 0.5), 0.014);
        lantern(0, 2.62, 0.55);
    }

    private void lantern(double x, double y, double z) {
        lamps.add(place.transformPosition(point(x, y, z)));
        Matrix4f before = new Matrix4f(place);
        place.translate(point(x, y, z));
        of(Stuff.PANE, Finish.of(1, 0.62, 0.28).glowing(14)).lathe(0.075, -0.17, 0.125, 0.13);
        Shape iron = of(Stuff.PAINT, IRON).lathe(0, -0.22, 0.09, -0.19, 0.09, -0.16);
        iron.lathe(0, 0.13, 0.19, 0.13, 0.05, 0.26, 0.02, 0.28, 0.03, 0.32, 0, 0.37);
        for (int i = 0; i < 6; i++) {
            iron.rod(
                    point(0.085, -0.17, 0).rotateY(i * 1.047f),
                    point(0.135, 0.13, 0).rotateY(i * 1.047f),
                    0.008);
        }
        place.set(before);
    }

    private void table() {
        of(Stuff.PAINT, Finish.of(0.1, 0.01, 0.01).withRoughness(0.45))
                .lathe(0, 0.7, 0.44, 0.7, 0.45, 0.71, 0.45, 0.73, 0.44, 0.74, 0.42, 0.742, 0, 0.742);
        of(Stuff.PAINT, IRON).lathe(0.25, 0, 0.24, 0.02, 0.04, 0.07, 0.025, 0.2, 0.025, 0.7);
    }

    private void copperButt() {
        of(Stuff.COPPER, COPPER)
                .lathe(0.3, 0, 0.3, 1.65, 0.29, 1.68, 0.25, 1.71, 0.15, 1.74, 0, 1.75)
                .ring(0.3, 0.12, 0.012)
                .ring(0.3, 0.85, 0.012)
                .ring(0.3, 1.63, 0.012)
                .ball(point(0, 1.77, 0), 0.03, 6);
    }

    private void barrel() {
        of(Stuff.WOOD, OAK)
                .lathe(0.29, 0, 0.345, 0.22, 0.36, 0.45, 0.345, 0.68, 0.29, 0.9, 0.27, 0.9, 0.27, 0.86, 0, 0.86);
        of(Stuff.PAINT, IRON).lathe(0.338, 0.17, 0.35, 0.22).lathe(0.35, 0.68, 0.338, 0.73);
    }

    private void bench() {
        of(Stuff.WOOD, OAK)
                .box(-0.9, 0.42, -0.22, 0.9, 0.47, 0.22)
                .box(-0.9, 0.62, -0.26, 0.9, 0.88, -0.22)
                .box(-0.8, 0, -0.3, -0.73, 0.88, -0.26)
                .box(0.73, 0, -0.3, 0.8, 0.88, -0.26)
                .box(-0.8, 0, -0.26, -0.73, 0.42, 0.2)
                .box(0.73, 0, -0.26, 0.8, 0.42, 0.2);
    }

    private void shrub(double radius) {
        of(Stuff.STONE, Finish.of(0.42, 0.2, 0.12))
                .lathe(0.2, 0, 0.31, 0.45, 0.34, 0.46, 0.34, 0.52, 0.28, 0.52, 0, 0.45);
        for (int i = 0; i < 2500 * radius * radius; i++) {
            Vector3f stalk = direction().mul((float) (radius * Math.cbrt(random.nextDouble())));
            stalk.mul(1, 1.3f, 1).add(0, (float) (0.5 + 1.2 * radius), 0);
            Vector3f along = direction().mul(1, 0.5f, 1).normalize(0.07f);
            Vector3f across = direction().add(0, 1, 0).cross(along).normalize(0.035f);
            of(Stuff.LEAF, Finish.of(0.04, 0.08 + 0.08 * random.nextDouble(), 0.025))
                    .quad(
                            new Vector3f(stalk).sub(along),
                            new Vector3f(stalk).sub(across),
                            new Vector3f(stalk).add(along),
                            new Vector3f(stalk).add(across));
        }
    }

    private Vector3f direction() {
        return point(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }

    private static Vector3f point(double x, double y, double z) {
        return new Vector3f((float) x, (float) y, (float) z);
    }
}
