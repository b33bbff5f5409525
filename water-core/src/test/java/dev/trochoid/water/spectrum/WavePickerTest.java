package dev.trochoid.water.spectrum;

import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.wave.Harmonic;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WavePickerTest {
    private static final SeaState SEA = SeaState.beaufort(6).towardDegrees(30);

    @Test
    void anySeaKeepsItsHeightAtAnyCount() {
        Random random = new Random(1);
        for (int trial = 0; trial < 1500; trial++) {
            SeaState sea = randomSea(random);
            int count = (int) logUniform(random, 1, trial % 50 == 0 ? Waves.MAX_COUNT : 64);
            Waves waves = assertDoesNotThrow(() -> sea.asGerstner(count), sea::toString);
            double height = sea.significantHeight();
            assertEquals(height, waves.significantHeight(), 1e-9 * height, sea::toString);
            assertEquals(height > 0 ? count : 0, waves.harmonics().size(), sea::toString);
            assertTrue(Double.isFinite(sea.peakWavelength() + sea.spreading(1, 2) + sea.shareBelow(1)), sea::toString);
        }
    }

    @Test
    void manyWavesFollowTheSpectrumAndTheWind() {
        List<Harmonic> waves = SEA.asGerstner(512).harmonics();
        for (double w = 0.5; w < 4; w += 0.05) {
            double omega = w;
            assertEquals(SEA.shareBelow(w), mean(waves, wave -> wave.angularFrequency() < omega ? 1 : 0), 0.01);
        }
        double heading = Math.atan2(mean(waves, Harmonic::directionZ), mean(waves, Harmonic::directionX));
        assertEquals(30, Math.toDegrees(heading), 1.5);
        assertEquals(SEA.wind(), SEA.asGerstner(4).wind());
    }

    @Test
    void shallowWaterSlowsEveryWave() {
        for (Harmonic wave : SEA.withDepth(4).asGerstner(16).harmonics()) {
            double k = wave.wavenumber();
            assertEquals(Math.sqrt(9.81 * k * Math.tanh(4 * k)), wave.angularFrequency(), 1e-12);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 7})
    void sixtyFourWavesDoNotRepeat(long seed) {
        List<Harmonic> waves = SEA.withSeed(seed).asGerstner(64).harmonics();
        int reach = 100;
        double step = SEA.peakWavelength() / 5;
        double[][] covariance = new double[reach][2 * reach];
        for (Harmonic wave : waves) {
            double alongX = step * wave.wavenumber() * wave.directionX();
            double alongZ = step * wave.wavenumber() * wave.directionZ();
            for (int i = 0; i < reach; i++) {
                for (int j = -reach; j < reach; j++) {
                    covariance[i][j + reach] += variance(wave) * Math.cos(i * alongX + j * alongZ);
                }
            }
        }
        for (int i = 0; i < reach; i++) {
            for (int j = -reach; j < reach; j++) {
                double correlation = covariance[i][j + reach] / covariance[0][reach];
                assertTrue(Math.hypot(i, j) < 15 || correlation < 0.5, i + ", " + j + ": " + correlation);
            }
        }
    }

    @Test
    void aChangeOfHeightAloneMovesNoWave() {
        List<Harmonic> low = SeaState.ofHeight(1, 8).asGerstner(32).harmonics();
        List<Harmonic> high = SeaState.ofHeight(2, 8).asGerstner(32).harmonics();
        for (int i = 0; i < 32; i++) {
            assertEquals(low.get(i).wavelength(), high.get(i).wavelength());
            assertEquals(low.get(i).phase(), high.get(i).phase());
            assertEquals(2 * low.get(i).amplitude(), high.get(i).amplitude(), 1e-12);
        }
    }

    /** Were they related, a blend between the two would swell and lull. */
    @Test
    void aSlightTurnGivesUnrelatedPhases() {
        List<Harmonic> before = SEA.asGerstner(1024).harmonics();
        List<Harmonic> after = SEA.towardDegrees(30.001).asGerstner(1024).harmonics();
        double agreement = 0;
        for (int i = 0; i < 1024; i++) {
            agreement += Math.cos(before.get(i).phase() - after.get(i).phase()) / 1024;
        }
        assertEquals(0, agreement, 0.1);
    }

    @Test
    void theSeedAloneChoosesTheSea() {
        assertEquals(SEA.asGerstner(16), SEA.withSeed(0).asGerstner(16));
        assertNotEquals(SEA.asGerstner(16), SEA.withSeed(1).asGerstner(16));
    }

    private static SeaState randomSea(Random random) {
        double fetch = logUniform(random, 1, 1e8);
        SeaState sea =
                switch (random.nextInt(4)) {
                    case 0 -> SeaState.wind(logUniform(random, 1e-4, 150)).withFetch(fetch);
                    case 1 -> SeaState.beaufort(logUniform(random, 1e-3, 12)).withFetch(fetch);
                    case 2 -> SeaState.ofHeight(logUniform(random, 1e-3, 100), logUniform(random, 0.2, 100));
                    default ->
                        SeaState.measured(
                                random.doubles(6)
                                        .map(u -> 0.002 * Math.pow(15_000, u))
                                        .sorted()
                                        .toArray(),
                                random.doubles(6, -1, 1)
                                        .map(u -> Math.max(0, u))
                                        .toArray());
                };
        if (!sea.toString().contains("measured")) {
            sea = sea.withSpectrum(Spectrum.values()[random.nextInt(4)]);
        }
        sea = random.nextBoolean() ? sea : sea.withDepth(logUniform(random, 0.01, 1e4));
        sea = random.nextBoolean() ? sea : sea.withSpreading(Spreading.HASSELMANN);
        sea = random.nextBoolean() ? sea : sea.withSwell(Swell.of(random.nextDouble(5), logUniform(random, 0.2, 100)));
        return sea.withSeed(random.nextLong());
    }

    private static double logUniform(Random random, double least, double most) {
        return least * Math.pow(most / least, random.nextDouble());
    }

    private static double variance(Harmonic wave) {
        return wave.amplitude() * wave.amplitude() / 2;
    }

    /** Weighted by energy. */
    private static double mean(List<Harmonic> waves, ToDoubleFunction<Harmonic> property) {
        return waves.stream()
                        .mapToDouble(w -> variance(w) * property.applyAsDouble(w))
                        .sum()
                / waves.stream().mapToDouble(WavePickerTest::variance).sum();
    }
}
