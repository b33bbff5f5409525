package dev.trochoid.water;

import static dev.trochoid.water.Seas.MONTH;
import static org.junit.jupiter.api.Assertions.*;

import com.sun.management.ThreadMXBean;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.spectrum.Swell;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.Waves;
import java.lang.management.ManagementFactory;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every query on FFT seas, against a sum of their waves and against each other. */
class FftQueryTest {
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final FftWaves BREEZE =
            SeaState.beaufort(6).towardDegrees(30).asFft();
    private static final FftWaves GALE =
            SeaState.beaufort(9).towardDegrees(200).withSeed(4).asFft();

    static Stream<Named<FftWaves>> seas() {
        return Stream.of(
                Named.of("a pond", SeaState.wind(4).withFetch(60).asFft()),
                Named.of("force 2", SeaState.beaufort(2).asFft()),
                Named.of("force 6", BREEZE),
                Named.of("force 9", GALE),
                Named.of(
                        "shallow, with a swell",
                        SeaState.wind(9)
                                .withSwell(Swell.of(1, 12).towardDegrees(100))
                                .withDepth(8)
                                .withChoppiness(1.3)
                                .asFft()));
    }

    static Stream<Named<Water>> waters() {
        Water blend = Water.of(BREEZE).withGravity(7).withBlend(GALE, MONTH - 3, 8);
        Waves mixed = Waves.of(
                BREEZE, Seas.shaped(), SeaState.beaufort(3).towardDegrees(120).asFft());
        return Stream.concat(
                seas().map(sea -> Named.of(sea.getName(), Water.of(sea.getPayload()))),
                Stream.of(Named.of("a blend", blend), Named.of("a sum", Water.of(mixed))));
    }

    @ParameterizedTest
    @MethodSource("seas")
    void itIsTheSplineThroughTheSumOfItsWaves(FftWaves sea) {
        ReferenceSea reference = new ReferenceSea(sea);
        assertEquals(0, reference.worstFrequencyError(), Math.PI / FftWaves.LOOP_SECONDS + 1e-9);
        for (double out : new double[] {0, 1e6}) {
            double seconds = out == 0 ? -2.5 : MONTH + 0.7;
            WaterSurface surface = Seas.at(sea, seconds);
            double[] xs = Seas.scatter(12, out, 20_000, 1);
            double[] zs = Seas.scatter(12, -out, 20_000, 2);
            double squares = 0;
            for (int i = 0; i < xs.length; i++) {
                Vector3d actual = moved(surface, xs[i], zs[i]);
                assertEquals(
                        0, reference.splinedDisplacement(xs[i], zs[i], seconds).distance(actual), 2e-4);
                squares += Math.pow(reference.displacement(xs[i], zs[i], seconds).y - actual.y, 2);
            }
            assertEquals(0, Math.sqrt(squares / xs.length), 0.005 * sea.significantHeight());
        }
    }

    @ParameterizedTest
    @MethodSource("waters")
    void aDisplacedPointHasItsOwnHeightWithinAMillimetre(Water water) {
        WaterSurface surface = Seas.at(water, MONTH);
        int count = 20_000;
        double[] xs = Seas.scatter(count, 1e6, 3000, 3);
        double[] zs = Seas.scatter(count, 0, 3000, 4);
        float[] moved = new float[3 * count];
        surface.displacements(xs, zs, 0, count, moved);
        for (int i = 0; i < count; i++) {
            xs[i] += moved[3 * i];
            zs[i] += moved[3 * i + 2];
        }
        float[] heights = new float[count];
        surface.heights(xs, zs, 0, count, heights);
        double tolerance = Math.min(1e-3, 2e-3 * surface.waves().significantHeight());
        for (int i = 0; i < count; i++) {
            assertEquals(moved[3 * i + 1], heights[i], tolerance);
            assertTrue(Math.abs(heights[i]) < surface.waves().verticalReach());
            assertTrue(
                    Math.hypot(moved[3 * i], moved[3 * i + 2]) < surface.waves().sidewaysReach());
        }
    }

