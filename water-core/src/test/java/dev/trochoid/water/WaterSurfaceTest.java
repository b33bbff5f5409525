package dev.trochoid.water;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class WaterSurfaceTest {
    @Test
    void flatWaterLiesStillAtItsLevel() {
        for (Waves waves : List.of(
                Waves.of(),
                SineWave.ofLength(3).withAmplitude(0),
                GerstnerWave.ofLength(3).withSteepness(0),
                NoiseWaves.ofSize(3).withAmplitude(0),
                SeaState.wind(0).asFft(),
                SeaState.wind(0).asGerstner(8))) {
            WaterSample sample = Seas.at(Water.of(waves).withLevel(7.5), 3).sample(1e6, -2, new WaterSample());
            assertArrayEquals(new float[] {7.5f, 0, 1, 0, 0, 0, 0}, Fingerprint.floats(sample));
        }
    }

    @Test
    void aPositionThatIsNoneSpoilsOnlyItsOwnAnswer() {
        WaterSurface surface = Seas.at(Seas.shaped(), 1);
        double[] xs = Seas.scatter(200, 0, 100, 1);
        double[] zs = Seas.scatter(200, 0, 100, 2);
        xs[0] = Double.NaN;
        zs[50] = Double.NEGATIVE_INFINITY;
        xs[100] = 1e300;
        zs[150] = 2e12;
        WaterSample[] samples = Seas.samples(200);
        surface.samples(xs, zs, 0, 200, samples);
        for (int i = 0; i < 200; i++) {
            assertEquals(surface.height(xs[i], zs[i]), samples[i].height());
            for (float value : Fingerprint.floats(samples[i])) {
                assertEquals(i % 50 == 0, Float.isNaN(value));
            }
        }
    }

    @Test
    void aProbeIgnoresShorterWavesAndFollowsItsSurface() {
        Waves swell = Waves.of(GerstnerWave.ofLength(80), SineWave.ofLength(20).towardDegrees(40));
        WaterSurface surface = new WaterSurface(Water.of(Waves.of()));
        WaterProbe ship = surface.withShortestWavelength(20);
        surface.set(Water.of(
                Waves.of(swell, GerstnerWave.ofLength(19), NoiseWaves.ofSize(4).withJitter(1))));
        surface.update(4);
        WaterSurface expected = Seas.at(swell, 4);
        for (double x = 0; x < 100; x += 1.3) {
            assertEquals(expected.height(x, 1), ship.height(x, 1), 1e-3);
            assertNotEquals(surface.height(x, 1), ship.height(x, 1));
        }
        assertEquals(0, surface.withShortestWavelength(100).height(3, 1));
    }

    @Test
    void framesAMonthInAreAsSmoothAsTheFirst() {
        double omega = Math.sqrt(9.81 * 2 * Math.PI / 5);
        WaterSurface surface = new WaterSurface(Water.of(SineWave.ofLength(5).withAmplitude(0.3)));
        for (int frame = 0; frame < 200; frame++) {
            double seconds = Seas.MONTH + frame / 60.0;
            surface.update(seconds);
            assertEquals(0.3 * Math.sin(-omega * seconds), surface.height(1e6, 0), 5e-6);
        }
    }

    @Test
    void soAreThoseOfNoiseAndAnFftSea() {
        for (Waves waves : List.of(Seas.shaped(), SeaState.beaufort(5).asFft())) {
            assertEquals(1, roughnessInTime(waves, Seas.MONTH) / roughnessInTime(waves, 0), 0.15);
        }
    }

    /** The root mean square of second differences over frames, which a clock with coarse steps would blow up. */
    private static double roughnessInTime(Waves waves, double start) {
        double[] xs = Seas.scatter(2000, 0, 3000, 1);
        double[] zs = Seas.scatter(2000, 0, 3000, 2);
        float[][] heights = new float[8][xs.length];
        WaterSurface surface = new WaterSurface(Water.of(waves));
        double squares = 0;
        for (int frame = 0; frame < heights.length; frame++) {
            surface.update(start + frame / 60.0);
            surface.heights(xs, zs, 0, xs.length, heights[frame]);
            for (int i = 0; frame > 1 && i < xs.length; i++) {
                squares += Math.pow(heights[frame][i] - 2 * heights[frame - 1][i] + heights[frame - 2][i], 2);
            }
        }
        return Math.sqrt(squares);
    }

    @Test
    void everyWindGivesFiniteAnswers() {
        WaterSample sample = new WaterSample();
        for (int step = 0; step <= 4000; step++) {
            Seas.at(SeaState.wind(step / 100.0).asGerstner(16), 5).sample(12_345.6, -7, sample);
            assertTrue(Float.isFinite(sample.height())
                    && sample.normal().isFinite()
                    && sample.velocity().isFinite());
        }
    }

    @Test
    void badParametersAreRefusedAndChangeNothing() {
        Water water = Water.of(Seas.shaped());
        assertRefusesEach("level", water::withLevel, 2e6);
        assertRefusesEach("gravity", water::withGravity, 0, -9.81);
        assertRefusesEach("density", water::withDensity, 0);
        assertRefusesEach("startSeconds", start -> water.withBlend(Waves.of(), start, 1), 1.8e12);
        assertRefusesEach("durationSeconds", duration -> water.withBlend(Waves.of(), 0, duration), -1);
        assertRefusesEach("seconds", water::withoutBlendsBefore);
        WaterSurface surface = Seas.at(water, 2);
        assertRefusesEach("seconds", surface::update, 1.8e12);
        assertRefusesEach("shortest wavelength", surface::withShortestWavelength, -1);
        assertRefusesEach("depth", depth -> surface.velocity(0, 0, depth, new Vector3f()), -1);
        assertRefusesEach(
                "maxDistance", far -> surface.raycast(new Vector3d(), new Vector3d(1), far, new Vector3d()), -1);
        double[] four = new double[4];
        float[] dest = new float[4];
        assertRefused("to", () -> surface.heights(four, new double[3], 0, 4, dest));
        assertRefused("to", () -> surface.displacements(four, four, 0, 2, dest));
        assertRefused("from", () -> surface.heights(four, four, 3, 2, dest));
        assertRefused("dest[0]", () -> surface.samples(four, four, 0, 4, new WaterSample[4]));
        assertArrayEquals(new float[4], dest);
        assertEquals(Seas.at(water, 2).height(1, 2), surface.height(1, 2));
    }

    @Test
    void updatesAndQueriesAllocateNothing() {
        Water water = Water.of(Seas.shaped()).withBlend(SeaState.beaufort(7).asGerstner(200), 5, 10);
        WaterSurface surface = new WaterSurface(water);
        double[] xs = Seas.scatter(150, 0, 40_000, 1);
        float[] floats = new float[450];
        WaterSample[] samples = Seas.samples(150);
        Vector3d origin = new Vector3d(0, 9, 0);
        Vector3d direction = new Vector3d(1, -1, 0);
        Vector3d hit = new Vector3d();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int framesThatAllocated = 0;
        for (int frame = 0; frame < 40; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            surface.update(frame * 0.5);
            surface.height(1, 2);
            surface.samples(xs, xs, 0, 150, samples);
            surface.velocities(xs, xs, 3, 0, 150, floats);
            surface.raycast(origin, direction, 100, hit);
            framesThatAllocated += frame > 0 && threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }
        // The JVM itself makes a class's strings when it first compiles it.
        assertTrue(framesThatAllocated <= 10, framesThatAllocated + " frames allocated");
    }
}
