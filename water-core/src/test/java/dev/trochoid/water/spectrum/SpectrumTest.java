package dev.trochoid.water.spectrum;

import static org.junit.jupiter.api.Assertions.*;

import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the tabulated spectra to their published formulas. */
class SpectrumTest {
    private static final double G = 9.81;
    private static final double TURN = 2 * Math.PI;

    @Test
    void piersonMoskowitzFollowsItsFormula() {
        // Its wind is that at 19.5 m.
        SeaState sea = SeaState.wind(10 / 1.026).withSpectrum(Spectrum.PIERSON_MOSKOWITZ);
        assertEquals(2.133, sea.significantHeight(), 0.001);
        assertEquals(0.860, TURN / sea.peakPeriod(), 0.001);
        assertDensity(sea, w -> 0.0081 * G * G / Math.pow(w, 5) * Math.exp(-0.74 * Math.pow(G / (10 * w), 4)));
    }

    @Test
    void jonswapFollowsItsFormula() {
        SeaState sea = SeaState.wind(10).withFetch(100_000).withSpectrum(Spectrum.JONSWAP);
        double peak = 1.0082;
        assertEquals(2.139, sea.significantHeight(), 0.001);
        assertEquals(peak, TURN / sea.peakPeriod(), 1e-4);
        assertDensity(sea, w -> {
            double offset = (w / peak - 1) / (w <= peak ? 0.07 : 0.09);
            double lift = Math.pow(3.3, Math.exp(-offset * offset / 2));
            return 0.010061 * G * G / Math.pow(w, 5) * Math.exp(-1.25 * Math.pow(peak / w, 4)) * lift;
        });
    }

    @Test
    void phillipsFollowsItsFormula() {
        double length = 10 * 10 / G;
        assertDensity(SeaState.wind(10).withSpectrum(Spectrum.PHILLIPS), w -> {
            double k = w * w / G;
            double perWavenumber = 0.0081 / 2 * Math.exp(-1 / (k * length * k * length)) / (k * k * k);
            return perWavenumber * 2 * w / G;
        });
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.1248", "1, 0.4828", "1.5, 0.8785"})
    void tmaIsJonswapTimesItsFactor(double scaledFrequency, double factor) {
        SeaState sea = SeaState.wind(10).withFetch(100_000).withDepth(G * scaledFrequency * scaledFrequency);
        double jonswap = sea.withSpectrum(Spectrum.JONSWAP).spectralDensity(1 / TURN);
        assertEquals(factor, sea.spectralDensity(1 / TURN) / jonswap, 0.002 * factor);
    }

    @ParameterizedTest
    @EnumSource
    void aSeaGrowsWithFetchUntilItIsFullyDeveloped(Spectrum spectrum) {
        SeaState full = SeaState.wind(12).withSpectrum(spectrum);
        SeaState before = full.withFetch(1);
        for (double fetch = 1.2; fetch < 1e8; fetch *= 1.2) {
            SeaState sea = full.withFetch(fetch);
            double growth = sea.significantHeight() / before.significantHeight();
            assertTrue(growth >= 1 && growth < 1.12, "height at " + fetch);
            assertTrue(sea.peakPeriod() >= before.peakPeriod(), "period at " + fetch);
            before = sea;
        }
        assertEquals(full.significantHeight(), before.significantHeight());
    }

    @ParameterizedTest
    @EnumSource
    void densityIntegratesToTheHeightAndTheShares(Spectrum spectrum) {
        SeaState sea = SeaState.beaufort(6).withSpectrum(spectrum).withDepth(12).withSwell(Swell.of(2, 14));
        double variance = Math.pow(sea.significantHeight() / 4, 2);
        double step = 2e-4;
        double sum = 0;
        for (int i = 0; i < 10_000; i++) {
            sum += step * sea.spectralDensity((i + 0.5) * step);
            assertEquals(sum / variance, sea.shareBelow(TURN * (i + 1) * step), 1e-3);
        }
        assertEquals(variance, sum, 1e-3 * variance);
        assertEquals(0, sea.shareBelow(0));
        assertEquals(1, sea.shareBelow(Double.POSITIVE_INFINITY), 1e-12);
    }

    @Test
    void aMeasuredSpectrumKeepsItsShapeAndHeight() {
        SeaState sea = SeaState.measured(new double[] {0.05, 0.1, 0.3}, new double[] {0, 2, 0});
        assertEquals(2, sea.significantHeight(), 1e-9);
        assertEquals(10, sea.peakPeriod(), 1e-9);
        assertEquals(1, sea.spectralDensity(0.075), 0.04);
        assertEquals(1, sea.spectralDensity(0.2), 0.04);
        assertEquals(0, sea.spectralDensity(0.04));
        assertTrue(sea.spectralDensity(1) > 0, "short waves continue it");
    }

    /** {@code expected} is in m² for each radian a second. */
    private static void assertDensity(SeaState sea, DoubleUnaryOperator expected) {
        for (double w = 0.8 * TURN / sea.peakPeriod(); w < 100; w *= 1.037) {
            double truth = TURN * expected.applyAsDouble(w);
            assertEquals(truth, sea.spectralDensity(w / TURN), 0.01 * truth, "at " + w);
        }
    }
}
