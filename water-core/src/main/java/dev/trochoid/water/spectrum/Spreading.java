package dev.trochoid.water.spectrum;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How the energy at each frequency fans out about the mean direction. Each integrates to 1 round the circle. */
public final class Spreading {
    private enum Law {
        DONELAN_BANNER(Lobe.SECH_SQUARED),
        HASSELMANN(Lobe.COSINE_POWER),
        COSINE_SQUARED(Lobe.COSINE_SQUARED),
        CONSTANT(Lobe.COSINE_POWER);

        final Lobe lobe;

        Law(Lobe lobe) {
            this.lobe = lobe;
        }
    }

    /** sech²(βθ): narrowest at the peak, with ripples going every way. The default. */
    public static final Spreading DONELAN_BANNER = new Spreading(Law.DONELAN_BANNER, 0);

    /** cos^2s(θ/2), with s from the frequency and the age of the sea. */
    public static final Spreading HASSELMANN = new Spreading(Law.HASSELMANN, 0);

    /** cos²θ at every frequency, with nothing travelling against the wind. */
    public static final Spreading COSINE_SQUARED = new Spreading(Law.COSINE_SQUARED, 0);

    private final Law law;
    private final double degrees;

    private Spreading(Law law, double degrees) {
        this.law = law;
        this.degrees = degrees;
    }

    /**
     * The same cos^2s(θ/2) at every frequency, given as the directional spread that buoys report.
     *
     * @param degrees the circular standard deviation, 1 to 81: 10 is a swell, 30 a wind sea, 81 every way alike
     */
    public static Spreading ofDegrees(double degrees) {
        return new Spreading(Law.CONSTANT, Check.range("spread", degrees, 1, 81, "give degrees; a wind sea has 30"));
    }

    Lobe lobe() {
        return law.lobe;
    }

    /** The lobe's sharpness at {@code ratio} times the peak frequency, where {@code inverseAge} is Uωp/g. */
    double sharpness(double ratio, double inverseAge) {
        return switch (law) {
            case DONELAN_BANNER -> donelanBanner(ratio);
            case HASSELMANN -> hasselmann(ratio, inverseAge);
            case COSINE_SQUARED -> 1;
            case CONSTANT -> 2 / (Math.toRadians(degrees) * Math.toRadians(degrees)) - 1;
        };
    }

    private static double donelanBanner(double ratio) {
        if (ratio < 0.95) {
            // Held below 0.56, or a measured swell far below the peak would travel every way alike.
            return 2.61 * StrictMath.pow(Math.max(ratio, 0.56), 1.3);
        }
        if (ratio < 1.6) {
            return 2.28 * StrictMath.pow(ratio, -1.3);
        }
        return StrictMath.pow(10, -0.4 + 0.8393 * StrictMath.pow(ratio, -1.134));
    }

    private static double hasselmann(double ratio, double inverseAge) {
        return ratio < 1
                ? 6.97 * StrictMath.pow(ratio, 4.06)
                : 9.77 * StrictMath.pow(ratio, -2.33 - 1.45 * (inverseAge - 1.17));
    }

    /** What {@link #ofDegrees} was given; 0 for the named spreadings. */
    public double degrees() {
        return degrees;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Spreading that && law == that.law && degrees == that.degrees;
    }

    @Override
    public int hashCode() {
        return Objects.hash(law.name(), degrees);
    }

    @Override
    public String toString() {
        return law == Law.CONSTANT ? "Spreading.ofDegrees(" + Check.text(degrees) + ")" : "Spreading." + law;
    }
}
