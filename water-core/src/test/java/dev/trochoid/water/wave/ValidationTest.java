package dev.trochoid.water.wave;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValidationTest {
    private static final SineWave SINE = SineWave.ofLength(20);

    @Test
    void aSineWaveRefusesBadParameters() {
        assertRefusesEach("wavelength", SineWave::ofLength, 0, -1, 1e-4, 1e6, POSITIVE_INFINITY);
        assertRefusesEach("amplitude", SINE::withAmplitude, -0.1, POSITIVE_INFINITY);
        assertRefusesEach("direction", SINE::towardDegrees, POSITIVE_INFINITY);
        assertRefusesEach("phase", SINE::withPhase, 1e10, POSITIVE_INFINITY);
        assertRefusesEach("speedScale", SINE::withSpeedScale, -1, 1001, POSITIVE_INFINITY);
        assertRefusesEach("depth", SINE::withDepth, 0, -5);
    }

    @Test
    void aGerstnerWaveRefusesBadParameters() {
        GerstnerWave wave = GerstnerWave.ofLength(20);
        assertRefusesEach("wavelength", GerstnerWave::ofLength, 0, POSITIVE_INFINITY);
        assertRefusesEach("steepness", wave::withSteepness, -0.1, 1.001);
        assertRefusesEach("direction", wave::towardDegrees, POSITIVE_INFINITY);
        assertRefusesEach("phase", wave::withPhase, POSITIVE_INFINITY);
        assertRefusesEach("speedScale", wave::withSpeedScale, -1);
        assertRefusesEach("depth", wave::withDepth, 0);
    }

    @Test
    void noiseRefusesBadParameters() {
        NoiseWaves noise = NoiseWaves.ofSize(8);
        assertRefusesEach("size", NoiseWaves::ofSize, 0, POSITIVE_INFINITY);
        assertRefusesEach("amplitude", noise::withAmplitude, -0.1, POSITIVE_INFINITY);
        assertRefusesEach("jitter", noise::withJitter, -1, 4.1);
        assertRefusesEach("modulation", noise::withModulation, -0.1, 1.1);
        assertRefusesEach("direction", noise::towardDegrees, POSITIVE_INFINITY);
        assertRefusesEach("speedScale", noise::withSpeedScale, -1);
        assertRefusesEach("depth", noise::withDepth, 0);
        assertRefused("octaves", () -> noise.withOctaves(0));
        assertRefused("octaves", () -> noise.withOctaves(13));
        assertRefused("octaves", () -> NoiseWaves.ofSize(0.003).withOctaves(3));
    }

    @Test
    void aSeaAndItsWindRefuseBadParameters() {
        assertRefusesEach("choppiness", SeaWaves.of(List.of(SINE))::withChoppiness, -1, 4.1);
        assertRefusesEach("wind speed", speed -> new Wind(speed, 0), -1, POSITIVE_INFINITY);
        assertRefusesEach("wind direction", degrees -> new Wind(5, degrees), POSITIVE_INFINITY);
    }

    @Test
    void aSumHoldsItsLimitAndNoMore() {
        Waves full = Waves.of(Collections.nCopies(Waves.MAX_COUNT, SINE));
        assertEquals(Waves.MAX_COUNT, full.harmonics().size());
        assertRefused("number of waves", () -> Waves.of(full, SINE));
        assertRefused("number of waves", () -> Waves.of(Collections.nCopies(Integer.MAX_VALUE, full)));
        assertRefused("number of waves", () -> SeaWaves.of(Collections.nCopies(Waves.MAX_COUNT + 1, SINE)));
        NoiseWaves noise = NoiseWaves.ofSize(8).withOctaves(8);
        assertRefused("number of waves", () -> Waves.of(Collections.nCopies(Waves.MAX_COUNT / 8 + 1, noise)));
    }

    @Test
    void nullIsRefusedAtOnce() {
        assertThrows(NullPointerException.class, () -> Waves.of(SINE, null));
        assertThrows(NullPointerException.class, () -> SeaWaves.of(List.of()).withWind(null));
    }
}
