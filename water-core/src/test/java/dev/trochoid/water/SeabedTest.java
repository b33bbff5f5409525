package dev.trochoid.water;

import static dev.trochoid.water.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.wave.shore.Shore;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SeabedTest {
    private static final double FAR = 1e6;

    /** Rises by 1 in 25 toward +X, and meets the level at x = 0. */
    private static final Seabed BEACH = grid(201, 4, (x, z) -> x / 25).withCorner(-400, -400);

    /** A round island with a cliff on one side, 1,000 km out. */
    static final Seabed ISLAND =
            grid(121, 2, (x, z) -> x > 35 ? -15 : 3 - Math.hypot(x, z) / 10).withCorner(FAR - 120, -120);

    private static final Waves SWELL =
            GerstnerWave.ofLength(50).withSteepness(0.06).towardDegrees(40);

    /** The function is given metres from the middle. */
    static Seabed grid(int side, double spacing, DoubleBinaryOperator height) {
        float[] heights = new float[side * side];
        for (int at = 0; at < heights.length; at++) {
            heights[at] =
                    (float) height.applyAsDouble((at % side - side / 2) * spacing, (at / side - side / 2) * spacing);
        }
        return Seabed.ofGrid(heights, side, side, spacing);
    }

    static Stream<Named<Water>> waters() {
        Waves gale = SeaState.beaufort(7).towardDegrees(30).asGerstner(32);
        return Stream.of(
                Named.of("a swell", Water.of(SWELL)),
                Named.of("a gale", Water.of(gale)),
                Named.of("shaped", Water.of(Seas.shaped())),
                Named.of("an FFT sea", Water.of(SeaState.beaufort(4).asFft())),
                Named.of("a blend", Water.of(gale).withBlend(SWELL, Seas.MONTH - 4, 10)));
    }

    @ParameterizedTest
    @MethodSource("waters")
    void queriesAgreeWithTheDifferencedDisplacement(Water open) {
        Water water = open.withSeabed(ISLAND);
        WaterSurface surface = Seas.at(water, Seas.MONTH);
        double h = 1.0 / 128;
        WaterSurface before = Seas.at(water, Seas.MONTH - h / 2);
        WaterSurface after = Seas.at(water, Seas.MONTH + h / 2);
        double[] xs = Seas.scatter(1500, FAR, 140, 1);
        double[] zs = Seas.scatter(1500, 0, 140, 2);
        for (int i = 0; i < xs.length; i++) {
            Vector3d point = moved(surface, xs[i], zs[i]);
            WaterSample sample = surface.sample(point.x, point.z, new WaterSample());
            String where = "at " + (xs[i] - FAR) + ", " + zs[i];
            assertEquals(point.y, sample.height(), 1e-3, where);
            Vector3d alongX = moved(surface, xs[i] + h, zs[i]).sub(moved(surface, xs[i] - h, zs[i]));
            Vector3d alongZ = moved(surface, xs[i], zs[i] + h).sub(moved(surface, xs[i], zs[i] - h));
            assertEquals(
                    0,
                    Math.toDegrees(alongZ.cross(alongX).normalize().distance(new Vector3d(sample.normal()))),
                    0.1,
                    where);
            Vector3d rate =
                    moved(after, xs[i], zs[i]).sub(moved(before, xs[i], zs[i])).div(h);
            assertEquals(0, rate.distance(new Vector3d(sample.velocity())), 0.01, where);
        }
    }

    @ParameterizedTest
    @MethodSource("waters")
    void aPointsAnswerDoesNotDependOnItsBatch(Water open) {
        WaterSurface surface = Seas.at(open.withSeabed(ISLAND), Seas.MONTH);
        double[] xs = Seas.scatter(1100, FAR, 200, 1);
        double[] zs = Seas.scatter(1100, 0, 200, 2);
        xs[7] = Double.NaN;
        WaterSample[] samples = Seas.samples(xs.length);
        surface.samples(xs, zs, 0, xs.length, samples);
        for (int i = 0; i < xs.length; i++) {
            assertArrayEquals(
                    Fingerprint.floats(surface.sample(xs[i], zs[i], new WaterSample())),
                    Fingerprint.floats(samples[i]));
        }
    }

    @ParameterizedTest
    @MethodSource("waters")
    void deepWaterIsAsIfThereWereNoSeabed(Water open) {
        WaterSurface with = Seas.at(open.withSeabed(ISLAND), Seas.MONTH);
        WaterSurface without = Seas.at(open, Seas.MONTH);
        for (double z = 500; z < 5000; z *= 1.1) {
            assertEquals(without.height(FAR, z), with.height(FAR, z), 1e-3);
        }
    }

    @Test
    void longWavesDieDownFartherOutThanShortOnes() {
        Seabed shelf = grid(41, 10, (x, z) -> -2).withCorner(-200, -200);
        assertEquals(
                0.2, range(Water.of(SineWave.ofLength(6).withAmplitude(0.1)).withSeabed(shelf), 0), 2e-3);
        assertTrue(range(Water.of(SineWave.ofLength(80).withAmplitude(0.1)).withSeabed(shelf), 0) < 0.02);
    }

    @Test
    void crestsTurnParallelToTheBeachAndSteepen() {
        Water water = Water.of(SWELL).withSeabed(BEACH);
        double[] offshore = slopes(water, -380);
        double[] shoaling = slopes(water, -80);
        double[] breaking = slopes(water, -30);
        assertEquals(40, offshore[0], 1);
        assertTrue(shoaling[0] < 25 && breaking[0] < 0.8 * shoaling[0], shoaling[0] + "°, then " + breaking[0]);
        assertTrue(breaking[1] > 2 * offshore[1], "slope " + breaking[1]);
    }

    @Test
    void surfRunsShorewardAtTheShallowWaterSpeed() {
        WaterSurface surface = new WaterSurface(Water.of(SWELL).withSeabed(BEACH));
        double products = 0;
        double squares = 0;
        for (double seconds = 0; seconds < 120; seconds += 0.1) {
            surface.update(seconds);
            double slope = moved(surface, -39.95, 0).y - moved(surface, -40.05, 0).y;
            double height = moved(surface, -40, 0).y;
            surface.update(seconds + 0.01);
            products -= (moved(surface, -40, 0).y - height) / 0.01 * slope / 0.1;
            squares += slope * slope / 0.01;
        }
        double linear = Math.sqrt(9.81 * 40 / 25);
        assertEquals(linear, products / squares, 0.2 * linear);
    }

    @Test
    void breakersAreHeldToTheDepthAndWashUpAndBack() {
        Water water = Water.of(GerstnerWave.ofLength(60).withSteepness(0.1)).withSeabed(BEACH);
        assertEquals(0.78, range(water, -50) / 2, 0.16);
        assertEquals(0.78, range(water, -38) / 1.52, 0.25);
        WaterSurface surface = new WaterSurface(water);
        boolean wetAbove = false;
        boolean dryBelow = false;
        for (double seconds = 0; seconds < 60; seconds += 0.1) {
            surface.update(seconds);
            wetAbove |= surface.depth(4, 0) > 0;
            dryBelow |= surface.depth(-4, 0) == 0;
            assertEquals(0, surface.depth(25, 0));
        }
        assertTrue(wetAbove && dryBelow);
    }

    @Test
    void theLeeShoreIsCalmer() {
        Water onshore = Water.of(GerstnerWave.ofLength(50).withSteepness(0.03)).withSeabed(BEACH);
        Water offshore = Water.of(GerstnerWave.ofLength(50).withSteepness(0.03).towardDegrees(180))
                .withSeabed(BEACH);
        assertTrue(range(offshore, -40) < 0.5 * range(onshore, -40));
    }

    @Test
    void theDepthReachesFromTheSurfaceToTheBed() {
        WaterSurface surface = Seas.at(Water.of(SWELL).withSeabed(BEACH).withLevel(2), 3);
        assertEquals(surface.height(-101, 7) + 101 / 25.0, surface.depth(-101, 7), 1e-5);
        assertEquals(surface.height(-500, 7) + 16 + 30, surface.depth(-500, 7), 1e-5);
        assertEquals(Float.POSITIVE_INFINITY, Seas.at(SWELL, 0).depth(0, 0));
        assertEquals(Float.NaN, surface.depth(Double.NaN, 0));
    }

    @Test
    void aGridTooFineForTheWavesIsThinned() {
        float[] heights = new float[2050 * 3];
        for (int at = 0; at < heights.length; at++) {
            heights[at] = (at % 2050 - 2000) / 125f;
        }
        Seabed strip = Seabed.ofGrid(heights, 2050, 3, 0.2).withCorner(-400, 0);
        assertEquals(4, ((Shore) strip.shoreAt(0)).sample(-100, 0.2, new double[12])[0], 1e-4);
    }

    @Test
    void aSeabedIsAValueThatChecksItsGrid() {
        float[] heights = {0, 1, 2, 3};
        Seabed bed = Seabed.ofGrid(heights, 2, 2, 1);
        heights[3] = Float.NaN;
        assertEquals(1.5, bed.height(0.5, 0.5));
        assertEquals(
                Water.of(SWELL).withSeabed(bed),
                Water.of(SWELL).withSeabed(Seabed.ofGrid(new float[] {0, 1, 2, 3}, 2, 2, 1)));
        assertNotEquals(Water.of(SWELL).withSeabed(bed), Water.of(SWELL).withSeabed(bed.withCorner(1, 0)));
        assertRefused("column 1 of row 1", () -> Seabed.ofGrid(heights, 2, 2, 1));
        assertRefused("heights.length", () -> Seabed.ofGrid(heights, 2, 3, 1));
        assertRefused("columns", () -> Seabed.ofGrid(heights, 100_000, 100_000, 1));
        assertRefused("spacing", () -> Seabed.ofGrid(heights, 2, 2, 0));
    }

    private static Vector3d moved(WaterSurface surface, double x, double z) {
        return new Vector3d(surface.displacement(x, z, new Vector3f())).add(x, 0, z);
    }

    /** From the lowest trough to the highest crest in two minutes. */
    private static double range(Water water, double x) {
        WaterSurface surface = new WaterSurface(water);
        double low = 0;
        double high = 0;
        for (double seconds = 0; seconds < 120; seconds += 0.07) {
            surface.update(seconds);
            low = Math.min(low, surface.height(x, 0));
            high = Math.max(high, surface.height(x, 0));
        }
        return high - low;
    }

    /** The degrees between the crests and the beach, and the steepest slope. */
    private static double[] slopes(Water water, double x) {
        WaterSurface surface = new WaterSurface(water);
        WaterSample sample = new WaterSample();
        double across = 0;
        double along = 0;
        double steepest = 0;
        for (double seconds = 0; seconds < 120; seconds += 0.07) {
            surface.update(seconds);
            surface.sample(x, seconds * 997 % 600 - 300, sample);
            across += sample.normal().x() * sample.normal().x();
            along += sample.normal().x() * sample.normal().z();
            steepest = Math.max(
                    steepest,
                    Math.hypot(sample.normal().x(), sample.normal().z())
                            / sample.normal().y());
        }
        return new double[] {Math.toDegrees(Math.atan2(along, across)), steepest};
    }
}
