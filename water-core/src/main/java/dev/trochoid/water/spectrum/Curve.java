package dev.trochoid.water.spectrum;

import java.util.function.DoubleUnaryOperator;

/** A smooth function on {@code [0, end]} read from a table: many times faster than StrictMath, and as repeatable. */
final class Curve {
    private static final int STEPS = 2048;

    private final double[] values = new double[STEPS + 1];
    private final double stepsPerUnit;

    Curve(double end, DoubleUnaryOperator function) {
        stepsPerUnit = STEPS / end;
        for (int i = 0; i <= STEPS; i++) {
            values[i] = function.applyAsDouble(end * i / STEPS);
        }
    }

    /** Beyond the end, the last value holds. */
    double at(double x) {
        double position = x * stepsPerUnit;
        if (position >= STEPS) {
            return values[STEPS];
        }
        int i = (int) position;
        return values[i] + (position - i) * (values[i + 1] - values[i]);
    }
}
