package dev.trochoid.water.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DispersionTest {
    @ParameterizedTest
    @CsvSource({"Infinity, 156.131", "10, 92.374", "2, 43.700"})
    void aTenSecondWaveShortensInTheShallows(double depth, double wavelength) {
        assertEquals(wavelength, 2 * Math.PI / Dispersion.wavenumber(2 * Math.PI / 10, depth), 0.001);
    }

    @Test
    void wavenumberInvertsFrequencyAtAnyDepth() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            double k = Math.pow(10, random.nextDouble(-4, 4));
            double depth = Math.pow(10, random.nextDouble(-2, 4));
            assertEquals(k, Dispersion.wavenumber(Dispersion.angularFrequency(k, depth), depth), 1e-13 * k);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.1, Infinity", "0.1, 10", "0.001, 2", "300, 50"})
    void groupSpeedIsTheSlopeOfFrequency(double k, double depth) {
        double step = 1e-5 * k;
        double rise = Dispersion.angularFrequency(k + step, depth) - Dispersion.angularFrequency(k - step, depth);
        assertEquals(rise / (2 * step), Dispersion.groupSpeed(k, depth), 1e-7);
    }

    @Test
    void noWavenumberMeansNoFrequency() {
        assertEquals(0, Dispersion.angularFrequency(0, Dispersion.DEEP));
        assertEquals(0, Dispersion.wavenumber(0, Dispersion.DEEP));
        assertEquals(0, Dispersion.wavenumber(0, 5));
    }
}
