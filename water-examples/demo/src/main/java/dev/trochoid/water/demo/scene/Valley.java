package dev.trochoid.water.demo.scene;

import static dev.trochoid.water.demo.prop.Ground.hills;
import static dev.trochoid.water.demo.prop.Ground.ramp;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverPoint;
import dev.trochoid.water.place.RiverSample;
import dev.trochoid.water.place.Rock;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/** The land of the river scene, carved about its river: a lake under mountains, a valley along +Z, and a coast. */
final class Valley {
    static final double LAKE_LEVEL = 7;

    /** It reaches in under the land all round. */
    static final Outline LAKE = Outline.circle(0, -175, 70);

    private static final double LAKE_SHORE = 58;
    private static final double COAST = 5;

    /** Z, level and width. */
    private static final double[][] COURSE = {
        {-133, 7, 16},
        {-110, 7, 12},
        {-98, 6.95, 9},
        {-86, 6.3, 7.5},
        {-74, 5, 7},
        {-64, 4.7, 9},
        {-52, 4.5, 9},
        {-42, 3.1, 8},
        {-32, 1.4, 7.5},
        {-22, 0.5, 9},
        {-10, 0.15, 11},
        {5, 0, 15},
        {27, 0, 22}
    };

    /** Z, metres from the middle along X, and radius. */
    private static final double[][] ROCKS = {
        {-90, 1, 0.7},
        {-80, -1.5, 0.6},
        {-68, 1.5, 0.8},
        {-56, -1.8, 0.9},
        {-46, 1.4, 0.7},
        {-39, -1.6, 0.55},
        {-33, 1.2, 0.6},
        {-26, -1.2, 0.8},
        {-19, 2.2, 0.65},
        {-13, -1.5, 0.9}
    };

    private static final int ROWS = 490;
    private static final int COLUMNS = 200;

    final River river = River.of(
                    14,
                    Arrays.stream(COURSE)
                            .map(at -> RiverPoint.at(middle(at[0]), at[1], at[0], at[2]))
                            .toList())
            .withRoughness(0.05)
            .withRocks(rocks());

    private final RiverSample place = new RiverSample();

    private static List<Rock> rocks() {
        return Arrays.stream(ROCKS)
                .map(at -> new Rock(middle(at[0]) + at[1], at[0], at[2]))
                .toList();
    }

    static double middle(double z) {
        return 8 * Math.sin(z / 15 + 0.9) * ramp(-135, -95, z) * ramp(25, -15, z);
    }

    /** The level of the nearest water, without its waves. */
    static double waterLevel(double x, double z) {
        double level = LAKE_LEVEL;
        for (int i = 1; i < COURSE.length; i++) {
            double share = (z - COURSE[i - 1][0]) / (COURSE[i][0] - COURSE[i - 1][0]);
            level += Math.max(0, Math.min(1, share)) * (COURSE[i][1] - COURSE[i - 1][1]);
        }
        return level;
    }

    /** Metres from the river's nearer bank; negative between them. */
    double fromBank(double x, double z) {
        return river.sample(x, z, place).distance() - (1 - Math.abs(place.across())) * place.width() / 2;
    }

    double height(double x, double z) {
        double out = fromBank(x, z);
        double rough = hills(x, z, 3.5);
        double toWater = ramp(2.5, 0, out);
        double level = toWater * place.level() + (1 - toWater) * waterLevel(x, z);
        double bed = 0.15 + (place.isInside() ? Math.max(0.3, place.depth()) : 0);
        double lake = Math.hypot(x, z + 175) - LAKE_SHORE - 3 * hills(x, z, 30) * ramp(5, 25, Math.abs(x));
        double fromWater = Math.min(out, lake);
        double land = level
                + 0.25
                - (bed + 0.25) * ramp(0.1, -0.2 * place.width() * (1 + 0.4 * rough), out)
                + 0.12 * rough * ramp(0, 2, Math.abs(out))
                + (1.3 + 0.6 * hills(x, z, 9)) * ramp(0, 7, fromWater)
                + (16 + 9 * hills(x, z, 70)) * ramp(5, 90, fromWater)
                + (170 - 150 * Math.abs(hills(x, z, 800)) - 30 * Math.abs(hills(x, z, 150)))
                        * ramp(40, 600, fromWater)
                        * ramp(-40, -300, z);
        double basin = LAKE_LEVEL + Math.max(-6, 0.25 * lake) + 400 * ramp(0, 150, lake);
        double inland = COAST - z + (0.12 * Math.abs(x) + 7 * hills(x, z, 60)) * ramp(8, 40, Math.abs(x));
        double coast = Math.max(-40, 0.11 * inland) + 300 * ramp(0, 200, inland);
        return Math.min(land, Math.min(basin, coast));
    }

    /** Rows and columns crowd about the river, and reach a kilometre from it. */
    Shape ground() {
        Vector3f[][] points = new Vector3f[COLUMNS + 1][ROWS + 1];
        for (int row = 0; row <= ROWS; row++) {
            double z = 50
                    - 0.5 * row
                    - 0.035 * Math.pow(Math.max(0, row - 330), 2)
                    + 2 * Math.pow(Math.max(0, 15 - row), 2);
            for (int column = 0; column <= COLUMNS; column++) {
                double aside = 2.0 * column / COLUMNS - 1;
                double x = middle(z) + (36 + 0.9 * Math.max(0, -z - 135)) * aside + 500 * Math.pow(aside, 5);
                points[column][ROWS - row] = new Vector3f((float) x, (float) height(x, z), (float) z);
            }
        }
        return new Shape(Substance.HILLSIDE)
                .beside(Valley::waterLevel)
                .paint(Finish.of(0.16, 0.145, 0.12))
                .sheet(points);
    }
}
