package dev.trochoid.water.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FoldingTest {
    @Test
    void agreesWithAScanOfEveryDirection() {
        Random random = new Random(1);
        Folding folding = new Folding();
        for (int trial = 0; trial < 200; trial++) {
            int count = 1 + random.nextInt(trial % 2 == 0 ? 4 : 80);
            double[] steepness = random.doubles(count, 0, 0.3).toArray();
            double first = random.nextDouble(0, 2 * Math.PI);
            double[] angles = random.doubles(count, first, first + random.nextDouble(0.01, 2 * Math.PI))
                    .toArray();
            folding.clear();
            for (int i = 0; i < count; i++) {
                folding.add(steepness[i], Math.cos(angles[i]), Math.sin(angles[i]));
            }
            double expected = scan(steepness, angles);
            assertEquals(expected, folding.compression(), 1e-3 * expected, "trial " + trial);
        }
    }

    @Test
    void oneWaveCompressesByItsSteepnessInAnyDirection() {
        for (double degrees = 0; degrees < 360; degrees += 0.25) {
            Folding folding = new Folding();
            folding.add(0.7, Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)));
            assertEquals(0.7, folding.compression(), 1e-8, degrees + "°");
        }
    }

    @Test
    void noWavesDoNotCompress() {
        assertEquals(0, new Folding().compression());
    }

    private static double scan(double[] steepness, double[] angles) {
        double most = 0;
        for (int step = 0; step < 720; step++) {
            double worst = 0;
            double squares = 0;
            for (int i = 0; i < angles.length; i++) {
                double along = Math.cos(angles[i] - Math.PI * step / 720);
                double compression = steepness[i] * along * along;
                worst += compression;
                squares += compression * compression;
            }
            most = Math.max(most, Math.min(worst, 5 * Math.sqrt(squares / 2)));
        }
        return most;
    }
}
