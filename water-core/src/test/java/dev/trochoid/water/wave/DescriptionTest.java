package dev.trochoid.water.wave;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DescriptionTest {
    private static final SineWave SINE = SineWave.ofLength(20);
    private static final GerstnerWave GERSTNER = GerstnerWave.ofLength(20);
    private static final NoiseWaves NOISE = NoiseWaves.ofSize(20);

    @Test
    void descriptionsAreEqualExactlyWhenAllTheirParametersAre() {
        List<Waves> first = variants();
        List<Waves> second = variants();
        for (int i = 0; i < first.size(); i++) {
            assertEquals(first.get(i), second.get(i));
            assertEquals(first.get(i).hashCode(), second.get(i).hashCode());
            assertEquals(first.get(i).harmonics(), second.get(i).harmonics());
            for (int j = 0; j < i; j++) {
                assertNotEquals(first.get(i), second.get(j));
                assertNotEquals(first.get(i).toString(), second.get(j).toString());
            }
        }
    }

    @Test
    void spellingDoesNotMatter() {
        assertEquals(SINE.towardDegrees(270).withPhase(0), SINE.withPhase(-0.0).towardDegrees(-90));
        assertEquals(SINE, Waves.of(Waves.of(), SINE));
        assertEquals(Waves.of(SINE, GERSTNER, NOISE), Waves.of(SINE, Waves.of(GERSTNER, NOISE)));
    }

    @Test
    void nothingChangesADescription() {
        List<SineWave> parts = new ArrayList<>(List.of(SINE, SINE));
        Waves sum = Waves.of(parts);
        Waves sea = SeaWaves.of(parts);
        parts.clear();
        assertEquals(2, sum.layers().size());
        assertEquals(2, sea.harmonics().size());
        for (Waves waves : variants()) {
            assertThrows(
                    UnsupportedOperationException.class, () -> waves.harmonics().clear());
            assertThrows(
                    UnsupportedOperationException.class, () -> waves.layers().clear());
        }
    }

    @Test
    void aGerstnerWaveCirclesAtSteepnessOverWavenumber() {
        Harmonic wave = GerstnerWave.ofLength(92.374)
                .withSteepness(0.25)
                .withDepth(10)
                .withSpeedScale(2)
                .towardDegrees(90)
                .harmonics()
                .get(0);
        assertEquals(0.25 * 92.374 / (2 * Math.PI), wave.amplitude(), 1e-12);
        assertEquals(wave.amplitude(), wave.sideways());
        assertEquals(5, 2 * Math.PI / wave.angularFrequency(), 1e-4);
        assertEquals(0, wave.directionX(), 1e-15);
        assertEquals(1, wave.directionZ(), 1e-15);
    }

    @Test
    void heightsAddAsSquares() {
        Waves sum = Waves.of(SINE.withAmplitude(3), SineWave.ofLength(7).withAmplitude(4));
        assertEquals(4 * 5 / Math.sqrt(2), sum.significantHeight(), 1e-12);
        assertEquals(7, sum.shortestWavelength());
        assertEquals(0, Waves.of().significantHeight());
    }

    @Test
    void whatLiftsNothingNeedsNoResolving() {
        Waves unseen = Waves.of(SINE.withAmplitude(0), NOISE.withAmplitude(0).withModulation(1));
        assertEquals(Double.POSITIVE_INFINITY, unseen.shortestWavelength());
        assertEquals(0, unseen.significantHeight());
    }

    @Test
    void noiseKeepsWithinItsAmplitudeAndNearItsSizes() {
        for (int octaves = 1; octaves <= 12; octaves++) {
            NoiseWaves noise = NOISE.withAmplitude(2).withOctaves(octaves).withSeed(octaves);
            assertEquals(
                    2,
                    noise.harmonics().stream().mapToDouble(Harmonic::amplitude).sum(),
                    1e-12);
            double finest = Math.scalb(20.0, 1 - octaves);
            assertTrue(noise.shortestWavelength() > finest / 1.3 && noise.shortestWavelength() < finest * 1.3);
        }
    }

    @Test
    void noiseDriftsAsOneAtTheSpeedOfAWaveOfItsSize() {
        double speed = Math.sqrt(9.81 * 20 / (2 * Math.PI));
        for (Harmonic part : NOISE.towardDegrees(270).harmonics()) {
            assertEquals(-speed * part.directionZ(), part.angularFrequency() / part.wavenumber(), 1e-9);
        }
    }

    @Test
    void aSumHasItsStrongestWind() {
        SeaWaves sea = SeaWaves.of(List.of(SINE));
        Wind wind = Waves.of(sea.withWind(new Wind(3, 0)), SINE, sea.withWind(new Wind(8, 90)))
                .wind();
        assertEquals(0, wind.x(), 1e-12);
        assertEquals(8, wind.z(), 1e-12);
        assertEquals(Wind.CALM, Waves.of().wind());
    }

    private static List<Waves> variants() {
        SineWave sine = SineWave.ofLength(20);
        GerstnerWave gerstner = GerstnerWave.ofLength(20);
        NoiseWaves noise = NoiseWaves.ofSize(20);
        SeaWaves sea = SeaWaves.of(List.of(sine));
        return List.of(
                sine,
                SineWave.ofLength(21),
                sine.withAmplitude(1),
                sine.towardDegrees(1),
                sine.withPhase(1),
                sine.withSpeedScale(2),
                sine.withDepth(1),
                gerstner,
                GerstnerWave.ofLength(21),
                gerstner.withSteepness(1),
                gerstner.towardDegrees(1),
                gerstner.withPhase(1),
                gerstner.withSpeedScale(2),
                gerstner.withDepth(1),
                noise,
                NoiseWaves.ofSize(21),
                noise.withAmplitude(1),
                noise.withOctaves(2),
                noise.withSeed(1),
                noise.withJitter(1),
                noise.withModulation(1),
                noise.towardDegrees(1),
                noise.withSpeedScale(2),
                noise.withDepth(1),
                sea,
                SeaWaves.of(List.of(sine, sine)),
                sea.withChoppiness(2),
                sea.withWind(new Wind(1, 0)),
                Waves.of(),
                Waves.of(sine, sine),
                Waves.of(sine, noise));
    }
}