    @ParameterizedTest
    @MethodSource("waters")
    void normalsAndVelocitiesAgreeWithDifferencedDisplacement(Water water) {
        WaterSurface surface = Seas.at(water, MONTH);
        double height = surface.waves().significantHeight();
        double step = Math.min(0.01, height / 100);
        double tick = Math.sqrt(height) / 200;
        WaterSurface before = Seas.at(water, MONTH - tick);
        WaterSurface after = Seas.at(water, MONTH + tick);
        double[] xs = Seas.scatter(200, 1e5, 500, 5);
        double[] zs = Seas.scatter(200, 0, 500, 6);
        for (int i = 0; i < xs.length; i++) {
            double x = xs[i];
            double z = zs[i];
            Vector3d moved = moved(surface, x, z);
            WaterSample sample = surface.sample(x + moved.x, z + moved.z, new WaterSample());
            Vector3d alongX = moved(surface, x + step, z).sub(moved(surface, x - step, z));
            Vector3d alongZ = moved(surface, x, z + step).sub(moved(surface, x, z - step));
            Vector3d normal = alongZ.add(0, 0, 2 * step).cross(alongX.add(2 * step, 0, 0));
            assertEquals(0, Math.toDegrees(normal.angle(new Vector3d(sample.normal()))), 0.3);
            Vector3d velocity = moved(after, x, z).sub(moved(before, x, z)).div(2 * tick);
            assertEquals(0, velocity.sub(sample.velocity()).length(), 0.005 * Math.sqrt(height));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 2, 7, 19})
    void motionDiesAwayWithDepthAsLinearTheorySays(double depth) {
        double bottom = 20;
        FftWaves sea =
                SeaState.ofHeight(2, 7).withDepth(bottom).withChoppiness(0.5).asFft();
        ReferenceSea reference = new ReferenceSea(sea);
        WaterSurface surface = Seas.at(sea, 5);
        DoubleUnaryOperator up = k -> Math.sinh(k * (bottom - depth)) / Math.sinh(k * bottom);
        DoubleUnaryOperator along = k -> Math.cosh(k * (bottom - depth)) / Math.cosh(k * bottom);
        for (double x : Seas.scatter(12, 0, 400, 7)) {
            Vector3d moved = reference.displacement(x, 3, 5, up, along);
            Vector3d expected =
                    reference.displacement(x, 3, 5.001, up, along).sub(moved).div(0.001);
            Vector3f actual = surface.velocity(x + moved.x, 3 + moved.z, depth, new Vector3f());
            // The water at the surface moves at about 0.6 m/s.
            assertEquals(0, expected.sub(actual).length(), 0.03);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 9, 30, 70})
    void aShortestWavelengthDropsWavesHalfAsLongAndKeepsThoseTwiceAsLong(double shortest) {
        WaterSurface surface = Seas.at(BREEZE, 9);
        WaterProbe ship = surface.withShortestWavelength(shortest);
        ReferenceSea reference = new ReferenceSea(BREEZE);
        DoubleUnaryOperator sharp = k -> 2 * Math.PI / k >= shortest ? 1 : 0;
        DoubleUnaryOperator between = k -> Math.abs(Math.log(2 * Math.PI / k / shortest)) < Math.log(2) ? 1 : 0;
        double missed = 0;
        double mayMiss = 0;
        double dropped = 0;
        for (double x : Seas.scatter(40, 0, 2000, 8)) {
            double expected = reference.displacement(x, -x, 9, sharp, sharp).y;
            missed += Math.pow(expected - moved(ship, x, -x).y, 2);
            mayMiss += Math.pow(reference.displacement(x, -x, 9, between, between).y, 2);
            dropped += Math.pow(expected - moved(surface, x, -x).y, 2);
        }
        assertTrue(missed < 0.2 * mayMiss, missed + " of " + mayMiss);
        assertTrue(missed < 0.6 * dropped, missed + " of " + dropped);
        assertEquals(0, surface.withShortestWavelength(1e5).height(3, 4));
    }

    @Test
    void itAddsToOtherWaves() {
        Waves others = Seas.shaped();
        WaterSurface sum = Seas.at(Waves.of(BREEZE, others, GALE), 77);
        WaterSurface[] parts = {Seas.at(BREEZE, 77), Seas.at(others, 77), Seas.at(GALE, 77)};
        for (double x : Seas.scatter(50, 0, 900, 9)) {
            Vector3d left = moved(sum, x, 2 * x);
            for (WaterSurface part : parts) {
                left.sub(moved(part, x, 2 * x));
            }
            assertEquals(0, left.length(), 1e-5);
        }
    }

