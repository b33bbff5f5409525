package dev.trochoid.water.harbour;

import dev.trochoid.water.place.Seabed;
import java.util.Random;
import org.joml.SimplexNoise;
import org.joml.Vector3f;

/** The land. One function gives both the ground that the engine draws and the seabed that the waves feel. */
public final class Island {
    private static final float CENTRE_X = -16;
    private static final float CENTRE_Z = -52;
    private static final int BED_SIDE = 193;
    private static final float BED_SPACING = 1.5f;

    private Island() {}

    /** The ground's height in metres. */
    public static float height(double x, double z) {
        double out = Math.hypot(x - CENTRE_X, z - CENTRE_Z) - 31 + 2 * noise(x, z, 45);
        double beach = Math.max(-2.6 - out / 90, Math.min(-out / 13, 1.4));
        double hill = (6 + 2 * noise(x, z, 22)) * ramp(-out, 9, 32);
        return (float) (beach + hill - 30 * ramp(out, 45, 200) + 0.25 * noise(x, z, 9) * ramp(out, 8, 30));
    }

    /** The same ground, for the waves. */
    public static Seabed seabed() {
        float west = CENTRE_X - BED_SPACING * (BED_SIDE - 1) / 2;
        float north = CENTRE_Z - BED_SPACING * (BED_SIDE - 1) / 2;
        float[] heights = new float[BED_SIDE * BED_SIDE];
        for (int row = 0; row < BED_SIDE; row++) {
            for (int column = 0; column < BED_SIDE; column++) {
                heights[row * BED_SIDE + column] =
                        (float) Harbour.ORIGIN.y() + height(west + column * BED_SPACING, north + row * BED_SPACING);
            }
        }
        return Seabed.ofGrid(heights, BED_SIDE, BED_SIDE, BED_SPACING)
                .withCorner(Harbour.ORIGIN.x() + west, Harbour.ORIGIN.z() + north);
    }

    /** Rings about the island, which widen toward the deep. */
    static Shape ground() {
        Shape.Sheet rings = (u, v) -> {
            Vector3f place =
                    Shape.around(u, 100 * (1 - v) + 400 * Math.pow(1 - v, 9)).add(CENTRE_X, 0, CENTRE_Z);
            return place.setComponent(1, height(place.x, place.z));
        };
        return new Shape().sheet(160, 90, rings, (place, normal) -> {
            int sand = Colours.mix(0xd2bd92, 0xf2e2bb, 2 * place.y - 0.3);
            int weed = Colours.mix(sand, 0x6d7a4a, (2.5 * noise(place.x, place.z, 13) - 1) * ramp(-place.y, 1.5, 2.5));
            int grass = Colours.mix(0x4f7a30, 0x86983f, 0.5 + noise(place.x, place.z, 6));
            return Colours.mix(weed, grass, 2 * place.y - 2 + noise(place.x, place.z, 4));
        });
    }

    static Shape rocks() {
        Shape rocks = new Shape();
        Random random = new Random(3);
        lump(rocks, Buildings.LIGHTHOUSE.x(), -0.9f, Buildings.LIGHTHOUSE.z(), 3.8f, 0x8b8174, 0x565242);
        float[][] heaps = {{10, -19, 6, 16, 2}, {5, 0, 5, 14, 0.8f}, {-2, 2, 12, 40, 0.4f}, {17, -60, 4, 9, 1.5f}};
        for (float[] heap : heaps) {
            for (int i = 0; i < heap[3]; i++) {
                Vector3f at = Shape.around(random.nextFloat(), heap[2] * Math.sqrt(random.nextFloat()))
                        .add(heap[0], 0, heap[1]);
                float radius = heap[4] * (0.35f + 0.65f * random.nextFloat());
                lump(rocks, at.x, height(at.x, at.z) + 0.3f * radius, at.z, radius, 0x8b8174, 0x565242);
            }
        }
        return rocks;
    }

    static Shape plants() {
        Shape plants = new Shape();
        Random random = new Random(8);
        for (int i = 0; i < 110; i++) {
            Vector3f foot = Shape.around(random.nextFloat(), 21 * Math.sqrt(random.nextFloat()))
                    .add(CENTRE_X, 0, CENTRE_Z);
            foot.y = height(foot.x, foot.z);
            if (i < 34) {
                palm(plants, foot, random);
            } else {
                lump(plants, foot.x, foot.y + 0.2f, foot.z, 0.7f + random.nextFloat(), 0x5c8a32, 0x2f5626);
            }
        }
        return plants;
    }

    private static void palm(Shape plants, Vector3f foot, Random random) {
        float height = 5 + 4 * random.nextFloat();
        Vector3f lean = Shape.around(random.nextFloat(), 2.5 * random.nextFloat());
        Shape.Sheet trunk = (u, v) ->
                Shape.around(u, 0.22 - 0.1 * v).fma(v * v, lean).add(foot).add(0, height * v - 0.2f, 0);
        plants.sheet(5, 5, trunk, 0x8a7458);
        Vector3f crown = new Vector3f(foot).add(lean).add(0, height - 0.2f, 0);
        for (int i = 0; i < 15; i++) {
            float turn = i * 0.382f + 0.1f * random.nextFloat();
            float rise = 0.4f + 2.8f * random.nextFloat();
            Shape.Sheet frond = (u, v) -> {
                float side = (2 * u - 1) * 0.36f * (float) Math.sin(Math.PI * (0.03 + 0.95 * v));
                return Shape.around(turn, 2.9 * v)
                        .add(Shape.around(turn - 0.25f, side))
                        .add(crown)
                        .add(0, rise * v - 2.2f * v * v - 0.6f * Math.abs(side), 0);
            };
            plants.bothSides(2, 6, frond, Colours.mix(0x3d7028, 0x8aa83c, random.nextFloat()));
        }
    }

    private static void lump(Shape shape, float x, float y, float z, float radius, int top, int bottom) {
        Shape.Sheet skin = (u, v) -> {
            Vector3f out = Shape.onSphere(u, v);
            float bumps = 0.2f * SimplexNoise.noise(out.x + x, out.y, out.z + z)
                    + 0.08f * SimplexNoise.noise(2.6f * out.x + z, 2.6f * out.y, 2.6f * out.z + x);
            return out.mul(radius * (1 + bumps)).mul(1, 0.7f, 1).add(x, y, z);
        };
        int around = radius > 1.7 ? 24 : 10;
        shape.sheet(around, around * 2 / 3, skin, (place, normal) -> Colours.mix(bottom, top, 0.4 + 0.7 * normal.y));
    }

    private static float noise(double x, double z, double size) {
        return SimplexNoise.noise((float) (x / size), (float) (z / size));
    }

    private static double ramp(double value, double from, double to) {
        double share = Math.min(Math.max((value - from) / (to - from), 0), 1);
        return share * share * (3 - 2 * share);
    }
}
