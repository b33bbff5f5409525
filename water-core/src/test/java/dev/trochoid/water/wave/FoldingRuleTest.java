package dev.trochoid.water.wave;

import static dev.trochoid.water.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FoldingRuleTest {
    @Test
    void parallelWavesMayJustReachACusp() {
        assertEquals(1, compression(Waves.of(wave(0.6, 30), wave(0.4, 210))), 1e-8);
        String message = assertRefused("steepness", () -> Waves.of(wave(0.6, 30), wave(0.65, 210)));
        assertTrue(message.contains("is 1.25 but") && message.contains("by 0.8 or less"), message);
    }

    @Test
    void wavesAtRightAnglesDoNotAdd() {
        assertEquals(0.9, compression(Waves.of(wave(0.9, 10), wave(0.9, 100))), 1e-8);
    }

    @Test
    void manyGentleWavesAreJudgedByFiveSigma() {
        // The steepnesses add up to 1.92, but all 64 crests never meet.
        assertEquals(5 * 0.03 * Math.sqrt(32), compression(Waves.of(Collections.nCopies(64, wave(0.03, 0)))), 1e-8);
        assertRefused("steepness", () -> Waves.of(Collections.nCopies(64, wave(0.036, 0))));
    }

    @Test
    void groupingHidesNoFold() {
        Waves half = Waves.of(wave(0.3, 0), wave(0.3, 0));
        assertRefused("steepness", () -> Waves.of(half, Waves.of(half, SineWave.ofLength(3))));
    }

    @Test
    void theFactorInTheMessageCuresTheFoldAndWastesLittle() {
        Random random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            double[] degrees = random.doubles(4 + random.nextInt(40), 0, 360).toArray();
            String message = assertRefused("steepness", () -> fan(degrees, 0.8));
            double factor = Double.parseDouble(message.replaceAll(".* by (\\S+) or less", "$1"));
            assertEquals(1, compression(fan(degrees, 0.8 * factor)), 0.011);
        }
    }

    @Test
    void aSeaEasesItsSidewaysMotionAndKeepsItsHeight() {
        SineWave steep = SineWave.ofLength(10).withAmplitude(1);
        SeaWaves sea = SeaWaves.of(List.of(steep, steep, steep));
        assertEquals(0.95, compression(sea), 1e-6);
        assertEquals(4 * Math.sqrt(1.5), sea.significantHeight(), 1e-12);
        assertEquals(1, SeaWaves.of(List.of(steep)).harmonics().get(0).sideways());
    }

    @Test
    void aSeaMakesRoomForWavesGivenByHand() {
        SeaWaves sea = SeaWaves.of(List.of(SineWave.ofLength(10).withAmplitude(1)));
        Waves sum = Waves.of(sea, wave(0.7, 0), sea);
        assertEquals(0.95, compression(sum), 1e-4);
        assertTrue(sum.harmonics().containsAll(wave(0.7, 0).harmonics()));
        assertEquals(1, compression(Waves.of(sea, wave(1, 0))), 1e-8);
    }

    private static Waves fan(double[] degrees, double steepness) {
        return Waves.of(IntStream.range(0, degrees.length)
                .mapToObj(i -> wave(steepness, degrees[i]))
                .toList());
    }

    private static GerstnerWave wave(double steepness, double degrees) {
        return GerstnerWave.ofLength(20).withSteepness(steepness).towardDegrees(degrees);
    }

    private static double compression(Waves waves) {
        return Easing.compression(waves.harmonics());
    }
}
