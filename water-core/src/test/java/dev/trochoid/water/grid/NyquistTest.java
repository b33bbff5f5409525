package dev.trochoid.water.grid;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trochoid.water.grid.MeshReport.Verdict;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import org.junit.jupiter.api.Test;

class NyquistTest {
    private static final Waves WAVE = SineWave.ofLength(8).withAmplitude(0.5);
    private static final int[] ONE = {0, 1, 2};

    @Test
    void spacingAndWavelengthAreInverses() {
        assertEquals(3, Nyquist.shortestWavelength(1.5));
        assertEquals(5, Nyquist.spacing(20));
        assertEquals(20, Nyquist.shortestWavelength(Nyquist.spacing(20, 16), 16));
    }

    @Test
    void aWaveFadesBetweenFourSamplesAndTwo() {
        assertEquals(1, Nyquist.resolvedShare(12, 3));
        assertEquals(0.5, Nyquist.resolvedShare(12, 4));
        assertEquals(0, Nyquist.resolvedShare(12, 6));
        assertEquals(0, Nyquist.resolvedShare(12, 600));
        assertEquals(1, Nyquist.resolvedShare(Double.POSITIVE_INFINITY, 600));
    }

    @Test
    void verdictsChangeAtTwoAndFourSamples() {
        assertEquals(Verdict.RESOLVED, Nyquist.check(2, WAVE).verdict());
        assertEquals(Verdict.MARGINAL, Nyquist.check(2.01, WAVE).verdict());
        assertEquals(Verdict.MARGINAL, Nyquist.check(4, WAVE).verdict());
        assertEquals(Verdict.ALIASED, Nyquist.check(4.01, WAVE).verdict());
        assertEquals(Verdict.RESOLVED, Nyquist.check(1e9, Waves.of()).verdict());
        assertEquals(0, Nyquist.check(1e9, Waves.of()).heightError());
    }

    @Test
    void aReportSaysWhatIsWrongAndWhatIsNeeded() {
        assertEquals(
                "ALIASED: vertices 5.00 m apart give the 8.00 m wave 1.6 samples, and heights within 0.50 m;"
                        + " it needs 2.00 m",
                Nyquist.check(5, WAVE).toString());
    }

    @Test
    void aMeshIsJudgedByItsCoarsestTriangleFromAbove() {
        float[] positions = {0, 0, 0, 1, 0, 0, 0, 0, 1, 3, 50, 0, 0, -7, 3};
        assertEquals(Nyquist.check(1, WAVE), Nyquist.check(positions, ONE, WAVE));
        assertEquals(Nyquist.check(3, WAVE), Nyquist.check(positions, new int[] {0, 1, 2, 0, 3, 4, 3, 3, 4}, WAVE));
    }

    @Test
    void longCellsAndSliversAreCoarse() {
        assertEquals(6, spacing(0, 0, 0, 0.1f, 0, 0, 0, 0, 6), 1e-9);
        assertEquals(Math.sqrt(3), spacing(0, 0, 0, 2, 0, 0, 1, 0, (float) Math.sqrt(3)), 1e-6);
        assertEquals(10 / Math.sqrt(2), spacing(0, 0, 0, 10, 0, 0, 5, 0, 0.01f), 1e-9);
    }

    @Test
    void refusesBadInput() {
        assertRefusesEach("spacing", Nyquist::shortestWavelength, 0, -1, Double.POSITIVE_INFINITY);
        assertRefusesEach("wavelength", Nyquist::spacing, 0, -1);
        assertRefusesEach("samplesPerWavelength", samples -> Nyquist.spacing(8, samples), 1.99, 0);
        assertRefused("positions.length", () -> Nyquist.check(new float[8], ONE, WAVE));
        assertRefused("triangles.length", () -> Nyquist.check(new float[9], new int[0], WAVE));
        assertRefused("index", () -> Nyquist.check(new float[9], new int[] {0, 1, 3}, WAVE));
        assertRefused("index", () -> Nyquist.check(new float[9], new int[] {0, 1, -1}, WAVE));
        assertRefused("x", () -> spacing(0, 0, 0, Float.NaN, 0, 0, 0, 0, 1));
        assertRefused("spacing", () -> spacing(0, 0, 0, 1, 0, 0, 0, 1, 0));
    }

    private static double spacing(float... triangle) {
        return Nyquist.check(triangle, ONE, WAVE).spacing();
    }
}
