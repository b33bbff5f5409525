package dev.trochoid.water;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Role;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlendTest {
    private static final double START = Seas.MONTH;
    private static final double FRAME = 1.0 / 60;
    private static final int POINTS = 1500;
    private static final double[] XS = Seas.scatter(POINTS, 1e5, 3000, 1);
    private static final double[] ZS = Seas.scatter(POINTS, -1e5, 3000, 2);

    private record Change(Waves from, Waves to) {}

    static Stream<Named<Change>> changes() {
        GerstnerWave wave = GerstnerWave.ofLength(40).withSteepness(0.3).towardDegrees(10);
        SeaState sea = SeaState.wind(10);
        return Stream.of(
                Named.of("height", new Change(wave, wave.withSteepness(0.6))),
                Named.of("direction", new Change(wave, wave.towardDegrees(100))),
                Named.of(
                        "wavelength", new Change(wave, GerstnerWave.ofLength(55).withSteepness(0.22))),
                Named.of("speed", new Change(wave, wave.withSpeedScale(1.7))),
                Named.of("opposite phase", new Change(wave, wave.withPhase(Math.PI))),
                Named.of("from flat", new Change(Waves.of(), wave)),
                Named.of(
                        "two that fold together",
                        new Change(
                                wave.withSteepness(0.9),
                                GerstnerWave.ofLength(31).withSteepness(0.9))),
                Named.of(
                        "wind turned",
                        new Change(sea.asGerstner(24), sea.towardDegrees(90).asGerstner(24))),
                Named.of("shaped", new Change(Seas.shaped(), sea.asGerstner(16))));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aBlendRunsFromTheOldWavesToExactlyTheNew(Change change) {
        Water water = Water.of(change.from).withBlend(change.to, START, 10);
        assertArrayEquals(heights(Seas.at(change.from, START - 1)), heights(Seas.at(water, START - 1)));
        assertArrayEquals(heights(Seas.at(change.to, START + 10)), heights(Seas.at(water, START + 10)));
        assertEquals(change.to, water.waves());
    }

    @ParameterizedTest
    @MethodSource("changes")
    void itNeitherJumpsNorRacesNorLulls(Change change) {
        WaterSurface surface = new WaterSurface(Water.of(change.from).withBlend(change.to, START, 10));
        double steady = Math.max(rmsMove(Seas.at(change.from, START)), rmsMove(Seas.at(change.to, START)));
        double low = Math.min(change.from.significantHeight(), change.to.significantHeight());
        double high = Math.max(change.from.significantHeight(), change.to.significantHeight());
        for (double elapsed = -FRAME / 2; elapsed < 10.1; elapsed += 0.25) {
            surface.update(START + elapsed);
            double height = significantHeight(surface);
            assertTrue(height >= 0.93 * low && height <= 1.07 * high, "height " + height + " at " + elapsed);
            assertTrue(rmsMove(surface) <= 1.5 * steady, "speed at " + elapsed);
        }
    }

    @ParameterizedTest
    @MethodSource("changes")
    void velocityIsTheRateOfDisplacementThroughout(Change change) {
        WaterSurface surface = new WaterSurface(Water.of(change.from).withBlend(change.to, START, 3));
        double step = 1.0 / 512;
        for (double elapsed = 0.1; elapsed < 3; elapsed += 0.37) {
            for (int i = 0; i < 20; i++) {
                surface.update(START + elapsed - step);
                Vector3f before = surface.displacement(XS[i], ZS[i], new Vector3f());
                surface.update(START + elapsed + step);
                Vector3f rate = surface.displacement(XS[i], ZS[i], new Vector3f())
                        .sub(before)
                        .div((float) (2 * step));
                surface.update(START + elapsed);
                Vector3f moved = surface.displacement(XS[i], ZS[i], new Vector3f());
                WaterSample sample = surface.sample(XS[i] + moved.x, ZS[i] + moved.z, new WaterSample());
                assertEquals(0, rate.distance(sample.velocity()), 0.02, "at " + elapsed);
            }
        }
    }

    @Test
    void aSliderMovedEveryFrameStaysSmoothCheapAndResponsive() {
        SeaState first = SeaState.wind(8);
        Water water = Water.of(first.asGerstner(24));
        WaterSurface surface = new WaterSurface(water);
        Waves goal = water.waves();
        for (int frame = 0; frame < 720; frame++) {
            double now = START + frame * FRAME;
            surface.update(now);
            float[] before = heights(surface);
            goal = SeaState.wind(8 + frame / 180.0).towardDegrees(frame / 8.0).asGerstner(24);
            water = water.withBlend(goal, now, 4).withoutBlendsBefore(now);
            surface.set(water);
            assertArrayEquals(before, heights(surface), 2e-3f, "a jump at frame " + frame);
            assertTrue(surface.waves().end(Role.NOISE) <= 2 * 24, "at most two sets of waves");
            double height = surface.waves().significantHeight();
            assertTrue(height >= 0.99 * first.significantHeight() && height <= 1.01 * goal.significantHeight());
            assertTrue(frame % 20 != 0 || rmsMove(surface) <= 1.5 * rmsMove(Seas.at(goal, now)), "speed at " + frame);
        }
        assertTrue(surface.waves().significantHeight() > SeaState.wind(10).significantHeight(), "it must follow");
        surface.update(START + 16);
        assertArrayEquals(heights(Seas.at(goal, START + 16)), heights(surface));
    }

    @Test
    void randomInterruptionsNeverJumpAndOldBlendsCanBeDropped() {
        Random random = new Random(5);
        Waves[] choices = changes().map(change -> change.getPayload().to).toArray(Waves[]::new);
        Water whole = Water.of(Waves.of());
        Water pruned = whole;
        double now = START;
        for (int turn = 0; turn < 150; turn++) {
            now += random.nextInt(4) == 0 ? 0 : 2 * random.nextDouble();
            Waves goal = random.nextInt(6) == 0 ? Waves.of() : choices[random.nextInt(choices.length)];
            double duration = 0.5 + 5 * random.nextDouble();
            float[] before = displacements(Seas.at(whole, now));
            whole = whole.withBlend(goal, now, duration);
            pruned = pruned.withoutBlendsBefore(now).withBlend(goal, now, duration);
            assertArrayEquals(before, displacements(Seas.at(whole, now)), 1e-4f, "turn " + turn);
            double later = now + duration * 1.2 * random.nextDouble();
            assertArrayEquals(
                    displacements(Seas.at(whole, later)), displacements(Seas.at(pruned, later)), "turn " + turn);
        }
        assertEquals(Water.of(whole.waves()), whole.withoutBlendsBefore(now + 10));
    }

    @Test
    void aLongHistoryNeedsNoDeepStack() {
        Water water = Water.of(Waves.of());
        Water twin = water;
        for (int i = 0; i < 20_000; i++) {
            water = water.withBlend(SineWave.ofLength(5 + i % 7), i, 0.5);
            twin = twin.withBlend(SineWave.ofLength(5 + i % 7), i, 0.5);
        }
        assertEquals(water, twin);
        assertEquals(water.hashCode(), twin.hashCode());
        assertNotEquals(water, twin.withBlend(Waves.of(), 30_000, 1));
        assertEquals(
                Seas.at(SineWave.ofLength(8), 3.75).height(1, 2),
                Seas.at(water, 3.75).height(1, 2));
    }

    @Test
    void gravityAppliesToBlendsWheneverItIsSet() {
        Water first = Water.of(Seas.shaped());
        Waves goal = GerstnerWave.ofLength(12);
        Water before = first.withGravity(1.6).withBlend(goal, 0, 5).withBlend(Seas.shaped(), 2, 5);
        Water after = first.withBlend(goal, 0, 5).withBlend(Seas.shaped(), 2, 5).withGravity(1.6);
        assertEquals(before, after);
        assertArrayEquals(heights(Seas.at(before, 3)), heights(Seas.at(after, 3)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTurningWindMovesTheSurfaceNoFasterTenKilometresOut(boolean fft) {
        SeaState from = SeaState.wind(10);
        SeaState to = from.towardDegrees(90);
        Water water = Water.of(fft ? from.asFft() : from.asGerstner(24))
                .withBlend(fft ? to.asFft() : to.asGerstner(24), 0, 10);
        for (double seconds = 0.5; seconds < 10; seconds += 1.5) {
            WaterSurface now = Seas.at(water, seconds);
            WaterSurface next = Seas.at(water, seconds + FRAME);
            double[] squares = new double[2];
            for (int i = 0; i < 2 * POINTS; i++) {
                double x = 0.1 * (XS[i / 2] - 1e5) + 1e4 * (i % 2);
                double z = 0.1 * (ZS[i / 2] + 1e5);
                squares[i % 2] += Math.pow(next.height(x, z) - now.height(x, z), 2);
            }
            assertEquals(1, Math.sqrt(squares[1] / squares[0]), 0.15, "at " + seconds);
        }
    }

    @Test
    void theWindTurnsWithTheSea() {
        Water water = Water.of(SeaState.wind(10).asGerstner(8))
                .withBlend(SeaState.wind(4).towardDegrees(90).asGerstner(8), 0, 10);
        assertEquals(0, Seas.at(water, 0).wind(new Vector3f()).distance(10, 0, 0), 1e-5);
        assertEquals(0, Seas.at(water, 5).wind(new Vector3f()).distance(5, 0, 2), 1e-5);
        assertEquals(0, Seas.at(water, 10).wind(new Vector3f()).distance(0, 0, 4), 1e-5);
    }

    private static float[] heights(WaterSurface surface) {
        float[] heights = new float[POINTS];
        surface.heights(XS, ZS, 0, POINTS, heights);
        return heights;
    }

    private static float[] displacements(WaterSurface surface) {
        float[] moves = new float[3 * POINTS];
        surface.displacements(XS, ZS, 0, POINTS, moves);
        return moves;
    }

    private static double significantHeight(WaterSurface surface) {
        float[] moves = displacements(surface);
        double squares = 0;
        for (int i = 1; i < moves.length; i += 3) {
            squares += moves[i] * moves[i];
        }
        return 4 * Math.sqrt(squares / POINTS);
    }

    /** How far the water moves in the next frame. */
    private static double rmsMove(WaterSurface surface) {
        float[] before = displacements(surface);
        float[] after = displacements(Seas.at(surface.water(), surface.time() + FRAME));
        double squares = 0;
        for (int i = 0; i < before.length; i++) {
            squares += (after[i] - before[i]) * (after[i] - before[i]);
        }
        return Math.sqrt(squares / POINTS);
    }
}
