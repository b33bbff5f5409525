package dev.trochoid.water.benchmarks;

import dev.trochoid.water.place.FlowMap;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverPoint;
import dev.trochoid.water.place.Rock;
import dev.trochoid.water.place.Seabed;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The grounds, shores and rivers that are timed, at any size. All but the rivers cover ±250 m. */
final class Places {
    static final double ACROSS = 500;

    private Places() {}

    /** A lumpy island in water up to 25 m deep. */
    static Seabed island(int side) {
        float[] heights = new float[side * side];
        for (int i = 0; i < heights.length; i++) {
            int row = i / side;
            double x = ACROSS * (i % side / (side - 1.0) - 0.5);
            double z = ACROSS * (row / (side - 1.0) - 0.5);
            double lumps = 2 * Math.sin(x / 23) * Math.cos(z / 31);
            heights[i] = (float) (30 * Math.exp(-(x * x + z * z) / 22_000) - 23 + lumps);
        }
        return Seabed.ofGrid(heights, side, side, ACROSS / (side - 1)).withCorner(-ACROSS / 2, -ACROSS / 2);
    }

    /** The corners of a lake with bays, and bays within them. */
    static double[] shore(int corners) {
        double[] ring = new double[2 * corners];
        for (int i = 0; i < corners; i++) {
            double angle = 2 * Math.PI * i / corners;
            double radius = 200 + 35 * Math.sin(7 * angle) + 8 * Math.sin(61 * angle);
            ring[2 * i] = radius * Math.cos(angle);
            ring[2 * i + 1] = radius * Math.sin(angle);
        }
        return ring;
    }

    /** One of so many ponds on a lattice, round and square in turn. */
    static Outline pond(int index, int count) {
        int side = (int) Math.ceil(Math.sqrt(count));
        int row = index / side;
        double pitch = ACROSS / side;
        double x = (index % side + 0.5) * pitch - ACROSS / 2;
        double z = (row + 0.5) * pitch - ACROSS / 2;
        return index % 2 == 0
                ? Outline.circle(x, z, 0.48 * pitch)
                : Outline.rectangle(x, z, 0.8 * pitch, 0.8 * pitch, 9);
    }

    /** Meanders with a point every 40 m, rapids in every fifth reach, and a rock at every other point. */
    static River river(int points) {
        List<RiverPoint> course = IntStream.range(0, points)
                .mapToObj(i -> RiverPoint.at(
                        40.0 * i,
                        0.05 * (points - 1 - i) + 1.5 * Math.floor((points - 1 - i) / 5.0),
                        22 * Math.sin(0.9 * i),
                        11 + 3 * Math.sin(1.7 * i)))
                .toList();
        return River.of(
                14,
                course,
                0.035,
                IntStream.range(0, points / 2)
                        .mapToObj(i -> course.get(2 * i + 1))
                        .map(point -> new Rock(point.x(), point.z() + 1.5, 0.9))
                        .toList());
    }

    static FlowMap eddies(int side) {
        Random random = new Random(side);
        float[] velocities = new float[2 * side * side];
        for (int i = 0; i < velocities.length; i++) {
            velocities[i] = random.nextFloat() - 0.5f;
        }
        return FlowMap.ofGrid(velocities, side, side, ACROSS / (side - 1)).withCorner(-ACROSS / 2, -ACROSS / 2);
    }
}
