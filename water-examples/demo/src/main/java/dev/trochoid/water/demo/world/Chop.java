package dev.trochoid.water.demo.world;

import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * A few Gerstner waves that are set by eye, not by a wind.
 *
 * @param height metres from trough to crest, of the longest; less if it would be steeper than a wave can be
 * @param frequency its crests in 100 m
 * @param speed as a multiple of the natural one
 * @param degrees where it travels to
 */
public record Chop(double height, double frequency, double speed, double degrees) {
    /** Each wave's wavelength and steepness as shares of the first's, and its turn from it in degrees. */
    private static final double[][] PARTS = {{1, 1, 0}, {0.61, 0.8, 38}, {0.37, 0.7, -47}, {0.23, 0.5, 14}};

    /** Keeps their sum from folding. */
    private static final double STEEPEST = 0.32;

    public Waves waves() {
        List<Waves> waves = new ArrayList<>();
        for (double[] part : PARTS) {
            waves.add(GerstnerWave.ofLength(wavelength(part))
                    .withSteepness(steepness(part))
                    .withSpeedScale(speed)
                    .towardDegrees(degrees + part[2]));
        }
        return Waves.of(waves);
    }

    private double wavelength(double[] part) {
        return Math.rint(1e4 * part[0] / frequency) / 100;
    }

    private double steepness(double[] part) {
        return Math.rint(1e3 * part[1] * Math.min(STEEPEST, Math.PI * height * frequency / 100)) / 1e3;
    }

    /** The Java expression that makes its waves. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "Waves.of(", ")");
        for (double[] part : PARTS) {
            text.add(String.format(
                    Locale.ROOT,
                    "GerstnerWave.ofLength(%s).withSteepness(%s).withSpeedScale(%s).towardDegrees(%s)",
                    wavelength(part),
                    steepness(part),
                    speed,
                    degrees + part[2]));
        }
        return text.toString();
    }
}
