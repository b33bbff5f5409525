package dev.trochoid.water.math;

/**
 * The quadratic B-spline, by which FFT grids are read on the CPU and the GPU alike. It is the cheapest interpolant
 * whose slope is continuous. {@code past} is the distance beyond the nearest sample, from -0.5 to 0.5 samples.
 */
public final class QuadraticSpline {
    private QuadraticSpline() {}

    /** The value, from the nearest sample and its two neighbours. */
    public static float value(float before, float nearest, float after, float past) {
        // Forms in the three weights lose their vectors in GridReader on Java 17, and cost FFT seas half as much again.
        float bend = (before + after) - (nearest + nearest);
        return nearest + 0.125f * bend + 0.5f * past * (0.5f * (after - before) + slope(before, nearest, after, past));
    }

    /** The rise from one sample to the next. */
    public static float slope(float before, float nearest, float after, float past) {
        return 0.5f * (after - before) + past * ((before + after) - (nearest + nearest));
    }

    /**
     * For each mode below half the resolution, the factor that undoes the spline's damping. The spline is three boxes
     * convolved, so it scales a mode by sinc³.
     */
    public static double[] gains(int resolution) {
        double[] gains = new double[resolution / 2];
        gains[0] = 1;
        for (int mode = 1; mode < gains.length; mode++) {
            double angle = Math.PI * mode / resolution;
            double inverse = angle / StrictMath.sin(angle);
            gains[mode] = inverse * inverse * inverse;
        }
        return gains;
    }
}
