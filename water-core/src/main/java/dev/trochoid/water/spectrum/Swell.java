package dev.trochoid.water.spectrum;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Long, even waves from a distant storm, which cross a sea whatever its own wind does. */
public final class Swell {
    /** No swell at all. */
    public static final Swell NONE = of(0, 12);

    /** The standard deviation of frequency over the peak's. Travel has sorted a swell, so it comes in long groups. */
    private static final double BANDWIDTH = 0.06;

    private final double height;
    private final double period;
    private final double degrees;
    private final Spreading spreading;

    private Swell(double height, double period, double degrees, Spreading spreading) {
        this.height = height;
        this.period = period;
        this.degrees = degrees;
        this.spreading = spreading;
    }

    /**
     * A swell toward +X, spread by 10°.
     *
     * @param significantHeight metres, 0 to 100
     * @param peakPeriod seconds, 0.2 to 100; ocean swells have 10 to 20
     */
    public static Swell of(double significantHeight, double peakPeriod) {
        return new Swell(
                GivenSea.checkHeight(significantHeight), GivenSea.checkPeriod(peakPeriod), 0, Spreading.ofDegrees(10));
    }

    /** Where the swell travels to: 0 (the default) is +X, 90 is +Z. */
    public Swell towardDegrees(double direction) {
        return new Swell(height, period, Check.degrees("direction", direction), spreading);
    }

    /** How widely it fans out; the less, the longer its crests. By default 10°. */
    public Swell withSpreading(Spreading fan) {
        return new Swell(height, period, degrees, Objects.requireNonNull(fan, "spreading"));
    }

    /** Metres. */
    public double significantHeight() {
        return height;
    }

    /** Seconds. */
    public double peakPeriod() {
        return period;
    }

    /** Where it travels to, from 0 up to 360. */
    public double degrees() {
        return degrees;
    }

    WaveSystem system(double depth) {
        double peak = 2 * Math.PI / period;
        int half = 32;
        double[] frequencies = new double[2 * half + 1];
        double[] shape = new double[frequencies.length];
        for (int i = 0; i < frequencies.length; i++) {
            double deviations = 4.0 * (i - half) / half;
            frequencies[i] = peak * (1 + BANDWIDTH * deviations);
            shape[i] = StrictMath.exp(-deviations * deviations / 2);
        }
        FrequencyTable table = new FrequencyTable(frequencies, shape, peak, height * height / 16);
        return new WaveSystem(table, spreading, degrees, 0, depth);
    }

    /** How widely it fans out. */
    public Spreading spreading() {
        return spreading;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Swell that
                && height == that.height
                && period == that.period
                && degrees == that.degrees
                && spreading.equals(that.spreading);
    }

    @Override
    public int hashCode() {
        return Objects.hash(height, period, degrees, spreading);
    }

    @Override
    public String toString() {
        return "Swell.of(" + Check.text(height) + ", " + Check.text(period) + ").towardDegrees(" + Check.text(degrees)
                + ").withSpreading(" + spreading + ")";
    }
}