    @Test
    void raysHitTheSurface() {
        WaterSurface surface = Seas.at(GALE, 3);
        for (int i = 0; i < 100; i++) {
            Vector3d hit = new Vector3d();
            Vector3d direction = new Vector3d(Math.cos(i), -0.05 - 0.01 * i, Math.sin(i));
            assertTrue(surface.raycast(new Vector3d(13 * i, 15, 0), direction, 5000, hit));
            assertEquals(surface.height(hit.x, hit.z), hit.y, 2e-3);
        }
    }

    @Test
    void aFoldedSurfaceGivesNoSpikeAndNanSpoilsOnlyItsOwnPoint() {
        FftWaves steep = SeaState.ofHeight(4, 4.5).withChoppiness(4).asFft();
        WaterSurface surface = Seas.at(Waves.of(steep, steep.withSeed(1)), 1);
        double[] xs = Seas.scatter(5000, 0, 300, 1);
        xs[70] = Double.NaN;
        float[] heights = new float[xs.length];
        surface.heights(xs, Seas.scatter(5000, 0, 300, 2), 0, xs.length, heights);
        for (int i = 0; i < xs.length; i++) {
            assertEquals(i != 70, Math.abs(heights[i]) < 8, "point " + i);
        }
    }

    @Test
    void theBitsDependOnNeitherBatchNorHistoryNorWhichThreadTransforms() {
        Water water = Water.of(BREEZE).withBlend(GALE, 10, 5).withBlend(BREEZE.withSeed(2), 20, 5);
        double[] xs = Seas.scatter(300, 0, 400, 1);
        double[] zs = Seas.scatter(300, 0, 400, 2);
        WaterSurface used = new WaterSurface(water);
        for (double seconds : new double[] {30, 12, 22, 0, 12}) {
            float[] expected = new float[3 * xs.length];
            Seas.at(water, seconds).velocities(xs, zs, 1, 0, xs.length, expected);
            used.update(seconds);
            float[] actual = new float[expected.length];
            Thread[] threads = IntStream.range(0, 8)
                    .mapToObj(first -> new Thread(() -> {
                        for (int i = first; i < xs.length; i += 8) {
                            used.velocities(xs, zs, 1, i, i + 1, actual);
                        }
                    }))
                    .toArray(Thread[]::new);
            Stream.of(threads).forEach(Thread::start);
            Stream.of(threads).forEach(thread -> assertDoesNotThrow(() -> thread.join()));
            assertArrayEquals(expected, actual, "at " + seconds);
        }
    }

    @Test
    void aSurfaceTakesUnderSixteenMegabytesAndItsTicksTakeNone() {
        double[] xs = Seas.scatter(2000, 0, 400, 1);
        float[] answers = new float[3 * xs.length];
        Seas.at(BREEZE, 0).velocities(xs, xs, 2, 0, xs.length, answers);
        long start = allocated();
        WaterSurface surface = new WaterSurface(Water.of(SeaState.beaufort(6).asFft()));
        surface.velocities(xs, xs, 2, 0, xs.length, answers);
        assertEquals(0, allocated() - start, 16e6);

        // The JIT's own work can be charged to this thread, so the best round counts. Each meets two new seas,
        // the second in a blend that interrupts the first's.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 12 && least > 0; round++) {
            Waves goal = SeaState.beaufort(9).withDepth(40).withSeed(round).asFft();
            surface.set(surface.water()
                    .withBlend(goal, 20 * round + 1, 10)
                    .withBlend(SeaState.beaufort(4).withSeed(round).asFft(), 20 * round + 5, 10));
            start = allocated();
            for (int tick = 0; tick < 10; tick++) {
                surface.update(20 * round + 2 * tick);
                surface.heights(xs, xs, 0, xs.length, answers);
                surface.velocities(xs, xs, 2, 0, 100, answers);
            }
            least = Math.min(least, allocated() - start);
        }
        assertEquals(0, least);
    }

    private static long allocated() {
        return THREAD.getCurrentThreadAllocatedBytes();
    }

    private static Vector3d moved(WaterProbe probe, double x, double z) {
        return new Vector3d(probe.displacement(x, z, new Vector3f()));
    }
}
