package dev.trochoid.water.spectrum;

import dev.trochoid.water.math.Dispersion;
import java.util.Arrays;

/** A frequency spectrum at sample points. Shape and size are kept apart, so that a change of height moves no wave. */
final class FrequencyTable {
    /** Radians a second of the shortest wave there is, 1 mm long. */
    static final double HIGHEST = Dispersion.angularFrequency(2 * Math.PI / 0.001, Dispersion.DEEP);

    /** The ratio of neighbouring frequencies where a spectrum has detail; JONSWAP's peak is 7 % wide. */
    static final double FINE_STEP = 1.015;

    /** The same in the tail, which is nearly a pure power. */
    static final double COARSE_STEP = 1.12;

    /** Radians a second, rising. */
    final double[] frequencies;

    /** Proportional to the variance density at each frequency. */
    final double[] shape;

    /** Radians a second. */
    final double peak;

    /** Of the height, in m². */
    final double variance;

    FrequencyTable(double[] frequencies, double[] shape, double peak, double variance) {
        this.frequencies = frequencies;
        this.shape = shape;
        this.peak = peak;
        this.variance = variance;
    }

    /** JONSWAP's form, which with an {@code enhancement} of 1 is Pierson-Moskowitz's and Phillips' too. */
    static FrequencyTable peaked(double peak, double enhancement, double variance) {
        double[] frequencies = new double[192];
        int count = 0;
        for (double ratio = StrictMath.pow(FINE_STEP, -44); ratio * peak < HIGHEST / FINE_STEP; ) {
            frequencies[count++] = ratio * peak;
            ratio *= ratio < 1.5 ? FINE_STEP : ratio < 3 ? FINE_STEP * FINE_STEP * FINE_STEP : COARSE_STEP;
        }
        frequencies[count++] = HIGHEST;
        double logEnhancement = StrictMath.log(enhancement);
        double[] shape = new double[count];
        for (int i = 0; i < count; i++) {
            double ratio = frequencies[i] / peak;
            double fourth = ratio * ratio * ratio * ratio;
            double offset = (ratio - 1) / (ratio <= 1 ? 0.07 : 0.09);
            double lift = offset < 8 ? logEnhancement * StrictMath.exp(-offset * offset / 2) : 0;
            shape[i] = StrictMath.exp(lift - 1.25 / fourth) / (fourth * ratio);
        }
        return new FrequencyTable(Arrays.copyOf(frequencies, count), shape, peak, variance);
    }

    /** What is left in water of this depth, by the TMA factor tanh²kh / (1 + 2kh/sinh 2kh). */
    FrequencyTable shoaled(double depth) {
        if (depth == Dispersion.DEEP) {
            return this;
        }
        double[] left = new double[shape.length];
        for (int i = 0; i < left.length; i++) {
            double kh = Math.min(20, Dispersion.wavenumber(frequencies[i], depth) * depth);
            double tanh = StrictMath.tanh(kh);
            left[i] = shape[i] * tanh * tanh / (1 + kh * (1 - tanh * tanh) / tanh);
        }
        return new FrequencyTable(
                frequencies, left, peak, variance * area(frequencies, left) / area(frequencies, shape));
    }

    FrequencyTable withVariance(double squareMetres) {
        return new FrequencyTable(frequencies, shape, peak, squareMetres);
    }

    /** The trapezoid rule. */
    static double area(double[] xs, double[] ys) {
        double sum = 0;
        for (int i = 1; i < xs.length; i++) {
            sum += (xs[i] - xs[i - 1]) * (ys[i] + ys[i - 1]) / 2;
        }
        return sum;
    }
}
