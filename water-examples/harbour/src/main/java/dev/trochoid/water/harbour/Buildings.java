package dev.trochoid.water.harbour;

import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What people made: the jetty and the lighthouse with their lamps, a pane of glass, and a balloon. */
public final class Buildings {
    /** The middle of the lighthouse's lowest red band. */
    public static final Vector3fc LIGHTHOUSE = new Vector3f(9, 2.6f, -20);

    /** The middle of the deck at the jetty's end. The jetty runs from there toward -Z. */
    public static final Vector3fc JETTY_END = new Vector3f(-5, 1.2f, 5);

    /** The middle of a green pane that stands at the jetty's end. */
    public static final Vector3fc PANE = new Vector3f(-5, 1.75f, 5);

    /** The middle of a balloon, which is above the top of most shots, so that only a planar reflection has it. */
    public static final Vector3fc BALLOON = new Vector3f(84, 70, -150);

    /** Where the lamps hang. */
    public static final List<Vector3fc> LAMPS = List.of(
            new Vector3f(-3.2f, 3.3f, 2),
            new Vector3f(-3.2f, 3.3f, -7),
            new Vector3f(-3.2f, 3.3f, -16),
            new Vector3f(9, 9.9f, -20));

    private static final int WOOD = 0x6b563f;
    private static final int IRON = 0x2c3036;
    private static final int RED = 0xd22a22;
    private static final int WHITE = 0xf6f3ea;
    private static final float JETTY_WIDTH = 2.6f;

    private Buildings() {}

    static Shape solids() {
        Shape shape = new Shape();
        jetty(shape);
        lighthouse(shape);
        return shape;
    }

    private static void jetty(Shape shape) {
        Random random = new Random(1);
        float x = JETTY_END.x();
        float deck = JETTY_END.y();
        for (int plank = 0; plank < 128; plank++) {
            float z = JETTY_END.z() - 0.3f * plank;
            int colour = Colours.mix(0x9c8160, 0xc4ab86, random.nextFloat());
            shape.box(x + 0.06f * random.nextFloat(), deck, z, JETTY_WIDTH, 0.07f, 0.28f, colour);
            for (int side = -1; side <= 1 && plank % 10 == 0; side += 2) {
                float edge = x + side * JETTY_WIDTH / 2;
                shape.band(edge, z, -4, 0.14f, 0.3f, 0.13f, 0x474732)
                        .band(edge, z, 0.3f, 0.13f, deck + 0.45f, 0.12f, WOOD)
                        .band(edge, z, deck + 0.45f, 0.12f, deck + 0.48f, 0, 0xc4ab86)
                        .box(edge - side * 0.15f, deck - 0.15f, z - 1.4f, 0.1f, 0.22f, 3, WOOD);
            }
        }
        for (Vector3fc lamp : LAMPS.subList(0, 3)) {
            shape.band(lamp.x() - 0.5f, lamp.z(), deck, 0.05f, lamp.y() + 0.35f, 0.035f, IRON)
                    .box(lamp.x() - 0.25f, lamp.y() + 0.3f, lamp.z(), 0.55f, 0.04f, 0.04f, IRON)
                    .band(lamp.x(), lamp.z(), lamp.y() + 0.12f, 0.22f, lamp.y() + 0.3f, 0, IRON);
        }
    }

    private static void lighthouse(Shape shape) {
        float x = LIGHTHOUSE.x();
        float z = LIGHTHOUSE.z();
        for (int i = 0; i < 5; i++) {
            float foot = i == 0 ? 0 : 2 + 1.4f * i;
            shape.band(x, z, foot, 1.5f - 0.06f * foot, 3.4f + 1.4f * i, 1.296f - 0.084f * i, i % 2 == 0 ? RED : WHITE);
        }
        shape.band(x, z, 9, 0.96f, 9.25f, 1.35f, WHITE)
                .band(x, z, 9.25f, 1.35f, 9.4f, 1.35f, IRON)
                .band(x, z, 9.4f, 1.35f, 9.45f, 0, IRON)
                .band(x, z, 10.4f, 0, 10.45f, 1.05f, IRON)
                .band(x, z, 10.45f, 1.05f, 11.3f, 0, RED);
        for (int bar = 0; bar < 6; bar++) {
            Vector3f out = Shape.around(bar / 6f, 0.8);
            shape.box(x + out.x, 9.9f, z + out.z, 0.07f, 1.1f, 0.07f, IRON);
        }
    }

    static Shape balloon() {
        Shape balloon = new Shape();
        for (int gore = 0; gore < 12; gore++) {
            int from = gore;
            Shape.Sheet cloth = (u, v) -> {
                Vector3f place = Shape.onSphere((from + u) / 12, 0.1f + 0.9f * v);
                return place.mul(11, place.y < 0 ? 11 - 3 * place.y * place.y * place.y : 11, 11)
                        .add(BALLOON);
            };
            balloon.sheet(2, 12, cloth, gore % 2 == 0 ? RED : 0xf29a1e);
        }
        return balloon.box(BALLOON.x(), BALLOON.y() - 15, BALLOON.z(), 2.2f, 1.6f, 2.2f, WOOD);
    }

    static Shape bulbs() {
        Shape bulbs = new Shape();
        for (Vector3fc lamp : LAMPS) {
            float radius = lamp.y() > 5 ? 0.45f : 0.14f;
            bulbs.sheet(10, 6, (u, v) -> Shape.onSphere(u, v).mul(radius).add(lamp), 0xffe9b8);
        }
        return bulbs;
    }

    static Shape pane() {
        return new Shape().bothSides(1, 1, (u, v) -> new Vector3f(2.3f * (u - 0.5f), 0.8f * (v - 0.5f), 0), 0x58e070);
    }
}
