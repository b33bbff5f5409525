package dev.trochoid.water;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RaycastTest {
    private static final double ANY = Double.POSITIVE_INFINITY;

    private final Vector3d hit = new Vector3d();

    @ParameterizedTest
    @MethodSource("dev.trochoid.water.Seas#unfolded")
    void aRayStopsAtItsFirstCrossing(Waves waves) {
        WaterSurface surface = Seas.at(Water.of(waves).withLevel(-40), Seas.MONTH);
        double scale = waves.significantHeight();
        Random random = new Random(3);
        int count = 140;
        double[] origins = new double[3 * count];
        double[] directions = new double[3 * count];
        double[] distances = new double[count];
        for (int at = 0; at < 3 * count; at += 3) {
            origins[at] = 1e6 + 500 * random.nextDouble();
            origins[at + 1] = -40 + scale * 3 * (random.nextDouble() - 0.4);
            directions[at] = random.nextGaussian();
            directions[at + 1] = 0.3 * random.nextGaussian();
            directions[at + 2] = random.nextGaussian();
        }
        surface.raycasts(origins, directions, 30 * scale, 0, count, distances);
        int hits = 0;
        for (int i = 0; i < count; i++) {
            Vector3d origin = new Vector3d(origins[3 * i], origins[3 * i + 1], origins[3 * i + 2]);
            Vector3d direction = new Vector3d(directions[3 * i], directions[3 * i + 1], directions[3 * i + 2]);
            assertEquals(distances[i] < ANY, surface.raycast(origin, direction, 30 * scale, hit));
            if (distances[i] < ANY) {
                hits++;
                assertEquals(distances[i], hit.distance(origin), 1e-8);
                assertEquals(hit.y, surface.height(hit.x, hit.z), 1e-3);
            }
            assertClear(surface, origin, direction.normalize(), Math.min(distances[i], 30 * scale), 0.02 * scale);
        }
        assertTrue(hits > count / 4 && hits < count, "both hits and misses: " + hits);
    }

    private static void assertClear(
            WaterSurface surface, Vector3d origin, Vector3d along, double length, double slack) {
        double side = Math.signum(origin.y - surface.height(origin.x, origin.z));
        for (int step = 0; step < 300; step++) {
            Vector3d point = new Vector3d(along).mul(length * step / 300).add(origin);
            assertTrue(side * (point.y - surface.height(point.x, point.z)) > -slack, "passed through at " + point);
        }
    }

    @Test
    void aLevelRayMeetsASineWaveWhereTheArcsineSays() {
        WaterSurface surface = Seas.at(SineWave.ofLength(24).withAmplitude(1), 0);
        assertTrue(surface.raycast(new Vector3d(-6, 0.5, 3), new Vector3d(7, 0, 0), ANY, hit));
        assertEquals(0, hit.distance(2, 0.5, 3), 1e-3);
        assertFalse(surface.raycast(new Vector3d(-6, 0.5, 3), new Vector3d(7, 0, 0), 7.9, hit));
    }

    @Test
    void flatWaterIsAPlaneFromAnyHeightAndEitherSide() {
        WaterSurface surface = new WaterSurface(Water.of(Waves.of()).withLevel(5));
        assertTrue(surface.raycast(new Vector3d(0, 10_005, 0), new Vector3d(3, -1, 0), ANY, hit));
        assertEquals(0, hit.distance(30_000, 5, 0), 1e-6);
        assertTrue(surface.raycast(new Vector3d(1, -3, 2), new Vector3d(0, 1e-200, 0), ANY, hit));
        assertEquals(0, hit.distance(1, 5, 2), 1e-6);
        assertTrue(surface.raycast(new Vector3d(0, 6, 0), new Vector3d(1, -1e-4, 0), ANY, hit));
        assertEquals(0, hit.distance(10_000, 5, 0), 1e-3);
    }

    @Test
    void raysThatLeadNowhereEndAndLeaveDestAlone() {
        WaterSurface surface = Seas.at(Seas.gerstner(64, 120, 2, 0.03, 360, 1), 0);
        Vector3d skimming = new Vector3d(0, 0.95 * surface.waves().verticalReach(), 0);
        assertFalse(surface.raycast(skimming, new Vector3d(1, 0, 0.3), ANY, hit));
        assertFalse(surface.raycast(skimming, new Vector3d(0, 1, 0), ANY, hit));
        assertFalse(surface.raycast(skimming, new Vector3d(), ANY, hit));
        assertFalse(surface.raycast(new Vector3d(0, 100, 0), new Vector3d(1, 0, 0), ANY, hit));
        assertFalse(surface.raycast(new Vector3d(Double.NaN, 1, 0), new Vector3d(0, -1, 0), ANY, hit));
        assertEquals(new Vector3d(), hit);
    }
}
