package dev.trochoid.water.place;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Rivers for tests. */
public final class Rivers {
    /** 10 m wide along +X for 200 m, falling 1 in 1,000. */
    public static final River CANAL = River.of(10, List.of(RiverPoint.at(0, 0.2, 0, 10), RiverPoint.at(200, 0, 0, 10)));

    /** A calm reach, a bend, a narrow rapid with rocks, and a wide mouth at level 0. */
    public static final River TORRENT = River.of(
                    14,
                    List.of(
                            RiverPoint.at(0, 6, 0, 14),
                            RiverPoint.at(40, 5.95, 0, 12),
                            RiverPoint.at(70, 5.8, 20, 9),
                            RiverPoint.at(75, 3, 55, 7),
                            RiverPoint.at(100, 0.3, 85, 10),
                            RiverPoint.at(150, 0, 90, 24).withDepth(1.5)))
            .withRocks(List.of(
                    new Rock(25, -1, 1),
                    new Rock(72.5, 38, 0.6),
                    new Rock(85, 73, 0.8),
                    new Rock(86, 74, 0.6),
                    new Rock(30, 6, 1.5)));

    private Rivers() {}

    /** Meanders of any size, far from the origin, with a few rocks. */
    static River random(long seed) {
        Random random = new Random(seed);
        double width = Math.pow(10, random.nextDouble(0, 2));
        double x = 1e6;
        double z = -3e5;
        double level = 500;
        double heading = random.nextDouble(0, 7);
        List<RiverPoint> points = new ArrayList<>();
        List<Rock> rocks = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            points.add(RiverPoint.at(x, level, z, width * random.nextDouble(0.7, 1.4)));
            if (i % 2 == 1) {
                rocks.add(new Rock(x + width * random.nextGaussian() / 5, z, width * random.nextDouble(0.03, 0.08)));
            }
            double step = width * random.nextDouble(3, 6);
            heading += random.nextDouble(-0.7, 0.7);
            x += step * Math.cos(heading);
            z += step * Math.sin(heading);
            level -= step * Math.pow(10, random.nextDouble(-4, -1));
        }
        return River.of(0.1 * width * width, points).withRocks(rocks);
    }
}
