package dev.trochoid.water.math;

import java.math.BigDecimal;
import java.math.MathContext;

/** Refuses bad parameters in one voice: the name, the value, the allowed range and the cure. */
public final class Check {
    private Check() {}

    /** Returns {@code value} if it lies in {@code [min, max]}, with -0 as 0 so that equal descriptions are equal. */
    public static double range(String name, double value, double min, double max, String cure) {
        if (!(value >= min && value <= max)) {
            String allowed = max == Double.MAX_VALUE
                    ? "finite and at least " + text(min)
                    : "from " + text(min) + " to " + text(max);
            throw refusal(name, value, allowed, cure);
        }
        return value + 0.0;
    }

    /** Returns {@code value} if it lies in {@code [min, max]}. */
    public static int range(String name, int value, int min, int max, String cure) {
        return (int) range(name, (double) value, min, max, cure);
    }

    /** Returns {@code value} if it is finite and above zero. */
    public static double positive(String name, double value, String cure) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw refusal(name, value, "finite and above 0", cure);
        }
        return value;
    }

    /** Returns {@code value} if it is neither NaN nor infinite, with -0 as 0. */
    public static double finite(String name, double value, String cure) {
        if (!Double.isFinite(value)) {
            throw refusal(name, value, "finite", cure);
        }
        return value + 0.0;
    }

    /** Returns a world coordinate within ±10³⁰ m: far beyond any use, but still within a float. */
    public static double coordinate(String name, double metres, String cure) {
        return range(name, metres, -1e30, 1e30, cure);
    }

    /** Returns a finite direction in degrees, brought into {@code [0, 360)}. */
    public static double degrees(String name, double value) {
        double turned = finite(name, value, "give degrees: 0 is +X, 90 is +Z") % 360;
        return (turned < 0 ? (turned + 360) % 360 : turned) + 0.0;
    }

    /** The exception for a rule that the other methods cannot state. */
    public static IllegalArgumentException refusal(String name, double value, String allowed, String cure) {
        return new IllegalArgumentException(name + " is " + text(value) + " but must be " + allowed + ": " + cure);
    }

    /** A number for a message: no trailing zeros, whatever the locale. */
    public static String text(double value) {
        if (!Double.isFinite(value) || (value != 0 && (Math.abs(value) >= 1e13 || Math.abs(value) < 1e-6))) {
            return Double.toString(value);
        }
        return new BigDecimal(value, new MathContext(13)).stripTrailingZeros().toPlainString();
    }
}
