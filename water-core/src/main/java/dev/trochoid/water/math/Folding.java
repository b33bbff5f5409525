package dev.trochoid.water.math;

import java.util.Arrays;

/**
 * Measures how near a sum of Gerstner waves comes to folding over itself. Along a direction u, the worst
 * compression is Σs(d·u)² and its five-sigma value is 5·√(½Σs²(d·u)⁴); the surface visibly folds where both pass 1.
 */
public final class Folding {
    /** Compression at the limit, with room for rounding in the sums. */
    public static final double LIMIT = 1 + 1e-9;

    private static final int SCAN_STEPS = 32;
    private static final int SCAN_LEVELS = 4;

    // Both measures are polynomials in u, so their coefficients stand for any number of waves.
    private final double[] worst = new double[3];
    private final double[] variance = new double[5];

    /** Forgets every wave. */
    public void clear() {
        Arrays.fill(worst, 0);
        Arrays.fill(variance, 0);
    }

    /** Adds a wave with the unit direction (x, z). */
    public void add(double steepness, double x, double z) {
        double xx = steepness * x * x;
        double xz = steepness * x * z;
        double zz = steepness * z * z;
        worst[0] += xx;
        worst[1] += 2 * xz;
        worst[2] += zz;
        variance[0] += 0.5 * xx * xx;
        variance[1] += 2 * xx * xz;
        variance[2] += 3 * xz * xz;
        variance[3] += 2 * xz * zz;
        variance[4] += 0.5 * zz * zz;
    }

    /** The lesser of the two measures, along the direction where that is greatest. It scales with steepness. */
    public double compression() {
        double best = 0;
        double centre = 0;
        double step = 2.0 / SCAN_STEPS;
        for (int level = 0; level < SCAN_LEVELS; level++) {
            double first = centre - step * SCAN_STEPS / 2;
            for (int i = 0; i <= SCAN_STEPS; i++) {
                double found = along(first + i * step);
                if (found > best) {
                    best = found;
                    centre = first + i * step;
                }
            }
            step *= 2.0 / SCAN_STEPS;
        }
        return best;
    }

    /** The tangent of half the angle names a direction without a sine; -1 to 1 covers half a turn. */
    private double along(double halfTangent) {
        double scale = 1 / (1 + halfTangent * halfTangent);
        double x = (1 - halfTangent * halfTangent) * scale;
        double z = 2 * halfTangent * scale;
        double xx = x * x;
        double xz = x * z;
        double zz = z * z;
        double spread = xx * (variance[0] * xx + variance[1] * xz + variance[2] * zz)
                + zz * (variance[3] * xz + variance[4] * zz);
        return Math.min(worst[0] * xx + worst[1] * xz + worst[2] * zz, 5 * Math.sqrt(Math.max(0, spread)));
    }
}
