package dev.trochoid.water.spectrum;

import static dev.trochoid.water.math.Dispersion.GRAVITY;

import dev.trochoid.water.math.Check;

/**
 * A sea raised by wind. Growth is a function of the dimensionless fetch gF/U² alone, with frequencies in units of g/U
 * and heights in units of U²/g. JONSWAP's laws grow without end, so the height stops at the fully developed sea's,
 * and after it the peak.
 *
 * @param force the Beaufort number that gave the speed, or NaN
 */
record WindSea(double windSpeed, double fetch, double force) implements Source {
    /** Phillips' constant α, the level of the saturated tail αg²/ω⁵. */
    static final double SATURATION = 0.0081;

    static final double FASTEST = 150;

    private static final double KNOT = 1852.0 / 3600;
    private static final double[] BEAUFORT_KNOTS = {0, 2, 5, 9, 13, 19, 24, 30, 37, 44, 52, 60, 68};
    private static final double[] BEAUFORT_HEIGHTS = {0, 0.1, 0.2, 0.6, 1, 2, 3, 4, 5.5, 7, 9, 11.5, 14};

    private static final double JONSWAP_ENHANCEMENT = 3.3;

    /** ∫r⁻⁵·exp(−1.25/r⁴)·γ^(…) dr at that enhancement. */
    private static final double JONSWAP_AREA = 0.30499;

    /** The tallest that waves stand before they break, as a share of the depth. */
    private static final double BREAKING = 0.78;

    /** A breath of wind would peak below the shortest wave there is; this is a peak 2 cm long. */
    private static final double HIGHEST_PEAK = 55.5;

    /** Pierson and Moskowitz measured wind at 19.5 m, where it is this much faster than at 10 m. */
    private static final double MAST_GAIN = 1.026;

    private static final Limit PIERSON_MOSKOWITZ = Limit.of(0.74 / StrictMath.pow(MAST_GAIN, 4));
    private static final Limit PHILLIPS = Limit.of(1);

    /** The fully developed sea αg²/ω⁵·exp(−β(g/Uω)⁴). */
    private record Limit(double variance, double peak) {
        static Limit of(double beta) {
            return new Limit(SATURATION / (4 * beta), Math.sqrt(Math.sqrt(0.8 * beta)));
        }
    }

    static WindSea beaufort(double force, double fetch) {
        return new WindSea(KNOT * read(BEAUFORT_KNOTS, force), fetch, force);
    }

    static double forceOf(double speed) {
        double force = 0;
        for (int row = 1; row < BEAUFORT_KNOTS.length; row++) {
            double share = (speed / KNOT - BEAUFORT_KNOTS[row - 1]) / (BEAUFORT_KNOTS[row] - BEAUFORT_KNOTS[row - 1]);
            force += Math.max(0, Math.min(1, share));
        }
        return force;
    }

    /** The weakest wind that can raise a significant height. */
    static double speedToRaise(double height) {
        return Math.min(FASTEST, Math.sqrt(GRAVITY * height / (4 * Math.sqrt(PIERSON_MOSKOWITZ.variance))));
    }

    /** JONSWAP's γ for a growing sea. */
    static double enhancement(Spectrum spectrum) {
        return spectrum == Spectrum.JONSWAP || spectrum == Spectrum.TMA ? JONSWAP_ENHANCEMENT : 1;
    }

    @Override
    public FrequencyTable table(Spectrum spectrum, double depth) {
        FrequencyTable deep = Double.isNaN(force) ? grown(windSpeed, fetch, spectrum) : tabled(spectrum);
        if (spectrum != Spectrum.TMA) {
            return deep;
        }
        FrequencyTable shoaled = deep.shoaled(depth);
        double breaking = BREAKING * depth / 4;
        return shoaled.withVariance(Math.min(shoaled.variance, breaking * breaking));
    }

    private static FrequencyTable grown(double speed, double fetch, Spectrum spectrum) {
        Limit limit = spectrum == Spectrum.PHILLIPS ? PHILLIPS : PIERSON_MOSKOWITZ;
        double fullHeight = reachOfVariance(limit.variance);
        double fullPeak = StrictMath.pow(22 / limit.peak, 3);
        double reach = Math.min(fullPeak, GRAVITY * fetch / (speed * speed));
        double ripeness = Math.max(0, (reach - fullHeight) / (fullPeak - fullHeight));
        double enhancement = enhancement(spectrum) + ripeness * (1 - enhancement(spectrum));
        return scaled(speed, reach, enhancement, Math.min(limit.variance, varianceOfReach(reach)));
    }

    /**
     * The Beaufort table's sea. A gale never blows long enough to develop, so it gets the fetch that gives the
     * table's height, and with it the right period and steepness. Light airs cannot raise theirs, which is left from
     * earlier wind.
     */
    private FrequencyTable tabled(Spectrum spectrum) {
        double height = read(BEAUFORT_HEIGHTS, force);
        double speed = Math.max(windSpeed, speedToRaise(height));
        double unit = speed * speed / GRAVITY;
        if (unit == 0) {
            return grown(0, fetch, spectrum);
        }
        double deviation = height / (4 * unit);
        double reach = reachOfVariance(deviation * deviation);
        return fetch / unit < reach
                ? scaled(speed, fetch / unit, enhancement(spectrum), varianceOfReach(fetch / unit))
                : scaled(speed, reach, enhancement(spectrum), 0).withVariance(height * height / 16);
    }

    private static FrequencyTable scaled(double speed, double reach, double enhancement, double variance) {
        double unit = speed * speed / GRAVITY;
        double peak = Math.min(HIGHEST_PEAK, 22 / StrictMath.cbrt(reach) * GRAVITY / speed);
        return FrequencyTable.peaked(peak, enhancement, variance * unit * unit);
    }

    /** From α = 0.076·X^−0.22 and ωp = 22·X^(−1/3). */
    private static double varianceOfReach(double reach) {
        return 0.076 * JONSWAP_AREA / (22 * 22 * 22 * 22) * StrictMath.pow(reach, 4.0 / 3 - 0.22);
    }

    private static double reachOfVariance(double variance) {
        return StrictMath.pow(variance / varianceOfReach(1), 1 / (4.0 / 3 - 0.22));
    }

    private static double read(double[] column, double force) {
        int row = Math.min((int) force, column.length - 2);
        return column[row] + (force - row) * (column[row + 1] - column[row]);
    }

    @Override
    public SeaOrigin origin() {
        return Double.isNaN(force) ? new SeaOrigin.Blown(windSpeed, fetch) : new SeaOrigin.Beaufort(force, fetch);
    }

    @Override
    public String toString() {
        return (Double.isNaN(force)
                        ? "SeaState.wind(" + Check.text(windSpeed)
                        : "SeaState.beaufort(" + Check.text(force))
                + (Double.isInfinite(fetch) ? ")" : ").withFetch(" + Check.text(fetch) + ")");
    }
}
