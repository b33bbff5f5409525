package dev.trochoid.water;

import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** Waves and points for the query tests. */
final class Seas {
    static final double MONTH = 30 * 86_400;

    private Seas() {}

    /** Gerstner waves in equal ratios of length, with directions within {@code spread} degrees of one another. */
    static Waves gerstner(int count, double longest, double shortest, double steepness, double spread, long seed) {
        Random random = new Random(seed);
        List<Waves> waves = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            waves.add(GerstnerWave.ofLength(longest * StrictMath.pow(shortest / longest, i / Math.max(1.0, count - 1)))
                    .withSteepness(steepness)
                    .towardDegrees(20 + spread * random.nextDouble())
                    .withPhase(7 * random.nextDouble()));
        }
        return Waves.of(waves);
    }

    static Waves shaped() {
        return Waves.of(
                gerstner(6, 40, 5, 0.08, 90, 3),
                SineWave.ofLength(23).withAmplitude(0.4).towardDegrees(200).withSpeedScale(0.5),
                NoiseWaves.ofSize(60)
                        .withAmplitude(0.8)
                        .withOctaves(4)
                        .withJitter(6)
                        .withModulation(0.6));
    }

    /** None of these is compressed past 0.95. */
    static Stream<Named<Waves>> unfolded() {
        return Stream.of(
                Named.of("64 waves", gerstner(64, 120, 2, 0.03, 360, 1)),
                Named.of("one at 0.95", gerstner(1, 50, 50, 0.95, 0, 2)),
                Named.of("a short one at 0.95", gerstner(1, 0.7, 0.7, 0.95, 0, 2)),
                Named.of("a giant at 0.95", gerstner(1, 600, 600, 0.95, 0, 2)),
                Named.of("three in line at 0.95", gerstner(3, 90, 6, 0.95 / 3, 0, 4)),
                Named.of("eight at 0.95", gerstner(8, 200, 1, 0.95 / 8, 30, 5)),
                Named.of("a gale", SeaState.beaufort(9).asGerstner(48)),
                Named.of("a breeze", SeaState.beaufort(2).asGerstner(24)),
                Named.of(
                        "sines",
                        Waves.of(
                                SineWave.ofLength(20).withAmplitude(2),
                                SineWave.ofLength(3).towardDegrees(70))),
                Named.of("noise", NoiseWaves.ofSize(8).withAmplitude(0.5).withOctaves(3)),
                Named.of("shaped", shaped()));
    }

    static double[] scatter(int count, double centre, double halfWidth, long seed) {
        return new Random(seed)
                .doubles(count)
                .map(unit -> centre + halfWidth * (2 * unit - 1))
                .toArray();
    }

    static WaterSurface at(Water water, double seconds) {
        WaterSurface surface = new WaterSurface(water);
        surface.update(seconds);
        return surface;
    }

    static WaterSurface at(Waves waves, double seconds) {
        return at(Water.of(waves), seconds);
    }

    static WaterSample[] samples(int count) {
        return Stream.generate(WaterSample::new).limit(count).toArray(WaterSample[]::new);
    }
}
