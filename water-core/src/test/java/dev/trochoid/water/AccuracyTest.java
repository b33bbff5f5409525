package dev.trochoid.water;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AccuracyTest {
    @ParameterizedTest
    @MethodSource("dev.trochoid.water.Seas#unfolded")
    void samplesAgreeWithTheReferenceNearAndFarEarlyAndLate(Waves waves) {
        for (double centre : new double[] {0, 1e6}) {
            for (double seconds : new double[] {0, Seas.MONTH}) {
                compare(waves, centre, seconds, 400);
            }
        }
    }

    @Test
    void soDoRandomSumsCompressedTo95Percent() {
        Random random = new Random(11);
        for (int seed = 0; seed < 60; seed++) {
            int count = 1 + random.nextInt(12);
            double longest = 5 + 300 * random.nextDouble();
            double shortest = 1 + 4 * random.nextDouble();
            Waves waves = Seas.gerstner(count, longest, shortest, 0.95 / count, 60 * random.nextDouble(), seed);
            compare(waves, seed % 2 * -1e6, seed % 3 * Seas.MONTH / 2, 150);
        }
    }

    @Test
    void soDoesTheLargestSum() {
        compare(Seas.gerstner(Waves.MAX_COUNT, 200, 1, 0.004, 360, 9), 1e6, Seas.MONTH, 30);
    }

    @Test
    void soDoPointsOnEitherSideOfARegionsEdge() {
        compare(Seas.gerstner(5, 80, 3, 0.19, 40, 9), 16_384, 5, 600);
    }

    private static void compare(Waves waves, double centre, double seconds, int count) {
        ReferenceSurface reference = new ReferenceSurface(waves, seconds);
        double[] xs = Seas.scatter(count, centre, 400, 1);
        double[] zs = Seas.scatter(count, -centre, 400, 2);
        WaterSample[] samples = Seas.samples(count);
        Seas.at(waves, seconds).samples(xs, zs, 0, count, samples);
        for (int i = 0; i < count; i++) {
            Vector3d rest = reference.restPoint(xs[i], zs[i]);
            String where = "at " + xs[i] + ", " + zs[i] + ", t = " + seconds;
            assertEquals(reference.displacement(rest.x, rest.z).y, samples[i].height(), 1e-3, where);
            double chord = reference.normalAtRest(rest).distance(new Vector3d(samples[i].normal()));
            assertEquals(0, Math.toDegrees(chord), 0.1, where);
            assertEquals(0, reference.velocityAtRest(rest).distance(new Vector3d(samples[i].velocity())), 3e-3, where);
        }
    }

    @Test
    void aQueryAtADisplacedVertexGivesItsOwnHeight() {
        for (int count : new int[] {1, 4}) {
            WaterSurface surface = Seas.at(Seas.gerstner(count, 60, 4, 0.8 / count, 30, 6), 7);
            for (double x = 0; x < 70; x += 1.7) {
                for (double z = 0; z < 70; z += 1.7) {
                    Vector3f moved = surface.displacement(x, z, new Vector3f());
                    assertEquals(moved.y, surface.height(x + moved.x, z + moved.z), 1e-3);
                }
            }
        }
    }

    @Test
    void wavesFollowTheStatedConventions() {
        Waves waves = Waves.of(
                SineWave.ofLength(20).withAmplitude(0.5).towardDegrees(90).withSpeedScale(2),
                GerstnerWave.ofLength(60).withSteepness(0.25).towardDegrees(30).withPhase(1));
        double k1 = 2 * Math.PI / 20;
        double k2 = 2 * Math.PI / 60;
        double first = k1 * 7 - 2 * Math.sqrt(3.7 * k1) * 1.5;
        double second = k2 * (3 * Math.sqrt(0.75) + 7 * 0.5) - Math.sqrt(3.7 * k2) * 1.5 + 1;
        double radius = 0.25 / k2;
        Vector3f moved = Seas.at(Water.of(waves).withGravity(3.7), 1.5).displacement(3, 7, new Vector3f());
        assertEquals(Math.sqrt(0.75) * radius * Math.cos(second), moved.x, 1e-5);
        assertEquals(0.5 * Math.sin(first) + radius * Math.sin(second), moved.y, 1e-5);
        assertEquals(0.5 * radius * Math.cos(second), moved.z, 1e-5);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.8", "4, 0.2", "1, 1"})
    void aDisplacedVertexLiesOnTheSurface(int count, double steepness) {
        WaterSurface surface =
                Seas.at(Water.of(Seas.gerstner(count, 30, 4, steepness, 20, 1)).withLevel(12), 3);
        Vector3f moved = new Vector3f();
        for (double x = 0; x < 60; x += 0.013) {
            surface.displacement(x, 2, moved);
            // At a cusp the surface is vertical, so a rounding error sideways shows in the height.
            assertEquals(12 + moved.y, surface.height(x + moved.x, 2.0 + moved.z), steepness < 1 ? 1e-3 : 5e-3);
        }
    }

    @ParameterizedTest
    @CsvSource({"Infinity, 0", "Infinity, 3", "Infinity, 25", "8, 3", "8, 8"})
    void waterAtADepthMovesAsLinearTheorySays(double bottom, double depth) {
        double k = 2 * Math.PI / 40;
        double h = Math.min(bottom, 1000);
        double omega = Math.sqrt(9.81 * k * Math.tanh(k * h));
        double sideways = 0.3 / k * Math.cosh(k * (h - depth)) / Math.cosh(k * h);
        double vertical = 0.3 / k * Math.sinh(k * (h - depth)) / Math.sinh(k * h);
        WaterSurface surface =
                Seas.at(GerstnerWave.ofLength(40).withSteepness(0.3).withDepth(bottom), 2);
        for (double rest = 0; rest < 40; rest += 0.7) {
            double angle = k * rest - omega * 2;
            Vector3f velocity = surface.velocity(rest + sideways * Math.cos(angle), 5, depth, new Vector3f());
            assertEquals(sideways * omega * Math.sin(angle), velocity.x, 2e-3);
            assertEquals(-vertical * omega * Math.cos(angle), velocity.y, 2e-3);
        }
    }

    @Test
    void whereTheSurfaceFoldsAHeightLiesOnOneOfItsSheets() {
        // Too rarely folded to be refused, but these waves all crest together at x = 0.
        Waves[] parts = new Waves[40];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = GerstnerWave.ofLength(40.0 / (1 + 0.2 * i))
                    .withSteepness(0.044)
                    .withPhase(Math.PI / 2);
        }
        Waves waves = Waves.of(parts);
        ReferenceSurface reference = new ReferenceSurface(waves, 0);
        Vector3d[] profile = new Vector3d[16_000];
        for (int i = 0; i < profile.length; i++) {
            double rest = -8 + 1e-3 * i;
            profile[i] = reference.displacement(rest, 0).add(rest, 0, 0);
        }
        assertTrue(profile[8001].x < profile[8000].x, "the profile must fold");
        WaterSurface surface = Seas.at(waves, 0);
        for (double x = -2; x <= 2; x += 1.0 / 256) {
            Vector3d found = new Vector3d(x, surface.height(x, 0), 0);
            double nearest = Double.POSITIVE_INFINITY;
            for (Vector3d point : profile) {
                nearest = Math.min(nearest, point.distance(found));
            }
            assertEquals(0, nearest, 2e-3, "at " + x);
            assertTrue(surface.sample(x, 0, new WaterSample()).normal().y() > 0);
        }
    }
}
