package dev.trochoid.water.grid;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.grid.MeshReport.Verdict;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GridPlanTest {
    private static final Waves WAVE = SineWave.ofLength(20).withAmplitude(0.5);

    @Test
    void theShortestWaveGetsFourSamplesUnlessAsked() {
        Waves waves =
                Waves.of(GerstnerWave.ofLength(60), WAVE, SineWave.ofLength(1).withAmplitude(0));
        assertEquals(5, GridPlan.covering(100, waves).spacing());
        assertEquals(21, GridPlan.covering(100, waves).verticesPerSide());
        assertEquals(11, GridPlan.covering(100, waves, 2).verticesPerSide());
        assertEquals(22, GridPlan.covering(101, waves).verticesPerSide());
        assertEquals(2, GridPlan.covering(1e6, Waves.of()).verticesPerSide());
    }

    @Test
    void aPlanIsTheCoarsestThatResolves() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            double wavelength = 0.5 + 50 * random.nextDouble();
            Waves wave = SineWave.ofLength(wavelength);
            GridPlan plan = GridPlan.covering(30 + 500 * random.nextDouble(), wave);
            assertEquals(Verdict.RESOLVED, Nyquist.check(plan.spacing(), wave).verdict());
            assertTrue(plan.size() / (plan.verticesPerSide() - 2) > wavelength / 4);
        }
    }

    @Test
    void roundingAddsNoCell() {
        assertEquals(8, GridPlan.ofSpacing(2.1, 0.3).verticesPerSide());
        assertEquals(4, GridPlan.ofSpacing(0.3, 0.1).verticesPerSide());
    }

    @Test
    void countsItsMemory() {
        GridPlan plan = GridPlan.ofSpacing(2, 1);
        assertEquals(9, plan.vertexCount());
        assertEquals(8, plan.triangleCount());
        assertEquals(9 * 12 + 24 * 4, plan.bytes());
        assertEquals(
                8193L * 8193 * 32 + 8192L * 8192 * 24,
                GridPlan.ofSpacing(8192, 1).bytes(32));
    }

    @Test
    void anImpossibleGridIsRefusedWithASizeThatWorks() {
        Waves ripple = SineWave.ofLength(0.01);
        String message = assertRefused("verticesPerSide", () -> GridPlan.covering(10_000, ripple));
        assertTrue(message.contains("4000001") && message.contains("at most 20.48 m"), message);
        assertEquals(8193, GridPlan.covering(20.48, ripple).verticesPerSide());
        assertRefused("verticesPerSide", () -> GridPlan.ofSpacing(8193, 1));
        assertRefused("verticesPerSide", () -> GridPlan.ofSpacing(Double.MAX_VALUE, Double.MIN_VALUE));
        assertRefused("verticesPerSide", () -> GridPlan.withinTolerance(100, WAVE, Double.MIN_VALUE));
    }

    @Test
    void refusesBadInput() {
        assertRefusesEach("size", size -> GridPlan.covering(size, WAVE), 0, Double.POSITIVE_INFINITY);
        assertRefusesEach("samplesPerWavelength", samples -> GridPlan.covering(9, WAVE, samples), 1.99);
        assertRefusesEach("tolerance", tolerance -> GridPlan.withinTolerance(9, WAVE, tolerance), 0);
        assertRefused("bytesPerVertex", () -> GridPlan.ofSpacing(2, 1).bytes(0));
    }

    @Test
    void isAValue() {
        assertEquals(GridPlan.ofSpacing(100, 5), GridPlan.covering(100, WAVE));
        assertEquals(
                GridPlan.ofSpacing(100, 5).hashCode(),
                GridPlan.covering(100, WAVE).hashCode());
        assertNotEquals(GridPlan.ofSpacing(100, 4), GridPlan.covering(100, WAVE));
    }
}
