package dev.trochoid.water.spectrum;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadingTest {
    /** Its peak is at one radian a second, so a frequency is also its ratio to the peak. */
    private static final SeaState SEA = SeaState.ofHeight(2, 2 * Math.PI).withWindSpeed(12);

    @Test
    void everyLawIntegratesToOne() {
        for (Spreading law : List.of(
                Spreading.DONELAN_BANNER,
                Spreading.HASSELMANN,
                Spreading.COSINE_SQUARED,
                Spreading.ofDegrees(1),
                Spreading.ofDegrees(81))) {
            SeaState sea = SEA.withSpreading(law).towardDegrees(200).withSwell(Swell.of(1, 8));
            for (double w = 0.1; w < 1000; w *= 1.23) {
                assertEquals(1, mean(sea, w, angle -> 1), 0.005, law + " at " + w);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.7, 0.9, 1.2, 2, 5})
    void lobesHaveThePublishedWidths(double r) {
        double beta = r < 0.95
                ? 2.61 * Math.pow(r, 1.3)
                : r < 1.6 ? 2.28 * Math.pow(r, -1.3) : Math.pow(10, -0.4 + 0.8393 * Math.pow(r, -1.134));
        assertEquals(Math.pow(Math.cosh(0.5 * beta), -2), SEA.spreading(r, 0.5) / SEA.spreading(r, 0), 0.002);

        double s = r < 1 ? 6.97 * Math.pow(r, 4.06) : 9.77 * Math.pow(r, -2.33 - 1.45 * (12 / 9.81 - 1.17));
        SeaState sea = SEA.withSpreading(Spreading.HASSELMANN);
        assertEquals(Math.pow(Math.cos(0.5), 2 * s), sea.spreading(r, 1) / sea.spreading(r, 0), 0.002);
    }

    @Test
    void phillipsSpreadsAsCosineSquared() {
        SeaState sea = SEA.withSpectrum(Spectrum.PHILLIPS).towardDegrees(90);
        assertEquals(2 / Math.PI * Math.pow(Math.sin(1), 2), sea.spreading(1, 1), 1e-5);
        assertEquals(0, sea.spreading(1, -0.1), 1e-12);
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 30, 70})
    void aSpreadInDegreesIsTheCircularDeviation(double degrees) {
        double alignment = mean(SEA.withSpreading(Spreading.ofDegrees(degrees)), 1, Math::cos);
        assertEquals(degrees, Math.toDegrees(Math.sqrt(2 * (1 - alignment))), 0.1);
    }

    @Test
    void aSwellTakesItsOwnSpreading() {
        SeaState sea = SeaState.wind(0).withSwell(Swell.of(2, 12).withSpreading(Spreading.COSINE_SQUARED));
        assertEquals(2 / Math.PI * 0.25, sea.spreading(2 * Math.PI / 12, Math.PI / 3), 1e-4);
    }

    @Test
    void aSwellKeepsItsOwnDirection() {
        SeaState sea = SEA.withSwell(Swell.of(1, 15).towardDegrees(90));
        assertEquals(1, mean(sea, 2 * Math.PI / 15, Math::sin), 0.02);
        assertEquals(0, mean(sea, 1, Math::sin), 1e-6);
    }

    private static double mean(SeaState sea, double omega, DoubleUnaryOperator ofAngle) {
        int steps = 1440;
        double sum = 0;
        for (int i = 0; i < steps; i++) {
            double angle = 2 * Math.PI * (i + 0.5) / steps;
            sum += sea.spreading(omega, angle) * ofAngle.applyAsDouble(angle);
        }
        return sum * 2 * Math.PI / steps;
    }
}
