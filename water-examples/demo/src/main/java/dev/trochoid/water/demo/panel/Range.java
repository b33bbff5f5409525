package dev.trochoid.water.demo.panel;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * What a slider spans. It gives round numbers, which read well when copied as Java.
 *
 * @param step between values, or 0 for a scale of equal ratios with two digits
 */
record Range(double min, double max, double step) {
    static final Range DIRECTION = new Range(0, 359, 1);

    static Range ratios(double min, double max) {
        return new Range(min, max, 0);
    }

    /** Where a value lies along the slider, from 0 to 1. */
    double share(double value) {
        double inside = Math.max(min, Math.min(max, value));
        return step == 0 ? Math.log(inside / min) / Math.log(max / min) : (inside - min) / (max - min);
    }

    double value(double share) {
        if (step == 0) {
            return rounded(min * Math.pow(max / min, share), 2).doubleValue();
        }
        return rounded(step * Math.rint((min + share * (max - min)) / step), 9).doubleValue();
    }

    static String text(double value) {
        return rounded(value, 3).stripTrailingZeros().toPlainString();
    }

    private static BigDecimal rounded(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits));
    }
}
