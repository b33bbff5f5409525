package dev.trochoid.water.benchmarks;

import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.Random;
import java.util.stream.IntStream;

/** The waves that are timed. */
public enum WaveSet {
    /** The standard workload: 120 m down to 2 m in equal ratios, steepness 0.03 each. */
    GERSTNER_64("the standard 64"),
    GERSTNER_4("4 Gerstner"),
    GERSTNER_8("8 Gerstner"),
    GERSTNER_16("16 Gerstner"),
    GERSTNER_1024("1,024 Gerstner"),
    /** Within 30° of one direction. */
    STEEP_16("16, compressed to 0.9"),
    BEAUFORT_4_AS_32("Beaufort 4 as 32"),
    BEAUFORT_8_AS_128("Beaufort 8 as 128"),
    SINE_16("16 sine"),
    NOISE_4_OCTAVES("4 octaves of noise"),
    SHAPED_16("16 Gerstner under 3 octaves, jittered and modulated");

    final String title;

    WaveSet(String title) {
        this.title = title;
    }

    Waves waves() {
        return switch (this) {
            case GERSTNER_64 -> gerstner(64, 120, 2, 0.03, 360);
            case GERSTNER_4 -> gerstner(4, 60, 8, 0.15, 90);
            case GERSTNER_8 -> gerstner(8, 80, 4, 0.09, 120);
            case GERSTNER_16 -> gerstner(16, 90, 3, 0.06, 180);
            case GERSTNER_1024 -> gerstner(1024, 200, 0.5, 0.006, 360);
            case STEEP_16 -> gerstner(16, 70, 1.5, 0.9 / 16, 30);
            case BEAUFORT_4_AS_32 -> SeaState.beaufort(4).asGerstner(32);
            case BEAUFORT_8_AS_128 -> SeaState.beaufort(8).asGerstner(128);
            case SINE_16 ->
                Waves.of(IntStream.range(0, 16)
                        .mapToObj(i ->
                                SineWave.ofLength(3 + 4 * i).withAmplitude(0.1).towardDegrees(47 * i))
                        .toList());
            case NOISE_4_OCTAVES -> NoiseWaves.ofSize(30).withAmplitude(1).withOctaves(4);
            case SHAPED_16 ->
                Waves.of(
                        GERSTNER_16.waves(),
                        NoiseWaves.ofSize(70)
                                .withAmplitude(0.5)
                                .withOctaves(3)
                                .withJitter(6)
                                .withModulation(0.5));
        };
    }

    private static Waves gerstner(int count, double longest, double shortest, double steepness, double spread) {
        Random random = new Random(count);
        return Waves.of(IntStream.range(0, count)
                .mapToObj(i -> GerstnerWave.ofLength(longest * Math.pow(shortest / longest, i / (count - 1.0)))
                        .withSteepness(steepness)
                        .towardDegrees(spread * random.nextDouble())
                        .withPhase(2 * Math.PI * random.nextDouble()))
                .toList());
    }
}
